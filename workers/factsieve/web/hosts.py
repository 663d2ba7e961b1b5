"""Politeness: how many requests one host gets, how fast, and when it is left alone."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from factsieve.lanes import Turns, queued
from factsieve.settings.signals import Fetch
from factsieve.web.page import NoPage

_HOSTS_BEFORE_SWEEP = 4096
_SILENT_ROUNDS = 3
_LARGE_AT_ONCE = 4  # of those that all hosts share, so that a slow one leaves some to the others
_LONGEST_GAP_S, _RECOVERY = 1.0, 0.99


class Host:
    """The turns at one host."""

    def __init__(self, settings: Fetch) -> None:
        self._settings = settings
        self._places = Turns(settings.per_host)
        self.large_bodies = Turns(_LARGE_AT_ONCE)
        self._visitors = 0
        self._gap = self._shortest_gap = 1 / settings.per_host_per_s
        self._next_start = 0.0
        self._rests_until = 0.0
        self._rest_reason = ""
        self._silences = 0

    @property
    def idle(self) -> bool:
        return not self._visitors and self._rests_until < time.monotonic()

    def rest(self, seconds: float, reason: str) -> None:
        """Sends the host nothing for a while."""
        until = time.monotonic() + min(seconds, self._settings.max_rest_s)
        if until > self._rests_until:
            self._rests_until, self._rest_reason = until, reason

    def slow_down(self) -> None:
        """Halves the rate, once for each rest. It comes back little by little with each turn."""
        if self._rests_until < time.monotonic():
            self._gap = max(min(2 * self._gap, _LONGEST_GAP_S), self._shortest_gap)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        """Waits for a turn, off the clock. Raises `NoPage` rather than sit out a long rest."""
        self._visitors += 1
        try:
            async with self._places:
                await self._pause()
                yield
                self._silences = 0
        finally:
            self._visitors -= 1

    def timed_out(self) -> None:
        """A host that keeps silent rests, or its backlog would time out one turn at a time.

        A few pages that hang can fill every place once, and must not fail the sound ones behind.
        """
        self._silences += 1
        if self._silences >= _SILENT_ROUNDS * self._settings.per_host:
            self.rest(self._settings.deadline_s, "its host has stopped answering")

    async def _pause(self) -> None:
        now = time.monotonic()
        if self._rests_until - now > self._settings.max_retry_wait_s:
            raise NoPage("unavailable", self._rest_reason)
        # A host that has not complained may have all its places filled at once.
        burst = self._settings.per_host - 1 if self._gap == self._shortest_gap else 0
        start = max(self._next_start, now - burst * self._gap, self._rests_until)
        self._next_start = start + self._gap
        self._gap = max(self._gap * _RECOVERY, self._shortest_gap)
        if start > now:
            with queued():
                await asyncio.sleep(start - now)


class Hosts:
    """The hosts in use. Idle ones are forgotten."""

    def __init__(self, settings: Fetch) -> None:
        self._settings = settings
        self._by_name: dict[bytes, Host] = {}
        self._sweep_at = _HOSTS_BEFORE_SWEEP

    def __getitem__(self, name: bytes) -> Host:
        if name not in self._by_name:
            if len(self._by_name) >= self._sweep_at:
                self._by_name = {key: host for key, host in self._by_name.items() if not host.idle}
                self._sweep_at = len(self._by_name) + _HOSTS_BEFORE_SWEEP
            self._by_name[name] = Host(self._settings)
        return self._by_name[name]
