"""The contract between factsieve and other programs. It imports nothing from the service."""

from factsieve_schemas.answer import AnswerEvent, AnswerResult, Chunk
from factsieve_schemas.base import (
    Decision,
    Edit,
    Evidence,
    Finding,
    Json,
    Kind,
    Severity,
    Span,
    Unchecked,
)
from factsieve_schemas.report import ReportEvent, ReportResult
from factsieve_schemas.signal import Flag, SignalEvent, SignalResult
from factsieve_schemas.verdict import Origin, Verdict, latest, verdict_id

Event = ReportEvent | AnswerEvent | SignalEvent

__all__ = [
    "AnswerEvent",
    "AnswerResult",
    "Chunk",
    "Decision",
    "Edit",
    "Event",
    "Evidence",
    "Finding",
    "Flag",
    "Json",
    "Kind",
    "Origin",
    "ReportEvent",
    "ReportResult",
    "Severity",
    "SignalEvent",
    "SignalResult",
    "Span",
    "Unchecked",
    "Verdict",
    "latest",
    "verdict_id",
]
