"""Review on the topics themselves, with no index: each question reads the verdict topic through."""

import asyncio
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, suppress
from typing import Protocol, Self

from aiokafka import ConsumerRecord
from aiokafka.errors import KafkaError
from pydantic import ValidationError
from pydantic_core import from_json

from factsieve.errors import FactsieveError
from factsieve.feedback.desk import Case, Desk, id_prefix, labelled_cases
from factsieve.feedback.refusals import Expired, NotFound, Refusal
from factsieve.feedback.standing import Standing
from factsieve.files import decode
from factsieve.kafka.connection import Unreachable
from factsieve.kafka.headers import carried
from factsieve.kafka.publisher import Publisher
from factsieve.kafka.reader import Reader, read_origin, reading
from factsieve.kafka.state import feedback_topics, send_feedback
from factsieve.kafka.topics import admin_client, ensure_topics
from factsieve.logs import log
from factsieve.settings import Settings
from factsieve.settings.service import Kafka
from factsieve_schemas import Json, Kind, Verdict, latest
from factsieve_schemas.feedback import Review


class Sender(Protocol):
    """What the desk needs of `factsieve.Client`."""

    async def __aenter__(self) -> Self: ...

    async def __aexit__(self, *_: object) -> None: ...

    async def verify(
        self, event: Json, kind: Kind | None, *, timeout_s: float, headers: Json
    ) -> Verdict: ...


class TopicDesk(Desk):
    """Use it with `async with`."""

    def __init__(self, settings: Settings, client: Sender, timeout_s: float) -> None:
        self._settings, self._kafka = settings, settings.kafka
        self._client, self._timeout_s = client, timeout_s
        self._stack = AsyncExitStack()
        self._opening, self._is_open = asyncio.Lock(), False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stack.aclose()

    def held(self) -> AsyncIterator[Verdict]:
        """The holds that nothing has superseded, oldest first."""
        return self._standing(Standing(wanted=lambda head: head.review))

    async def export(self) -> AsyncIterator[Json]:
        """Each draft by the last decision on it, whatever was sent under its id afterwards."""
        decisions = Standing(key=lambda head: head.event_digest if head.reviewed_by else None)
        async for decision in self._standing(decisions):
            with suppress(Expired):
                event = await self.event_of(Case(decision, decision))
                for case in labelled_cases(decision, event):
                    yield case

    async def _standing(self, standing: Standing) -> AsyncIterator[Verdict]:
        with standing:
            async for record in _records(await self._reader()):
                standing.add(record.value or b"")
            for verdict in standing:
                yield verdict

    async def find(self, id: str) -> Case:
        (case,) = await self.find_all([id])
        return case

    async def find_all(self, ids: Iterable[str]) -> list[Case]:
        found = await self._identify({id_prefix(id).encode() for id in ids})
        # A verdict may stand though it came before the one that was asked for, so read again.
        standing: dict[bytes, Verdict | None] = dict.fromkeys(record.key for record in found)
        asked = {_id_of(record): (record, verdict) for record, verdict in readable(found)}
        self._read_so_far = await self._reader()
        async for record in _records(self._read_so_far):
            for _, verdict in readable([record] if record.key in standing else []):
                standing[record.key] = latest(standing[record.key] or verdict, verdict)
                if (same := asked.get(_id_of(record))) and verdict.place > same[1].place:
                    asked[_id_of(record)] = record, verdict
        return [
            Case(verdict, standing[record.key] or verdict, carried(record.headers)[0])
            for record, verdict in asked.values()
        ]

    async def _identify(self, prefixes: set[bytes]) -> list[ConsumerRecord]:
        """The first record whose id begins with each prefix."""
        found: dict[bytes, ConsumerRecord] = {}
        lengths = {len(prefix) for prefix in prefixes}
        async for record in _records(await self._reader()):
            id = _id_of(record)
            for prefix in prefixes.intersection(id[:length] for length in lengths):
                if _id_of(found.setdefault(prefix, record)) != id:
                    raise Refusal(f"several verdicts' ids begin with {prefix.decode()}")
        for prefix in prefixes:
            if prefix not in found or not any(readable([found[prefix]])):
                raise NotFound(f"{self._kafka.topics.verdicts} holds no verdict {prefix.decode()}")
        return list(found.values())

    async def _reader(self) -> Reader:
        opening = reading(self._kafka, self._kafka.topics.verdicts)
        return await self._stack.enter_async_context(opening)

    async def _recover(self, verdict: Verdict) -> Json:
        return await original_event(self._kafka, verdict)

    async def _verify(
        self, event: Json, kind: Kind | None, caller: str, headers: dict[str, str]
    ) -> Verdict:
        async with self._opening:
            if not self._is_open:
                await self._stack.enter_async_context(self._client)
                self._is_open = True
        return await self._client.verify(event, kind, timeout_s=self._timeout_s, headers=headers)

    async def _contend(self, case: Case, decision: Verdict) -> Verdict:
        self._publisher = await self._stack.enter_async_context(Publisher(self._kafka))
        await self._publisher.send_verdict(decision, case.headers)
        key = decision.event_id.encode()
        async for record in _records(self._read_so_far):
            for _, verdict in readable([record] if record.key == key else []):
                if verdict.place >= decision.place:
                    return verdict
        raise Unreachable("the decision was published, but could not be read back: look it up")

    async def _learn(self, review: Review) -> None:
        await pass_on(self._publisher, self._settings, review)


def readable(records: Iterable[ConsumerRecord]) -> Iterator[tuple[ConsumerRecord, Verdict]]:
    for record in records:
        try:
            yield record, Verdict.model_validate_json(record.value or b"")
        except ValidationError:
            log.warning("verdict_unreadable", partition=record.partition, offset=record.offset)


async def original_event(kafka: Kafka, verdict: Verdict) -> Json:
    """The event, from where a worker read it."""
    if verdict.origin is None:
        raise Expired("the verdict neither carries its event nor says where it was read")
    try:
        record = await read_origin(kafka, verdict.origin)
    except Unreachable:
        raise
    except KafkaError as error:
        raise FactsieveError(f"Kafka refused to give the event: {error!r}") from error
    except FactsieveError as error:
        raise Expired(f"the event has expired ({error}): its author must send it again") from error
    event: Json = from_json(decode(record.value, verdict.event_id))
    return event


async def pass_on(publisher: Publisher, settings: Settings, review: Review) -> None:
    """Tells the workers of a decision. That stands already, so a failure here is only logged."""
    try:
        async with admin_client(settings.kafka) as admin:
            await ensure_topics(admin, settings.kafka, feedback_topics(settings))
        await send_feedback(publisher, settings, review)
    except (KafkaError, Unreachable) as error:
        log.error("feedback_not_published", event_id=review.event_id, cause=repr(error))


async def _records(reader: Reader) -> AsyncIterator[ConsumerRecord]:
    async for batch in reader.catch_up():
        for record in batch:
            yield record


def _id_of(record: ConsumerRecord) -> bytes:
    return dict(record.headers).get("ce_id") or b""
