"""What the fuzzer drives. Each returns a function of a text, and samples of such texts."""

import asyncio
import atexit
import json
import tempfile
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from factsieve import Engine, load_settings
from factsieve.demo.run import DEMO, demo_settings, examples
from factsieve.demo.web import read_pages
from factsieve.errors import FactsieveError
from factsieve.fixes import locate
from factsieve.intake import read_record
from factsieve.kafka.ledger import Checkpoint
from factsieve.text.dates import find_dates, parse_date
from factsieve.text.document import Citable, Document
from factsieve.text.edits import removal
from factsieve.text.fold import fold
from factsieve.text.negation import find_negations
from factsieve.text.quantities import find_quantities, parse_quantity
from factsieve.text.times import find_times
from factsieve.text.urls import find_urls
from factsieve.text.words import find_words
from factsieve.web.reading.html import read_html
from tests.answers.judging import Copies
from tests.support import traffic
from tests.support.newsroom import newsroom

_FOLDER = Path(tempfile.gettempdir(), "factsieve-fuzz")
_NO_MODEL = {role: {"folder": _FOLDER / "no-model"} for role in ("entailment", "embedding")}
_WEB = newsroom()


def _events(kind):
    return [each.event for each in examples() if each.event.get("kind", "signal") == kind]


def _verify(settings, grounder=None):
    """A function that verifies an event, and fails on a crash, a timeout or a wrong span."""
    runner, engine = asyncio.Runner(), Engine(settings)
    atexit.register(lambda: runner.run(engine.aclose()))
    if grounder:
        engine.toolkit.grounder = grounder

    def verify(event):
        verdict = runner.run(engine.verify(event))
        for finding in verdict.findings:
            assert not {"crashed", "limits.deadline_s"} & set(finding.message.split()), finding
            if span := finding.span:
                parent, key = locate(event, span.field)
                assert parent[key][span.start : span.end] == span.quote, finding

    return verify


def text():
    finders = (find_quantities, find_dates, find_times, find_urls, find_negations)

    def target(raw):
        folded = fold(raw)
        for finder in (*finders, find_words):
            for found in finder(folded.text):
                start, end = folded.span(found.start, found.end)
                assert 0 <= start <= end <= len(raw)
        parse_quantity(raw), parse_date(raw)

    return target, [
        "",
        "2026년 3월 1일 오후 3시, 매출은 1조 2,300억 원으로 12.5%p 줄지 않았다. https://a.example/b에서",
        "On March 3rd, 2026 at 9:30 pm it was not above $2.3 billion, or twenty-five to 30 N·m.",
    ]


def document():
    """Every part maps back into the original, and a removal leaves the other sentences alone."""
    citable = Citable({"1": "See items[0].", "faults-4": "Press [Enter]."})

    def target(raw):
        for read in (Document(raw, plain=True), Document(raw, citable)):
            places = [read.span(block.start, block.end) for block in read.blocks]
            places += [(citation.start, citation.end) for citation in read.citations]
            for one in read.sentences:
                assert one.standalone.endswith(one.text)
                parts = (*one.cells, *one.quantities, *one.dates, *one.names)
                places += [one.span(), *(one.span(part.start, part.end) for part in parts)]
            assert all(0 <= start <= end <= len(raw) for start, end in places)
        for unwanted in read.sentences[len(read.sentences) // 2 :][:1]:
            changes = removal(read, {unwanted}) or []
            assert all(one[1] <= other[0] for one, other in pairwise(changes)), changes

    return target, [
        "## Care\n\nDo **this**:\n\n1. Empty it [1].\n2. Dry `lid`.\n   - Wait $5\\%$.\n3. Go.\n",
        "(단위: 억 원)\n\n| 항목 | 2025 |\n|---|--:|\n| 매출 | ~~30~~ 34 |\n| 손익 | (3) |\n",
        "<h2>Fees</h2><table><tr><th colspan=2>kg<tr><td rowspan=2>A<td>10<sup>3</sup></table>",
        'Result: {"items": [{"name": "Kettle", "timeoutMs": 5, "note": "Hot.\\nTake care."}]}',
        "OPTIONS\n   -d, --day DAY\n       Sets the day, as wrap-\n       ped. Or not.\n\n- 3 -",
        "name,price\nDesk,12\nLamp,7\n\n```sh\nls\n```\n> See [it](http://a.example) (Source 1).",
    ]


def records():
    limits = load_settings().limits

    def target(raw):
        read_record(raw, limits, "signal")
        Checkpoint.parse(7, raw)

    events = [json.dumps(each.event, ensure_ascii=False) for each in examples()]
    nested = {"source": {"url": "u", "name": "n"}, "pSRT": {"overall": 5, "flags": [{"type": "A"}]}}
    nested |= {"signal_id": 1, "original_title": "t", "pSRT_initial": {"composite": 0.5}}
    return target, [*events, json.dumps(nested), "factsieve/1 7 0 1,20,3,4"]


def reports():
    settings = demo_settings("http://127.0.0.1", models=_NO_MODEL, reports={"check_urls": False})
    verify = _verify(settings)
    samples = [event["text"] for event in _events("report")]
    return lambda raw: verify({"id": "r", "kind": "report", "text": raw}), samples


def datasets():
    _FOLDER.mkdir(exist_ok=True)
    report = traffic.report(0)

    def target(raw):
        path = _FOLDER / ("funds.json" if raw.startswith(("[", "{")) else "funds.csv")
        path.write_text(raw, encoding="utf-8")
        settings = load_settings(datasets={"funds": {"data": path}})

        async def run():
            async with Engine(settings) as engine:
                return await engine.verify(report)

        with suppress(FactsieveError):
            assert "crashed" not in repr(asyncio.run(run()).findings)

    rows = [",".join(fund.values()) for fund in traffic.FUNDS[:3]]
    sheet = "\n".join(["상품 목록", "", "펀드명,1년,3년,총보수(%)", *rows])
    return target, [json.dumps(traffic.FUNDS[:3], ensure_ascii=False), sheet]


def answers():
    """Without a model most events are held, so a stand-in takes them on to findings and fixes."""
    settings = load_settings(models=_NO_MODEL)
    verifiers = _verify(settings), _verify(settings, Copies({}))

    def target(raw):
        claim, _, source = raw.partition("\n\n")
        evidence = [{"chunk_id": "c", "text": source}]
        for verify in verifiers:
            verify({"id": "a", "kind": "answer", "text": claim, "evidence": evidence})

    def sample(event):
        claims = [event.get("text") or "", *map(str, event.get("actions", []))]
        return "\n\n".join([" ".join(claims), *(str(chunk["text"]) for chunk in event["evidence"])])

    tool = (
        'It is open on Monday, with parking.\n\n{"hours": {"Monday": "9:0-17:0"}, "parking": true}'
    )
    return target, [*map(sample, [*_events("answer"), traffic.answer(0)]), tool]


def pages():
    samples = [page.decode() for page in read_pages(DEMO / "signals" / "pages").values()]
    return lambda raw: read_html("http://a.example/b", raw.encode(), "text/html"), samples


def signals():
    verify = _verify(load_settings(models=_NO_MODEL, fetch={"proxy": _WEB.__enter__()}))
    signal = traffic.signal(0) | {"flags": ["VAGUE_SIGNAL", "TEMPORAL_CONFUSION"]}
    fields = ("title", "published_at", "source", "author", "summary")

    def target(raw):
        verify(signal | dict(zip(fields, raw.split("\n", 4), strict=False)))

    given = signal | {"source": "Lantern Review", "author": "City desk"}
    return target, ["\n".join(given[field] for field in fields)]


TARGETS = {
    each.__name__: each
    for each in (text, document, records, reports, datasets, answers, pages, signals)
}
