import json
import random
from collections import Counter
from datetime import timedelta
from html.parser import HTMLParser

import lxml.html
import pytest

from factsieve.feedback.decide import Ruling, decide
from factsieve_schemas import Finding, Span
from tests.feedback.records import NOW, signal_verdict, verdict
from tests.feedback.shell import factsieve, measured, settings_file
from tests.support.scripted import report
from tests.support.workers import SCRIPTED


@pytest.fixture
def saved(tmp_path):
    def save(verdicts):
        path = tmp_path / "verdicts.jsonl"
        path.write_text("".join(f"{each.model_dump_json()}\n" for each in verdicts))
        return path

    return save


def a_day():
    source, date = "SOURCE_HALLUCINATION", "TEMPORAL_CONFUSION"
    accepted = signal_verdict("accepted", "hold", {source: "INCONCLUSIVE"})
    return [
        signal_verdict("valid", "release", {source: "VERIFIED"}, psrt_before=60, psrt_after=70),
        signal_verdict(
            "made-up", "block", {source: "CONFIRMED_HALLUCINATION"}, psrt_before=50, psrt_after=0
        ),
        signal_verdict("old", "rewrite", {date: "CONFIRMED_TEMPORAL_ERROR"}),
        signal_verdict("walled", "hold", {source: "PARTIAL_VERIFICATION"}),
        signal_verdict("unflagged", duplicate_of="valid"),
        accepted,
        decide(accepted, Ruling("accept", "night-desk"))[0].model_copy(update={"created_at": NOW}),
        accepted,
        verdict("report", "rewrite"),
        verdict("answer", "block", "answer"),
    ]


def test_the_signal_report_counts_each_signal_by_the_verdict_that_stands(saved):
    summary = json.loads(factsieve("summary", saved(a_day()), "--format=json"))

    assert (
        summary["total_events"],
        summary["total_signals"],
        summary["total_flagged_signals"],
    ) == (8, 6, 5)
    assert summary["events"]["answer"] == {"release": 0, "rewrite": 0, "hold": 0, "block": 1}
    assert summary["verification_results"] == {
        "confirmed_hallucinations": 1,
        "verified_valid": 3,
        "downgraded": 1,
        "removed": 1,
        "pending_review": 1,
    }
    rates = summary["summary"]
    assert (rates["hallucination_rate"], rates["false_positive_rate"]) == ("16.7%", "40.0%")
    assert rates["flags"]["SOURCE_HALLUCINATION"] == {
        "flagged": 4,
        "confirmed": 1,
        "false_alarms": 2,
    }
    assert (rates["mean_psrt"], rates["duplicates"]) == ({"before": 55, "after": 35}, 1)
    assert len(summary["signals"]) == 6
    assert summary["signals"][0]["verification"]["verdict"] == "VERIFIED"
    assert summary["signals"][0]["action_taken"]["pSRT_adjustment"] == "+10"


def test_the_terminal_view_and_the_log_tell_the_same(saved):
    path = saved(a_day())
    view = " ".join(factsieve("summary", path).split())
    assert "SOURCE_HALLUCINATION 1/4 2 1" in view
    assert "Mean pSRT: 55.0 → 35.0 (-20.0)" in view
    assert "signal accepted: release by night-desk" in factsieve("summary", path, "--format=log")


def test_a_date_picks_one_local_day(saved):
    path = saved([verdict(f"e{n}", created_at=NOW + timedelta(days=n // 2)) for n in range(5)])
    day = NOW.astimezone().date()
    summary = json.loads(factsieve("summary", path, "--date", day, "--format=json"))
    assert (summary["verification_date"], summary["total_events"]) == (str(day), 2)
    assert "out of range" in factsieve("summary", path, "--date=9999-12-31", status=2)


def test_events_come_oldest_first_however_the_partitions_were_read(saved):
    path = saved([verdict(f"e{n}", created_at=NOW + timedelta(seconds=n)) for n in (2, 0, 1)])
    log = factsieve("summary", path, "--format=log")
    assert [line.split()[2] for line in log.splitlines()] == ["e0:", "e1:", "e2:"]


def test_a_file_saved_on_windows_is_read_and_one_without_verdicts_refused(saved):
    path = saved(a_day())
    clean = factsieve("summary", path)
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n\r\n"))
    assert factsieve("summary", path) == clean
    path.write_text(path.read_text(), encoding="utf-16")
    assert "is not UTF-8" in factsieve("summary", path, status=2)
    path.write_text(json.dumps(report("an event")))
    assert "holds no verdicts" in factsieve("summary", path, status=2)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(path.read_text())

    def handle_starttag(self, tag, attributes):
        self.tags += [*dict(attributes), tag]

    def handle_data(self, data):
        self.texts.append((self.tags[-1] if self.tags else None, data))


def test_markup_in_an_event_shows_as_text_in_the_page_and_the_terminal(saved, tmp_path):
    markup = '"><script>alert(1)</script><img src=x onerror=f()>[red]{{7*7}}\x1b[2J'
    text = f"😀 수익률 {markup} 끝"
    finding = Finding(
        type=markup,
        severity="high",
        message=markup,
        span=Span.of("/title", text, 6, 6 + len(markup)),
        replacement=markup,
        evidence=[{"source": markup, "quote": markup}],
    )
    fields = {"event": {"title": text}, "findings": [finding]}
    path = saved([signal_verdict(markup, "rewrite", {"VAGUE_SIGNAL": markup}, fields)])

    view = factsieve("summary", path, "--html", tmp_path / "day.html")
    log = factsieve("summary", path, "--format=log")

    page = Page(tmp_path / "day.html")
    assert not {"script", "img", "src", "href", "onerror"} & set(page.tags)
    assert ("mark", markup) in page.texts
    assert "\x1b" not in view + log
    assert "[red]" in view
    assert "[red]{{7*7}}␛[2J" in log


def test_the_page_shows_the_gravest_events_and_says_what_it_leaves_out(
    saved, tmp_path, monkeypatch
):
    monkeypatch.setenv("FACTSIEVE_SUMMARY__PAGE_EVENTS", "2")
    factsieve("summary", saved(a_day()), "--html", tmp_path / "day.html")
    page = Page(tmp_path / "day.html")
    assert [text for tag, text in page.texts if tag == "bdi" and text.strip()] == [
        "walled",
        "made-up",
    ]
    assert any("the 2 gravest of 8" in text for _, text in page.texts)


def test_a_long_text_is_folded_between_its_findings_and_loses_nothing(saved, tmp_path):
    text = "".join(f"Line {number} is sound.\n" for number in range(300))
    marks = [text.index("Line 150"), text.index("Line 153")]
    findings = [
        Finding(type="T", severity="high", message="m", span=Span.of("/text", text, at, at + 8))
        for at in marks
    ]
    path = saved([verdict("long", "rewrite", event={"text": text}, findings=findings)])

    factsieve("summary", path, "--html", tmp_path / "day.html")

    [content] = lxml.html.parse(tmp_path / "day.html").xpath("//dd")
    lxml.etree.strip_elements(content, "summary", "sup", with_tail=False)
    assert content.text_content() == text
    before, after = (fold.text_content() for fold in content.xpath("details"))
    assert before.startswith("Line 0 ") and after.endswith("Line 299 is sound.\n")
    assert "Line 145" not in before and "Line 158" not in after


def test_the_counts_equal_an_independent_count_of_the_topic(space, workers, tmp_path):
    workers.start(SCRIPTED).ready()
    draw = random.Random(3)
    scripts = [
        {"decision": "release"},
        {"decision": "rewrite"},
        {"decision": "block"},
        {"raise": 1},
    ]
    kinds = [{"kind": "report"}, {"kind": "answer"}, {"kind": "signal", "title": "t"}]
    events = [report(n, **draw.choice(scripts)) | draw.choice(kinds) for n in range(300)]
    space.publish([event for event in events * 2 if event["kind"] != "signal"])
    space.publish([event for event in events * 2 if event["kind"] == "signal"], "signals")
    on_topic = {each["id"]: each for each in space.verdicts(600)}.values()

    config = settings_file(space, tmp_path)
    summary = json.loads(factsieve("summary", "--all", "--format=json", "--config", config))
    later = factsieve("summary", "--date=2099-01-01", "--format=json", "--config", config)

    counted = {
        (kind, o): n for kind, counts in summary["events"].items() for o, n in counts.items()
    }
    assert counted == Counter(
        (v["kind"], "hold" if v["review"] else v["decision"]) for v in on_topic
    )
    assert (summary["total_events"], json.loads(later)["total_events"]) == (300, 0)


def test_memory_does_not_grow_with_the_number_of_verdicts(tmp_path):
    sample = signal_verdict("@", verdicts={"VAGUE_SIGNAL": "VALID_TREND_SIGNAL"})
    line = sample.model_copy(update={"id": "@", "event_digest": "@"}).model_dump_json()
    peaks = []
    for count in (5000, 50_000):
        with (path := tmp_path / "verdicts.jsonl").open("w") as file:
            file.writelines(line.replace("@", f"{n:032x}") + "\n" for n in range(count))
        run = measured("summary", path, "--html", tmp_path / "day.html")
        assert f"{count:,} signals" in run.output
        peaks.append(run.peak_mb)
    assert peaks[1] < peaks[0] * 1.1
