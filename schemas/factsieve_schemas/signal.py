"""Signal events, and the signal section of a verdict."""

from typing import Any, Literal, Self, get_args

from pydantic import Field, ModelWrapValidatorHandler, PrivateAttr, StrictStr, model_validator

from factsieve_schemas.base import BaseEvent, Evidence, Json, Model, Severity
from factsieve_schemas.signal_shapes import flag_type, in_our_words, pointer_to

Action = Literal["flag_cleared", "enriched", "corrected", "downgraded", "removed", "pending_review"]

_SEVERITIES: tuple[Severity, ...] = get_args(Severity)
_USUAL_SEVERITY = {
    "SOURCE_HALLUCINATION": "critical",
    "SIGNAL_FABRICATION_RISK": "high",
    "DUPLICATE_RISK": "low",
}


class Flag(Model):
    """A suspicion raised by an earlier screening. A bare type is taken too."""

    type: str = Field(min_length=1)
    severity: Severity = "medium"

    @model_validator(mode="before")
    @classmethod
    def _from_any_spelling(cls, given: Any) -> Any:
        if not isinstance(given, str | dict):
            return given
        fields = given if isinstance(given, dict) else {}
        name, severity = flag_type(given), str(fields.get("severity")).strip().lower()
        if severity not in _SEVERITIES:
            severity = _USUAL_SEVERITY.get(name, "medium")
        return fields | {"type": name, "severity": severity}


class SignalEvent(BaseEvent):
    """A news signal with the page that it cites. Other agents' spellings are taken too."""

    kind: Literal["signal"] = "signal"
    title: StrictStr
    summary: StrictStr = ""
    url: StrictStr | None = None
    source: StrictStr | None = Field(default=None, description="The publisher's name.")
    author: StrictStr | None = None
    published_at: StrictStr | None = None
    detected_at: StrictStr | None = None
    significance: float | None = Field(default=None, ge=1, le=5)
    psrt: float | None = Field(default=None, ge=0, le=100, description="Upstream reliability.")
    original_content: StrictStr | None = Field(
        default=None, description="The page as the agent saw it. It proves nothing about the page."
    )
    flags: list[Flag] = Field(default_factory=list)
    psrt_components: dict[str, float] = Field(
        default_factory=dict, description="The parts of the upstream score, each from 0 to 100."
    )

    _raw: Json = PrivateAttr(default_factory=dict)

    @model_validator(mode="wrap")
    @classmethod
    def _from_any_shape(cls, given: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(given, dict):
            return validate(given)
        event = validate(in_our_words(given))
        event._raw = given
        return event

    def pointer(self, name: str) -> str:
        """Where one of the fields above stands, or would stand, in the event as it came."""
        return pointer_to(self._raw, name)

    @property
    def urgency(self) -> int:
        """0 for a critical flag, up to 4 for none. Under load the lowest goes first."""
        ranks = (_SEVERITIES.index(flag.severity) for flag in self.flags)
        return min(ranks, default=len(_SEVERITIES))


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
    evidence: dict[str, list[Evidence]] = Field(
        default_factory=dict, description="By flag type, for verdicts that have no finding."
    )
    enriched_data: Json = Field(default_factory=dict)
    duplicate_of: str | None = Field(default=None, description="A recent signal that it rewords.")
