"""Tells a consumer that is stuck from one that is idle or busy. Plain state over a clock."""

import time
from collections.abc import Callable, Mapping
from typing import Any

_READY_WITHIN_S = 5


class Stalled(Exception):
    """Kafka, or our client of it, has stopped making progress."""


class Watchdog:
    def __init__(
        self, stall_s: float, rebalance_s: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._stall_s, self._rebalance_s, self._clock = stall_s, rebalance_s, clock
        self._answered = clock()
        self._joining_since: float | None = clock()
        self._ever_assigned = False
        self._standing_since: dict[tuple[object, int], float] = {}

    def revoked(self) -> None:
        if self._joining_since is None:
            self._joining_since = self._clock()

    def assigned(self) -> None:
        self._joining_since, self._ever_assigned = None, True
        self.answered({})

    def answered(self, waiting: Mapping[Any, int]) -> None:
        """Kafka replied. `waiting` has the position of each partition that could be read on."""
        self._answered = now = self._clock()
        self._standing_since = {at: self._standing_since.get(at, now) for at in waiting.items()}

    def overdue(self) -> list[tuple[Any, int]]:
        """The partitions and positions at which records have waited too long to arrive."""
        standing = self._standing_since.items()
        return [at for at, since in standing if self._answered - since > self._stall_s]

    def healthy(self, unacknowledged_s: float = 0) -> bool:
        """Whether Kafka answered of late. Raises `Stalled` once waiting is of no more use."""
        now = self._clock()
        if unacknowledged_s > self._stall_s:
            raise Stalled("Kafka does not acknowledge verdicts")
        if self._joining_since is not None:
            if now - self._joining_since > self._rebalance_s + self._stall_s:
                raise Stalled("the group gave this worker no assignment")
            return self._ever_assigned and now - self._joining_since < _READY_WITHIN_S
        if now - self._answered > self._stall_s:
            raise Stalled("Kafka does not answer")
        if self.overdue():
            raise Stalled("records are waiting, but none arrive")
        return max(now - self._answered, unacknowledged_s) < _READY_WITHIN_S
