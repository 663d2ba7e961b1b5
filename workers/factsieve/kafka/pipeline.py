"""Takes each record from being read to its acknowledged verdict, many at once."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from time import time_ns

from aiokafka import ConsumerRecord

from factsieve.engine import Engine
from factsieve.intake import Received, Unreadable
from factsieve.kafka import headers
from factsieve.kafka.outlet import Outlet
from factsieve.kafka.partition import Partition
from factsieve.kafka.poison import GUILTY, RUN_ALONE
from factsieve.kafka.slots import Slots
from factsieve.logs import log
from factsieve_schemas import Kind, Origin, SignalEvent, Verdict, order

POLL_RECORDS = 250
_KILLER = "workers died again and again while checking this event"


class Stage(Enum):
    QUEUED = auto()
    CHECKING = auto()
    PUBLISHING = auto()


@dataclass(slots=True, eq=False)
class Job:
    record: ConsumerRecord
    partition: Partition
    times: list[int]
    stage: Stage = Stage.QUEUED

    @property
    def sent(self) -> str:
        return order.sending(self.record.timestamp, self.record.partition, self.record.offset)

    def enter(self, stage: Stage) -> None:
        self.stage = stage
        self.times.append(time_ns())


@dataclass(slots=True)
class Stream:
    """One topic's share of the worker. Topics have a share each, so neither starves the other."""

    implied_kind: Kind | None
    slots: Slots
    max_bytes: int
    jobs: dict[Job, asyncio.Task[None]] = field(default_factory=dict)
    bytes: int = 0
    room: asyncio.Event = field(default_factory=asyncio.Event)

    @property
    def full(self) -> bool:
        return len(self.jobs) >= 2 * self.slots.size + 2 * POLL_RECORDS or (
            self.bytes >= self.max_bytes
        )


class Pipeline:
    """`commit` saves every partition's checkpoint; `fail` is told of what must end the session."""

    def __init__(
        self,
        engine: Engine,
        outlet: Outlet,
        commit: Callable[[], Awaitable[object]],
        fail: Callable[[Exception], None],
    ) -> None:
        self._engine, self._outlet = engine, outlet
        self._commit, self._fail = commit, fail
        worker, topics = engine.settings.worker, engine.settings.kafka.topics
        self._kinds = worker.kinds
        implied: dict[str, Kind | None] = {}
        if self._kinds & {"report", "answer"}:
            implied[topics.outputs] = None
        if "signal" in self._kinds:
            implied[topics.signals] = "signal"
        self.streams = {
            topic: Stream(kind, Slots(worker.max_in_flight), worker.max_queued_bytes)
            for topic, kind in implied.items()
        }
        self._alone = asyncio.Lock()
        self._loop = asyncio.get_running_loop()

    def submit(self, record: ConsumerRecord, partition: Partition) -> None:
        if partition.ledger.take(record.offset):
            stream, job = self.streams[record.topic], Job(record, partition, [time_ns()])
            stream.jobs[job] = self._loop.create_task(self._run(stream, job))
            stream.bytes += record.serialized_value_size

    def unacknowledged_s(self) -> float:
        """How long the broker has owed its oldest acknowledgement."""
        jobs = (job for stream in self.streams.values() for job in stream.jobs)
        now = time_ns()
        sent = min((job.times[-1] for job in jobs if job.stage is Stage.PUBLISHING), default=now)
        return (now - sent) / 1e9

    async def drain(self, grace: float) -> None:
        """Drops queued work, gives checks `grace` seconds, and lets no verdict go unrecorded.

        A verdict that was sent is waited for, or its event would be repeated.
        """
        for dropped, patience in (
            (Stage.QUEUED, grace),
            (Stage.CHECKING, 5),
            (Stage.PUBLISHING, 1),
        ):
            tasks = []
            for stream in self.streams.values():
                for job, task in list(stream.jobs.items()):
                    tasks.append(task)
                    if job.stage.value <= dropped.value:
                        task.cancel()
                        self._forget(stream, job)
            if tasks:
                await asyncio.wait(tasks, timeout=patience)

    async def _run(self, stream: Stream, job: Job) -> None:
        try:
            if job.partition.attempts.suspects:
                await self._run_suspect(stream, job)
            elif job.partition.attempts.doubted:
                await self._run_doubted(stream, job)
            else:
                await self._settle(stream, job)
        except Exception as error:
            self._fail(error)
        finally:
            self._forget(stream, job)

    def _forget(self, stream: Stream, job: Job) -> None:
        if stream.jobs.pop(job, None):
            stream.bytes -= job.record.serialized_value_size
            if not stream.full:
                stream.room.set()

    async def _run_doubted(self, stream: Stream, job: Job) -> None:
        attempts = job.partition.attempts
        async with job.partition.few_at_a_time:
            if attempts.doubted:
                await self._settle(stream, job)
                attempts.doubted = max(0, attempts.doubted - 1)
                return
        await self._settle(stream, job)

    async def _run_suspect(self, stream: Stream, job: Job) -> None:
        attempts, offset = job.partition.attempts, job.record.offset
        async with job.partition.one_at_a_time:
            if attempts.suspects:
                deaths = attempts.at(offset)
                async with self._alone if deaths >= RUN_ALONE else asyncio.Lock():
                    attempts.begin(offset)
                    await self._commit()
                    await self._settle(stream, job, deaths)
                    attempts.suspects -= 1
                    await self._commit()
                return
        await self._settle(stream, job)

    async def _settle(self, stream: Stream, job: Job, deaths: int = 0) -> None:
        record = job.record
        origin = Origin(topic=record.topic, partition=record.partition, offset=record.offset)
        repeated, fault = headers.carried(record.headers)
        if deaths > GUILTY:  # even holding it killed the worker, so it must not be parsed
            reading: Received | Unreadable = Unreadable(f"Not read: {_KILLER}.", str(origin))
        else:
            reading = await self._engine.read(record.value or b"", stream.implied_kind)
        if fault and isinstance(reading, Received):
            reading = reading.spoilt(fault)
        if self._is_ours(reading, stream):
            if isinstance(reading, Received):
                event, verdict = reading.event, await self._judge(stream, job, reading, deaths)
            else:
                event, verdict = None, await self._refuse(job, reading, origin)
            verdict.origin = origin
            verdict.supersedes = headers.superseded(verdict, repeated)
            if verdict.supersedes and isinstance(reading, Received):
                verdict.event = reading.raw
            job.enter(Stage.PUBLISHING)
            await self._outlet.deliver(event, verdict, repeated, job.times)
        job.partition.ledger.finish(record.offset)

    def _is_ours(self, reading: Received | Unreadable, stream: Stream) -> bool:
        """Report and answer workers may each read all outputs. The former takes what is neither."""
        kind = reading.event.kind if isinstance(reading, Received) else reading.kind
        return bool(stream.implied_kind) or (kind if kind == "answer" else "report") in self._kinds

    async def _judge(self, stream: Stream, job: Job, received: Received, deaths: int) -> Verdict:
        event = received.event
        await stream.slots.acquire(event.urgency if isinstance(event, SignalEvent) else 0)
        try:
            job.enter(Stage.CHECKING)
            if deaths >= GUILTY:
                log.error("event_kills_workers", event_id=event.id)
                return self._engine.hold(received, _KILLER, job.sent)
            return await self._engine.judge(received, job.sent)
        finally:
            stream.slots.release()

    async def _refuse(self, job: Job, unreadable: Unreadable, origin: Origin) -> Verdict:
        job.enter(Stage.PUBLISHING)
        await self._outlet.dead_letter(job.record, origin, unreadable.cause)
        key = (job.record.key or b"")[:1024].decode(errors="backslashreplace")
        return self._engine.refuse(unreadable, key, job.sent)
