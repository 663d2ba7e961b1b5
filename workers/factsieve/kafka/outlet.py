"""Everything that follows from a verdict once it is made."""

from contextlib import suppress
from dataclasses import dataclass
from time import time_ns

from aiokafka import ConsumerRecord
from aiokafka.errors import KafkaError

from factsieve import metrics
from factsieve.kafka import headers
from factsieve.kafka.observe import Observer
from factsieve.kafka.publisher import TOO_LARGE, Fenced, Publisher
from factsieve.kafka.setbacks import GO_SMALL, NO_COPY
from factsieve.kafka.shorten import is_heavy
from factsieve.kafka.state import SharedState
from factsieve.logs import log
from factsieve_schemas import Event, Origin, SignalEvent, Verdict

_SMALL_BYTES = 65_536


@dataclass(frozen=True, slots=True)
class Outlet:
    """`state` is None in a worker that takes no signals."""

    publisher: Publisher
    observer: Observer
    state: SharedState | None

    async def dead_letter(
        self, record: ConsumerRecord, origin: Origin, cause: str, setbacks: int
    ) -> None:
        """A record that cannot be copied stays at its origin, and its verdict still goes out."""
        fault = "the broker does not take it" if setbacks >= NO_COPY else None
        try:
            if not fault:
                await self._copy(record, origin, cause, whole=setbacks < GO_SMALL)
        except KafkaError as error:
            if error.retriable or isinstance(error, Fenced):
                raise
            fault = type(error).__name__
        metrics.DEAD_LETTERS.inc()
        if fault:
            log.error("dead_letter_not_copied", **dict(origin), cause=fault)
        else:
            log.warning("dead_letter", **dict(origin))

    async def _copy(self, record: ConsumerRecord, origin: Origin, cause: str, whole: bool) -> None:
        """Byte for byte; or, if it is too large for that, as a note of where it lies."""
        topic, send = self.publisher.kafka.topics.dead_letter, self.publisher.send
        if whole and not headers.cut(record.headers):
            head = [*record.headers, *headers.of_dead_letter(origin, cause=cause)]
            with suppress(*TOO_LARGE):
                await send(topic, record.key, record.value, head)
                return
        omitted = f"it could not be copied to {topic}, and stays at its origin"
        await send(topic, None, b"", headers.of_dead_letter(origin, cause=cause, omitted=omitted))

    def is_ordinary(self, verdict: Verdict) -> bool:
        """Whether all that there is to do is to publish it."""
        return not is_heavy(verdict) and not (self.state and verdict.kind == "signal")

    async def deliver(
        self,
        event: Event | None,
        verdict: Verdict,
        repeated: dict[str, str],
        times: list[int],
        setbacks: int,
    ) -> None:
        """Returns once the broker has all of it, so that the event's offset may be finished."""
        limit = _SMALL_BYTES if setbacks >= GO_SMALL else None
        await self.publisher.send_verdict(verdict, repeated, limit)
        self.observer.published(verdict, repeated, (*times, time_ns()))
        if self.state and isinstance(event, SignalEvent):
            await self.state.note(event, verdict)
