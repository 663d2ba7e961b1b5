"""Runs CPU work off the event loop, in lanes, so that long jobs never queue ahead of short ones."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar

BULK_CHARACTERS = 50_000


class _Clock:
    """An event's deadline, which stands still while any of its work is queued."""

    def __init__(self, timeout: asyncio.Timeout) -> None:
        self.timeout: asyncio.Timeout | None = timeout
        self.waiting = 0
        self.left = 0.0

    def stop(self) -> None:
        self.waiting += 1
        if self.waiting == 1 and self.timeout and not self.timeout.expired():
            self.left = (self.timeout.when() or 0) - asyncio.get_running_loop().time()
            self.timeout.reschedule(None)

    def go(self) -> None:
        self.waiting -= 1
        if not self.waiting and self.timeout and not self.timeout.expired():
            self.timeout.reschedule(asyncio.get_running_loop().time() + self.left)


_clock: ContextVar[_Clock | None] = ContextVar("clock", default=None)
event_kind: ContextVar[str] = ContextVar("event_kind", default="")
"""Of the event that the current task works on."""


@asynccontextmanager
async def deadline(seconds: float) -> AsyncIterator[None]:
    """Like `asyncio.timeout`, less the time spent queued: a backlog must not fail sound events."""
    async with asyncio.timeout(seconds) as timeout:
        clock = _Clock(timeout)
        token = _clock.set(clock)
        try:
            yield
        finally:
            clock.timeout = None
            _clock.reset(token)


@contextmanager
def queued() -> Iterator[None]:
    """Stops the current event's deadline around a wait that is sure to end, such as for a turn."""
    clock = _clock.get()
    if clock:
        clock.stop()
    try:
        yield
    finally:
        if clock:
            clock.go()


class Lane:
    """One thread. The kinds of event take turns at it, and each kind's jobs go in order."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, f"factsieve-{name}")
        self._turn = asyncio.Lock()
        self._queues: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._began: float | None = None

    async def run[**P, T](self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `job` on this lane's thread, once the jobs before it are done."""

        def timed() -> T:
            self._began = time.monotonic()
            try:
                return job(*args, **kwargs)
            finally:
                self._began = None

        with queued():
            async with self._queues[event_kind.get()]:
                await self._turn.acquire()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, timed)
        finally:
            self._turn.release()

    def busy_for(self) -> float:
        """How many seconds the running job has taken so far."""
        began = self._began
        return 0.0 if began is None else time.monotonic() - began

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class Lanes:
    """The lanes of one engine, by the kind of work that they take."""

    def __init__(self) -> None:
        self.quick, self.bulk = Lane("quick"), Lane("bulk")
        self.pages, self.model, self.checks = Lane("pages"), Lane("model"), Lane("checks")
        self.all = (self.quick, self.bulk, self.pages, self.model, self.checks)

    def for_text(self, characters: int) -> Lane:
        """The lane for a job that reads this much text."""
        return self.bulk if characters > BULK_CHARACTERS else self.quick
