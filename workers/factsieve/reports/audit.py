"""What the checks of one report have found so far."""

from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, NamedTuple

from factsieve.errors import Undecidable
from factsieve.packaged import packaged
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.report import Reading
from factsieve.reports.statements.query import Evaluator
from factsieve.rules import Rules
from factsieve.settings.reports import Reports
from factsieve.text.document import Range
from factsieve.text.language import language_of
from factsieve_schemas import Finding, Unchecked
from factsieve_schemas.report import Comparison, FigureCounts

Language = Literal["en", "ko"]

_SAMPLE = 1500


def message(language: Language, key: str, /, **words: object) -> str:
    """A sentence of `config/reports/messages.yaml`."""
    return str(packaged("reports/messages.yaml")[key][language].format(**words))


class Correction(NamedTuple):
    """The value that a figure should show, and the finding whose fix leads to it."""

    value: Decimal
    finding: Finding


@dataclass
class Audit:
    """Checks read `reading` and add to the rest."""

    reading: Reading
    rules: Rules
    limits: Reports
    findings: list[Finding] = field(default_factory=list)
    charges: list[tuple[str, Finding]] = field(default_factory=list)
    """Each finding, after the type whose cost it has."""
    unchecked: list[Unchecked] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    counts: FigureCounts = field(default_factory=FigureCounts)
    checked: set[Figure] = field(default_factory=set)
    settled: set[Figure] = field(default_factory=set)
    """Those that were read as statements on the table, and that no other check need look at."""
    passed_over: dict[Figure, str] = field(default_factory=dict)
    """Why a check left a figure alone. A later check may still settle it."""
    outlook: set[Figure] = field(default_factory=set)
    """The figures of forecasts and probabilities that have a finding as such."""
    corrections: dict[Figure, Correction] = field(default_factory=dict)
    has_wrong_figure: bool = False
    holds: dict[str, None] = field(default_factory=dict)
    """Why the report cannot be judged, each cause once."""

    @cached_property
    def language(self) -> Language:
        """The language of the report's opening, leaving out the names of entries."""
        letters = list(self.reading.document.text[:_SAMPLE])
        for name in self.reading.names:
            if name.end <= len(letters):
                letters[name.start : name.end] = " " * (name.end - name.start)
        return "ko" if language_of("".join(letters)) == "ko" else "en"

    @cached_property
    def evaluator(self) -> Evaluator:
        return Evaluator(self.reading.data.vocabulary.table)

    def say(self, key: str, /, **words: object) -> str:
        return message(self.language, key, **words)

    def quote(self, place: Range) -> str:
        """A stretch of the report as a message shows it."""
        text = " ".join(self.reading.document.text[slice(*place)].split())
        return text if len(text) <= 100 else f"{text[:99]}…"

    def report(
        self, type: str, place: Range | None, text: str, cost_of: str = "", **fields: Any
    ) -> Finding | None:
        """Adds a finding, unless its rule is switched off."""
        if not self.rules.enabled(type):
            return None
        if len(self.findings) >= self.limits.max_findings:
            limit = self.limits.max_findings
            raise Undecidable(f"it has more findings than reports.max_findings ({limit:,})")
        span = place and self.reading.span(*place)
        self.findings.append(finding := self.rules.finding(type, text, span=span, **fields))
        self.charges.append((cost_of or type, finding))
        return finding

    def report_wrong(self, type: str, place: Range, text: str, **fields: Any) -> Finding | None:
        """Adds a finding on a figure that is known to be wrong, which no score can release."""
        finding = self.report(type, place, text, **fields)
        self.has_wrong_figure |= finding is not None
        return finding

    def pass_over(self, figure: Figure, reason: str) -> None:
        self.passed_over.setdefault(figure, reason)

    def leave_unchecked(self, place: Range, reason: str) -> None:
        span = self.reading.span(*place)
        self.unchecked.append(Unchecked(what=self.quote(place), reason=reason, span=span))

    def hold(self, figure: Figure, cause: str) -> None:
        """Passes over a figure that should have been checked, so the report cannot go out."""
        self.holds[cause] = None
        self.pass_over(figure, cause)

    def value_of(self, figure: Figure) -> Decimal:
        """What a figure shows once the fixes so far are made."""
        correction = self.corrections.get(figure)
        return correction.value if correction else figure.value
