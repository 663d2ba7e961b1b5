"""Gathers the records for one partition into batches, one of which is on its way at a time."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from copy import copy
from typing import Any

from factsieve.kafka.headers import Headers

Acknowledgements = list[asyncio.Future[None]]


class Outbox:
    """`AIOKafkaProducer.send` does the same at several times the cost for each record."""

    def __init__(
        self, new_batch: Callable[[], Any], send: Callable[[Any], Awaitable[None]]
    ) -> None:
        self._new_batch, self._send = new_batch, send
        self._waiting: deque[tuple[Any, Acknowledgements]] = deque()
        self._loop = asyncio.get_running_loop()
        self._sender: asyncio.Task[None] | None = None

    def put(
        self, key: bytes | None, value: bytes | None, head: Headers, *, alone: bool = False
    ) -> asyncio.Future[None]:
        """The broker's acknowledgement. It refuses a batch as a whole."""
        waiting = self._waiting
        if (
            alone
            or not waiting
            or not waiting[-1][0].append(key=key, value=value, timestamp=None, headers=head)
        ):
            waiting.append((batch := self._new_batch(), []))
            batch.append(key=key, value=value, timestamp=None, headers=head)
            if alone:
                batch.close()
            if self._sender is None:
                self._sender = self._loop.create_task(self._keep_sending())
        acknowledged = self._loop.create_future()
        waiting[-1][1].append(acknowledged)
        return acknowledged

    async def _keep_sending(self) -> None:
        while self._waiting:
            batch, acknowledgements = self._waiting.popleft()
            batch.close()
            try:
                await self._send(batch)
            except Exception as error:
                for each in acknowledgements:
                    if not each.done():
                        each.set_exception(copy(error))
            else:
                for each in acknowledgements:
                    if not each.done():
                        each.set_result(None)
        self._sender = None
