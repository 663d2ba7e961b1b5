"""Waiting costs an event neither its time nor a slot, and a pause of ours costs it no time."""

import asyncio
import time

import pytest

from factsieve import Engine, load_settings
from factsieve.lanes import Turns, carry, deadline, queued, room
from factsieve.verifier import Outcome, Verifier


def signal(id, severity=None):
    flags = [{"type": "SOURCE_NOT_FOUND", "severity": severity}] if severity else []
    return {"id": id, "kind": "signal", "title": "t", "flags": flags}


async def test_events_that_wait_leave_their_slots_to_others_and_go_on_gravest_first():
    host, done = Turns(1), []

    class Fetching(Verifier):
        async def verify(self, event):
            if event.id != "quick":
                async with host:
                    await asyncio.sleep(0)
            done.append(event.id)
            return Outcome("release")

    settings = load_settings(worker={"max_in_flight": 2})
    slow = [signal(str(n)) for n in range(20)]
    async with Engine(settings, verifiers={"signal": Fetching}) as engine:
        await engine.verifier("signal")
        async with host:
            waiting = asyncio.gather(*map(engine.verify, [*slow, signal("grave", "critical")]))
            await asyncio.wait_for(engine.verify(signal("quick")), 30)
            await asyncio.sleep(0.01)
        await waiting
        assert engine.slots["signal"].taken == 0
    assert done == ["quick", "grave", *map(str, range(20))]


async def test_no_more_events_run_than_there_are_slots():
    running, most = set(), []

    class Slow(Verifier):
        async def verify(self, event):
            running.add(event.id)
            await asyncio.sleep(0.001)
            most.append(len(running))
            running.remove(event.id)
            return Outcome("release")

    async with Engine(load_settings(worker={"max_in_flight": 3}), verifiers={"signal": Slow}) as e:
        await asyncio.gather(*(e.verify(signal(str(n))) for n in range(20)))
    assert max(most) == 3


async def test_one_kinds_long_jobs_do_not_pace_anothers_short_ones():
    done = []

    class Working(Verifier):
        async def verify(self, event):
            await self.toolkit.lanes.quick.run(time.sleep, 0.2 if event.kind == "answer" else 1e-4)
            done.append(event.kind)
            return Outcome("release")

    long = [{"id": str(n), "kind": "answer", "text": "t"} for n in range(5)]
    async with Engine(verifiers={"signal": Working, "answer": Working}) as engine:
        await asyncio.gather(engine.verifier("signal"), engine.verifier("answer"))
        await asyncio.gather(*map(engine.verify, [*long, *(signal(str(n)) for n in range(10))]))
    assert done[-1] == "answer"


async def test_fetching_waits_while_too_many_bytes_wait_for_a_lane():
    held, most = set(), []

    class Fetching(Verifier):
        async def verify(self, event):
            async with connection:
                await room()
                await asyncio.sleep(0)
                carry(1000)
                held.add(event.id)
            most.append(len(held))
            await self.toolkit.lanes.model.run(time.sleep, 0.002)
            held.remove(event.id)
            return Outcome("release")

    connection, settings = Turns(1), load_settings(worker={"max_queued_bytes": 5000})
    async with Engine(settings, verifiers={"signal": Fetching}) as engine:
        verdicts = await asyncio.gather(*(engine.verify(signal(str(n))) for n in range(50)))
    assert {verdict.outcome for verdict in verdicts} == {"release"}
    assert max(most) <= 7


async def test_no_more_events_are_analysed_than_there_is_room_for():
    analysed, most = set(), []

    class Judging(Verifier):
        async def verify(self, event):
            await self.toolkit.lanes.quick.run(analysed.add, event.id)
            most.append(len(analysed))
            await self.toolkit.lanes.model.run(time.sleep, 0.003)
            await self.toolkit.lanes.quick.run(analysed.remove, event.id)
            return Outcome("release")

    events = [{"id": str(n), "kind": "answer", "text": "x" * 1000} for n in range(60)]
    settings = load_settings(worker={"max_queued_bytes": 500_000})
    async with Engine(settings, verifiers={"answer": Judging}) as engine:
        verdicts = await asyncio.gather(*map(engine.verify, events))
    assert {verdict.outcome for verdict in verdicts} == {"release"}
    assert max(most) <= 15


async def test_a_waiter_that_is_cancelled_loses_no_turn():
    turns = Turns(1)
    await turns.acquire()
    early, late, last = (asyncio.create_task(turns.acquire()) for _ in range(3))
    await asyncio.sleep(0)
    early.cancel()
    turns.release()
    late.cancel()  # after it was given the turn

    await asyncio.wait_for(last, 5)
    turns.release()
    assert turns.taken == 0


async def test_a_pause_of_the_process_runs_down_no_deadline():
    async with deadline(1):
        time.sleep(1.2)  # noqa: ASYNC251 (as SIGSTOP would)
        await asyncio.sleep(0.05)
    with pytest.raises(TimeoutError):
        async with deadline(0.05):
            await asyncio.Event().wait()


async def test_queuing_stops_the_deadlines_around_it_but_not_one_within_it():
    async with deadline(0.3), deadline(0.3):
        with queued(), pytest.raises(TimeoutError):
            async with deadline(0.4):
                await asyncio.Event().wait()
