"""The verdict that every event gets."""

import hashlib
from datetime import UTC, datetime

from pydantic import Field

from factsieve_schemas.answer import AnswerResult
from factsieve_schemas.base import Decision, Finding, Json, Kind, Model, Unchecked
from factsieve_schemas.report import ReportResult
from factsieve_schemas.signal import SignalResult


def verdict_id(event_digest: str, decision: Decision, review: bool) -> str:
    """The id of a verdict: the same whenever the same content gets the same decision."""
    return hashlib.sha256(f"{event_digest} {decision} {review}".encode()).hexdigest()[:32]


class Origin(Model):
    """Where in Kafka an event was read."""

    topic: str
    partition: int
    offset: int


class Verdict(Model):
    """What to do with an event, and why."""

    schema_version: int = 1
    id: str
    event_id: str
    event_digest: str = Field(description="SHA-256 of the event's content.")
    kind: Kind | None = Field(description="Null when the record did not say.")
    decision: Decision
    review: bool = Field(default=False, description="Held for a person or a later try.")
    findings: list[Finding] = Field(default_factory=list)
    fixed: Json | None = Field(default=None, description="The corrected event; it is releasable.")
    unchecked: list[Unchecked] = Field(default_factory=list)
    report: ReportResult | None = None
    answer: AnswerResult | None = None
    signal: SignalResult | None = None
    event: Json | None = Field(
        default=None, description="The event as it came, unless released without a finding."
    )
    metadata: Json | None = None
    versions: dict[str, str] = Field(default_factory=dict, description="Policy, data and models.")
    supersedes: str | None = None
    reviewed_by: str | None = Field(default=None, description="Who decided, if a person did.")
    origin: Origin | None = None
    shortened: list[str] = Field(
        default_factory=list, description="The fields cut to fit the broker's size limit."
    )
    created_at: datetime = Field(default_factory=lambda: datetime.now(UTC))

    @property
    def unreadable(self) -> bool:
        """Whether the record was no event at all."""
        return any(finding.type == "INVALID_EVENT" for finding in self.findings)

    @property
    def outcome(self) -> str:
        """The decision, with a block that awaits review told apart as `hold`."""
        return "hold" if self.review else self.decision
