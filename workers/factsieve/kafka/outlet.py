"""Everything that follows from a verdict once it is made."""

from dataclasses import dataclass
from time import time_ns

from aiokafka import ConsumerRecord

from factsieve import metrics
from factsieve.kafka.observe import Observer
from factsieve.kafka.publisher import Publisher
from factsieve.kafka.state import SharedState
from factsieve.logs import log
from factsieve_schemas import Event, Origin, SignalEvent, Verdict


@dataclass(frozen=True, slots=True)
class Outlet:
    """`state` is None in a worker that takes no signals."""

    publisher: Publisher
    observer: Observer
    state: SharedState | None

    async def dead_letter(self, record: ConsumerRecord, origin: Origin, cause: str) -> None:
        await self.publisher.send_dead_letter(record, origin, cause)
        metrics.DEAD_LETTERS.inc()
        log.warning("dead_letter", **dict(origin))

    async def deliver(
        self, event: Event | None, verdict: Verdict, repeated: dict[str, str], times: list[int]
    ) -> None:
        """Returns once the broker has all of it, so that the event's offset may be finished."""
        await self.publisher.send_verdict(verdict, repeated)
        self.observer.published(verdict, repeated, [*times, time_ns()])
        if self.state and isinstance(event, SignalEvent):
            await self.state.note(event, verdict)
