"""A verdict as the store files it, and the terms that find it again."""

import json
import re
import unicodedata
from dataclasses import dataclass
from datetime import datetime
from typing import get_args

from pydantic_core import to_json

from factsieve.feedback.desk import DRAFT_PREFIX
from factsieve.feedback.marking import written_fields
from factsieve.serve.shapes import Selection
from factsieve_schemas import Json, Severity, Verdict

STATUSES = {
    "open": ("hold", "rewrite"),
    "all": ("hold", "rewrite", "block", "release", "decided"),
}
_EXCERPT = 160
_LAST_MS = 2**43 - 1
_SEVERITIES = get_args(Severity)


@dataclass(slots=True)
class Arrival:
    verdict: Verdict
    encoded: bytes
    caller: str | None = None
    headers: dict[str, str] | None = None
    event: Json | None = None

    def row(self) -> tuple[object, ...]:
        """The columns of the view `arrivals`."""
        verdict, status = self.verdict, _status(self.verdict)
        findings = sorted(verdict.findings, key=lambda f: _SEVERITIES.index(f.severity))
        types = [*dict.fromkeys(finding.type for finding in findings)]
        event = verdict.event or self.event or {}
        texts = written_fields(event)
        lead = texts.get("/title") or texts.get("/text") or " · ".join(texts.values())
        excerpt = " ".join(lead[:_EXCERPT].split())
        entry = {
            "id": verdict.id,
            "event_id": verdict.event_id,
            "kind": verdict.kind,
            "outcome": verdict.outcome,
            "created_at": verdict.created_at,
            "reviewed_by": verdict.reviewed_by,
            "has_fix": verdict.fixed is not None,
            "findings": types,
            "message": findings[0].message[: 2 * _EXCERPT] if findings else None,
            "excerpt": excerpt,
        }
        words = [verdict.event_id, verdict.id, verdict.reviewed_by or "", verdict.note or ""]
        # Nearly all events are released, and nobody reviews those: their whole text is not indexed.
        words += [excerpt] if status == "release" else texts.values()
        words.append(str(event.get("question") or ""))
        words += [finding.message for finding in verdict.findings]
        return (
            verdict.event_id,
            verdict.place,
            verdict.id,
            verdict.event_digest,
            milliseconds(verdict.created_at),
            status,
            self.caller,
            json.dumps(self.headers) if self.headers else None,
            self.encoded,
            to_json(self.event) if self.event and verdict.event is None else None,
            json.dumps(["", *filter(None, types)]),
            to_json(entry),
            " ".join([status, verdict.kind or "", *map(_tag, types)]),
            _composed("\n".join(words)),
        )


def match_of(selection: Selection) -> str:
    """The full-text query of a selection. A user's words are quoted, so none is an operator."""
    statuses = STATUSES.get(selection.status, (selection.status,))
    tags = [" OR ".join(statuses), selection.kind, selection.finding and _tag(selection.finding)]
    # By its beginning, a Korean word is found whatever particle or ending follows it.
    phrases = [re.findall(r"[^\W_]+", word) for word in _composed(selection.q or "").split()]
    terms = [f'words: "{" ".join(phrase)}" *' for phrase in phrases if phrase]
    return " AND ".join([*(f"tags: ({tag})" for tag in tags if tag), *terms])


def milliseconds(moment: datetime) -> int:
    return min(max(int(moment.timestamp() * 1000), 0), _LAST_MS)


def _status(verdict: Verdict) -> str:
    if verdict.event_id.startswith(DRAFT_PREFIX):
        return "draft"
    return "decided" if verdict.reviewed_by else verdict.outcome


def _tag(finding_type: str) -> str:
    return f"x{finding_type.encode().hex()}"


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
