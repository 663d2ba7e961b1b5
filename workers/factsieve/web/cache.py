"""A bounded cache in which everyone who asks for a key at once shares one computation."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from typing import Any

from factsieve.lanes import queued


class SharedCache[T]:
    """Keeps each value for `lifetime(value)` seconds, and drops the least used past `capacity`."""

    def __init__(
        self,
        compute: Callable[[str], Coroutine[Any, Any, T]],
        lifetime: Callable[[T], float],
        size: Callable[[T], int],
        capacity: int,
    ) -> None:
        self._compute, self._lifetime, self._size = compute, lifetime, size
        self._room = capacity
        self._kept: OrderedDict[str, tuple[T, float]] = OrderedDict()
        self._running: dict[str, asyncio.Task[T]] = {}

    async def get(self, key: str) -> T:
        """The wait is off the caller's clock, so `compute` must have a deadline of its own."""
        if kept := self._kept.get(key):
            if kept[1] > time.monotonic():
                self._kept.move_to_end(key)
                return kept[0]
            self._drop(key)
        if key not in self._running:
            self._running[key] = asyncio.create_task(self._fill(key))
        with queued():
            return await asyncio.shield(self._running[key])

    async def aclose(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _fill(self, key: str) -> T:
        try:
            value = await self._compute(key)
        finally:
            del self._running[key]
        if (seconds := self._lifetime(value)) > 0:
            self._kept[key] = value, time.monotonic() + seconds
            self._room -= self._size(value)
            while self._room < 0:
                self._drop(next(iter(self._kept)))
        return value

    def _drop(self, key: str) -> None:
        self._room += self._size(self._kept.pop(key)[0])
