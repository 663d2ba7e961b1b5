"""What every event and every verdict is made of."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Json = dict[str, Any]
Kind = Literal["report", "answer", "signal"]
Decision = Literal["release", "rewrite", "block"]
Severity = Literal["critical", "high", "medium", "low"]


class Model(BaseModel):
    """A part of the contract. Unknown fields are kept, so that newer records open whole."""

    model_config = ConfigDict(extra="allow", defer_build=True)


class BaseEvent(Model):
    """Something that an agent generated and wants verified."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: str = Field(min_length=1, max_length=1024)
    metadata: Json | None = Field(default=None, description="Echoed by the verdict.")


class Span(Model):
    """A slice of one text field of an event, counted in code points."""

    field: str = Field(description="A JSON Pointer into the event.")
    start: int
    end: int
    quote: str

    @classmethod
    def of(cls, field: str, text: str, start: int = 0, end: int | None = None) -> Span:
        """The span of `text[start:end]`, where `text` is the value at `field`."""
        end = len(text) if end is None else end
        return cls(field=field, start=start, end=end, quote=text[start:end])


class Evidence(Model):
    """What a file, chunk or page says."""

    source: str
    quote: str


class Edit(Model):
    """Text to put in place of a span."""

    span: Span
    replacement: str


class Finding(Model):
    """One thing that is wrong with an event, or that its reader should know."""

    type: str
    severity: Severity
    message: str
    span: Span | None = None
    expected: str | None = Field(default=None, description="A plain decimal, a name or a date.")
    replacement: str | None = Field(default=None, description="A safe fix for the span.")
    suggestion: str | None = Field(
        default=None, description="An LLM's correction, for the author. It is not verified."
    )
    follow_ups: list[Edit] = Field(
        default_factory=list, description="Edits that the fix entails, such as a dependent total."
    )
    evidence: list[Evidence] = Field(default_factory=list)


class Unchecked(Model):
    """Something that was passed over, and why."""

    what: str
    reason: str
    span: Span | None = None
