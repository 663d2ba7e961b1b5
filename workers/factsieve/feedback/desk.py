"""What a reviewer can do, wherever the verdicts are kept."""

import getpass
import uuid
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field

from factsieve.feedback.decide import Ruling, decide, refuse_if_unsound
from factsieve.feedback.refusals import Conflict, DraftWithheld, Refusal, Superseded
from factsieve_schemas import Json, Kind, Verdict
from factsieve_schemas.feedback import Review

SHORTEST_ID = 6
DRAFT_PREFIX = "factsieve-draft-"
"""Of the id that an edit is tried under, so that its verdict says nothing of the real event."""


@dataclass
class Case:
    """A verdict under review."""

    verdict: Verdict
    standing: Verdict
    """The event's verdict now: the same one, unless it was superseded."""
    headers: dict[str, str] = field(default_factory=dict)
    """The event's, which a decision repeats."""
    kept: Json | None = None
    """The event, where it is at hand though the verdict leaves it out."""

    @property
    def superseded(self) -> Superseded | None:
        same = self.standing.id == self.verdict.id
        return None if same else Superseded.by(self.verdict, self.standing)

    def require_standing(self) -> None:
        if refusal := self.superseded:
            raise refusal

    def require_hold(self) -> None:
        self.require_standing()
        if not self.verdict.review:
            raise Conflict(f"{self.verdict.id} is a {self.verdict.decision} and not held")


class Desk(ABC):
    """The rules of review. A subclass knows where verdicts are, and how to get new ones."""

    @abstractmethod
    async def find(self, id: str) -> Case:
        """The verdict with an id, or with the only id that begins so."""

    @abstractmethod
    async def _recover(self, verdict: Verdict) -> Json:
        """The event of a verdict that does not carry it. It may raise `Expired`."""

    @abstractmethod
    async def _verify(
        self, event: Json, kind: Kind | None, caller: str, headers: dict[str, str]
    ) -> Verdict:
        """Sends an event in, and returns its verdict."""

    @abstractmethod
    async def _contend(self, case: Case, decision: Verdict) -> Verdict:
        """Publishes a decision, and returns the first verdict that reached or passed its place."""

    async def _learn(self, review: Review) -> None:  # noqa: B027 (optional)
        """Passes on a decision that stands."""

    async def event_of(self, case: Case) -> Json:
        verdict = case.verdict
        if verdict.unreadable:
            raise Conflict("the record is no event")
        return verdict.event or case.kept or await self._recover(verdict)

    async def rule(self, case: Case, ruling: Ruling) -> Verdict:
        """The decision, once it stands. Of two at once, the second raises `Superseded`."""
        case.require_standing()
        return await self._settle(case, *decide(case.verdict, ruling))

    async def retry(self, case: Case, reviewer: str) -> Verdict:
        """Has a held event verified again, as it came."""
        case.require_hold()
        hold, event = case.verdict, await self.event_of(case)
        return await self._verify(event, hold.kind, reviewer, {"supersedes": hold.id})

    async def edit(self, case: Case, event: Json, ruling: Ruling) -> Verdict:
        """Verifies a reviewer's draft. If that is released, it becomes the event's `fixed`."""
        case.require_standing()
        old = case.verdict
        refuse_if_unsound(old, ruling, event)
        if str(event.get("id", old.event_id)) != old.event_id:
            raise Refusal("an edit cannot change the event's id")
        if str(event.get("kind") or old.kind).strip().lower() != old.kind:
            raise Refusal("an edit cannot change the event's kind")
        event = {"id": old.event_id, **event, "kind": old.kind}
        # The draft writes no report over the real event's, and echoes nothing of its sender's.
        draft = {k: v for k, v in event.items() if k not in ("output_path", "metadata")}
        draft["id"] = DRAFT_PREFIX + uuid.uuid4().hex
        tried = await self._verify(draft, old.kind, ruling.reviewer, {})
        if tried.decision != "release":
            why = tried.findings[0].message if tried.findings else f"It is a {tried.outcome}."
            raise DraftWithheld(f"the edit was not released: {why}", tried)
        # The checks took time, in which the event may have been settled or sent again.
        case = await self.find(old.id)
        case.require_standing()
        decision, review = decide(case.verdict, ruling, event)
        if tried.answer:
            section = decision.answer or tried.answer.model_copy(update={"status": "abstain"})
            decision.answer = section.model_copy(update={"warnings": tried.answer.warnings})
        return await self._settle(case, decision, review)

    async def _settle(self, case: Case, decision: Verdict, review: Review) -> Verdict:
        decision.event = decision.event or case.kept
        first = await self._contend(case, decision)
        if _signature(first) != _signature(decision):
            raise Superseded.by(case.verdict, first)
        await self._learn(review)
        return decision


def _signature(verdict: Verdict) -> tuple[object, ...]:
    return verdict.id, verdict.place, verdict.reviewed_by, verdict.created_at


def id_prefix(id: str) -> str:
    prefix = id.strip().lower().encode(errors="replace").decode()
    if len(prefix) < SHORTEST_ID:
        raise Refusal(f"give at least {SHORTEST_ID} characters of the verdict's id")
    return prefix


def login_name() -> str:
    try:
        return getpass.getuser()
    except KeyError, OSError:  # a container's user may have no name
        return "reviewer"


def labelled_cases(decision: Verdict, event: Json) -> Iterator[Json]:
    """What a person's decision says of the event and of its correction, for `factsieve eval`."""
    about = {
        "verdict_id": decision.id,
        "reviewed_by": decision.reviewed_by,
        "note": decision.note,
        "at": decision.created_at.isoformat(),
    }
    expect = "release" if decision.decision == "release" else "withhold"
    yield {"event": event | {"kind": decision.kind}, "expect": expect, **about}
    if decision.fixed:
        yield {"event": decision.fixed, "expect": "release", **about}
