"""What the fuzzer drives. Each returns a function of a text, and samples of such texts."""

import asyncio
import json
import tempfile
from contextlib import suppress
from pathlib import Path

from factsieve import Engine, load_settings
from factsieve.demo.run import DEMO, demo_settings, examples
from factsieve.demo.web import read_pages
from factsieve.errors import FactsieveError
from factsieve.fixes import locate
from factsieve.intake import read_record
from factsieve.kafka.ledger import Checkpoint
from factsieve.text.dates import find_dates, parse_date
from factsieve.text.document import Document
from factsieve.text.fold import fold
from factsieve.text.negation import find_negations
from factsieve.text.quantities import find_quantities, parse_quantity
from factsieve.text.times import find_times
from factsieve.text.urls import find_urls
from factsieve.text.words import find_words
from factsieve.web.reading.html import read_html
from tests.support import traffic
from tests.support.newsroom import newsroom

_FOLDER = Path(tempfile.gettempdir(), "factsieve-fuzz")
_NO_MODEL = {"download": False, "cache": _FOLDER / "no-models"}
_WEB = newsroom()


def _events(kind):
    return [each.event for each in examples() if each.event.get("kind", "signal") == kind]


def _verify(settings):
    """A function that verifies an event, and fails on a crash, a timeout or a wrong span."""
    runner, engine = asyncio.Runner(), Engine(settings)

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
        for sentence in Document(raw).sentences:
            start, end = sentence.span()
            assert 0 <= start <= end <= len(raw)
        parse_quantity(raw), parse_date(raw)

    return target, [
        "",
        "2026년 3월 1일 오후 3시, 매출은 1조 2,300억 원으로 12.5%p 줄지 않았다. https://a.example/b에서",
        "On March 3rd, 2026 at 9:30 pm it was not above $2.3 billion, or twenty-five to 30 N·m.",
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
    verify = _verify(load_settings(models=_NO_MODEL))

    def target(raw):
        claim, _, source = raw.partition("\n\n")
        evidence = [{"chunk_id": "c", "text": source}]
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
    each.__name__: each for each in (text, records, reports, datasets, answers, pages, signals)
}
