"""Publishes records, and returns only when the broker has acknowledged them."""

import asyncio
import random
from collections.abc import Callable
from contextlib import nullcontext
from copy import copy
from functools import partial
from typing import Any, Self

from aiokafka import AIOKafkaProducer
from aiokafka.errors import KafkaError, MessageSizeTooLargeError, RecordListTooLargeError
from aiokafka.partitioner import murmur2

from factsieve.kafka import headers
from factsieve.kafka.connection import connection_options, reaching
from factsieve.kafka.headers import Headers
from factsieve.kafka.outbox import Outbox
from factsieve.kafka.shorten import encode, is_heavy
from factsieve.kafka.topics import LARGEST_RECORD, admin_client, count_partitions
from factsieve.settings.service import Kafka
from factsieve_schemas import Verdict

TOO_LARGE = (MessageSizeTooLargeError, RecordListTooLargeError)
_SMALLEST_LIMIT = 256
_LARGE_BATCH = 1024 * 1024
_RECOUNT_S = 5


class Fenced(KafkaError):  # type: ignore[misc]
    """It was not sent, since the work may be another's by now."""


class Publisher:
    """One producer, for use with `async with`. A failure to publish raises `KafkaError`.

    It is not idempotent: verdicts have ids for that, and aiokafka's idempotent producer can stay
    dead after an outage.
    """

    def __init__(self, kafka: Kafka) -> None:
        self.kafka = kafka
        self.fenced: Callable[[], bool] = lambda: False
        """Asked at the last moment before each batch leaves."""
        self._outboxes: dict[str, list[Outbox]] = {}
        self._opening, self._large = asyncio.Lock(), asyncio.Lock()

    async def __aenter__(self) -> Self:
        self._producer = AIOKafkaProducer(
            **connection_options(self.kafka),
            acks="all",
            max_batch_size=256 * 1024,
            request_timeout_ms=int(self.kafka.stall_timeout_s * 1000),
            metadata_max_age_ms=_RECOUNT_S * 1000,
        )
        try:
            async with reaching(self.kafka):
                await self._producer.start()
        except BaseException:
            await self._producer.stop()
            raise
        self._producer.client.cluster.add_listener(self._take_up_partitions)
        return self

    async def __aexit__(self, *_: object) -> None:
        """Callers await their acknowledgements, so there is nothing worth a long flush."""
        stopping = asyncio.ensure_future(self._producer.stop())
        await asyncio.wait([stopping], timeout=1)
        if not stopping.done():
            # Closing the connections makes the sender fail its batches, and `stop` then ends.
            await self._producer.client.close()

    async def send(self, topic: str, key: bytes | None, value: bytes | None, head: Headers) -> None:
        """Raises one of `TOO_LARGE` only if the record is too large by itself."""
        if topic not in self._outboxes:
            await self.open(topic)
        outbox = self.outbox(topic, key)
        error = await asyncio.shield(outbox.put(key, value, head))
        if isinstance(error, TOO_LARGE):
            error = await asyncio.shield(outbox.put(key, value, head, alone=True))
        if error:
            raise copy(error)  # it is shared, and each raise would add to its traceback

    def outbox(self, topic: str, key: bytes | None) -> Outbox:
        """Of a topic that is open. Java clients choose the same partition for a key."""
        outboxes = self._outboxes[topic]
        choice = random.getrandbits(31) if key is None else murmur2(key) & 0x7FFFFFFF
        return outboxes[choice % len(outboxes)]

    async def send_verdict(
        self, verdict: Verdict, repeated: dict[str, str], limit: int | None = None
    ) -> None:
        """Publishes a verdict with the event's `repeated` headers, as short as it has to be."""
        limit = limit or self.kafka.max_verdict_bytes
        key, head = verdict.event_id.encode(), headers.of_verdict(verdict, repeated)
        while True:
            if is_heavy(verdict):
                value = await asyncio.to_thread(encode, verdict, limit)
            else:
                value = encode(verdict, limit)
            try:
                return await self.send(self.kafka.topics.verdicts, key, value, head)
            except TOO_LARGE:
                limit = min(limit, len(value)) * 2 // 3
                if limit < _SMALLEST_LIMIT:
                    raise

    async def open(self, topic: str) -> None:
        async with self._opening:
            if topic not in self._outboxes:
                if topic not in self._producer.client.cluster.topics():
                    async with admin_client(self.kafka) as admin:
                        await count_partitions(admin, topic)
                self._producer.client.add_topic(topic)
                count = len(await self._producer.partitions_for(topic))
                self._outboxes[topic] = [self._new_outbox(topic, number) for number in range(count)]

    def _take_up_partitions(self, cluster: Any) -> None:
        for topic, outboxes in self._outboxes.items():
            added = range(len(outboxes), len(cluster.partitions_for_topic(topic) or ()))
            outboxes += [self._new_outbox(topic, number) for number in added]

    def _new_outbox(self, topic: str, partition: int) -> Outbox:
        return Outbox(self._producer.create_batch, partial(self._send_batch, topic, partition))

    async def _send_batch(self, topic: str, partition: int, batch: Any) -> None:
        """A broker drops the socket over a request that is too large, so large batches queue."""
        if (size := batch.size()) > LARGEST_RECORD:
            raise MessageSizeTooLargeError
        async with self._large if size > _LARGE_BATCH else nullcontext():
            if self.fenced():
                raise Fenced
            await (await self._producer.send_batch(batch, topic, partition=partition))
