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
    def key(self) -> str:
        return bytes(self.record.key or b"").decode(errors="replace")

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


async def replay(
    kafka: Kafka, positions: list[str] | None, corrected: bytes | None = None
) -> AsyncIterator[tuple[str, str | None]]:
    """Replays those records, or all distinct ones. Gives each position, with any fault."""
    wanted, sent = set(positions or ()), set()
    async with Publisher(kafka) as publisher:
        async for letter in letters(kafka):
            if letter.position in wanted or (not positions and letter.digest not in sent):
                wanted.discard(letter.position)
                sent.add(letter.digest)
                try:
                    await _send(publisher, letter, corrected)
                except FactsieveError as error:
                    yield letter.position, str(error)
                else:
                    yield letter.position, None
    for position in sorted(wanted):
        yield position, f"{kafka.topics.dead_letter} has no such record"


async def _send(publisher: Publisher, letter: Letter, corrected: bytes | None) -> None:
    kafka, record = publisher.kafka, letter.record
    try:
        origin = Origin.model_validate(letter.notes)
    except ValidationError:
        raise FactsieveError("it does not say where it came from") from None
    if origin.topic not in (kafka.topics.outputs, kafka.topics.signals):
        raise FactsieveError(f"it came from {origin.topic}, which is no event topic")
    if "omitted" in letter.notes:
        record = await read_origin(kafka, origin)
    head = [(name, value.encode()) for name, value in carried(record.headers)[0].items()]
    value = record.value if corrected is None else corrected
    try:
        await publisher.send(origin.topic, record.key, value, [*head])
    except TOO_LARGE as error:
        raise FactsieveError(f"it is too large for {origin.topic}") from error
