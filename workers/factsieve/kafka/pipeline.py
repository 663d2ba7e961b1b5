"""Takes each record from being read to its acknowledged verdict, many at once."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator

from aiokafka import ConsumerRecord
from aiokafka.errors import KafkaError

from factsieve.engine import Engine, report_crash
from factsieve.errors import FactsieveError
from factsieve.intake import Received, Unreadable
from factsieve.kafka import headers
from factsieve.kafka.jobs import Job, Stage, Stream
from factsieve.kafka.outlet import Outlet
from factsieve.kafka.partition import Partition
from factsieve.kafka.poison import GUILTY, RUN_ALONE
from factsieve.kafka.publisher import Fenced
from factsieve.kafka.retries import place_in_line
from factsieve.kafka.setbacks import Setbacks
from factsieve.logs import log
from factsieve.settings import Settings
from factsieve_schemas import Kind, Verdict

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
        self._commit, self._fail = commit, fail
        self._settings = engine.settings.worker
        self.streams = {
            topic: Stream(kind, self._settings.max_queued_bytes)
            for topic, kind in topics_of(engine.settings).items()
        }
        self._alone = asyncio.Lock()
        self._loop = asyncio.get_running_loop()

    def submit(self, record: ConsumerRecord, partition: Partition) -> None:
        if partition.ledger.take(record.offset):
            job = Job(record, partition, self.streams[record.topic])
            job.task = asyncio.Task(self._run(job), loop=self._loop, eager_start=True)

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
            jobs = list(self.jobs())
            for job in jobs:
                if job.stage <= dropped:
                    job.task.cancel()
                    job.leave()
            if jobs:
                await asyncio.wait([job.task for job in jobs], timeout=patience)

    async def _run(self, job: Job) -> None:
        try:
            if job.partition.attempts.suspects:
                await self._run_suspect(job)
            elif job.partition.attempts.doubted:
                await self._run_doubted(job)
            else:
                await self._settle(job)
        except Fenced:
            pass  # it stays unfinished, for whoever owns its partition next
        except Exception as error:
            self._fail(error)
        finally:
            job.leave()

    async def _run_doubted(self, job: Job) -> None:
        attempts = job.partition.attempts
        async with job.partition.few_at_a_time:
            if attempts.doubted:
                await self._settle(job)
                attempts.doubted = max(0, attempts.doubted - 1)
                return
        await self._settle(job)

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
        await self._settle(job)

    async def _settle(self, job: Job, deaths: int = 0) -> None:
        record, engine = job.record, self._engine
        repeated, fault = headers.carried(record.headers)
        if deaths > GUILTY:  # even holding it killed the worker, so it must not be parsed
            reading: Received | Unreadable = Unreadable(f"Not read: {_KILLER}.", str(job.place))
        else:
            reading = await engine.read(record.value or b"", job.stream.implied_kind)
        if fault:
            reading = reading.spoilt(fault)
        if self._is_ours(reading, job.stream):
            retry = headers.retry_of(repeated, job.sent)
            if isinstance(reading, Unreadable):
                verdict = await self._refuse(job, reading, retry.sent)
            elif deaths >= GUILTY:
                log.error("event_kills_workers", event_id=reading.event.id)
                verdict = engine.hold(reading, _KILLER, retry.sent)
            else:
                verdict = await engine.judge(reading, retry.sent, job.begin)
            try:
                await self._deliver(job, reading, verdict, retry, repeated)
            except KafkaError, FactsieveError:
                raise
            except Exception as error:  # it would be the same each time
                if isinstance(reading, Unreadable):
                    raise
                verdict = engine.hold(reading, report_crash(reading, error), retry.sent)
                await self._deliver(job, None, verdict, retry, repeated)
        job.partition.ledger.finish(record.offset)

    def _deliver(
        self,
        job: Job,
        reading: Received | Unreadable | None,
        verdict: Verdict,
        retry: headers.Retry,
        repeated: dict[str, str],
    ) -> Awaitable[None]:
        received = reading if isinstance(reading, Received) else None
        verdict.origin = job.origin()
        if retry.held or verdict.retryable:
            place_in_line(verdict, retry, self._settings.retry_after_s)
            if verdict.supersedes and received:
                verdict.event = received.raw
        job.publish()
        event = received.event if received else None
        return self._outlet.deliver(event, verdict, repeated, job.times, self._setbacks_of(job))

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
