"""Sums outcomes and reviews up for the upstream evaluator."""

import asyncio
from collections import Counter, defaultdict

from factsieve.feedback.flags import Raised, flag_record, is_confirmed
from factsieve.feedback.history import History
from factsieve.feedback.sources import Pages
from factsieve.settings.feedback import Feedback
from factsieve_schemas.feedback import (
    Advice,
    FlagRecord,
    Review,
    SignalOutcome,
    SourceRecord,
    Weights,
)

# So that the advice fits one record.
_MOST_SOURCES, _MOST_FLAGS = 2000, 100

Judged = list[tuple[SignalOutcome, bool | None]]
"""Outcomes, each with whether a reviewer accepted the signal."""


async def advise(history: History) -> Advice:
    """Works on a copy of the history, off the loop."""
    outcomes, reviews = [*history.outcomes.records.values()], [*history.reviews.records.values()]
    return await asyncio.to_thread(_advice, outcomes, reviews, {**history.pages}, history.settings)


def _advice(
    outcomes: list[SignalOutcome],
    reviews: list[Review],
    pages: dict[str, Pages],
    settings: Feedback,
) -> Advice:
    accepted = {review.event_digest: review.accepted for review in reviews}
    in_order = sorted(outcomes, key=lambda outcome: outcome.event_digest)
    judged = [(outcome, accepted.get(outcome.event_digest)) for outcome in in_order]
    return Advice(
        outcomes=len(outcomes),
        reviews=len(reviews),
        sources=_sources(outcomes, pages, settings),
        flags=_flags(judged, settings),
        psrt=_weights(judged, settings.advice.min_weight_outcomes),
    )


def _sources(
    outcomes: list[SignalOutcome], pages: dict[str, Pages], settings: Feedback
) -> dict[str, SourceRecord]:
    cited = Counter(outcome.domain for outcome in outcomes if outcome.domain)
    supported = Counter(outcome.domain for outcome in outcomes if outcome.supported)
    reviewed = dict.fromkeys(cited, Pages()) | pages
    ranked = sorted(reviewed, key=lambda domain: (-sum(reviewed[domain]), -cited[domain], domain))
    return {
        domain: SourceRecord(
            cited=cited[domain],
            supported=supported[domain],
            sound=reviewed[domain].sound,
            faulty=reviewed[domain].faulty,
            tier_shift=reviewed[domain].tier_shift(settings.tiers),
        )
        for domain in ranked[:_MOST_SOURCES]
    }


def _flags(judged: Judged, settings: Feedback) -> dict[str, FlagRecord]:
    raised = defaultdict(list)
    for outcome, accepted in judged:
        for flag in outcome.flags:
            confirmed = is_confirmed(outcome.verdicts.get(flag), accepted)
            raised[flag].append(Raised(confirmed, outcome.psrt))
    commonest = sorted(raised, key=lambda flag: (-len(raised[flag]), flag))[:_MOST_FLAGS]
    return {flag: flag_record(raised[flag], settings.advice) for flag in commonest}


def _weights(judged: Judged, at_least: int) -> Weights | None:
    settled = [
        (outcome.psrt_components, outcome.psrt, sound)
        for outcome, accepted in judged
        if outcome.psrt is not None and (sound := _is_sound(outcome, accepted)) is not None
    ]
    if len(settled) < at_least:
        return None
    from factsieve.feedback.weights import Example, refit  # NumPy, only once it is needed

    return refit([Example(*example) for example in settled], at_least)


def _is_sound(outcome: SignalOutcome, accepted: bool | None) -> bool | None:
    if accepted is not None or outcome.review:
        return accepted
    return outcome.decision != "block" and not any(map(is_confirmed, outcome.verdicts.values()))
