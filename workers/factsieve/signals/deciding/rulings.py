"""What one check concludes, and what follows from it."""

from dataclasses import dataclass, field
from typing import Literal

from factsieve.packaged import packaged
from factsieve.signals.evidence.account import Account, Standing
from factsieve_schemas import Evidence, Json, SignalEvent, Span
from factsieve_schemas.signal import Action

Disposition = Literal["release", "rewrite", "hold", "remove"]
FROM_BEST_TO_WORST: tuple[Disposition, ...] = ("release", "rewrite", "hold", "remove")

SOURCE = "SOURCE_HALLUCINATION"
FABRICATION = "SIGNAL_FABRICATION_RISK"
OVERSTATEMENT = "OVERINTERPRETATION"
TIME = "TEMPORAL_CONFUSION"
VAGUENESS = "VAGUE_SIGNAL"
QUALITY = "LOW_SOURCE_QUALITY"

VERDICTS: dict[str, tuple[Disposition, int, Action]] = packaged("signals/verdicts.yaml")


@dataclass(frozen=True, slots=True)
class Note:
    """One finding of a ruling."""

    message: str
    span: Span | None = None
    replacement: str | None = None
    expected: str | None = None
    evidence: tuple[Evidence, ...] = ()


@dataclass(slots=True)
class Ruling:
    """A check's verdict.

    `changes` sets fields of the corrected signal, by our names. `learnt` goes to `enriched_data`.
    `instead` overrides what the verdict usually asks for. A `retryable` hold has a cause that
    may pass by itself.
    """

    verdict: str
    notes: list[Note] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list)
    changes: Json = field(default_factory=dict)
    learnt: Json = field(default_factory=dict)
    instead: Disposition | None = None
    retryable: bool = False


def ruling(verdict: str, message: str, *evidence: Evidence, span: Span | None = None) -> Ruling:
    """A ruling with one finding and no fix."""
    return Ruling(verdict, [Note(message, span, evidence=evidence)])


def note(message: str, standing: Standing, account: Account) -> Note:
    """A finding on one statement, with the page's nearest sentence."""
    return Note(message, standing.statement.span, evidence=(account.evidence(standing),))


def field_span(signal: SignalEvent, name: str) -> Span | None:
    """The whole of one of a signal's text fields, where it stands in the event as it came."""
    value = getattr(signal, name)
    return Span.of(signal.pointer(name), value) if value else None
