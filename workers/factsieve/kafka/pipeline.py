"""Takes each record from being read to its acknowledged verdict, many at once."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from aiokafka import ConsumerRecord
from aiokafka.errors import KafkaError

from factsieve.engine import Engine, report_crash
from factsieve.errors import FactsieveError
from factsieve.intake import Received, Unreadable, read_record
from factsieve.kafka import headers
from factsieve.kafka.dispatch import Dispatch
from factsieve.kafka.jobs import Job, Stage, Stream
from factsieve.kafka.outlet import Outlet
from factsieve.kafka.partition import Partition
from factsieve.kafka.poison import GUILTY, RUN_ALONE
from factsieve.kafka.publisher import Fenced
from factsieve.kafka.retries import place_in_line
from factsieve.kafka.setbacks import Setbacks
from factsieve.lanes import BULK_CHARACTERS
from factsieve.logs import log
from factsieve.settings import Settings
from factsieve_schemas import Kind, Verdict, order

_KILLER = "workers died again and again while checking this event"


def topics_of(settings: Settings) -> dict[str, Kind | None]:
    """The topics that a worker reads, and the kind that each implies."""
    kinds, topics = settings.worker.kinds, settings.kafka.topics
    implied: dict[str, Kind | None] = {}
    if kinds & {"report", "answer"}:
        implied[topics.outputs] = None
    if "signal" in kinds:
        implied[topics.signals] = "signal"
    return implied


class Pipeline:
    """`commit` saves every partition's checkpoint; `fail` is told of what must end the session."""

    def __init__(
        self,
        engine: Engine,
        outlet: Outlet,
        setbacks: Setbacks,
        commit: Callable[[], Awaitable[object]],
        fail: Callable[[Exception], None],
    ) -> None:
        self._engine, self._outlet, self._setbacks = engine, outlet, setbacks
        self._commit, self._end_session = commit, fail
        self._dispatch = Dispatch(
            outlet, lambda job: self._start(job, self._deliver(job)), self._fail
        )
        self._settings = engine.settings.worker
        self.streams = {
            topic: Stream(kind, self._settings.max_queued_bytes)
            for topic, kind in topics_of(engine.settings).items()
        }
        self._alone = asyncio.Lock()
        self._loop = asyncio.get_running_loop()

    def submit(
        self, records: Sequence[ConsumerRecord], owned: Mapping[tuple[str, int], Partition]
    ) -> None:
        """Each step is taken for all records before the next, which halves the time of each."""
        jobs, limits = [], self._engine.settings.limits
        for record in records:
            partition = owned[record.topic, record.partition]
            if partition.ledger.take(record.offset):
                jobs.append(Job(record, partition, self.streams[record.topic]))
        for job in jobs:
            value = job.record.value or b""
            if len(value) <= BULK_CHARACTERS and not job.partition.attempts.wary:
                job.reading = read_record(value, limits, job.stream.implied_kind)
        for job in jobs:
            self._start(
                job, self._run_warily(job) if job.partition.attempts.wary else self._run(job)
            )

    def jobs(self, stage: Stage | None = None) -> Iterator[Job]:
        every = (job for stream in self.streams.values() for job in stream.jobs)
        return (job for job in every if stage in (None, job.stage))

    async def drain(self, grace: float) -> None:
        """Drops queued work, gives checks `grace` seconds, and lets no verdict go unrecorded.

        A verdict that was sent is waited for, or its event would be repeated.
        """
        for dropped, patience in (
            (Stage.QUEUED, grace),
            (Stage.CHECKING, 5),
            (Stage.PUBLISHING, 1),
        ):
            for job in list(self.jobs()):
                if job.stage <= dropped:
                    job.task.cancel()
                    job.leave()
            give_up = self._loop.time() + patience
            while any(self.jobs()) and self._loop.time() < give_up:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    def _start(self, job: Job, work: Coroutine[Any, Any, None]) -> None:
        job.task = task = asyncio.Task(work, loop=self._loop, eager_start=True)
        if not task.done():
            task.add_done_callback(partial(self._ended, job))
        elif task.cancelled() or task.exception():
            self._ended(job, task)

    def _ended(self, job: Job, task: asyncio.Task[None]) -> None:
        if task.cancelled():
            job.leave()
        elif isinstance(error := task.exception(), Exception):
            self._fail(error)
            job.leave()

    def _fail(self, error: Exception) -> None:
        """What was fenced stays unfinished, for whoever owns its partition next."""
        if not isinstance(error, Fenced):
            self._end_session(error)

    async def _run(self, job: Job) -> None:
        if not await self._judge(job):
            return
        if self._setbacks_of(job) or not self._outlet.is_ordinary(job.verdict):
            await self._deliver(job)
        else:
            self._dispatch.post(job)

    async def _settle(self, job: Job, deaths: int = 0) -> None:
        if await self._judge(job, deaths):
            await self._deliver(job)

    async def _run_warily(self, job: Job) -> None:
        await (self._run_suspect if job.partition.attempts.suspects else self._run_doubted)(job)

    async def _run_doubted(self, job: Job) -> None:
        attempts = job.partition.attempts
        async with job.partition.few_at_a_time:
            if attempts.doubted:
                await self._settle(job)
                attempts.doubted = max(0, attempts.doubted - 1)
                return
        await self._run(job)

    async def _run_suspect(self, job: Job) -> None:
        attempts, offset = job.partition.attempts, job.record.offset
        async with job.partition.one_at_a_time:
            if attempts.suspects:
                deaths = attempts.at(offset)
                async with self._alone if deaths >= RUN_ALONE else asyncio.Lock():
                    attempts.begin(offset)
                    await self._commit()
                    await self._settle(job, deaths)
                    attempts.suspects -= 1
                    await self._commit()
                return
        await self._run(job)

    async def _judge(self, job: Job, deaths: int = 0) -> bool:
        """Gives the job its verdict, and says whether there is one to publish."""
        record, engine = job.record, self._engine
        job.repeated, fault = headers.carried(record.headers)
        if deaths > GUILTY:  # even holding it killed the worker, so it must not be parsed
            job.reading = Unreadable(f"Not read: {_KILLER}.", str(job.place))
        reading = job.reading or await engine.read(record.value or b"", job.stream.implied_kind)
        job.reading = reading = reading.spoilt(fault) if fault else reading
        if not self._is_ours(reading, job.stream):
            job.finish()
            return False
        sent, held, tries = headers.retry_of(job.repeated, job.sent)
        if isinstance(reading, Unreadable):
            verdict = await self._refuse(job, reading, sent)
        elif deaths >= GUILTY:
            log.error("event_kills_workers", event_id=reading.event.id)
            verdict = engine.hold(reading, _KILLER, sent)
        else:
            verdict = await engine.judge(reading, sent, job.begin)
        if held or verdict.retryable:
            place_in_line(verdict, held, tries, self._settings.retry_after_s)
            if verdict.supersedes and isinstance(reading, Received):
                verdict.event = reading.raw
        verdict.origin, job.verdict = job.origin(), verdict
        job.publish()
        return job.is_open

    async def _deliver(self, job: Job) -> None:
        reading, outlet = job.reading, self._outlet
        event = reading.event if isinstance(reading, Received) else None
        rest = job.repeated, job.times, self._setbacks_of(job)
        try:
            await outlet.deliver(event, job.verdict, *rest)
        except KafkaError, FactsieveError:
            raise
        except Exception as error:  # it would be the same each time
            if not isinstance(reading, Received):
                raise
            sent = order.sending_of(job.verdict.place)
            hold = self._engine.hold(reading, report_crash(reading, error), sent)
            hold.origin = job.origin()
            await outlet.deliver(None, hold, *rest)
        job.finish()

    def _is_ours(self, reading: Received | Unreadable, stream: Stream) -> bool:
        """Report and answer workers may each read all outputs. The former takes what is neither."""
        kind = reading.event.kind if isinstance(reading, Received) else reading.kind
        taken_as = kind if kind == "answer" else "report"
        return bool(stream.implied_kind) or taken_as in self._settings.kinds

    async def _refuse(self, job: Job, unreadable: Unreadable, sent: str) -> Verdict:
        record = job.record
        job.publish()
        setbacks = self._setbacks_of(job)
        await self._outlet.dead_letter(record, job.origin(), unreadable.cause, setbacks)
        key = (record.key or b"")[:1024].decode(errors="backslashreplace")
        return self._engine.refuse(unreadable, key, sent)

    def _setbacks_of(self, job: Job) -> int:
        return self._setbacks.counts.get(job.place, 0) if self._setbacks.counts else 0
