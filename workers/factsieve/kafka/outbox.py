"""Gathers the records for one partition into batches, one of which is on its way at a time."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from factsieve.kafka.headers import Headers

Receipt = asyncio.Future[Exception | None]
"""The broker's answer on a whole batch: None, or why it failed."""


class Outbox:
    """`AIOKafkaProducer.send` does the same at several times the cost for each record."""

    def __init__(
        self, new_batch: Callable[[], Any], send: Callable[[Any], Awaitable[None]]
    ) -> None:
        self._new_batch, self._send = new_batch, send
        self._waiting: deque[tuple[Any, Receipt]] = deque()
        self._sender: asyncio.Task[None] | None = None

    def put(
        self, key: bytes | None, value: bytes | None, head: Headers, *, alone: bool = False
    ) -> Receipt:
        if self._waiting and not alone:
            batch, receipt = self._waiting[-1]
            if batch.append(key=key, value=value, timestamp=None, headers=head):
                return receipt
        batch, receipt = self._new_batch(), Receipt()
        batch.append(key=key, value=value, timestamp=None, headers=head)
        if alone:
            batch.close()
        self._waiting.append((batch, receipt))
        if self._sender is None:
            self._sender = asyncio.create_task(self._keep_sending())
        return receipt

    async def _keep_sending(self) -> None:
        while self._waiting:
            batch, receipt = self._waiting.popleft()
            batch.close()
            try:
                await self._send(batch)
            except Exception as error:
                receipt.set_result(error)
            else:
                receipt.set_result(None)
        self._sender = None
