"""Reads every partition of a topic, outside any consumer group."""

import asyncio
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Mapping
from contextlib import asynccontextmanager
from datetime import datetime
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRecord, TopicPartition

from factsieve.errors import FactsieveError
from factsieve.kafka import headers
from factsieve.kafka.connection import Unreachable, connection_options, reaching
from factsieve.kafka.topics import LARGEST_RECORD, admin_client, count_partitions
from factsieve.kafka.wire import guard
from factsieve.settings.service import Kafka
from factsieve_schemas import Origin

Batch = list[ConsumerRecord]

_POLL_RECORDS = 200


class Reader:
    """Made by `reading`. It starts at the oldest record."""

    def __init__(self, kafka: Kafka, consumer: AIOKafkaConsumer, topic: str, count: int) -> None:
        self._kafka, self._consumer, self._topic = kafka, consumer, topic
        self._partitions = [TopicPartition(topic, number) for number in range(count)]
        consumer.assign(self._partitions)

    async def skip_to_end(self, keep: int = 0) -> None:
        """Passes over all but the last `keep` offsets of each partition."""
        firsts = await self._firsts()
        for partition, end in (await self._ends()).items():
            self._consumer.seek(partition, max(end - keep, firsts[partition]))

    async def seek(self, offsets: Mapping[int, int]) -> None:
        """Resumes partitions, by number. One that ends before its offset was made anew."""
        firsts = await self._firsts()
        for partition, end in (await self._ends()).items():
            offset = offsets.get(partition.partition, 0)
            self._consumer.seek(partition, max(offset if offset <= end else 0, firsts[partition]))

    async def skip_to(self, moment: datetime) -> None:
        """Passes over older records, if the broker can find records by time."""
        if await self._first_since(0):
            await self.skip_to_end()
            for partition, offset in (await self._first_since(moment.timestamp())).items():
                self._consumer.seek(partition, offset)

    async def catch_up(self) -> AsyncIterator[Batch]:
        """Reads to where the topic ends now."""
        async for batch in self._read_to(await self._ends()):
            yield batch

    async def _read_to(self, ends: dict[TopicPartition, int]) -> AsyncIterator[Batch]:
        progress, give_up = None, 0.0
        while (positions := await self._positions()) and any(positions[p] < ends[p] for p in ends):
            if positions == progress and time.monotonic() > give_up:
                raise Unreachable(f"Kafka stopped answering while {self._topic} was being read")
            if positions != progress:
                progress, give_up = positions, time.monotonic() + self._kafka.stall_timeout_s
            batch = await poll(self._consumer)
            for partition, end in ends.items():
                if await self._consumer.position(partition) > end:
                    self._consumer.seek(partition, end)
            yield [r for r in batch if r.offset < ends[TopicPartition(r.topic, r.partition)]]

    async def follow(self) -> AsyncGenerator[Batch]:
        """Reads for ever, and takes up partitions that are added. A batch may be empty."""
        while True:
            count = len(self._consumer.partitions_for_topic(self._topic) or ())
            if count > len(self._partitions):
                positions = await self._positions()
                self._partitions = [TopicPartition(self._topic, number) for number in range(count)]
                self._consumer.assign(self._partitions)
                for partition, offset in positions.items():
                    self._consumer.seek(partition, offset)
            yield await poll(self._consumer)

    async def record_at(self, number: int, offset: int) -> ConsumerRecord | None:
        """One record, unless it has expired. The reader is spent afterwards."""
        partition = TopicPartition(self._topic, number)
        if partition in self._partitions and offset < (await self._ends())[partition]:
            async for batch in self.before(number, offset + 1, 1):
                if batch:
                    return batch[0]
        return None

    async def before(self, number: int, offset: int, count: int) -> AsyncIterator[Batch]:
        """Reads the last `count` offsets of one partition before `offset`, if they are kept."""
        self._partitions = [partition := TopicPartition(self._topic, number)]
        self._consumer.assign(self._partitions)
        self._consumer.seek(partition, max((await self._firsts())[partition], offset - count))
        async for batch in self._read_to({partition: offset}):
            yield batch

    async def _first_since(self, epoch_s: float) -> dict[TopicPartition, int]:
        wanted = dict.fromkeys(self._partitions, max(int(epoch_s * 1000), 0))
        found = await self._answer(self._consumer.offsets_for_times(wanted))
        return {partition: first.offset for partition, first in found.items() if first}

    async def _firsts(self) -> dict[TopicPartition, int]:
        return dict(await self._answer(self._consumer.beginning_offsets(self._partitions)))

    async def _ends(self) -> dict[TopicPartition, int]:
        return dict(await self._answer(self._consumer.end_offsets(self._partitions)))

    async def _positions(self) -> dict[TopicPartition, int]:
        return {p: await self._answer(self._consumer.position(p)) for p in self._partitions}

    async def _answer[T](self, question: Awaitable[T]) -> T:
        async with reaching(self._kafka), asyncio.timeout(self._kafka.stall_timeout_s):
            return await question


async def poll(consumer: AIOKafkaConsumer, patience_ms: int = 500) -> Batch:
    batches = await consumer.getmany(timeout_ms=patience_ms, max_records=_POLL_RECORDS)
    await asyncio.sleep(0)  # `getmany` does not yield while it has records at hand
    return [record for batch in batches.values() for record in batch]


@asynccontextmanager
async def consuming(kafka: Kafka, *topics: str, **options: Any) -> AsyncIterator[AIOKafkaConsumer]:
    """A started consumer that commits nothing by itself."""
    consumer = AIOKafkaConsumer(
        *topics,
        **connection_options(kafka),
        enable_auto_commit=False,
        auto_offset_reset="earliest",
        fetch_max_wait_ms=100,
        fetch_max_bytes=4 * 1024 * 1024,
        metadata_max_age_ms=5000,
        **options,
    )
    guard(consumer, LARGEST_RECORD)
    try:
        async with reaching(kafka):
            await consumer.start()
        yield consumer
    finally:
        # Awaited from afar: `stop` can raise the cancellation of its own tasks, or never end.
        await asyncio.wait([asyncio.ensure_future(consumer.stop())], timeout=3)


@asynccontextmanager
async def reading(kafka: Kafka, topic: str, *, expected: bool = False) -> AsyncIterator[Reader]:
    """A missing topic is an error, unless it is `expected` to appear, as one just created is."""
    async with admin_client(kafka) as admin:
        if not expected and topic not in await admin.list_topics():
            raise FactsieveError(
                f"there is no topic {topic}: start a worker, or check kafka.topics"
            )
        count = (await count_partitions(admin, topic))[topic]
    async with consuming(kafka) as consumer:
        yield Reader(kafka, consumer, topic, count)


async def read_origin(kafka: Kafka, origin: Origin) -> ConsumerRecord:
    async with reading(kafka, origin.topic) as reader:
        if record := await reader.record_at(origin.partition, origin.offset):
            if cause := headers.cut(record.headers):
                raise FactsieveError(cause)
            return record
    raise FactsieveError(
        f"{origin.topic} no longer holds record {origin.partition}:{origin.offset}"
    )
