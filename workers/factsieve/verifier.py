"""What the engine asks of a verifier, and what it lends one."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING

from factsieve.lanes import Lanes
from factsieve.rules import Rules
from factsieve.settings import Settings
from factsieve_schemas import (
    AnswerResult,
    Decision,
    Event,
    Finding,
    Json,
    ReportResult,
    SignalEvent,
    SignalResult,
    Unchecked,
    Verdict,
)

if TYPE_CHECKING:
    from factsieve.grounding import Grounder
    from factsieve.web import Web


@dataclass(slots=True)
class Outcome:
    """A verifier's result, which the engine turns into a verdict.

    On `rewrite`, the engine copies the event as it came, applies each finding's `replacement` and
    `follow_ups`, lets `amend` change the copy in place, and verifies the result. That becomes
    `fixed` if it is released.

    A hold is `retryable` if waiting may end it, as when a page or a service did not answer.
    """

    decision: Decision
    review: bool = False
    findings: list[Finding] = field(default_factory=list)
    unchecked: list[Unchecked] = field(default_factory=list)
    section: ReportResult | AnswerResult | SignalResult | None = None
    versions: dict[str, str] = field(default_factory=dict)
    amend: Callable[[Json], None] | None = None
    retryable: bool = False


class Experience:
    """What the workers have learnt from past verdicts and reviews. This one has learnt nothing."""

    def tier_shift(self, domain: str) -> int:
        """How many tiers a publisher has dropped (positive) or risen (negative)."""
        return 0

    def earlier_signal(self, signal: SignalEvent) -> str | None:
        """The id of another recent signal that this one only rewords."""
        return None


@dataclass
class Toolkit:
    """What verifiers share. The costly parts are imported and built on first use."""

    settings: Settings
    rules: Rules
    lanes: Lanes = field(default_factory=Lanes)
    experience: Experience = field(default_factory=Experience)

    @cached_property
    def grounder(self) -> Grounder:
        from factsieve.grounding import Grounder

        return Grounder(self.settings, self.lanes)

    @cached_property
    def web(self) -> Web:
        from factsieve.web import Web

        return Web(self.settings, self.lanes)

    async def aclose(self) -> None:
        if "web" in vars(self):
            await self.web.aclose()
        if "grounder" in vars(self):
            await self.grounder.aclose()
        for lane in self.lanes.all:
            lane.close()


class Verifier[E: Event](ABC):
    """Checks one kind of event. It is built on a thread, where it may block but has no loop."""

    def __init__(self, toolkit: Toolkit) -> None:
        self.toolkit = toolkit

    @abstractmethod
    async def verify(self, event: E) -> Outcome:
        """Judges an event, or a corrected draft of one, with no lasting effect.

        Must not block: CPU work goes to a lane. Raising holds the event, and the message of an
        `Undecidable` is given as the cause. `Unavailable` makes that hold retryable.
        """

    async def conclude(self, event: E, verdict: Verdict) -> None:  # noqa: B027 (optional)
        """Acts on the final verdict, which it may add to, before it goes out."""
