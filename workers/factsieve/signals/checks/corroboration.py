"""The checks that ask other sources: fabrication, and the quality of the source."""

from factsieve.signals.checks.enrichment import add_specifics, enriched, new_specifics
from factsieve.signals.deciding.rulings import Ruling, ruling
from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.independence import independent, quotes
from factsieve.signals.evidence.inquiry import Inquiry, Survey
from factsieve.signals.evidence.publishers import REPUTABLE, WEAKEST

_SAME_EVENT_DAYS = 90


async def check_fabrication(inquiry: Inquiry, cited: Account | None) -> Ruling:
    return await inquiry.compute(_fabrication, inquiry, cited, await inquiry.survey())


def _fabrication(inquiry: Inquiry, cited: Account | None, survey: Survey) -> Ruling:
    """The cited page is one of the two sources, if it confirms."""
    own = [cited] if cited and cited.confirms else []
    others = independent(own + confirming(survey, cited))[len(own) :]
    rivals = [a for a in _contemporary(survey, cited) if a.same_matter and a.conflicts]
    best = min((account.publisher.tier for account in own + others), default=WEAKEST)
    if rival := next((a for a in rivals if a.publisher.tier <= max(best, REPUTABLE)), None):
        standing = next(standing for standing in rival.standings if standing.conflicts)
        message = f"Another source differs: {standing.judgement.explanation}."
        span = standing.statement.span
        return ruling("PARTIAL_VERIFICATION", message, rival.evidence(standing), span=span)
    if len(own + others) > 1:
        message = f"{len(own + others)} independent sources confirm the signal."
        found = enriched("VERIFIED_WITH_ENRICHMENT", inquiry, message, others)
        if found.changes:
            add_specifics(found, new_specifics(inquiry, own + others))
        return found
    if survey.outage:
        return unsearched(survey)
    evidence = [account.evidence() for account in own + others]
    if not others and inquiry.is_vague:
        message = "No other source confirms the signal, and it has no specifics: remove it."
        return ruling("HIGH_FABRICATION_RISK", message, *evidence)
    message = f"{'Only one independent' if evidence else 'No'} source confirms the signal."
    return ruling("PARTIAL_VERIFICATION", message, *evidence)


async def check_quality(inquiry: Inquiry, cited: Account | None) -> Ruling:
    if (
        cited
        and cited.publisher.tier <= REPUTABLE
        and await inquiry.compute(lambda: cited.confirms)
    ):
        return Ruling("VERIFIED_CROSS_SOURCE", evidence=[cited.evidence()], instead="release")
    return await inquiry.compute(_quality, inquiry, cited, await inquiry.survey())


def _quality(inquiry: Inquiry, cited: Account | None, survey: Survey) -> Ruling:
    """A weak source that copied a good one takes nothing from it; being quoted by one does."""
    reputable = [
        account
        for account in confirming(survey, cited)
        if account.publisher.tier <= REPUTABLE and not (cited and quotes(account, cited))
    ]
    if reputable:
        message = f"A tier {reputable[0].publisher.tier} source confirms the signal."
        return enriched("VERIFIED_CROSS_SOURCE", inquiry, message, independent(reputable))
    if survey.outage:
        return unsearched(survey)
    evidence = [account.evidence() for account in survey.accounts if account.same_matter]
    message = "No tier 1 or 2 source confirms the signal."
    return ruling("UNVERIFIED_FROM_LOW_SOURCE", message, *evidence)


def _contemporary(survey: Survey, cited: Account | None) -> list[Account]:
    """A page from another season reports another event, however alike."""
    when = cited and cited.page.published
    return [
        account
        for account in survey.accounts
        if account is not cited
        and not (
            when
            and account.page.published
            and abs((account.page.published - when).days) > _SAME_EVENT_DAYS
        )
    ]


def confirming(survey: Survey, cited: Account | None) -> list[Account]:
    return [account for account in _contemporary(survey, cited) if account.confirms]


def unsearched(survey: Survey) -> Ruling:
    found = ruling("INCONCLUSIVE", f"Other sources could not be asked: {survey.outage}.")
    found.retryable = survey.may_improve
    return found
