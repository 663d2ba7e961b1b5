"""A bounded cache in which everyone who asks for a key at once shares one computation."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from cachetools import TLRUCache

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
        self._compute = compute
        self._kept: TLRUCache[str, T] = TLRUCache(
            capacity, lambda _, value, now: now + lifetime(value), getsizeof=size
        )
        self._running: dict[str, asyncio.Task[T]] = {}

    async def get(self, key: str) -> T:
        """The wait is off the caller's clock, so `compute` must have a deadline of its own."""
        with suppress(KeyError):
            return self._kept[key]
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
        with suppress(ValueError):  # It is larger than the whole cache.
            self._kept[key] = value
        return value
