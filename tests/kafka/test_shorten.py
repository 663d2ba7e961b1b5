"""A verdict always fits, says what it lost, and keeps its fix for as long as it can."""

import pytest

from factsieve.kafka.shorten import encode
from factsieve_schemas import AnswerResult, Finding, Span, Verdict


def verdict(findings=1, size=1000, **fields):
    text = "가" * size
    finding = Finding(type="T", severity="low", message="m", span=Span.of("/text", text, 0, 50))
    grave = finding.model_copy(update={"severity": "high"})
    return Verdict(
        id="v",
        event_id="e",
        event_digest="d",
        kind="answer",
        decision="rewrite",
        findings=[*[finding] * findings, grave],
        event={"text": text},
        fixed={"text": text},
        **fields,
    )


def shortened(whole, limit):
    data = encode(whole, limit)
    assert len(data) <= limit
    return Verdict.model_validate_json(data)


def test_what_fits_is_whole():
    whole = verdict()
    assert shortened(whole, 100_000) == whole


def test_the_copy_of_the_event_goes_first_and_the_fix_stays():
    short = shortened(verdict(size=30_000), 100_000)
    assert (short.shortened, short.event, bool(short.fixed)) == (["event"], None, True)


def test_a_fix_that_cannot_fit_costs_no_findings():
    short = shortened(verdict(findings=50, size=50_000), 100_000)
    assert (short.shortened, len(short.findings)) == (["event", "fixed"], 51)


@pytest.mark.parametrize("limit", [1000, 5000, 50_000])
def test_the_decision_the_gravest_finding_and_the_warnings_survive(limit):
    answer = AnswerResult(status="pass", confidence=1, citations=["c"] * 9999, warnings=["a", "b"])
    short = shortened(verdict(5000, answer=answer, metadata={"m": "x" * 99_999}), limit)

    assert (short.id, short.decision, short.findings[0].severity) == ("v", "rewrite", "high")
    assert short.answer.warnings == ["a", "b"]
    assert {"findings", "answer", "metadata"} <= set(short.shortened)
