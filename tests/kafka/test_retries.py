"""Holds for passing causes are tried again, a bounded number of times, across restarts."""

from contextlib import closing
from functools import reduce
from itertools import pairwise

from aiokafka import ConsumerRecord

from factsieve.feedback.decide import Ruling, decide
from factsieve.kafka import headers
from factsieve.kafka.timetable import Timetable
from factsieve_schemas import Verdict, latest, order
from tests.feedback.records import NOW, verdict
from tests.support.kafka import wait_until
from tests.support.scripted import report
from tests.support.workers import SCRIPTED


def verdicts_on(space, id):
    return [Verdict.model_validate(v) for v in space.verdicts() if v["event_id"] == id]


def test_a_hold_outlives_its_worker_and_ends_unless_something_has_superseded_it(
    space, workers, tmp_path
):
    page = tmp_path / "page"
    settings = {"kafka": {"session_timeout_ms": 2000}, "worker": {"retry_after_s": [4] * 30}}
    first = workers.start(SCRIPTED, **settings).ready()
    events = [report(id, needs=str(page)) for id in ("left", "rejected", "redrafted")]
    space.publish([*events, report("lasting", **{"raise": "a bug"})], headers={"traceparent": "t"})
    space.verdicts(4)
    wait_until(lambda: first.metric("factsieve_retries_waiting") == 3, "three to await a retry")
    first.kill()
    rejection, _ = decide(verdicts_on(space, "rejected")[-1], Ruling("reject", "desk"))
    partition = next(r.partition() for r in space.records("verdicts") if r.key() == b"rejected")
    space.publish([rejection.model_dump_json()], "verdicts", key="rejected", partition=partition)
    space.publish([report("redrafted", "A second draft.", decision="block")])
    page.touch()
    second = workers.start(SCRIPTED, **settings)

    wait_until(lambda: not verdicts_on(space, "left")[-1].review, "the hold to end")
    wait_until(lambda: not second.metric("factsieve_retries_waiting"), "no retry to be left")
    hold, *_, release = verdicts_on(space, "left")
    assert (hold.retryable, hold.retry_at > hold.created_at) == (True, True)
    assert (release.decision, release.supersedes, release.event) == ("release", hold.id, events[0])
    assert latest(hold, release) is release
    assert all(
        b"t" in dict(r.headers()).values() for r in space.records("verdicts") if r.key() == b"left"
    )
    for id in ("rejected", "redrafted"):
        assert reduce(latest, verdicts_on(space, id)).outcome == "block"
    assert {(v.retryable, v.retry_at, v.retries) for v in verdicts_on(space, "lasting")} == {
        (False, None, 0)
    }


def test_retries_back_off_and_then_leave_the_hold_to_a_person(space, workers, tmp_path):
    worker = workers.start(SCRIPTED, worker={"retry_after_s": [0.1, 0.5]}).ready()
    space.publish([{"id": "s", "title": "t", "script": {"needs": str(tmp_path / "no")}}], "signals")

    space.verdicts(3)
    wait_until(lambda: not space.lag("verdicts", f"{space.group}.retries"), "nothing to wait")
    holds = verdicts_on(space, "s")
    waits = [h.retry_at and (h.retry_at - h.created_at).total_seconds() for h in holds]
    assert (waits, [h.retries for h in holds]) == ([0.1, 0.5, None], [0, 1, 2])
    assert all(later.created_at >= earlier.retry_at for earlier, later in pairwise(holds))
    assert len({h.id for h in holds}) == 1
    assert worker.metric("factsieve_retries_total") == 2


def test_only_a_later_verdict_cancels_a_retry():
    def record(offset, sent, outcome):
        place = order.of_checks(order.sending(sent), outcome == "hold", NOW)
        made = verdict("e", outcome, order=place, retry_at=NOW if outcome == "hold" else None)
        value, head = made.model_dump_json().encode(), headers.of_verdict(made, {})
        return ConsumerRecord("t", 0, offset, 0, 0, b"e", value, None, 0, 0, head)

    with closing(Timetable()) as timetable:
        timetable.note([record(7, 2, "hold"), record(8, 1, "release")])
        assert timetable.oldest_offsets() == {0: 7}
        assert [len(timetable.due(NOW.timestamp() + late, 9)) for late in (-1, 0)] == [0, 1]
        timetable.note([record(9, 3, "block")])
        assert (len(timetable), timetable.oldest_offsets()) == (0, {})
