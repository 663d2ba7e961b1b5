"""Publishes records, and returns only when the broker has acknowledged them."""

import asyncio
from contextlib import suppress
from typing import Self

from aiokafka import AIOKafkaProducer, ConsumerRecord
from aiokafka.errors import MessageSizeTooLargeError, RecordListTooLargeError
from aiokafka.partitioner import DefaultPartitioner

from factsieve.kafka import headers
from factsieve.kafka.connection import connection_options, reaching
from factsieve.kafka.headers import Headers
from factsieve.kafka.shorten import encode
from factsieve.kafka.topics import LARGEST_RECORD
from factsieve.settings.service import Kafka
from factsieve_schemas import Origin, Verdict

TOO_LARGE = (MessageSizeTooLargeError, RecordListTooLargeError)
_SMALLEST_LIMIT = 256


class Publisher:
    """One producer, for use with `async with`. A failure to publish raises `KafkaError`.

    It is not idempotent: verdicts have ids for that, and aiokafka's idempotent producer can stay
    dead after an outage.
    """

    def __init__(self, kafka: Kafka) -> None:
        self.kafka = kafka

    async def __aenter__(self) -> Self:
        self._producer = AIOKafkaProducer(
            **connection_options(self.kafka),
            acks="all",
            max_batch_size=256 * 1024,
            max_request_size=LARGEST_RECORD,
            request_timeout_ms=int(self.kafka.stall_timeout_s * 1000),
        )
        try:
            with reaching(self.kafka):
                await self._producer.start()
        except BaseException:
            await self._producer.stop()
            raise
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
        with suppress(*TOO_LARGE):
            if key is not None or value is not None:
                await (await self._producer.send(topic, value, key, headers=head))
                return
        # The broker refuses a batch as a whole, and `send` takes no empty record: send it alone.
        partitions = sorted(await self._producer.partitions_for(topic))
        batch = self._producer.create_batch()
        batch.append(key=key, value=value, timestamp=None, headers=head)
        partition = DefaultPartitioner()(key, partitions, partitions)
        await (await self._producer.send_batch(batch, topic, partition=partition))

    async def send_verdict(self, verdict: Verdict, repeated: dict[str, str]) -> None:
        """Publishes a verdict with the event's `repeated` headers, as short as it has to be."""
        limit = self.kafka.max_verdict_bytes
        key, head = verdict.event_id.encode(), headers.of_verdict(verdict, repeated)
        while True:
            if verdict.event is None or len(verdict.findings) < 100:
                value = encode(verdict, limit)
            else:
                value = await asyncio.to_thread(encode, verdict, limit)
            try:
                return await self.send(self.kafka.topics.verdicts, key, value, head)
            except TOO_LARGE:
                limit = min(limit, len(value)) * 2 // 3
                if limit < _SMALLEST_LIMIT:
                    raise

    async def send_dead_letter(self, record: ConsumerRecord, origin: Origin, cause: str) -> None:
        """Copies a record byte for byte; or, if the topic refuses its size, notes where it lies."""
        topic = self.kafka.topics.dead_letter
        head = [*record.headers, *headers.of_dead_letter(origin, cause=cause)]
        try:
            await self.send(topic, record.key, record.value, head)
        except TOO_LARGE:
            omitted = f"too large for {topic}; it stays at its origin"
            note = headers.of_dead_letter(origin, cause=cause, omitted=omitted)
            await self.send(topic, None, b"", note)
