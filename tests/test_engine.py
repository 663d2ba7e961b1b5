"""Every record gets a verdict, and doubt never releases."""

import asyncio
import json
import threading
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factsieve import Engine, Problem, check, load_settings
from factsieve.errors import FactsieveError, Unavailable, Undecidable
from factsieve.intake import Unreadable, read_record
from factsieve.verifier import Outcome, Verifier
from factsieve_schemas import AnswerEvent, ReportEvent, SignalEvent, Span
from tests.support.scripted import report, scripted_engine

LIMITS = load_settings().limits


def spelling(wrong, right, type="SPELLING"):
    @check(type, kind="report")
    def spelt(event):
        """A word is misspelt."""
        if (start := event.text.find(wrong)) >= 0:
            span = Span.of("/text", event.text, start, start + len(wrong))
            yield Problem(f"Write {right}.", span, replacement=right)

    return spelt


async def test_the_id_follows_from_content_and_decision_not_from_layout():
    async with scripted_engine() as engine:
        first = await engine.verify(report("a"))
        relaid = json.dumps(dict(reversed(report("a").items())), indent=2)
        assert (await engine.verify(relaid)).id == first.id
        assert (await engine.verify(ReportEvent(**report("a")))).id == first.id
        assert (await engine.verify(report("a", "A second draft."))).id != first.id
        assert engine.hold(await engine.read(report("a")), "a cause").id != first.id


async def test_a_fix_keeps_unknown_fields_and_is_itself_released():
    event = report("a", "😀 teh end") | {"author": {"name": "agent-7"}}
    async with scripted_engine(checks=[spelling("teh", "the")]) as engine:
        verdict = await engine.verify(event)
        assert (verdict.decision, verdict.findings[0].span.start) == ("rewrite", 2)
        assert verdict.fixed == event | {"text": "😀 the end"}
        assert (await engine.verify(verdict.fixed)).decision == "release"


async def test_a_fix_that_would_not_be_released_is_left_out():
    checks = [spelling("teh", "thee"), spelling("thee", "the", "ARCHAIC")]
    async with scripted_engine(checks=checks) as engine:
        verdict = await engine.verify(report("a", "teh end"))
    assert (verdict.decision, verdict.fixed) == ("rewrite", None)


@pytest.mark.parametrize(("level", "findings"), [("low", ["low"]), ("off", []), (False, [])])
async def test_a_rule_that_is_lowered_or_off_no_longer_withholds(level, findings):
    settings = load_settings(rules={"spelling": level})
    async with scripted_engine(settings, checks=[spelling("teh", "the")]) as engine:
        verdict = await engine.verify(report("a", "teh end"))
    assert (verdict.decision, [f.severity for f in verdict.findings]) == ("release", findings)


@pytest.mark.parametrize("name", ["NO_SUCH_RULE", "NOT_VERIFIED"])
def test_an_unknown_or_fixed_rule_is_refused_by_name(name):
    with pytest.raises(FactsieveError, match=name):
        Engine(load_settings(rules={name: "off"}))


@pytest.mark.parametrize(
    ("error", "cause", "retryable"),
    [
        (Undecidable("the data is missing"), "the data is missing", False),
        (KeyError("k"), "KeyError", False),
        (Unavailable("the service is down"), "the service is down", True),
        (ConnectionResetError(), "ConnectionResetError", True),
        (TimeoutError(), "took more than", True),
        (asyncio.CancelledError(), "was cancelled", True),
    ],
)
async def test_a_failing_async_check_holds_the_event(error, cause, retryable):
    @check("FLAKY", kind="report")
    async def flaky(event):
        raise error
        yield

    async with scripted_engine(checks=[flaky]) as engine:
        verdict = await engine.verify(report("a"))
    assert (verdict.outcome, verdict.retryable) == ("hold", retryable)
    assert cause in verdict.findings[0].message


async def test_a_verifier_that_cannot_be_built_holds_its_kind():
    async with Engine(verifiers={"report": lambda _: 1 / 0}) as engine:
        assert (await engine.verify(report("a"))).outcome == "hold"


async def test_time_spent_queued_for_a_lane_does_not_run_down_the_deadline():
    class Busy(Verifier):
        async def verify(self, event):
            await self.toolkit.lanes.model.run(time.sleep, 0.02)
            return Outcome("release")

    async with Engine(
        load_settings(limits={"deadline_s": 1}), verifiers={"report": Busy}
    ) as engine:
        verdicts = await asyncio.gather(*(engine.verify(report(n)) for n in range(75)))
    assert {verdict.outcome for verdict in verdicts} == {"release"}


async def test_a_flood_of_one_kind_does_not_queue_ahead_of_another():
    done = []

    class Busy(Verifier):
        async def verify(self, event):
            await self.toolkit.lanes.quick.run(done.append, event.kind)
            return Outcome("release")

    flood = [{"id": str(n), "kind": "signal", "title": "t"} for n in range(50)]
    async with Engine(verifiers={"report": Busy, "signal": Busy}) as engine:
        await asyncio.gather(engine.verifier("report"), engine.verifier("signal"))
        gate = threading.Event()
        busy = asyncio.create_task(engine.toolkit.lanes.quick.run(gate.wait))
        verdicts = asyncio.gather(*map(engine.verify, [*flood, report("r")]))
        await asyncio.sleep(0)
        gate.set()
        await asyncio.gather(busy, verdicts)
    assert done.index("report") <= 2


@pytest.mark.parametrize(
    ("record", "event_id", "cause"),
    [
        (b'{"id": "cut", "kind": "report", "text": "abc', "cut", "not UTF-8 JSON"),
        (b'{"id": "nan", "kind": "report", "text": "", "x": NaN}', "nan", "holds NaN"),
        (b'{"id": "lone", "kind": "report", "text": "\\ud800"}', "lone", "not UTF-8 JSON"),
        ({"id": "set", "kind": "report", "text": object()}, "set", "cannot be written as JSON"),
        ({"id": 7, "kind": "report"}, "7", "/text: Field required"),
        ({"id": "big", "kind": "report", "text": "x" * 5_000_000}, "big", "limits.event_bytes"),
        (b'{"id": "deep", "x": ' + b"[" * 70 + b"]" * 70 + b"}", "deep", "limits.nesting"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_an_unreadable_record_is_blocked_under_its_id(record, event_id, cause):
    async with scripted_engine() as engine:
        verdict = await engine.verify(record)
    assert (verdict.event_id, verdict.outcome) == (event_id, "block")
    assert cause in verdict.findings[0].message


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
FIELDS = {*AnswerEvent.model_fields, *SignalEvent.model_fields, "pSRT", "description"} - {"kind"}
events = st.fixed_dictionaries(
    {"kind": st.sampled_from(["report", "answer", "signal"])},
    optional=dict.fromkeys(sorted(FIELDS), values),
)


@given(st.binary() | (values | events).map(json.dumps))
def test_any_record_is_an_event_or_has_a_cause(record):
    reading = read_record(record, LIMITS)
    assert reading.cause if isinstance(reading, Unreadable) else reading.event.id
