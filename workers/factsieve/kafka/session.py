"""One connection's worth of consuming: owning partitions, back-pressure and commits.

A session repairs nothing. When Kafka fails or stalls it ends, and the worker starts another, which
resumes from the commits.
"""

import asyncio
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from time import time_ns
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRebalanceListener, ConsumerRecord, TopicPartition
from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.errors import (
    CommitFailedError,
    IllegalStateError,
    KafkaError,
    OffsetMetadataTooLargeError,
)

from factsieve import metrics
from factsieve.engine import Engine
from factsieve.kafka.health import Health
from factsieve.kafka.jobs import Stage
from factsieve.kafka.lease import Lease
from factsieve.kafka.ledger import MAX_METADATA, Checkpoint
from factsieve.kafka.outlet import Outlet
from factsieve.kafka.partition import Partition
from factsieve.kafka.pipeline import Pipeline
from factsieve.kafka.setbacks import GO_SMALL, Place
from factsieve.kafka.subscriber import REBALANCE_TIMEOUT_S, group_of, subscribe
from factsieve.kafka.topics import largest_dead_letter
from factsieve.kafka.watchdog import Stalled, Watchdog
from factsieve.kafka.wire import guard
from factsieve.logs import log

COMMIT_INTERVAL_S = 0.1
_PATIENCE_S = 3


class Session(ConsumerRebalanceListener):  # type: ignore[misc]
    def __init__(
        self,
        engine: Engine,
        admin: AIOKafkaAdminClient,
        outlet: Outlet,
        health: Health,
    ) -> None:
        self._settings, self._admin, self._health = engine.settings, admin, health
        self._slots = engine.slots
        self._pipeline = Pipeline(engine, outlet, health.setbacks, self._commit, self._fail)
        timeout_s = self._settings.kafka.session_timeout_ms / 1000
        self._lease = Lease(min(timeout_s, REBALANCE_TIMEOUT_S))
        outlet.publisher.fenced = self._lease.lapsed
        self._broker, self._subscriber = subscribe(
            self._settings, self._pipeline.streams, self, self._on_records
        )
        self._owned: dict[TopicPartition, Partition] = {}
        self._accepting = self._ending = False
        self._committing = asyncio.Lock()
        self._metadata_limit = MAX_METADATA
        self._watchdog = Watchdog(self._settings.kafka.stall_timeout_s, REBALANCE_TIMEOUT_S)
        self._failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._chores: set[asyncio.Task[None]] = set()

    @property
    def _consumer(self) -> AIOKafkaConsumer:
        return self._subscriber.consumer

    async def run(self, *chores: Coroutine[Any, Any, None]) -> None:
        """Consumes until cancelled, and then drains. Raises what went wrong with Kafka."""
        grace = self._settings.worker.drain_s
        try:
            for chore in (self._broker.start(), self._keep_committing(), self._keep_watch()):
                self._start(chore)
            for chore in chores:
                self._start(chore)
            await self._failure
        except Exception:
            grace = 0
            raise
        finally:
            self._ending = True
            self._health.joined = False
            await self._hand_back(grace)
            for task in self._chores:
                task.cancel()
            await asyncio.wait(
                [asyncio.create_task(self._leave()), *self._chores], timeout=2 * _PATIENCE_S
            )

    async def on_partitions_revoked(self, revoked: Any) -> None:
        await self._hand_back(self._settings.worker.rebalance_drain_s)

    async def on_partitions_assigned(self, assigned: set[TopicPartition]) -> None:
        guard(self._consumer, largest_dead_letter(self._settings))
        self._consumer.pause(*assigned)
        if self._ending:
            return
        try:
            async with asyncio.timeout(self._settings.kafka.stall_timeout_s):
                self._owned = await self._take_over(list(assigned)) if assigned else {}
                if self._owned:
                    self._lease.begin()
                await self._commit()
        except Exception as error:
            self._fail(error)
            return
        self._accepting = self._health.joined = not self._ending
        self._consumer.resume(*assigned)
        self._watchdog.assigned()
        metrics.REBALANCES.inc()
        log.info("assigned", partitions=sorted(f"{t.topic}-{t.partition}" for t in assigned))

    async def _take_over(self, assigned: list[TopicPartition]) -> dict[TopicPartition, Partition]:
        consumer, window = self._consumer, self._settings.worker.max_in_flight
        commits, firsts, ends = await asyncio.gather(
            self._admin.list_consumer_group_offsets(group_of(self._settings), partitions=assigned),
            consumer.beginning_offsets(assigned),
            consumer.end_offsets(assigned),
        )
        owned = {}
        for tp in assigned:
            start = Checkpoint.parse(*commits[tp])
            if start.offset < firsts[tp]:
                if start.offset >= 0:
                    log.error("events_expired", **tp._asdict(), count=firsts[tp] - start.offset)
                start = Checkpoint(firsts[tp])
            consumer.seek(tp, start.offset)
            owned[tp] = Partition(start, ends[tp], window)
        return owned

    async def _hand_back(self, grace: float) -> None:
        self._accepting = False
        self._watchdog.revoked()
        await self._pipeline.drain(0 if self._lease.lapsed() else grace)
        for partition in self._owned.values():
            partition.attempts.trying = False
        try:
            await asyncio.wait_for(self._commit(), _PATIENCE_S)
        except (KafkaError, TimeoutError) as error:
            log.warning("last_commit_failed", cause=repr(error))
        self._owned = {}
        self._lease.end()
        metrics.LAG.clear()

    async def _leave(self) -> None:
        """Leaves the group. With the broker gone that never ends, so it is cut short."""
        consumer = self._consumer
        stopping = asyncio.ensure_future(self._broker.stop())
        await asyncio.wait([stopping], timeout=_PATIENCE_S)
        if not stopping.done() and consumer:
            await consumer._client.close()

    async def _on_records(self, records: Sequence[ConsumerRecord]) -> None:
        if not self._accepting:
            # Nothing of this was noted, so whoever is assigned it next reads it again.
            self._consumer.pause(*self._consumer.assignment())
            return
        try:
            self._pipeline.submit(records, self._owned)
        except Exception as error:  # FastStream would swallow it, and the batch with it
            self._accepting = False
            self._fail(error)
        await asyncio.sleep(0)
        for topic in {record.topic for record in records}:
            await self._hold_back(topic)

    async def _hold_back(self, topic: str) -> None:
        stream = self._pipeline.streams[topic]
        if stream.full and not stream.implied_kind:
            # Pausing throws away what was fetched ahead, so fast outputs get a moment first.
            stream.room.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(stream.room.wait(), 0.1)
        if stream.full and self._accepting:
            stream.room.clear()
            self._consumer.pause(*self._partitions_of(topic))
            self._start(self._resume(topic))

    async def _resume(self, topic: str) -> None:
        await self._pipeline.streams[topic].room.wait()
        if self._accepting:
            self._consumer.resume(*self._partitions_of(topic))

    def _partitions_of(self, topic: str) -> list[TopicPartition]:
        return [tp for tp in self._owned if tp.topic == topic]

    async def _commit(self) -> None:
        async with self._committing:
            if self._lease.lapsed():
                return
            points = {tp: (owned, owned.checkpoint()) for tp, owned in self._owned.items()}
            offsets = {
                tp: (point.offset, point.metadata(self._metadata_limit))
                for number, (tp, (owned, point)) in enumerate(points.items())
                if point != owned.committed or (number == 0 and self._lease.due())
            }
            if not offsets:
                return
            sent_at = self._lease.now()
            try:
                await self._consumer.commit(offsets)
            except OffsetMetadataTooLargeError:
                self._metadata_limit //= 2
            except CommitFailedError, IllegalStateError:
                self._lease.refuse()
                log.warning("commit_refused", cause="the partitions have moved")
            else:
                self._lease.renew(sent_at)
                for owned, point in points.values():
                    owned.committed = point

    async def _keep_committing(self) -> None:
        while True:
            await asyncio.sleep(COMMIT_INTERVAL_S)
            async with asyncio.timeout(self._settings.kafka.stall_timeout_s):
                await self._commit()

    async def _keep_watch(self) -> None:
        while True:
            await asyncio.sleep(1)
            if self._lease.expired():
                raise Stalled(
                    "no commit got through for a session timeout, so partitions may have moved"
                )
            for topic, stream in self._pipeline.streams.items():
                kinds = [k for k in self._slots if (k == "signal") == bool(stream.implied_kind)]
                metrics.IN_FLIGHT.labels(topic).set(sum(self._slots[k].taken for k in kinds))
                metrics.QUEUED.labels(topic).set(len(stream.jobs))
            if self._accepting:
                self._health.setbacks.keep(self._is_unfinished)
            with suppress(KafkaError, TimeoutError):
                if self._accepting:
                    await asyncio.wait_for(self._measure_lag(), _PATIENCE_S)
            sent = [job.times[-1] for job in self._pipeline.jobs(Stage.PUBLISHING)]
            healthy = self._watchdog.healthy((time_ns() - min(sent)) / 1e9 if sent else 0)
            self._health.joined = healthy and not self._ending

    async def _measure_lag(self) -> None:
        owned = self._owned
        if not owned:
            await self._admin.describe_cluster()
        ends = await self._consumer.end_offsets(list(owned)) if owned else {}
        if not self._accepting or owned is not self._owned:
            return
        paused, waiting = self._consumer.paused(), {}
        for tp, end in ends.items():
            ledger, position = owned[tp].ledger, await self._consumer.position(tp)
            # A transaction ends in a marker that is never delivered. A position may also run ahead
            # of a batch on its way to us, so it counts only when seen twice.
            if position == owned[tp].last_position:
                ledger.reach(position)
            owned[tp].last_position = position
            metrics.LAG.labels(*tp).set(ledger.lag(end))
            if tp not in paused and position < end:
                waiting[tp] = position
        self._watchdog.answered(waiting)

    def _start(self, chore: Coroutine[Any, Any, None]) -> None:
        def ended(task: asyncio.Task[None]) -> None:
            self._chores.discard(task)
            if not task.cancelled() and isinstance(error := task.exception(), Exception):
                self._fail(error)

        task = asyncio.create_task(chore)
        self._chores.add(task)
        task.add_done_callback(ended)

    def _fail(self, error: Exception) -> None:
        if not self._failure.done():
            self._failure.set_exception(error)
            if self._owned:
                self._note_setback()

    def _note_setback(self) -> None:
        """Blames the records being published, and those that were due and never came."""
        setbacks = self._health.setbacks
        publishing = [job.place for job in self._pipeline.jobs(Stage.PUBLISHING)]
        setbacks.failed_at(
            [*publishing, *((tp.topic, tp.partition, at) for tp, at in self._watchdog.overdue())]
        )
        if place := setbacks.worst(GO_SMALL):
            topic, partition, offset = place
            sessions = setbacks.counts[place]
            log.error(
                "no_progress", topic=topic, partition=partition, offset=offset, sessions=sessions
            )

    def _is_unfinished(self, place: Place) -> bool | None:
        owned = self._owned.get(place[:2])
        return owned.ledger.is_unfinished(place[2]) if owned else None
