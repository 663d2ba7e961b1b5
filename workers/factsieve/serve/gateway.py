"""`serve --kafka`: the workers verify, and the store is an index of the verdict topic."""

import asyncio
import uuid
from contextlib import suppress
from typing import NamedTuple

from pydantic_core import to_json

from factsieve.client import Client
from factsieve.engine import Engine
from factsieve.errors import FactsieveError
from factsieve.feedback.desk import Case
from factsieve.feedback.refusals import NotFound, Refusal
from factsieve.intake import Received, Unreadable
from factsieve.kafka.link import Heard, Link, linked
from factsieve.kafka.review import original_event
from factsieve.logs import log
from factsieve.serve.service import Service
from factsieve.serve.store import Arrival, queries
from factsieve_schemas import Json, Verdict
from factsieve_schemas.feedback import Review

_LAG_S = 0.5
_OURS = "factsieve-serve"
"""A correlation id is this, a random part and the caller, so every gateway knows who asked."""


class NoWorker(Refusal):
    code, status = "no_verdict", 504


class _Asked(NamedTuple):
    answer: asyncio.Future[Arrival]
    event: Json | None


class Gateway(Service):
    """The topic decides what stands, so any number of gateways agree. Each has its own store."""

    learns = True

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._topic = self.settings.kafka.topics.verdicts
        self._connected: tuple[Client, Link] | None = None
        self._cause = "connecting to Kafka"
        self._tried = asyncio.Event()
        self._asked: dict[str, _Asked] = {}

    @property
    def trouble(self) -> str | None:
        return None if self._connected else self._cause

    async def _work(self) -> None:
        """Whatever goes wrong, it drops its clients and resumes from the stored offsets."""
        while True:
            try:
                await self._session()
            except Exception as error:
                self._cause = str(error) if isinstance(error, FactsieveError) else repr(error)
                log.error("reconnecting", cause=self._cause)
            finally:
                self._connected = None
                self._tried.set()
            await asyncio.sleep(1)

    async def _session(self) -> None:
        offsets = (await self.store.read(queries.offsets)).get(self._topic, {})
        async with Client(self.settings) as client, linked(self.settings, offsets) as link:
            self._cause = f"catching up with {self._topic}"
            async for heard in link.catch_up():
                await self._file(heard)
            self._connected = client, link
            self._tried.set()
            log.info("index_current", topic=self._topic)
            try:
                async for heard in link.follow():
                    await self._file(heard)
            finally:
                self._connected = None

    async def _file(self, heard: Heard) -> None:
        if not heard.offsets:
            return
        arrivals, answers = [], []
        for verdict, encoded, headers in heard.verdicts:
            correlation = headers.get("correlation_id", "")
            ours = correlation.startswith(f"{_OURS}/") and not verdict.reviewed_by
            caller = correlation.split("/", 2)[-1] if ours else None
            asked = self._asked.pop(correlation, None)
            arrivals.append(Arrival(verdict, encoded, caller, headers, asked and asked.event))
            answers.append(asked and asked.answer)
        await self.store.add(*arrivals)
        for arrival, answer in zip(arrivals, answers, strict=True):
            if answer and not answer.done():
                answer.set_result(arrival)
        for arrival in arrivals:
            # A hold may wait for longer than its event's topic keeps the event.
            if arrival.verdict.review and not (arrival.verdict.event or arrival.event):
                with suppress(FactsieveError):
                    await self._fetch_and_keep(arrival.verdict)
        await self.store.note_offsets(self._topic, heard.offsets)

    async def find(self, id: str) -> Case:
        """Another gateway may have given out the id a moment before this one heard of it."""
        with suppress(NotFound):
            return await super().find(id)
        await asyncio.sleep(_LAG_S)
        return await super().find(id)

    async def _connection(self) -> tuple[Client, Link]:
        """A request that comes just after the start waits a little for the first connection."""
        if not self._tried.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._tried.wait(), 10)
        if self._connected is None:
            raise FactsieveError(f"the gateway is not ready: {self._cause}")
        return self._connected

    async def _judge(
        self, data: bytes, reading: Received | Unreadable, caller: str, headers: dict[str, str]
    ) -> Arrival:
        client, _ = await self._connection()
        correlation, seconds = f"{_OURS}/{uuid.uuid4().hex}/{caller}", self.settings.serve.timeout_s
        event, kind = (
            (reading.raw, reading.event.kind)
            if isinstance(reading, Received)
            else (None, reading.kind)
        )
        answer = asyncio.get_running_loop().create_future()
        self._asked[correlation] = _Asked(answer, event)
        try:
            async with asyncio.timeout(seconds):
                await client.publish(data, kind, headers=headers | {"correlation_id": correlation})
                arrival: Arrival = await answer
        except TimeoutError:
            raise NoWorker(
                f"no verdict within serve.timeout_s ({seconds:g} s): is a worker running? "
                "One may still come, and until then the event is not released"
            ) from None
        finally:
            self._asked.pop(correlation, None)
        return arrival

    async def _recover(self, verdict: Verdict) -> Json:
        await self._connection()
        return await self._fetch_and_keep(verdict)

    async def _fetch_and_keep(self, verdict: Verdict) -> Json:
        event = await original_event(self.settings.kafka, verdict)
        await self.store.keep_event(verdict.event_id, verdict.event_digest, to_json(event))
        return event

    async def _contend(self, case: Case, decision: Verdict) -> Verdict:
        _, link = await self._connection()
        await link.send_decision(decision, case.headers)
        return await self._first_at(decision)

    async def _learn(self, review: Review) -> None:
        await super()._learn(review)
        if self._connected:
            await self._connected[1].pass_on(review)
