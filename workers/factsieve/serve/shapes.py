"""What the HTTP API takes and gives, beside events and verdicts."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from factsieve_schemas import Json, Kind, Verdict

Status = Literal["open", "hold", "rewrite", "block", "release", "decided", "all"]
LONGEST_WAIT_S = 300


class Selection(BaseModel):
    """Which events to list, by the verdict that stands for each."""

    status: Status = Field(
        default="open",
        description="`open` is holds and rewrites. What a person settled is only in `decided`.",
    )
    kind: Kind | None = None
    finding: str | None = Field(default=None, max_length=200, description="A finding's type.")
    q: str | None = Field(default=None, max_length=200, description="Words, or their beginnings.")
    after: str | None = Field(
        default=None, pattern=r"^[0-9a-f]{1,16}$", description="The `next` of the page before."
    )
    limit: int = Field(default=50, ge=1, le=500)

    @property
    def oldest_first(self) -> bool:
        """Work is done in the order that it came. All else is looked up, so the newest leads."""
        return self.status in ("open", "hold", "rewrite")


class Entry(BaseModel):
    """A line of the queue."""

    id: str
    event_id: str
    kind: Kind | None
    outcome: str
    created_at: datetime
    reviewed_by: str | None
    has_fix: bool
    findings: list[str] = Field(description="Their types, the gravest first.")
    message: str | None = Field(description="Of the gravest finding.")
    excerpt: str
    cursor: str = Field(default="", description="As `after`, it lists what follows this entry.")


class Page(BaseModel):
    entries: list[Entry]
    next: str | None


class CaseFile(BaseModel):
    """A verdict with all that it takes to review it."""

    verdict: Verdict
    standing: Verdict = Field(description="The event's verdict now.")
    event: Json | None
    no_event: str | None = Field(description="Why the event cannot be shown.")


class Step(BaseModel):
    verdict: Verdict = Field(description="With `created_at`, `reviewed_by`, `note`, `versions`.")
    sent_by: str | None = Field(description="Who sent the event in, if that was through `serve`.")
    took_effect: bool = Field(description="False for a stale verdict, or a decision that lost.")


class Audit(BaseModel):
    event_id: str
    standing: str = Field(description="The id of the verdict that stands.")
    steps: list[Step] = Field(description="In the verdicts' order.")
    policies: dict[str, Json] = Field(
        description="The settings behind each `versions.policy` that this server has run with."
    )


class Reasons(BaseModel):
    model_config = ConfigDict(extra="forbid")

    note: str | None = Field(default=None, description="Why. It is published with the decision.")
    overrule: bool = Field(
        default=False, description="Release known faults, or change a verdict that is settled."
    )
    reviewer: str | None = Field(
        default=None, max_length=200, description="Without tokens only: else it is the holder."
    )


class Rejection(Reasons):
    source_fault: bool = Field(default=False, description="Count the cited page as wrong.")


class Draft(Reasons):
    event: Json = Field(description="The whole event, corrected.")


class Problem(BaseModel):
    code: str
    detail: str
    verdict: Verdict | None = Field(
        default=None, description="With `superseded`, what stands; `draft_withheld`, the draft's."
    )
