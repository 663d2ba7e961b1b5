"""A gateway's connection: it follows the verdict topic from stored offsets, and sends decisions."""

import time
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import NamedTuple

from aiokafka.errors import KafkaError

from factsieve.kafka.connection import Unreachable
from factsieve.kafka.headers import carried
from factsieve.kafka.publisher import Publisher
from factsieve.kafka.reader import Batch, Reader, reading
from factsieve.kafka.review import pass_on, readable
from factsieve.settings import Settings
from factsieve_schemas import Verdict
from factsieve_schemas.feedback import Review

_PROBE_S = 3
"""A consumer waits out an outage in silence, so the brokers are asked a question this often."""


class Heard(NamedTuple):
    verdicts: list[tuple[Verdict, bytes, dict[str, str]]]
    """Each as parsed, as it came, and with the headers that it repeats."""
    offsets: dict[int, int]
    """Where to go on, in the partitions that were read."""


class Link:
    def __init__(self, settings: Settings, publisher: Publisher, reader: Reader) -> None:
        self._settings, self._publisher, self._reader = settings, publisher, reader

    async def catch_up(self) -> AsyncIterator[Heard]:
        async for batch in self._reader.catch_up():
            yield _heard(batch)

    async def follow(self) -> AsyncIterator[Heard]:
        """Raises `Unreachable` once Kafka stops answering."""
        probe_at = time.monotonic() + _PROBE_S
        async for batch in self._reader.follow():
            yield _heard(batch)
            if time.monotonic() > probe_at:
                async for heard in self.catch_up():
                    yield heard
                probe_at = time.monotonic() + _PROBE_S

    async def send_decision(self, decision: Verdict, headers: dict[str, str]) -> None:
        try:
            await self._publisher.send_verdict(decision, headers)
        except KafkaError as error:
            raise Unreachable(f"Kafka did not acknowledge the decision: {error!r}") from error

    async def pass_on(self, review: Review) -> None:
        await pass_on(self._publisher, self._settings, review)


@asynccontextmanager
async def linked(settings: Settings, offsets: Mapping[int, int]) -> AsyncIterator[Link]:
    kafka = settings.kafka
    async with (
        Publisher(kafka) as publisher,
        reading(kafka, kafka.topics.verdicts, expected=True) as reader,
    ):
        await reader.seek(offsets)
        yield Link(settings, publisher, reader)


def _heard(batch: Batch) -> Heard:
    verdicts = [(verdict, r.value, carried(r.headers)[0]) for r, verdict in readable(batch)]
    return Heard(verdicts, {record.partition: record.offset + 1 for record in batch})
