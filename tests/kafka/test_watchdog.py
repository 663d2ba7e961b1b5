"""A stuck consumer is noticed; an idle, paused or busy one is left alone."""

import pytest

from factsieve.kafka.lease import Lease
from factsieve.kafka.watchdog import Stalled, Watchdog


def after_a_minute(each_second, assigned=True):
    now = [0]
    watchdog = Watchdog(stall_s=30, rebalance_s=20, clock=lambda: now[0])
    if assigned:
        watchdog.assigned()
    for now[0] in range(60):
        each_second(watchdog, now[0])
        healthy = watchdog.healthy()
    return healthy


def test_an_idle_or_paused_consumer_is_healthy():
    assert after_a_minute(lambda watchdog, _: watchdog.answered({}))


def test_a_consumer_that_works_through_a_backlog_is_healthy():
    assert after_a_minute(lambda watchdog, second: watchdog.answered({"a": second, "b": second}))


def test_a_partition_that_stands_still_is_stalled_though_another_moves():
    with pytest.raises(Stalled, match="none arrive"):
        after_a_minute(lambda watchdog, second: watchdog.answered({"a": 5, "b": second}))


def test_a_silent_broker_is_first_unready_and_then_stalled():
    assert not after_a_minute(lambda watchdog, second: second < 50 and watchdog.answered({}))
    with pytest.raises(Stalled, match="does not answer"):
        after_a_minute(lambda *_: None)


def test_a_dead_producer_is_stalled_though_the_consumer_is_well():
    with pytest.raises(Stalled, match="acknowledge"):
        after_a_minute(lambda watchdog, second: watchdog.answered({}) or watchdog.healthy(second))


def test_a_rebalance_that_never_ends_is_stalled():
    with pytest.raises(Stalled, match="no assignment"):
        after_a_minute(lambda *_: None, assigned=False)


def test_a_lease_runs_from_when_its_commit_was_sent_and_no_late_answer_revives_it():
    now = [0]
    lease = Lease(10, clock=lambda: now[0])
    lease.begin()
    now[0] = 8
    lease.renew(sent_at=5)
    now[0] = 15
    assert not lease.lapsed()
    now[0] = 16
    lease.renew(sent_at=14)
    assert lease.lapsed()
    lease.begin()
    assert not lease.lapsed()
