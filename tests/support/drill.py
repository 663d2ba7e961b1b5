"""The fault drill: real workers on all kinds of event, while workers and the broker come and go."""

import json
import random
import signal
import time
from collections import Counter, defaultdict
from contextlib import closing
from dataclasses import dataclass

from tests.support import traffic
from tests.support.kafka import Broker, Space, wait_until
from tests.support.newsroom import newsroom
from tests.support.workers import Workers

WORKERS = 3


@dataclass
class Tally:
    events: int
    lost: int
    wrongly_released: int
    falsely_held: int
    repeated: int
    changed_their_id: int
    sound_but_not_released: Counter


class Fleet:
    """The running workers, and the faults that can befall them."""

    def __init__(self, workers, settings):
        self._workers, self._settings, self._rng = workers, settings, random.Random(0)
        self._running = []
        for _ in range(WORKERS):
            self.join()

    def join(self):
        self._running.append(self._workers.start(**self._settings))

    def leave(self):
        assert self._take().stop() == 0

    def kill(self):
        self._take().kill()
        self.join()

    def freeze(self):
        worker = self._rng.choice(self._running).ready()
        worker.process.send_signal(signal.SIGSTOP)
        time.sleep(self._settings["kafka"]["session_timeout_ms"] / 1000 + 3)
        worker.process.send_signal(signal.SIGCONT)

    def restart_broker(self):
        self._workers.space.broker.kill()
        self._workers.space.broker.start()

    def _take(self):
        return self._running.pop(self._rng.randrange(len(self._running))).ready()


def drill(folder, events, kills, tell=lambda fault: None):
    """Spreads the faults over the run. Events come in waves, so that each fault finds a backlog."""
    faults = [Fleet.kill] * kills
    for fault in (Fleet.join, Fleet.freeze, Fleet.restart_broker, Fleet.leave):
        faults.insert(random.Random(fault.__name__).randrange(len(faults) + 1), fault)
    wave = -(-events // len(faults))
    with (
        Broker(folder) as broker,
        closing(Space(broker, 12)) as space,
        newsroom() as proxy,
        Workers(space, folder) as workers,
    ):
        space.create("outputs", "signals", "verdicts")
        settings = {"datasets": traffic.datasets(folder), "fetch": {"proxy": proxy}}
        settings |= {"rules": traffic.RULES, "kafka": {"session_timeout_ms": 6000}}
        fleet = Fleet(workers, settings)
        for fault, first in zip(faults, range(0, events, wave), strict=True):
            traffic.publish(space, map(traffic.light, range(first, min(events, first + wave))))
            due = first + wave // 3
            wait_until(lambda due=due: sum(space.ends("verdicts")) >= due, "progress", 600)
            tell(fault.__name__)
            fault(fleet)
        wait_until(lambda: not (space.lag() or space.lag("signals")), "the backlog to clear", 1200)
        return _tally(space.records("verdicts", timeout=600), events)


def _tally(records, events):
    ids, outcomes = defaultdict(list), defaultdict(set)
    for verdict in map(json.loads, (record.value() for record in records)):
        ids[verdict["event_id"]].append(verdict["id"])
        outcomes[verdict["event_id"]].add("hold" if verdict["review"] else verdict["decision"])
    sound = {id: seen for id, seen in outcomes.items() if traffic.is_sound(id)}
    return Tally(
        events=events,
        lost=events - len(ids),
        wrongly_released=sum("release" in seen for id, seen in outcomes.items() if id not in sound),
        falsely_held=sum("hold" in seen for seen in outcomes.values()),
        repeated=len(records) - len(ids),
        changed_their_id=sum(len(set(each)) > 1 for each in ids.values()),
        sound_but_not_released=Counter(
            f"{id.split('-')[0]} {outcome}"
            for id, seen in sound.items()
            for outcome in seen - {"release"}
        ),
    )
