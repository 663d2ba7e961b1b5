"""What the API, the MCP tool and the console share: verifying, and review on the store."""

import asyncio
import time
from abc import abstractmethod
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import UTC, datetime
from typing import Self

from pydantic_core import to_json

from factsieve.engine import Engine
from factsieve.errors import FactsieveError
from factsieve.feedback.desk import Case, Desk, labelled_cases
from factsieve.feedback.refusals import Expired, Refusal
from factsieve.intake import Received, Record, Unreadable, as_bytes
from factsieve.kafka.observe import Observer
from factsieve.logs import log
from factsieve.serve import metrics
from factsieve.serve.kinds import read_implying_kind
from factsieve.serve.shapes import CaseFile
from factsieve.serve.store import Arrival, Store, queries
from factsieve_schemas import Json, Kind, Verdict
from factsieve_schemas.feedback import Review

_EXPIRE_EVERY_S = 3600
_LINGER_EACH_S, _MOST_SHARERS = 0.001, 30
"""A write waits this long for each other event under way: a batch costs little more than a row."""


class TooLarge(Refusal):
    code, status = "too_large", 413

    def __init__(self, limit: int) -> None:
        super().__init__(f"the event is larger than limits.event_bytes ({limit:,} bytes)")


class Overloaded(Refusal):
    code, status = "overloaded", 429


class Service(Desk):
    """Verdicts come from this process (`Local`) or from the workers (`Gateway`)."""

    learns = False
    """Whether decisions reach the workers, and so move sources' tiers."""

    def __init__(self, engine: Engine) -> None:
        self.engine, self.settings = engine, engine.settings
        self.store = Store(self.settings.serve.store)
        self.stopping = False
        self.tallying = asyncio.Lock()
        """A summary reads a whole day, so several at once would take every reader of the store."""
        self._pending: Counter[str | None] = Counter()
        self._pending_bytes = 0

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        async with self.engine, self.store:
            await self._check_store()
            await self.store.note_policy(self.engine.versions["policy"], self.engine.policy)
            metrics.PENDING.set_function(self._pending.total)
            chores = [asyncio.create_task(self._expire()), asyncio.create_task(self._work())]
            try:
                yield self
            finally:
                for chore in chores:
                    chore.cancel()
                await asyncio.wait(chores)

    @property
    def trouble(self) -> str | None:
        """Why events cannot be verified or decided just now."""
        return None

    async def _check_store(self) -> None:
        """Refuses a store that this kind of service must not use."""

    async def _work(self) -> None:
        """Runs for as long as the service does."""

    @abstractmethod
    async def _judge(
        self, data: bytes, reading: Received | Unreadable, caller: str, headers: dict[str, str]
    ) -> Arrival:
        """The verdict, once it is in the store."""

    async def verify(
        self,
        record: Record,
        caller: str,
        headers: dict[str, str] | None = None,
        kind: Kind | None = None,
    ) -> Arrival:
        try:
            data = as_bytes(record)
        except ValueError as error:
            raise Refusal("the event cannot be written as UTF-8 JSON") from error
        if len(data) > self.settings.limits.event_bytes:
            raise TooLarge(self.settings.limits.event_bytes)
        reading = await read_implying_kind(self.engine, data, kind)
        with self._admitted(reading.event.kind if isinstance(reading, Received) else None, data):
            return await self._judge(data, reading, caller, headers or {})

    @contextmanager
    def _admitted(self, kind: str | None, data: bytes) -> Iterator[None]:
        """Each kind has its own allowance, so slow signals cannot crowd out the others."""
        serve = self.settings.serve
        if self._pending[kind] >= serve.max_pending:
            raise Overloaded(f"serve.max_pending ({serve.max_pending:,}) events are waiting")
        if self._pending_bytes and self._pending_bytes + len(data) > serve.max_pending_bytes:
            raise Overloaded("serve.max_pending_bytes of events are waiting")
        self._pending[kind] += 1
        self._pending_bytes += len(data)
        try:
            yield
        finally:
            self._pending[kind] -= 1
            self._pending_bytes -= len(data)

    async def find(self, id: str) -> Case:
        return await self.store.read(queries.case, id)

    async def file_of(self, case: Case) -> CaseFile:
        event = no_event = None
        try:
            event = await self.event_of(case)
        except FactsieveError as error:
            no_event = str(error)
        return CaseFile(
            verdict=case.verdict, standing=case.standing, event=event, no_event=no_event
        )

    async def settled(self, event_id: str, seconds: float) -> Verdict:
        """The verdict that stands, as soon as it is no hold, or when the time is up."""

        async def look() -> Verdict | None:
            verdict = await self.store.read(queries.standing, event_id)
            return verdict if self.stopping or not seconds or not verdict.review else None

        found = await self.store.until(event_id, look, seconds)
        return found or await self.store.read(queries.standing, event_id)

    async def export(self) -> AsyncIterator[Json]:
        after = 0
        while decisions := await self.store.read(queries.decisions, after):
            after = decisions[-1][0]
            for _, case in decisions:
                with suppress(Expired):
                    for labelled in labelled_cases(case.verdict, await self.event_of(case)):
                        yield labelled

    async def _verify(
        self, event: Json, kind: Kind | None, caller: str, headers: dict[str, str]
    ) -> Verdict:
        return (await self.verify(event, caller, headers, kind)).verdict

    async def _learn(self, review: Review) -> None:
        action = "accept" if review.accepted else "correct" if review.corrected else "reject"
        metrics.DECISIONS.labels(action).inc()
        log.info("decided", event_id=review.event_id, action=action, reviewer=review.reviewer)

    async def _first_at(self, decision: Verdict) -> Verdict:
        first = await self.store.until(
            decision.event_id,
            lambda: self.store.read(queries.first_at, decision.event_id, decision.place),
            self.settings.kafka.stall_timeout_s,
        )
        if first is None:
            raise FactsieveError("the decision was sent, but could not be read back: look it up")
        return first

    async def _expire(self) -> None:
        serve = self.settings.serve
        while True:
            try:
                now = datetime.now(UTC)
                if count := await self.store.expire(now, serve.retention_days, serve.decided_days):
                    log.info("expired", events=count)
            except FactsieveError as error:
                log.error("not_expired", cause=str(error))
            await asyncio.sleep(_EXPIRE_EVERY_S)


class Local(Service):
    """Verifies in this process. The store is the only record."""

    def __init__(self, engine: Engine, observer: Observer | None = None) -> None:
        super().__init__(engine)
        self._observer = observer or Observer()

    async def _check_store(self) -> None:
        if await self.store.read(queries.offsets):
            raise FactsieveError(
                f"{self.store.path} is an index of Kafka, whose subscribers would never hear of "
                "decisions made here: add --kafka, or set serve.store to another file"
            )

    async def _judge(
        self, data: bytes, reading: Received | Unreadable, caller: str, headers: dict[str, str]
    ) -> Arrival:
        begun = time.time_ns()
        if isinstance(reading, Received):
            verdict, event = await self.engine.judge(reading), reading.raw
        else:
            verdict, event = self.engine.refuse(reading), None
        if (held := headers.get("supersedes")) and held != verdict.id:
            verdict.supersedes = held
        judged = time.time_ns()
        arrival = Arrival(verdict, to_json(verdict), caller, event=event)
        others = min(self._pending[verdict.kind] - 1, _MOST_SHARERS)
        await self.store.add(arrival, linger_s=others * _LINGER_EACH_S)
        self._observer.published(verdict, headers, [begun, begun, judged, time.time_ns()])
        return arrival

    async def _recover(self, verdict: Verdict) -> Json:
        raise Expired("the store does not have the event")

    async def _contend(self, case: Case, decision: Verdict) -> Verdict:
        await self.store.add(Arrival(decision, to_json(decision)))
        return await self._first_at(decision)
