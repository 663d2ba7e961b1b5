"""Turns an audit into the six-item score, the grade and the decision."""

from itertools import groupby
from typing import Any

from factsieve.packaged import packaged
from factsieve.reports.audit import Audit
from factsieve.reports.reading.figures import Figure
from factsieve.verifier import Outcome
from factsieve_schemas import Decision, ReportResult, Span
from factsieve_schemas.report import Comparison, ScoredItem

_MOST_DETAILS = 20


def _table() -> Any:
    return packaged("reports/score.yaml")


def outcome_of(audit: Audit) -> Outcome:
    """A report that only missing data keeps from a release is held: no author can fix that."""
    items = _items(audit)
    on_merit = _decision(audit, items)
    missing = audit.reading.data.missing
    for role, cause in missing.items():
        item = items[_table()["needs"][role]]
        item.score, item.details = 0, [cause, *item.details]
    for cause in dict.fromkeys(missing.values()):
        audit.report("DATA_MISSING", None, audit.say("data_missing", cause=cause))
    decision = _decision(audit, items)
    causes = [*audit.holds]
    if decision != on_merit and (on_merit == "release" or decision == "block"):
        causes = causes or [*dict.fromkeys(missing.values())]
    is_held = bool(causes) and on_merit != "block"
    if is_held:
        decision = "block"
        audit.report("NOT_VERIFIED", None, audit.say("held", cause="; ".join(causes)))
    _list_unchecked(audit)
    audit.findings.sort(key=lambda finding: finding.span.start if finding.span else -1)
    return Outcome(
        decision,
        review=is_held,
        findings=audit.findings,
        unchecked=audit.unchecked,
        section=_result(audit, items, decision),
        versions={f"data:{name}": version for name, version in audit.reading.data.versions.items()},
    )


def _list_unchecked(audit: Audit) -> None:
    """Every figure that no check settled. Neighbours with no cause of their own go as one."""

    def cause(figure: Figure) -> tuple[object, str]:
        if figure in audit.checked:
            return None, ""
        own = audit.passed_over.get(figure)
        return (figure, own) if own else (figure.block, "")

    usual = audit.say("not_about_data")
    for (key, reason), run in groupby(audit.reading.figures, cause):
        if key and (figures := [*run]):
            audit.leave_unchecked((figures[0].start, figures[-1].end), reason or usual)
    for tag in audit.reading.tags.with_rates():
        audit.leave_unchecked(tag.place, audit.say("in_tag"))
    for place in audit.reading.unread:
        audit.leave_unchecked(place, audit.say("in_code"))


def _items(audit: Audit) -> dict[str, ScoredItem]:
    items = {name: ScoredItem(score=most, max=most) for name, most in _table()["items"].items()}
    for type, finding in audit.charges:
        for name, cost in _table()["costs"].get(type, {}).items():
            item = items[name]
            item.score = max(item.score - cost, 0)
            if len(item.details) < _MOST_DETAILS:
                item.details.append(finding.message)
    return items


def _total(items: dict[str, ScoredItem]) -> int:
    return sum(item.score for item in items.values())


def _decision(audit: Audit, items: dict[str, ScoredItem]) -> Decision:
    if _total(items) < _table()["block_under"]:
        return "block"
    is_sound = (
        _total(items) >= _table()["release_from"]
        and items["source_completeness"].score > 0
        and not audit.has_wrong_figure
        and not any(finding.severity in ("critical", "high") for finding in audit.findings)
    )
    return "release" if is_sound else "rewrite"


def _result(audit: Audit, items: dict[str, ScoredItem], decision: Decision) -> ReportResult:
    score = _total(items)
    audit.counts.checked = len(audit.checked)
    audit.counts.passed_over = len(audit.reading.figures) - len(audit.checked)
    comparisons = _listed(audit.comparisons, audit.limits.max_comparisons)
    return ReportResult(
        verified=decision == "release",
        confidence_score=score,
        grade=next(grade for grade, least in _table()["grades"].items() if score >= least),
        verifications=items,
        recommendations=_recommendations(audit),
        language=audit.language,
        figures=audit.counts,
        comparisons=comparisons,
        comparisons_omitted=len(audit.comparisons) - len(comparisons),
        sources=_sources(audit),
    )


def _listed(comparisons: list[Comparison], most: int) -> list[Comparison]:
    agreeing = [comparison for comparison in comparisons if comparison.agrees]
    differing = [comparison for comparison in comparisons if not comparison.agrees]
    return sorted(differing + agreeing[:most], key=lambda comparison: comparison.start)


def _sources(audit: Audit) -> list[Span]:
    first: dict[str, Span] = {}
    for tag in audit.reading.tags.all:
        if (written := audit.reading.document.text[tag.start : tag.end]) not in first:
            first[written] = audit.reading.span(*tag.place)
    return sorted(first.values(), key=lambda span: span.start)


def _recommendations(audit: Audit) -> list[str]:
    """One for each kind of fault, the gravest first."""
    types = {finding.type for finding in audit.findings}
    return [
        audit.say(f"advice_{key}")
        for key, causes in _table()["advice"].items()
        if types.intersection(causes)
    ]
