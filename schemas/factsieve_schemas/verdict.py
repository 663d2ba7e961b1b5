"""The verdict that every event gets."""

import hashlib
import json
from datetime import UTC, datetime

from pydantic import Field

from factsieve_schemas.answer import AnswerResult
from factsieve_schemas.base import Decision, Finding, Json, Kind, Model, Unchecked
from factsieve_schemas.order import PATTERN, of_checks, of_decision, sending
from factsieve_schemas.report import ReportResult
from factsieve_schemas.signal import SignalResult


def verdict_id(
    event_digest: str, decision: Decision, review: bool, fixed: Json | None = None
) -> str:
    """The id of a verdict: the same whenever the same content gets the same decision and fix."""
    fix = "" if fixed is None else json.dumps(fixed, sort_keys=True)
    return hashlib.sha256(f"{event_digest} {decision} {review}{fix}".encode()).hexdigest()[:32]


class Origin(Model):
    """Where in Kafka an event was read."""

    topic: str
    partition: int
    offset: int


class Verdict(Model):
    """What to do with an event, and why."""

    schema_version: int = 1
    id: str
    order: str | None = Field(
        default=None,
        pattern=PATTERN,
        description="Of the verdicts with one event_id, the greatest as text is the latest.",
    )
    event_id: str
    event_digest: str = Field(description="SHA-256 of the event's content.")
    kind: Kind | None = Field(description="Null when the record did not say.")
    decision: Decision
    review: bool = Field(default=False, description="Held for a person or a later try.")
    retryable: bool = Field(default=False, description="Held for a cause that may pass.")
    retry_at: datetime | None = Field(
        default=None, description="When a worker will try this hold again by itself, if it will."
    )
    retries: int = Field(default=0, description="How many such tries led to this verdict.")
    findings: list[Finding] = Field(default_factory=list)
    fixed: Json | None = Field(default=None, description="The corrected event; it is releasable.")
    unchecked: list[Unchecked] = Field(default_factory=list)
    report: ReportResult | None = None
    answer: AnswerResult | None = None
    signal: SignalResult | None = None
    event: Json | None = Field(
        default=None, description="The event as it came, unless released at once without a finding."
    )
    metadata: Json | None = None
    versions: dict[str, str] = Field(default_factory=dict, description="Policy, data and models.")
    supersedes: str | None = None
    reviewed_by: str | None = Field(default=None, description="Who decided, if a person did.")
    note: str | None = Field(default=None, description="Why, in the reviewer's words.")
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

    @property
    def place(self) -> str:
        """`order`; or for a verdict stored without one, an order made of `created_at`."""
        if self.order:
            return self.order
        made = self.created_at
        return of_checks(sending(int(made.timestamp() * 1000)), False, made)

    @property
    def decision_order(self) -> str:
        """The `order` of a reviewer's decision on this verdict."""
        return of_decision(self.place)


def latest(first: Verdict, second: Verdict) -> Verdict:
    """Which of two verdicts on one `event_id` stands. Give them in the order that they came."""
    return second if second.place > first.place else first
