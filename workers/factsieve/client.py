"""The orchestrator's side of Kafka: publish events, and await or follow their verdicts."""

import asyncio
import uuid
from collections.abc import AsyncGenerator, Mapping
from contextlib import AsyncExitStack, aclosing
from datetime import timedelta
from typing import Self

from aiokafka import AIOKafkaConsumer, ConsumerRecord, TopicPartition
from aiokafka.errors import KafkaError
from pydantic import ValidationError

from factsieve.errors import FactsieveError
from factsieve.intake import Received, Record, as_bytes, read_record
from factsieve.kafka.news import News
from factsieve.kafka.publisher import TOO_LARGE, Publisher
from factsieve.kafka.reader import Reader, consuming, poll, reading
from factsieve.kafka.topics import admin_client, count_partitions, ensure_topics, event_topics
from factsieve.logs import log
from factsieve.settings import Settings, load_settings
from factsieve_schemas import Kind, Verdict, latest

_COMMIT_S = 5
_CLOCK_MARGIN = timedelta(minutes=1)
_READ_BACK = 2000
"""How many handled verdicts of a partition a group reads again, to know what stands."""


class NoVerdict(FactsieveError, TimeoutError):
    """No verdict came in time. One may still come, and until then the event is not released."""


class Client:
    """Use it with `async with`. One client serves any number of concurrent callers."""

    def __init__(self, settings: Settings | None = None) -> None:
        self.settings = settings or load_settings()
        self._stack = AsyncExitStack()
        self._waiting: dict[bytes, asyncio.Future[Verdict]] = {}
        self._watching: dict[bytes, set[asyncio.Queue[ConsumerRecord | FactsieveError]]] = {}
        self._publisher: Publisher | None = None
        self._listener: asyncio.Task[None] | None = None
        self._starting = asyncio.Lock()

    async def __aenter__(self) -> Self:
        kafka = self.settings.kafka
        async with admin_client(kafka) as admin:
            await ensure_topics(admin, kafka, event_topics(self.settings))
        self._publisher = await self._stack.enter_async_context(Publisher(kafka))
        return self

    async def __aexit__(self, *_: object) -> None:
        self._publisher = None
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])
            self._listener = None
        self._fail("the client was closed before the verdict came")
        await self._stack.aclose()

    async def publish(
        self, event: Record, kind: Kind | None = None, *, headers: Mapping[str, str] | None = None
    ) -> None:
        """Returns once the broker has the event. `kind="signal"` is for one that names no kind."""
        data, topics = as_bytes(event), self.settings.kafka.topics
        read = read_record(data, self.settings.limits, kind)
        id, kind = (
            (read.event.id, read.event.kind)
            if isinstance(read, Received)
            else (read.event_id, read.kind)
        )
        topic = topics.signals if kind == "signal" else topics.outputs
        head = [(name, value.encode()) for name, value in (headers or {}).items()]
        try:
            await self._open().send(topic, id.encode() if id else None, data, [*head])
        except TOO_LARGE as error:
            raise FactsieveError(f"{topic} refuses an event of {len(data):,} bytes") from error
        except KafkaError as error:
            cause = "Kafka is out of reach" if error.retriable else repr(error)
            raise FactsieveError(f"cannot publish to {topic}: {cause}") from error

    async def verify(
        self,
        event: Record,
        kind: Kind | None = None,
        *,
        timeout_s: float = 120,
        headers: Mapping[str, str] | None = None,
    ) -> Verdict:
        """Publishes an event under a new `correlation_id`, and returns the verdict that has it."""
        correlation_id = uuid.uuid4().hex
        headers = {**(headers or {}), "correlation_id": correlation_id}
        answer = asyncio.get_running_loop().create_future()
        self._waiting[correlation_id.encode()] = answer
        try:
            async with asyncio.timeout(timeout_s):
                await self._listen()
                await self.publish(event, kind=kind, headers=headers)
                verdict: Verdict = await answer
        except TimeoutError:
            raise NoVerdict(f"no verdict within {timeout_s:g} s: is a worker running?") from None
        finally:
            del self._waiting[correlation_id.encode()]
        return verdict

    async def wait(self, hold: Verdict, *, timeout_s: float | None = None) -> Verdict:
        """The verdict that stands once an event is no longer held, even if it came already."""
        key, kafka = hold.event_id.encode(), self.settings.kafka
        heard: asyncio.Queue[ConsumerRecord | FactsieveError] = asyncio.Queue()
        self._watching.setdefault(key, set()).add(heard)
        try:
            async with asyncio.timeout(timeout_s):
                await self._listen()
                async with reading(kafka, kafka.topics.verdicts) as reader:
                    await reader.skip_to(hold.created_at - _CLOCK_MARGIN)
                    async for batch in reader.catch_up():
                        for record in batch:
                            if record.key == key:
                                hold = latest(hold, _parsed(record) or hold)
                while hold.review:
                    if isinstance(news := await heard.get(), FactsieveError):
                        raise news
                    hold = latest(hold, _parsed(news) or hold)
        except TimeoutError:
            raise NoVerdict(f"{hold.event_id} is still held after {timeout_s:g} s") from None
        finally:
            self._watching[key].remove(heard)
            if not self._watching[key]:
                del self._watching[key]
        return hold

    async def verdicts(
        self, *, group: str | None = None, from_start: bool = False
    ) -> AsyncGenerator[Verdict]:
        """Yields each verdict that changes what stands for its event: no repeat, and none stale.

        A `group` resumes where it last stopped, and starts at the oldest verdict. A verdict counts
        as handled only once the next is asked for, so a crash repeats some and loses none.
        """
        news = News()
        source = self._in_group(group, news) if group else self._alone(from_start)
        async with aclosing(source) as records:
            async for record in records:
                if (verdict := _parsed(record)) and news.is_news(verdict):
                    yield verdict

    async def _alone(self, from_start: bool) -> AsyncGenerator[ConsumerRecord]:
        kafka = self.settings.kafka
        async with reading(kafka, kafka.topics.verdicts, expected=True) as reader:
            if not from_start:
                await reader.skip_to_end()
            async for batch in reader.follow():
                for record in batch:
                    yield record

    async def _in_group(self, group: str, news: News) -> AsyncGenerator[ConsumerRecord]:
        kafka, expected = self.settings.kafka, dict[TopicPartition, int]()
        async with admin_client(kafka) as admin:
            await count_partitions(admin, kafka.topics.verdicts)
        async with consuming(kafka, kafka.topics.verdicts, group_id=group) as consumer:
            while True:
                handled = {}
                try:
                    for record in await poll(consumer):
                        partition = TopicPartition(record.topic, record.partition)
                        if record.offset > expected.get(partition, 0):
                            await self._recall(record, news)
                        yield record
                        handled[partition] = expected[partition] = record.offset + 1
                finally:
                    if handled:
                        await _commit(consumer, handled)

    async def _recall(self, first: ConsumerRecord, news: News) -> None:
        """Learns what the group was told before `first`, by another member or before a restart."""
        async with reading(self.settings.kafka, first.topic) as reader:
            async for batch in reader.before(first.partition, first.offset, _READ_BACK):
                for verdict in filter(None, map(_parsed, batch)):
                    news.is_news(verdict)

    async def _listen(self) -> None:
        """Returns once verdicts are being read, so that none can slip past."""
        async with self._starting:
            self._open()
            if self._listener is None:
                kafka = self.settings.kafka
                opening = reading(kafka, kafka.topics.verdicts, expected=True)
                async with AsyncExitStack() as stack:
                    reader = await stack.enter_async_context(opening)
                    await reader.skip_to_end()
                    self._stack.push_async_exit(stack.pop_all())
                self._listener = asyncio.create_task(self._hand_out(reader))

    async def _hand_out(self, reader: Reader) -> None:
        while True:
            try:
                async for batch in reader.follow():
                    for record in batch:
                        answer = self._waiting.get(dict(record.headers).get("correlation_id", b""))
                        if answer and not answer.done() and (verdict := _parsed(record)):
                            answer.set_result(verdict)
                        for heard in self._watching.get(record.key, ()):
                            heard.put_nowait(record)
            except (KafkaError, FactsieveError) as error:
                self._fail(f"cannot read verdicts: {error!r}")
                await asyncio.sleep(1)

    def _open(self) -> Publisher:
        if self._publisher is None:
            raise FactsieveError("the client is not open: use it with `async with`")
        return self._publisher

    def _fail(self, cause: str) -> None:
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_exception(FactsieveError(cause))
        for watchers in self._watching.values():
            for heard in watchers:
                heard.put_nowait(FactsieveError(cause))


async def _commit(consumer: AIOKafkaConsumer, offsets: dict[TopicPartition, int]) -> None:
    """A commit that fails costs only repeats, so it neither raises nor waits out an outage."""
    try:
        await asyncio.wait_for(consumer.commit(offsets), _COMMIT_S)
    except (KafkaError, TimeoutError) as error:
        log.warning("commit_failed", cause=repr(error))


def _parsed(record: ConsumerRecord) -> Verdict | None:
    try:
        return Verdict.model_validate_json(record.value or b"")
    except ValidationError:
        log.warning("verdict_unreadable", partition=record.partition, offset=record.offset)
        return None
