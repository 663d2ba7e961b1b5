"""Signal events, and the signal section of a verdict."""

from typing import Literal

from pydantic import Field

from factsieve_schemas.base import BaseEvent, Json, Model, Severity

Action = Literal["flag_cleared", "enriched", "corrected", "downgraded", "removed", "pending_review"]


class Flag(Model):
    """A suspicion raised by an earlier screening."""

    type: str
    severity: Severity = "medium"


class SignalEvent(BaseEvent):
    """A news signal with the page that it cites."""

    kind: Literal["signal"] = "signal"
    title: str
    summary: str = ""
    url: str | None = None
    flags: list[Flag] = Field(default_factory=list)
    psrt_components: dict[str, float] = Field(
        default_factory=dict, description="The parts of the upstream score, each from 0 to 100."
    )

    @property
    def urgency(self) -> int:
        """0 for a critical flag, up to 4 for none. Under load the lowest goes first."""
        order = ("critical", "high", "medium", "low")
        return min((order.index(flag.severity) for flag in self.flags), default=len(order))


class SourceChecked(Model):
    """A page that was asked for, and what came of it."""

    url: str
    domain: str = Field(description="The publisher's key in the tier list.")
    tier: int = Field(description="The tier that was used, with what reviewers have taught.")
    cited: bool = Field(description="Whether the signal cites it; otherwise search found it.")
    read: bool = Field(description="Whether an article was there and could be read.")
    supports: bool | None = Field(default=None, description="Whether it backs the signal.")


class SignalResult(Model):
    """The signal verifier's own result."""

    verdicts: dict[str, str]
    action: Action
    original_flags: list[Flag] = Field(default_factory=list)
    psrt_before: float | None = None
    psrt_after: float | None = None
    psrt_components: dict[str, float] = Field(default_factory=dict)
    sources_checked: list[SourceChecked] = Field(default_factory=list)
    enriched_data: Json = Field(default_factory=dict)
    duplicate_of: str | None = Field(default=None, description="A recent signal that it rewords.")
