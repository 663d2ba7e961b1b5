"""The summary as JSON and as a text log, line by line so that neither is ever whole in memory."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from factsieve.feedback.marking import describe_source
from factsieve.summary.tally import OUTCOMES, RESULTS, Tally, result_of
from factsieve_schemas import Json, SignalResult, Verdict


def json_lines(tally: Tally, verdicts: Iterable[Verdict]) -> Iterator[str]:
    """The lines of one JSON object: the counts, and then a line for each signal."""
    yield json.dumps(_counts(tally), ensure_ascii=False, indent=2).removesuffix("\n}") + ","
    yield '  "signals": ['
    left = tally.signals.total
    for verdict in filter(result_of, verdicts):
        left -= 1
        yield f"    {json.dumps(_entry(verdict), ensure_ascii=False)}{',' if left else ''}"
    yield "  ]\n}"


def _counts(tally: Tally) -> Json:
    signals = tally.signals
    before, after = signals.mean_psrt or (None, None)
    actions = ("removed", "downgraded", "corrected", "enriched", "pending_review")
    return {
        "verification_date": tally.period,
        "total_events": tally.outcomes.total(),
        "events": {
            kind: {outcome: counts[outcome] for outcome in OUTCOMES}
            for kind, counts in sorted(tally.by_kind.items())
        },
        "reviewed": tally.reviewed,
        "findings": dict(tally.findings.most_common()),
        "total_signals": signals.total,
        "total_flagged_signals": signals.flagged,
        "verification_results": {"confirmed_hallucinations": signals.hallucinations}
        | {result: signals.results[result] for result in RESULTS},
        "summary": {
            "hallucination_rate": signals.hallucination_rate,
            "false_positive_rate": signals.false_alarm_rate,
            "action_breakdown": {action: signals.actions[action] for action in actions}
            | {"cleared": signals.actions["flag_cleared"]},
            "flags": {flag: asdict(count) for flag, count in sorted(signals.flags.items())},
            "mean_psrt": {"before": before, "after": after},
            "duplicates": signals.duplicates,
        },
    }


def _entry(verdict: Verdict) -> Json:
    signal = verdict.signal or SignalResult(verdicts={}, action="pending_review")
    searched = any(not source.cited for source in signal.sources_checked)
    return {
        "signal_id": verdict.event_id,
        "verdict_id": verdict.id,
        "original_flags": [{"type": f.type, "severity": f.severity} for f in signal.original_flags],
        "verification": {
            "method": "cross_source_verification" if searched else "source_verification",
            "sources_checked": [source.url for source in signal.sources_checked],
            "findings": " ".join(finding.message for finding in verdict.findings),
            "verdict": _main_verdict(verdict, signal),
            "verdicts": signal.verdicts,
            "confidence": signal.psrt_after,
        },
        "action_taken": {
            "type": signal.action,
            "pSRT_adjustment": _adjustment(signal),
            "note": _note(verdict),
        },
        "enriched_data": signal.enriched_data,
    }


def _main_verdict(verdict: Verdict, signal: SignalResult) -> str:
    """The verdict of a flag that was raised, unless another check found a fault."""
    names = list(signal.verdicts.values())
    faults = [finding.type for finding in verdict.findings if finding.type in names]
    raised = [signal.verdicts[f.type] for f in signal.original_flags if f.type in signal.verdicts]
    return next(iter(faults + raised + names), "INCONCLUSIVE")


def _adjustment(signal: SignalResult) -> str | None:
    if signal.psrt_before is None or signal.psrt_after is None:
        return None
    return f"{round(signal.psrt_after - signal.psrt_before, 2):+g}"


def _note(verdict: Verdict) -> str:
    notes = [verdict.outcome + (f" by {verdict.reviewed_by}" if verdict.reviewed_by else "")]
    if verdict.signal and verdict.signal.duplicate_of:
        notes.append(f"rewords {verdict.signal.duplicate_of}")
    return ", ".join(notes)


def log_lines(verdicts: Iterable[Verdict]) -> Iterator[str]:
    """A line for each event, and under it what was checked and found. They hold users' text."""
    for verdict in verdicts:
        at = verdict.created_at.astimezone().isoformat(timespec="seconds")
        yield f"{at} {verdict.kind or 'unknown'} {verdict.event_id}: {_note(verdict)}"
        if signal := verdict.signal:
            yield from (f"    {flag}: {result}" for flag, result in signal.verdicts.items())
            yield from (f"    {describe_source(source)}" for source in signal.sources_checked)
            change = _adjustment(signal)
            yield f"    action: {signal.action}" + (f", pSRT {change}" if change else "")
        yield from (f"    {finding.type}: {finding.message}" for finding in verdict.findings)
