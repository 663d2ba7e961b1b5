"""Counts verdicts, in memory that does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from factsieve.feedback.flags import is_confirmed
from factsieve.feedback.refusals import Refusal
from factsieve_schemas import Verdict

OUTCOMES = ("release", "rewrite", "hold", "block")
RESULTS = {
    "verified_valid": "Valid",
    "downgraded": "Downgraded or corrected",
    "removed": "Removed",
    "pending_review": "Pending review",
}


def result_of(verdict: Verdict) -> str | None:
    """Which of `RESULTS` a signal has. None for another kind, or a record that was no signal."""
    if verdict.kind != "signal" or verdict.unreadable:
        return None
    if verdict.decision == "block":
        return "pending_review" if verdict.review else "removed"
    changed = verdict.signal and verdict.signal.action in ("corrected", "downgraded")
    return "downgraded" if changed else "verified_valid"


@dataclass
class FlagCount:
    flagged: int = 0
    confirmed: int = 0
    false_alarms: int = 0

    @property
    def unsettled(self) -> int:
        return self.flagged - self.confirmed - self.false_alarms


@dataclass
class Signals:
    results: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    flags: defaultdict[str, FlagCount] = field(default_factory=lambda: defaultdict(FlagCount))
    flagged: int = 0
    flagged_but_valid: int = 0
    hallucinations: int = 0
    duplicates: int = 0
    scored: int = 0
    psrt_before: float = 0
    psrt_after: float = 0

    @property
    def total(self) -> int:
        return self.results.total()

    @property
    def hallucination_rate(self) -> str:
        return percent(self.results["removed"], self.total)

    @property
    def false_alarm_rate(self) -> str:
        return percent(self.flagged_but_valid, self.flagged)

    @property
    def mean_psrt(self) -> tuple[float, float] | None:
        """Before and after, over the signals that have both."""
        if not self.scored:
            return None
        return round(self.psrt_before / self.scored, 1), round(self.psrt_after / self.scored, 1)

    def add(self, verdict: Verdict, result: str) -> None:
        self.results[result] += 1
        signal = verdict.signal
        self.actions[signal.action if signal and verdict.decision != "block" else result] += 1
        if signal is None:
            return
        self.flagged += bool(signal.original_flags)
        self.flagged_but_valid += bool(signal.original_flags) and result == "verified_valid"
        self.hallucinations += "CONFIRMED_HALLUCINATION" in signal.verdicts.values()
        self.duplicates += signal.duplicate_of is not None
        accepted = verdict.decision == "release" if verdict.reviewed_by else None
        for flag in {flag.type for flag in signal.original_flags}:
            confirmed = is_confirmed(signal.verdicts.get(flag), accepted)
            self.flags[flag].flagged += 1
            self.flags[flag].confirmed += confirmed is True
            self.flags[flag].false_alarms += confirmed is False
        if signal.psrt_before is not None and signal.psrt_after is not None:
            self.scored += 1
            self.psrt_before += signal.psrt_before
            self.psrt_after += signal.psrt_after


class Tally:
    """Days and hours are local."""

    def __init__(self, verdicts: Iterable[Verdict], day: date | None = None) -> None:
        self.by_kind: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self.by_hour: list[Counter[str]] = [Counter() for _ in range(24)]
        self.findings: Counter[str] = Counter()
        self.reviewed = 0
        self.signals = Signals()
        self._days = {day} if day else set()
        for verdict in verdicts:
            self._add(verdict)

    @property
    def outcomes(self) -> Counter[str]:
        return sum(self.by_kind.values(), Counter())

    @property
    def period(self) -> str:
        """A day, or the first and last with a slash between."""
        days = self._days or {date.today()}
        return "/".join(str(day) for day in sorted({min(days), max(days)}))

    def _add(self, verdict: Verdict) -> None:
        at = verdict.created_at.astimezone()
        self._days.add(at.date())
        self.by_kind[verdict.kind or "unknown"][verdict.outcome] += 1
        self.by_hour[at.hour][verdict.outcome] += 1
        self.findings.update(sorted({finding.type for finding in verdict.findings}))
        self.reviewed += verdict.reviewed_by is not None
        if result := result_of(verdict):
            self.signals.add(verdict, result)


def bounds(day: date) -> tuple[datetime, datetime]:
    """The local midnights before and after a day, which need not be 24 hours apart."""
    start = datetime.combine(day, time())
    try:
        return start.astimezone(), (start + timedelta(days=1)).astimezone()
    except OverflowError, ValueError, OSError:
        raise Refusal(f"the date {day} is out of range") from None


def percent(part: int, whole: int) -> str:
    return f"{part / whole if whole else 0:.1%}"
