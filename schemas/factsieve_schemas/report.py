"""Report events, and the report section of a verdict."""

from typing import Literal

from pydantic import Field

from factsieve_schemas.base import BaseEvent, Model, Span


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


class Comparison(Model):
    """A figure of the report beside the value of record."""

    name: str
    field: str
    stated: str
    actual: str | None = Field(description="Null where the data has no value.")
    agrees: bool
    start: int = Field(description="Where the figure begins in the text.")


class FigureCounts(Model):
    """What became of the report's figures."""

    checked: int = Field(default=0, description="Compared with the data, or worked out again.")
    passed_over: int = Field(default=0, description="All others, such as plans and assumptions.")
    sourced: int = Field(default=0, description="Need a source tag, and have one.")
    unsourced: int = Field(default=0, description="Need a source tag, and have none.")


class ReportResult(Model):
    """The report verifier's own result."""

    verified: bool
    confidence_score: int
    grade: Literal["A", "B", "C", "D", "F"]
    verifications: dict[str, ScoredItem]
    recommendations: list[str] = Field(default_factory=list)
    report_saved: str | None = None
    language: Literal["en", "ko"] = "en"
    figures: FigureCounts = Field(default_factory=FigureCounts)
    comparisons: list[Comparison] = Field(
        default_factory=list, description="All that differ, and the first of those that agree."
    )
    comparisons_omitted: int = Field(default=0, description="Agree, and are not listed.")
    sources: list[Span] = Field(default_factory=list, description="Each distinct source tag.")
