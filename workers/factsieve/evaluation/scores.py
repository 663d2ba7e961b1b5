"""Precision and recall of withholding: a bad event that is not released is a catch."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import sqrt
from typing import Self

from pydantic import BaseModel

from factsieve.evaluation.cases import Case
from factsieve.evaluation.trials import Result, Trial

_Z_95 = 1.96


class Share(BaseModel):
    """A share of a count, with its 95% Wilson interval."""

    value: float
    low: float
    high: float

    @classmethod
    def of(cls, part: int, whole: int) -> Self | None:
        if not whole:
            return None
        middle, size = part + _Z_95**2 / 2, whole + _Z_95**2
        reach = _Z_95 * sqrt(part * (whole - part) / whole + _Z_95**2 / 4)
        low, high = max(0, (middle - reach) / size), min(1, (middle + reach) / size)
        return cls(value=part / whole, low=low, high=high)


class Score(BaseModel):
    """A measure is null when no event bears on it."""

    events: int
    caught: int
    bad_released: int
    good_withheld: int
    held: int
    as_expected: int
    precision: Share | None
    recall: Share | None
    f1: float | None
    llm: dict[str, int] | None = None
    """For a trial with an LLM, the `requests` that it took and their `bytes`."""

    @classmethod
    def of(cls, outcomes: Sequence[tuple[Case, str]]) -> Self:
        counts = Counter((case.bad, outcome != "release") for case, outcome in outcomes)
        caught, missed, alarms = counts[True, True], counts[True, False], counts[False, True]
        weight = 2 * caught + missed + alarms
        return cls(
            events=len(outcomes),
            caught=caught,
            bad_released=missed,
            good_withheld=alarms,
            held=sum(outcome == "hold" for _, outcome in outcomes),
            as_expected=sum(case.is_met_by(outcome) for case, outcome in outcomes),
            precision=Share.of(caught, caught + alarms),
            recall=Share.of(caught, caught + missed),
            f1=2 * caught / weight if weight else None,
        )


class Firings(BaseModel):
    """On how many bad and how many good events a type of finding appeared."""

    bad: int
    good: int


class Mistake(BaseModel):
    place: str
    event_id: str
    expected: str
    got: str
    findings: list[str]


class Evaluation(BaseModel):
    """`not_verified` counts, by cause, the events that were held because no check could finish."""

    overall: Score
    kinds: dict[str, Score]
    trials: dict[str, dict[str, Score]]
    findings: dict[str, Firings]
    mistakes: list[Mistake]
    not_verified: dict[str, int]
    versions: dict[str, str]

    @classmethod
    def of(
        cls, results: Sequence[Result], sent: Mapping[Trial, Counter[str]] | None = None
    ) -> Self:
        outcomes = [(result.case, result.verdict.outcome) for result in results]
        kinds = sorted({case.kind for case, _ in outcomes})
        found = [finding for result in results for finding in result.verdict.findings]
        return cls(
            overall=Score.of(outcomes),
            kinds={kind: Score.of([o for o in outcomes if o[0].kind == kind]) for kind in kinds},
            trials=_trials(results, sent or {}),
            findings=_firings(results),
            mistakes=_mistakes(results),
            not_verified=Counter(f.message for f in found if f.type == "NOT_VERIFIED"),
            versions={k: v for result in results for k, v in result.verdict.versions.items()},
        )

    def shortfalls(self, min_precision: float, min_recall: float) -> list[str]:
        """Why the floors are not met. Holding everything unchecked must not pass for recall."""
        measures = {
            "precision": (self.overall.precision, min_precision),
            "recall": (self.overall.recall, min_recall),
        }
        reasons = [
            f"{name} is {f'{share.value:.3f}' if share else 'unknown'}, and must reach {floor:g}"
            for name, (share, floor) in measures.items()
            if (share.value if share else 0) < floor
        ]
        if (min_precision or min_recall) and self.not_verified:
            reasons.append("some events could not be verified")
        return reasons


def _trials(
    results: Iterable[Result], sent: Mapping[Trial, Counter[str]]
) -> dict[str, dict[str, Score]]:
    outcomes: dict[Trial, list[tuple[Case, str]]] = defaultdict(list)
    for result in results:
        for trial, outcome in result.tried.items():
            outcomes[trial].append((result.case, outcome))
    scores: dict[str, dict[str, Score]] = defaultdict(dict)
    for trial, some in outcomes.items():
        score = scores[trial.setting][trial.value] = Score.of(some)
        if trial in sent:
            score.llm = {name: sent[trial][name] for name in ("requests", "bytes")}
    return scores


def _firings(results: Iterable[Result]) -> dict[str, Firings]:
    counts = Counter((name, result.case.bad) for result in results for name in _types(result))
    names = sorted({name for name, _ in counts})
    return {name: Firings(bad=counts[name, True], good=counts[name, False]) for name in names}


def _mistakes(results: Iterable[Result]) -> list[Mistake]:
    """Bad events that were released come first."""
    wrong = [result for result in results if not result.case.is_met_by(result.verdict.outcome)]
    return [
        Mistake(
            place=result.case.place,
            event_id=result.verdict.event_id,
            expected=result.case.expect,
            got=result.verdict.outcome,
            findings=_types(result),
        )
        for result in sorted(wrong, key=lambda result: result.verdict.outcome != "release")
    ]


def _types(result: Result) -> list[str]:
    return list(dict.fromkeys(finding.type for finding in result.verdict.findings))
