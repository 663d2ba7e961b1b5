"""Lists the records that could not be read, and sends them in again."""

import hashlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from aiokafka import ConsumerRecord
from pydantic import ValidationError

from factsieve.errors import FactsieveError
from factsieve.kafka.headers import DEAD_LETTER_PREFIX, carried
from factsieve.kafka.publisher import TOO_LARGE, Publisher
from factsieve.kafka.reader import read_origin, reading
from factsieve.settings.service import Kafka
from factsieve_schemas import Origin


@dataclass(frozen=True)
class Letter:
    record: ConsumerRecord

    @property
    def position(self) -> str:
        return f"{self.record.partition}:{self.record.offset}"

    @property
    def notes(self) -> dict[str, str]:
        """What the worker wrote on it: `cause`, and the origin's `topic`, `partition`, `offset`."""
        return {
            name.removeprefix(DEAD_LETTER_PREFIX): (value or b"").decode(errors="replace")
            for name, value in self.record.headers
            if name.startswith(DEAD_LETTER_PREFIX)
        }

    @property
    def digest(self) -> bytes:
        """The same for a record and for its replay that failed again."""
        parts = (self.record.key, self.record.value, self.notes.get("omitted") and self.position)
        return hashlib.sha256(repr(parts).encode()).digest()


async def letters(kafka: Kafka) -> AsyncIterator[Letter]:
    async with reading(kafka, kafka.topics.dead_letter) as reader:
        async for batch in reader.catch_up():
            for record in batch:
                yield Letter(record)


async def replay(publisher: Publisher, letter: Letter, corrected: bytes | None = None) -> None:
    """Publishes the record, or `corrected` in its place, to the event topic that it came from."""
    topics = publisher.kafka.topics
    try:
        origin = Origin.model_validate(letter.notes)
    except ValidationError:
        raise FactsieveError(f"{letter.position} does not say where it came from") from None
    if origin.topic not in (topics.outputs, topics.signals):
        raise FactsieveError(f"{letter.position} came from {origin.topic}, which is no event topic")
    record = (
        await read_origin(publisher.kafka, origin) if "omitted" in letter.notes else letter.record
    )
    head = [(name, value.encode()) for name, value in carried(record.headers)[0].items()]
    value = record.value if corrected is None else corrected
    try:
        await publisher.send(origin.topic, record.key, value, [*head])
    except TOO_LARGE as error:
        raise FactsieveError(f"{letter.position} is too large for {origin.topic}") from error
