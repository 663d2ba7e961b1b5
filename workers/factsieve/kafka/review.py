"""The reviewer's side: finds held verdicts, and publishes decisions and retries."""

from collections.abc import AsyncIterator
from dataclasses import dataclass

from pydantic_core import from_json

from factsieve.errors import FactsieveError
from factsieve.feedback.decide import Ruling, decide
from factsieve.feedback.standing import Standing
from factsieve.files import decode
from factsieve.kafka.headers import carried
from factsieve.kafka.publisher import Publisher
from factsieve.kafka.reader import read_origin, reading
from factsieve.kafka.state import feedback_topics, send_feedback
from factsieve.kafka.topics import admin_client, ensure_topics
from factsieve.settings import Settings
from factsieve.settings.service import Kafka
from factsieve_schemas import Json, Verdict

SHORTEST_ID = 6


@dataclass
class Case:
    """A verdict under review."""

    verdict: Verdict
    standing: Verdict
    """The event's verdict now: the same one, unless it was superseded."""
    headers: dict[str, str]

    @property
    def superseded(self) -> str | None:
        """A sentence that says by what, if it is."""
        now = self.standing
        by = f" by {now.reviewed_by}" if now.reviewed_by else ""
        said = f"{self.verdict.id} was superseded: {now.id} is a {now.outcome}{by}"
        return said if now.id != self.verdict.id else None


async def held(kafka: Kafka) -> AsyncIterator[Verdict]:
    """The holds that nothing has superseded."""
    blocked: set[bytes] = set()
    with Standing() as standing:
        async with reading(kafka, kafka.topics.verdicts) as reader:
            async for batch in reader.catch_up():
                for record in batch:
                    # Only a block can be a hold, and only its event's later verdicts can end it.
                    if ("decision", b"block") in record.headers:
                        blocked.add(record.key)
                    if record.key in blocked:
                        standing.add(record.value or b"")
        for verdict in standing:
            if verdict.review:
                yield verdict


async def find_case(kafka: Kafka, id: str) -> Case:
    """The verdict with an id, or with the only id that begins so."""
    prefix = id.strip().lower().encode(errors="replace")
    if len(prefix) < SHORTEST_ID:
        raise FactsieveError(f"give at least {SHORTEST_ID} characters of the verdict's id")
    first = None
    with Standing() as standing:
        async with reading(kafka, kafka.topics.verdicts) as reader:
            async for batch in reader.catch_up():
                for record in batch:
                    its_id = dict(record.headers).get("ce_id") or b""
                    if its_id.startswith(prefix):
                        first = first or record
                        if its_id != dict(first.headers)["ce_id"]:
                            raise FactsieveError(f"several verdicts' ids begin with {id}")
                    if first and record.key == first.key:
                        standing.add(record.value or b"")
        if first is None:
            raise FactsieveError(f"{kafka.topics.verdicts} holds no verdict {id}")
        verdict = Verdict.model_validate_json(first.value)
        now = next(other for other in standing if other.event_digest == verdict.event_digest)
    return Case(now if now.id == verdict.id else verdict, now, carried(first.headers)[0])


async def holds(kafka: Kafka, ids: list[str] | None) -> list[Verdict]:
    """The holds with these ids, or all of them."""
    if not ids:
        return [verdict async for verdict in held(kafka)]
    verdicts = [(await _open_case(kafka, id)).verdict for id in ids]
    if other := next((verdict for verdict in verdicts if not verdict.review), None):
        raise FactsieveError(f"{other.id} is a {other.decision} and not held")
    return verdicts


async def _open_case(kafka: Kafka, id: str) -> Case:
    case = await find_case(kafka, id)
    if case.superseded:
        raise FactsieveError(case.superseded)
    return case


async def event_of(kafka: Kafka, verdict: Verdict) -> Json:
    """The event, from the verdict or, where that leaves it out, from where it was read."""
    if verdict.event is not None:
        return verdict.event
    if verdict.unreadable:
        raise FactsieveError("the record is no event: see factsieve dead-letter list")
    if verdict.origin is None:
        raise FactsieveError("the verdict neither carries its event nor says where it was read")
    record = await read_origin(kafka, verdict.origin)
    event: Json = from_json(decode(record.value, verdict.event_id))
    return event


async def rule(settings: Settings, id: str, ruling: Ruling) -> Verdict:
    """Publishes a decision. The verdict goes last, so an interrupted one can be made again."""
    case = await _open_case(settings.kafka, id)
    verdict, review = decide(case.verdict, ruling)
    async with admin_client(settings.kafka) as admin:
        await ensure_topics(admin, settings.kafka, feedback_topics(settings))
    async with Publisher(settings.kafka) as publisher:
        await send_feedback(publisher, settings, review)
        await publisher.send_verdict(verdict, case.headers)
    return verdict
