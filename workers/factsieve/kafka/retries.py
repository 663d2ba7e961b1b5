"""Sends an event in again when its retryable hold falls due.

The verdict topic is the only record of what is to be retried. A hold says when in `retry_at`, and
any later verdict on its event cancels that. Workers share the topic in a group of their own, which
commits no further than the oldest hold that waits, so a successor reads the same state back.
"""

import asyncio
import time
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from datetime import timedelta
from typing import Any

from aiokafka import AIOKafkaConsumer, ConsumerRebalanceListener, TopicPartition
from aiokafka.errors import CommitFailedError, IllegalStateError, KafkaError
from pydantic_core import to_json

from factsieve import metrics
from factsieve.errors import FactsieveError
from factsieve.kafka import headers
from factsieve.kafka.connection import Unreachable
from factsieve.kafka.publisher import TOO_LARGE, Publisher
from factsieve.kafka.reader import consuming, poll, read_origin
from factsieve.kafka.timetable import Due, Timetable
from factsieve.logs import log
from factsieve_schemas import Verdict, verdict_id

_ROUND_S, _RESTART_S = 1, 10
_AT_ONCE = 100


def place_in_line(verdict: Verdict, held: str | None, tries: int, delays: Sequence[float]) -> None:
    """Notes on a verdict which hold it ends, how many tries came before, and when the next is."""
    if held == verdict_id(verdict.event_digest, "block", True) != verdict.id:
        verdict.supersedes = held
    verdict.retries = tries
    if verdict.retryable and tries < len(delays):
        verdict.retry_at = verdict.created_at + timedelta(seconds=delays[tries])


async def keep_retrying(publisher: Publisher) -> None:
    """Runs until cancelled. A failure here delays retries, and must not stop any verdict."""
    kafka = publisher.kafka
    options = {"group_id": f"{kafka.group}.retries", "session_timeout_ms": kafka.session_timeout_ms}
    options["heartbeat_interval_ms"] = min(1000, kafka.session_timeout_ms // 3)
    while True:
        try:
            with closing(Timetable()) as timetable:
                async with consuming(kafka, **options) as consumer:
                    await _Retrier(publisher, consumer, timetable).run()
        except (KafkaError, FactsieveError, TimeoutError) as error:
            log.error("retries_delayed", cause=repr(error))
            await asyncio.sleep(_RESTART_S)


class _Retrier(ConsumerRebalanceListener):  # type: ignore[misc]
    def __init__(
        self, publisher: Publisher, consumer: AIOKafkaConsumer, timetable: Timetable
    ) -> None:
        self._publisher, self._consumer, self._timetable = publisher, consumer, timetable
        self._kafka = publisher.kafka
        self._committed: dict[TopicPartition, int] = {}
        self._acting = asyncio.Lock()
        self._owned: list[TopicPartition] = []
        """A new list at each change, so that a round can tell that there was one."""

    async def on_partitions_revoked(self, revoked: Any) -> None:
        await self.on_partitions_assigned([])

    async def on_partitions_assigned(self, assigned: Iterable[TopicPartition]) -> None:
        async with self._acting:
            self._timetable.clear()
            self._owned, self._committed = list(assigned), {}

    async def run(self) -> None:
        self._consumer.subscribe([self._kafka.topics.verdicts], listener=self)
        while True:
            began, sent = time.time(), 0
            with suppress(CommitFailedError, IllegalStateError):  # the partitions have just moved
                sent = await self._round(began)
            metrics.RETRIES_WAITING.set(len(self._timetable))
            if sent < _AT_ONCE:
                await asyncio.sleep(min(began + _ROUND_S - time.time(), _ROUND_S))

    async def _round(self, now: float) -> int:
        await self._read_to_the_end(owned := self._owned)
        async with self._acting, asyncio.timeout(self._kafka.stall_timeout_s):
            if owned is not self._owned:
                return 0
            due = self._timetable.due(now, _AT_ONCE)
            await asyncio.gather(*map(self._send_again, due))
            await self._commit(owned)
            return len(due)

    async def _read_to_the_end(self, owned: list[TopicPartition]) -> None:
        """So that no hold is retried after a verdict that cancels it."""
        consumer = self._consumer
        ends = await consumer.end_offsets(owned) if owned else {}
        while True:
            self._timetable.note(await poll(consumer, patience_ms=50))
            if owned is not self._owned or all(
                [await consumer.position(tp) >= end for tp, end in ends.items()]
            ):
                return

    async def _send_again(self, due: Due) -> None:
        hold, topics = due.verdict, self._kafka.topics
        # Another deployment may share the verdict topic.
        if hold.origin and hold.origin.topic in (topics.outputs, topics.signals):
            try:
                if hold.event is None:
                    value = (await read_origin(self._kafka, hold.origin)).value
                else:
                    value = to_json(hold.event)
                head = headers.of_retry(hold, due.repeated)
                await self._publisher.send(hold.origin.topic, hold.event_id.encode(), value, head)
                metrics.RETRIES.inc()
            except Unreachable:
                raise
            except (FactsieveError, *TOO_LARGE) as error:
                log.error("retry_dropped", event_id=hold.event_id, cause=str(error))
        self._timetable.drop(due.key)

    async def _commit(self, partitions: list[TopicPartition]) -> None:
        oldest = self._timetable.oldest_offsets()
        offsets = {
            tp: oldest.get(tp.partition, await self._consumer.position(tp)) for tp in partitions
        }
        if offsets != self._committed:
            await self._consumer.commit(offsets)
            self._committed = offsets
