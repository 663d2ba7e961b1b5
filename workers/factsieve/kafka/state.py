"""Keeps a worker's history in step with the two compacted feedback topics."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from functools import cache

from aiokafka.admin import NewTopic
from aiokafka.errors import KafkaError
from pydantic import TypeAdapter, ValidationError

from factsieve.feedback.advice import advise
from factsieve.feedback.history import Change, History, outcome_of
from factsieve.kafka.connection import Unreachable
from factsieve.kafka.publisher import TOO_LARGE, Publisher
from factsieve.kafka.reader import Batch, Reader, reading
from factsieve.kafka.topics import new_topic
from factsieve.logs import log
from factsieve.settings import Settings
from factsieve_schemas import SignalEvent, Verdict
from factsieve_schemas.feedback import Advice, FeedbackRecord, SignalOutcome

_DAY_MS = 86_400_000
_TOPIC_BYTES = 256 * 1024 * 1024
_OFFSETS_PER_OUTCOME = 3
"""How far back a new worker reads for each outcome that it keeps: retries repeat keys."""


def outcomes_topic(settings: Settings) -> str:
    return settings.feedback.outcomes_topic or f"{settings.kafka.topics.feedback}.outcomes"


def feedback_topics(settings: Settings) -> list[NewTopic]:
    """Every worker reads all of both, so each has one partition."""
    days = {
        settings.kafka.topics.feedback: settings.feedback.review_days,
        outcomes_topic(settings): settings.feedback.outcome_days,
    }
    topics = []
    for name, kept in days.items():
        configs = {
            "cleanup.policy": "compact,delete",
            "retention.ms": str(int(kept * _DAY_MS)),
            "retention.bytes": str(_TOPIC_BYTES),
            # Kafka cleans only closed segments.
            "segment.ms": str(_DAY_MS),
            "segment.bytes": str(_TOPIC_BYTES // 4),  # Confluent Cloud refuses under 50 MiB
        }
        topics.append(new_topic(settings.kafka, name, configs))
        topics[-1].num_partitions = 1
    return topics


async def send_feedback(publisher: Publisher, settings: Settings, record: FeedbackRecord) -> None:
    is_outcome = isinstance(record, SignalOutcome)
    topic = outcomes_topic(settings) if is_outcome else settings.kafka.topics.feedback
    await publisher.send(topic, record.key.encode(), record.model_dump_json().encode(), [])


@cache
def _records() -> TypeAdapter[FeedbackRecord]:
    return TypeAdapter(FeedbackRecord)


def _changes(batch: Batch) -> Iterator[Change]:
    for record in batch:
        if record.value is None:
            yield (record.key or b"").decode(errors="replace"), None
            continue
        try:
            feedback = _records().validate_json(record.value)
        except ValidationError:
            log.warning("feedback_unreadable", topic=record.topic, offset=record.offset)
        else:
            yield feedback.key, feedback


class SharedState(History):
    """The history that all workers converge on."""

    def __init__(self, settings: Settings) -> None:
        super().__init__(settings.feedback)
        self._settings = settings

    @asynccontextmanager
    async def rebuilt(self, *, expected: bool = False) -> AsyncIterator[list[Reader]]:
        """Reads both topics to their ends, and gives their readers."""
        kafka = self._settings.kafka
        async with AsyncExitStack() as stack:
            reviews, outcomes = [
                await stack.enter_async_context(reading(kafka, topic.name, expected=expected))
                for topic in feedback_topics(self._settings)
            ]
            await outcomes.skip_to_end(keep=self.settings.max_outcomes * _OFFSETS_PER_OUTCOME)
            for reader in (reviews, outcomes):
                async for batch in reader.catch_up():
                    self.apply(_changes(batch), datetime.now(UTC))
            yield [reviews, outcomes]

    @asynccontextmanager
    async def following(self, publisher: Publisher) -> AsyncIterator[None]:
        """Enters once the state is rebuilt, and keeps it and the advice current until it exits."""
        self._publisher = publisher
        async with self.rebuilt(expected=True) as readers:
            reviews, outcomes = len(self.reviews.records), len(self.outcomes.records)
            log.info("state_rebuilt", reviews=reviews, outcomes=outcomes)
            chores = [self._keep_advising(), *map(self._keep_reading, readers)]
            tasks = [asyncio.create_task(chore) for chore in chores]
            try:
                yield
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)

    async def note(self, event: SignalEvent, verdict: Verdict) -> None:
        """Publishes a signal's outcome, unless this very outcome is known already."""
        outcome = outcome_of(event, verdict)
        known = self.outcomes.records.get(outcome.key)
        if known is None or known.model_copy(update={"at": outcome.at}) != outcome:
            try:
                await send_feedback(self._publisher, self._settings, outcome)
            except TOO_LARGE:
                log.warning("outcome_too_large", event_id=event.id)

    async def _keep_reading(self, reader: Reader) -> None:
        while True:
            try:
                async for batch in reader.follow():
                    self.apply(_changes(batch), datetime.now(UTC))
            except (KafkaError, Unreachable) as error:
                log.error("feedback_not_read", cause=repr(error))
                await asyncio.sleep(1)

    async def _keep_advising(self) -> None:
        while True:
            await asyncio.sleep(self.settings.advice.every_s)
            advice = await advise(self)
            if (advice.outcomes or advice.reviews) and not _same(advice, self.advice):
                try:
                    await send_feedback(self._publisher, self._settings, advice)
                except KafkaError as error:
                    log.error("advice_not_published", cause=repr(error))


def _same(advice: Advice, other: Advice | None) -> bool:
    return other is not None and advice.model_dump(exclude={"at"}) == other.model_dump(
        exclude={"at"}
    )
