"""Runs CPU work off the event loop, in lanes, so that long jobs never queue ahead of short ones."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from factsieve.lanes.clock import own_time
from factsieve.lanes.turns import Turns, in_line, queued

BULK_CHARACTERS = 50_000


class Lane:
    """One thread. The kinds of event share its time evenly, and each kind's jobs go by rank.

    Sharing by jobs instead would let one kind's long jobs pace another's thousands of short ones.
    """

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, f"factsieve-{name}")
        self._queues: dict[str, Turns] = defaultdict(lambda: Turns(1))
        self._doors: dict[str, Turns] = defaultdict(lambda: Turns(1))
        self._heads: dict[str, asyncio.Future[None]] = {}
        """The first job of each kind's queue, while it waits for the thread."""
        self._spent: dict[str, float] = defaultdict(float)
        self._level = 0.0
        """What the running kind had spent. A kind that was idle starts from there."""
        self._busy = False
        self._began: float | None = None

    async def run[**P, T](self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `job` on this lane's thread, once the jobs before it are done."""
        async with in_line(self._doors) as kind, self._queues[kind]:
            await self._take(kind)
        began = own_time()

        def timed() -> T:
            self._began = began
            try:
                return job(*args, **kwargs)
            finally:
                self._began = None

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, timed)
        finally:
            self._spent[kind] += own_time() - began
            self._hand_on()

    async def _take(self, kind: str) -> None:
        self._spent[kind] = max(self._spent[kind], self._level)
        if self._busy:
            turn = self._heads[kind] = asyncio.get_running_loop().create_future()
            try:
                with queued():
                    await turn
            except asyncio.CancelledError:
                if not turn.cancelled():
                    self._hand_on()
                raise
        self._busy, self._level = True, self._spent[kind]

    def _hand_on(self) -> None:
        while self._heads:
            turn = self._heads.pop(min(self._heads, key=self._spent.__getitem__))
            if not turn.done():
                turn.set_result(None)
                return
        self._busy = False

    def busy_for(self) -> float:
        """How many seconds the running job has taken so far."""
        began = self._began
        return 0.0 if began is None else own_time() - began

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
