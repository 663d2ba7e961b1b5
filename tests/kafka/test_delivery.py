"""Nothing is lost and little is repeated, whatever happens to workers, on real Kafka."""

from collections import defaultdict

from tests.support.kafka import wait_until
from tests.support.scripted import report
from tests.support.workers import SCRIPTED


def backlog(space, size, sleep=0.1):
    space.create("outputs")
    space.publish(report(n, sleep=1.5 if n % 100 == 0 else sleep) for n in range(size))


def all_verdicts(space, size):
    """The verdict ids of each event, once the group has committed everything."""
    wait_until(lambda: space.lag() == 0, "the backlog to clear", timeout=180)
    ids = defaultdict(list)
    for verdict in space.verdicts(size):
        assert verdict["decision"] == "release"
        ids[verdict["event_id"]].append(verdict["id"])
    assert set(ids) == {str(number) for number in range(size)}
    return ids


def test_three_kills_lose_nothing_and_a_repeat_keeps_its_id(space, workers):
    backlog(space, 10_000)
    quick = {"session_timeout_ms": 2000}
    for progress in (1500, 4000, 7000):
        worker = workers.start(SCRIPTED, kafka=quick)
        space.records("verdicts", progress)
        worker.kill()
    workers.start(SCRIPTED, kafka=quick)

    ids = all_verdicts(space, 10_000)
    assert all(len(set(each)) == 1 for each in ids.values())


def test_what_finished_behind_a_slow_event_is_not_verified_again(space, workers):
    space.create("outputs")
    space.publish([report(0, sleep=6), *map(report, range(1, 1000))], partition=0)
    worker = workers.start(SCRIPTED, kafka={"session_timeout_ms": 2000})
    space.records("verdicts", 999)
    wait_until(lambda: worker.metric("factsieve_lag") == 1, "only the slow one to be left")
    wait_until(lambda: space.commits()[0].metadata.endswith(" 1,999"), "the commit to say so")
    worker.kill()
    workers.start(SCRIPTED)

    assert all(len(each) == 1 for each in all_verdicts(space, 1000).values())


def test_kills_that_no_event_caused_do_not_make_a_backlog_go_singly(space, workers):
    space.create("outputs")
    space.publish((report(number, sleep=5) for number in range(30)), partition=0)
    quick = {"session_timeout_ms": 2000}
    for _ in range(2):
        workers.start(SCRIPTED, kafka=quick).ready().kill()
    worker = workers.start(SCRIPTED).ready()

    wait_until(lambda: worker.metric("factsieve_in_flight") == 30, "all to run at once", timeout=10)
    all_verdicts(space, 30)


def test_a_rolling_restart_repeats_nothing(space, workers):
    backlog(space, 10_000, sleep=0.3)
    settings = {"worker": {"max_in_flight": 200, "drain_s": 1, "rebalance_drain_s": 0.2}}
    old = [workers.start(SCRIPTED, **settings).ready() for _ in range(2)]
    for worker in old:
        assert space.lag() > 0
        assert worker.stop() == 0
        workers.start(SCRIPTED, **settings).ready()

    assert all(len(each) == 1 for each in all_verdicts(space, 10_000).values())


def test_an_event_that_kills_every_worker_ends_as_held(space, workers):
    space.create("outputs")
    innocents = [report(number, sleep=0.05) for number in range(30)]
    space.publish([*innocents[:15], report("poison", die=True), *innocents[15:]])
    deaths = 0
    while space.lag():
        worker = workers.start(SCRIPTED, kafka={"session_timeout_ms": 1500})
        wait_until(lambda w=worker: w.process.poll() or not space.lag(), "a death or the end")
        deaths += worker.process.poll() is not None
        assert deaths <= 7

    held = {v["event_id"]: v["findings"][0] for v in space.verdicts(31) if v["review"]}
    assert list(held) == ["poison"]
    assert "workers died" in held["poison"]["message"]
    assert len({v["event_id"] for v in space.verdicts()}) == 31
