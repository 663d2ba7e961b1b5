"""Runs CPU work off the event loop, in lanes, so that long jobs never queue ahead of short ones."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from factsieve.lanes.clock import own_time
from factsieve.lanes.turns import Turns, in_backlog, queued

BULK_CHARACTERS = 50_000


class Lane:
    """One thread. The kinds of event take turns at it, and each kind's jobs go by rank."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, f"factsieve-{name}")
        self._turn = asyncio.Lock()
        self._queues: dict[str, Turns] = defaultdict(lambda: Turns(1))
        self._began: float | None = None

    async def run[**P, T](self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `job` on this lane's thread, once the jobs before it are done."""
        with in_backlog() as kind:
            async with self._queues[kind]:
                with queued():
                    await self._turn.acquire()
        loop = asyncio.get_running_loop()

        def timed() -> T:
            self._began = began
            try:
                return job(*args, **kwargs)
            finally:
                self._began = None

        began = own_time()
        try:
            return await loop.run_in_executor(self._thread, timed)
        finally:
            self._turn.release()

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
