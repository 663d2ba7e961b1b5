"""Turns the rulings on a signal into one decision, one score and one corrected signal."""

from functools import partial

from factsieve.rules import Rules
from factsieve.signals.deciding.rulings import FROM_BEST_TO_WORST, VERDICTS, Disposition, Ruling
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.verifier import Outcome
from factsieve_schemas import Decision, Finding, Json, SignalEvent, SignalResult, Unchecked
from factsieve_schemas.signal import Action
from factsieve_schemas.signal_shapes import FLAG_LISTS, SPELLINGS, at, flag_type, listed

_DECISIONS: dict[Disposition, Decision] = {
    "release": "release",
    "rewrite": "rewrite",
    "hold": "block",
    "remove": "block",
}
_MOST_TELLING: tuple[Action, ...] = ("downgraded", "corrected", "enriched", "flag_cleared")


def outcome_of(inquiry: Inquiry, rulings: dict[str, Ruling], unchecked: list[Unchecked]) -> Outcome:
    """The worst ruling wins. One whose rule is switched off is reported and nothing more."""
    signal, rules = inquiry.signal, inquiry.toolkit.rules
    active = [
        r for r in rulings.values() if r.verdict not in rules.by_type or rules.enabled(r.verdict)
    ]
    dispositions = (_disposition(ruling, rules) for ruling in active)
    worst: Disposition = max(dispositions, key=FROM_BEST_TO_WORST.index, default="release")
    psrt = _adjusted(signal.psrt, active, inquiry.toolkit.settings.signals.max_penalty)
    changes = _merged([ruling.changes for ruling in active])
    if psrt is not None:
        changes["psrt"] = psrt
    section = SignalResult(
        verdicts={flag: ruling.verdict for flag, ruling in rulings.items()},
        action=_action(worst, active),
        original_flags=signal.flags,
        psrt_before=signal.psrt,
        psrt_after=psrt,
        psrt_components=signal.psrt_components,
        sources_checked=inquiry.checked,
        evidence={flag: ruling.evidence for flag, ruling in rulings.items() if ruling.evidence},
        enriched_data=_merged([ruling.learnt for ruling in active]),
    )
    findings = [finding for ruling in active for finding in _findings(ruling, rules)]
    # Its other changes would let a draft pass whose wording is still at fault.
    wording = {signal.pointer("title"), signal.pointer("summary")}
    unmended = any(f.span and f.span.field in wording and f.replacement is None for f in findings)
    for finding in findings if unmended else ():
        finding.replacement = None
    return Outcome(
        _DECISIONS[worst],
        review=worst == "hold",
        retryable=worst == "hold" and any(ruling.retryable for ruling in active),
        findings=findings,
        unchecked=unchecked,
        section=section,
        amend=None if unmended else partial(_amend, signal, changes, set(rulings)),
    )


def _disposition(ruling: Ruling, rules: Rules) -> Disposition:
    """A rule that is set to `low` withholds nothing, and one that is `high` never releases."""
    usual = ruling.instead or VERDICTS[ruling.verdict][0]
    if not ruling.notes:
        return usual
    severity = rules.by_type[ruling.verdict].severity
    if severity == "low":
        return "release"
    return "hold" if usual == "release" and severity in ("critical", "high") else usual


def _adjusted(before: float | None, rulings: list[Ruling], max_penalty: int) -> float | None:
    if before is None:
        return None
    if any(ruling.verdict == "CONFIRMED_HALLUCINATION" for ruling in rulings):
        return 0
    steps = [VERDICTS[ruling.verdict][1] for ruling in rulings]
    penalty = sum(step for step in steps if step < 0)
    change = max(penalty, -max_penalty) if penalty else max(steps, default=0)
    return round(min(max(before + change, 0), 100), 2)


def _action(worst: Disposition, rulings: list[Ruling]) -> Action:
    if worst in ("hold", "remove"):
        return "pending_review" if worst == "hold" else "removed"
    actions = {VERDICTS[ruling.verdict][2] for ruling in rulings if ruling.notes}
    return next((action for action in _MOST_TELLING if action in actions), "flag_cleared")


def _findings(ruling: Ruling, rules: Rules) -> list[Finding]:
    return [
        rules.finding(
            ruling.verdict,
            note.message,
            span=note.span,
            replacement=note.replacement,
            expected=note.expected,
            evidence=list(note.evidence),
        )
        for note in ruling.notes
    ]


def _merged(parts: list[Json]) -> Json:
    """Later values win, but lists are joined."""
    merged: Json = {}
    for name, value in (item for part in parts for item in part.items()):
        if isinstance(value, list):
            had = listed(merged.get(name))
            value = had + [item for item in value if item not in had]
        merged[name] = value
    return merged


def _amend(signal: SignalEvent, changes: Json, settled: set[str], draft: Json) -> None:
    """Makes the changes in the shape in which the signal came, and drops the settled flags."""
    for name, value in changes.items():
        pointer = signal.pointer(name) if name in SPELLINGS else f"/{name}"
        if name == "psrt":
            share = pointer.endswith("composite") and at(draft, pointer) != signal.psrt
            value = round(value / 100, 4) if share else int(value) if value % 1 == 0 else value
        elif isinstance(value, list):
            value = _merged([{name: listed(at(draft, pointer))}, {name: value}])[name]
        _put(draft, pointer, value)
    for pointer in FLAG_LISTS:
        if flags := listed(at(draft, pointer)):
            _put(draft, pointer, [flag for flag in flags if flag_type(flag) not in settled])


def _put(draft: Json, pointer: str, value: object) -> None:
    parent, _, key = pointer.rpartition("/")
    at(draft, parent)[key] = value
