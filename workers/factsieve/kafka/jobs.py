"""The records that a worker has read and not finished, and when there are too many of them."""

import asyncio
from dataclasses import dataclass, field
from enum import IntEnum, auto
from time import time_ns

from aiokafka import ConsumerRecord

from factsieve.intake import Received, Unreadable
from factsieve.kafka.partition import Partition
from factsieve.kafka.setbacks import Place
from factsieve_schemas import Kind, Origin, Verdict, order

_JOB_BYTES = 8192
"""What a record costs beside its own bytes: its task, and its parsed form."""
_MOST_UNACKNOWLEDGED = 1500
"""These are repeated after a crash, and more would not make the broker faster."""


class Stage(IntEnum):
    QUEUED = auto()
    CHECKING = auto()
    PUBLISHING = auto()


@dataclass(slots=True)
class Stream:
    """One topic's share of the worker. Topics have a share each, so neither starves the other.

    Only memory bounds what may wait. Any smaller bound would keep a quick event unread behind it.
    """

    implied_kind: Kind | None
    max_bytes: int
    jobs: dict[Job, None] = field(default_factory=dict)
    bytes: int = 0
    unacknowledged: int = 0
    room: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def full(self) -> bool:
        return self.bytes >= self.max_bytes or self.unacknowledged >= _MOST_UNACKNOWLEDGED


class Job:
    """It counts against its stream from when it is made until it leaves."""

    __slots__ = (
        "_bytes",
        "partition",
        "reading",
        "record",
        "repeated",
        "stage",
        "stream",
        "task",
        "times",
        "verdict",
    )
    task: asyncio.Task[None]
    repeated: dict[str, str]
    verdict: Verdict

    def __init__(self, record: ConsumerRecord, partition: Partition, stream: Stream) -> None:
        self.record, self.partition, self.stream = record, partition, stream
        self.stage = Stage.QUEUED
        self.reading: Received | Unreadable | None = None
        self.times = [time_ns()] * 3
        """When it was read, begun and judged."""
        self._bytes = _JOB_BYTES + record.serialized_key_size + record.serialized_value_size
        for name, value in record.headers:
            self._bytes += len(name) + len(value or b"")
        stream.jobs[self] = None
        stream.bytes += self._bytes

    @property
    def place(self) -> Place:
        return self.record.topic, self.record.partition, self.record.offset

    @property
    def sent(self) -> str:
        return order.sending(self.record.timestamp, self.record.partition, self.record.offset)

    @property
    def is_open(self) -> bool:
        return self in self.stream.jobs

    def origin(self) -> Origin:
        record = self.record
        return Origin(topic=record.topic, partition=record.partition, offset=record.offset)

    def begin(self) -> None:
        self.stage, self.times[1] = Stage.CHECKING, time_ns()

    def publish(self) -> None:
        self.times[2] = time_ns()
        if self.stage is not Stage.PUBLISHING and self.is_open:
            self.stage = Stage.PUBLISHING
            self.stream.unacknowledged += 1

    def finish(self) -> None:
        self.partition.ledger.finish(self.record.offset)
        self.leave()

    def leave(self) -> None:
        stream = self.stream
        if self in stream.jobs:
            del stream.jobs[self]
            stream.bytes -= self._bytes
            stream.unacknowledged -= self.stage is Stage.PUBLISHING
            if not stream.room.is_set() and not stream.full:
                stream.room.set()
