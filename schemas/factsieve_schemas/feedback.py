"""The records of the feedback topics. Each is keyed by `key`, and the newest of a key holds."""

from datetime import UTC, datetime
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from factsieve_schemas.base import Decision, Kind, Model


class _Record(Model):
    schema_version: int = 1
    at: AwareDatetime = Field(default_factory=lambda: datetime.now(UTC))


class Review(_Record):
    """A person's decision on an event."""

    type: Literal["review"] = "review"
    event_digest: str
    event_id: str
    kind: Kind | None
    verdict_id: str = Field(description="The verdict that was reviewed.")
    accepted: bool = Field(description="Whether the event was released as it came.")
    corrected: bool = Field(default=False, description="Whether a correction was released instead.")
    reviewer: str
    note: str | None = None
    domain: str | None = Field(default=None, description="Of the page that a signal cites.")
    url: str | None = None
    page: Literal["sound", "faulty"] | None = Field(
        default=None, description="What the decision says of that page. Only this moves a tier."
    )

    @property
    def key(self) -> str:
        return f"review:{self.event_digest}"


class Fingerprint(Model):
    """Hashes of what a signal says, to tell a rewording of it."""

    words: list[int]
    names: list[int]
    figures: list[int]
    negated: bool


class SignalOutcome(_Record):
    """What became of one signal. It holds none of the signal's text."""

    type: Literal["outcome"] = "outcome"
    event_digest: str
    event_id: str
    decision: Decision
    review: bool
    flags: list[str] = Field(description="The types raised upstream.")
    verdicts: dict[str, str]
    psrt: float | None = Field(description="The upstream score.")
    psrt_components: dict[str, float]
    domain: str | None = Field(description="Of the cited page, if that could be read.")
    supported: bool | None = Field(description="Whether that page backs the signal.")
    fingerprint: Fingerprint

    @property
    def key(self) -> str:
        return f"outcome:{self.event_digest}"


class SourceRecord(Model):
    """A publisher's history."""

    cited: int = Field(description="Recent signals whose page was read there.")
    supported: int = Field(description="Those that the page backs. This moves no tier.")
    sound: int = Field(description="Pages that reviewers found sound.")
    faulty: int = Field(description="Pages that reviewers found wrong.")
    tier_shift: int = Field(description="Tiers dropped; negative if risen.")


class FlagRecord(Model):
    """How well one upstream flag does."""

    flagged: int
    confirmed: int
    false_alarms: int
    false_alarm_rate: float | None = Field(description="Of the settled ones, from 0 to 1.")
    advised_threshold: float | None = Field(
        default=None, description="Raise the flag only on signals whose pSRT is at most this."
    )
    false_alarms_avoided: int | None = Field(default=None, description="At that threshold.")


class Weights(Model):
    """Refitted weights of the pSRT components."""

    weights: dict[str, float] = Field(description="None is negative, and they add up to 1.")
    outcomes: int = Field(description="How many settled signals they were fitted to.")
    auroc_upstream: float = Field(description="How well the upstream score ranks those signals.")
    auroc_refitted: float = Field(description="The same for the refit, cross-validated.")


class Advice(_Record):
    """What the outcomes and reviews add up to, for the upstream evaluator."""

    type: Literal["advice"] = "advice"
    outcomes: int
    reviews: int
    sources: dict[str, SourceRecord] = Field(description="The most reviewed and cited ones.")
    flags: dict[str, FlagRecord]
    psrt: Weights | None = Field(description="Null until there are enough outcomes.")

    @property
    def key(self) -> str:
        return "advice"


FeedbackRecord = Annotated[Review | SignalOutcome | Advice, Field(discriminator="type")]
