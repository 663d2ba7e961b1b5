"""How long a worker can be sure that its partitions are still its own. Plain state over a clock.

The group's coordinator takes a commit only from a current member, and then keeps that member for a
session timeout. So a commit that succeeds vouches for that long, counted from when it was sent.
"""

import time
from collections.abc import Callable


def _uptime() -> float:
    """Where it can, it counts the time for which the machine was suspended."""
    if boot := getattr(time, "CLOCK_BOOTTIME", None):
        return time.clock_gettime(boot)
    return time.monotonic()


class Lease:
    """Once it has lapsed, only a new assignment renews it: another may have taken over."""

    def __init__(self, seconds: float, clock: Callable[[], float] = _uptime) -> None:
        self.now, self._seconds = clock, seconds
        self._since: float | None = None
        self._refused = False

    def begin(self) -> None:
        self._since, self._refused = self.now(), False

    def end(self) -> None:
        """Nothing is owned."""
        self._since, self._refused = None, False

    def renew(self, sent_at: float) -> None:
        if self._since is not None and not self.lapsed():
            self._since = max(self._since, sent_at)

    def refuse(self) -> None:
        """The coordinator refused a commit, so the group is being formed again."""
        self._refused = True

    def due(self) -> bool:
        """Whether to commit though there is nothing new."""
        return self._age() > self._seconds / 8

    def expired(self) -> bool:
        return self._age() > self._seconds

    def lapsed(self) -> bool:
        return self._refused or self.expired()

    def _age(self) -> float:
        return 0 if self._since is None else self.now() - self._since
