"""Report events, and the report section of a verdict."""

from typing import Literal

from pydantic import Field

from factsieve_schemas.base import BaseEvent, Model


class ReportEvent(BaseEvent):
    """A Markdown report whose figures must agree with a dataset."""

    kind: Literal["report"] = "report"
    text: str
    dataset: str | None = Field(default=None, description="Needless when just one is configured.")
    session_id: str | None = None
    output_path: str | None = Field(default=None, description="Beneath the reports folder.")


class ScoredItem(Model):
    """One of the six items that make up a report's score."""

    score: int
    max: int
    details: list[str] = Field(default_factory=list)


class ReportResult(Model):
    """The report verifier's own result."""

    verified: bool
    confidence_score: int
    grade: Literal["A", "B", "C", "D", "F"]
    verifications: dict[str, ScoredItem]
    recommendations: list[str] = Field(default_factory=list)
    report_saved: str | None = None
