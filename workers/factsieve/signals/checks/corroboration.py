"""The checks that ask other sources: fabrication, vagueness and the quality of the source."""

from factsieve.signals.account import Account
from factsieve.signals.enrichment import SPECIFICS, add_specifics, enriched, new_specifics
from factsieve.signals.independence import independent, quotes
from factsieve.signals.inquiry import Inquiry, Survey
from factsieve.signals.publishers import REPUTABLE, WEAKEST
from factsieve.signals.rulings import Note, Ruling, ruling
from factsieve.signals.specifics import specificity

_SAME_EVENT_DAYS = 90
_SAME_TREND_BY_WORDS, _SAME_TREND_BY_MEANING = 0.5, 0.55


def is_vague(inquiry: Inquiry) -> bool:
    return specificity(inquiry.claims.text) < inquiry.toolkit.settings.signals.vague_below


async def check_fabrication(inquiry: Inquiry, cited: Account | None) -> Ruling:
    return await inquiry.compute(_fabrication, inquiry, cited, await inquiry.survey())


def _fabrication(inquiry: Inquiry, cited: Account | None, survey: Survey) -> Ruling:
    """The cited page is one of the two sources, if it confirms."""
    own = [cited] if cited and cited.confirms else []
    others = independent(own + _confirming(survey, cited))[len(own) :]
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
        return _unsearched(survey)
    evidence = [account.evidence() for account in own + others]
    if not others and is_vague(inquiry):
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
        for account in _confirming(survey, cited)
        if account.publisher.tier <= REPUTABLE and not (cited and quotes(account, cited))
    ]
    if reputable:
        message = f"A tier {reputable[0].publisher.tier} source confirms the signal."
        return enriched("VERIFIED_CROSS_SOURCE", inquiry, message, independent(reputable))
    if survey.outage:
        return _unsearched(survey)
    evidence = [account.evidence() for account in survey.accounts if account.same_matter]
    message = "No tier 1 or 2 source confirms the signal."
    return ruling("UNVERIFIED_FROM_LOW_SOURCE", message, *evidence)


async def check_vagueness(inquiry: Inquiry, cited: Account | None) -> Ruling:
    own = [cited] if cited and (cited.backs or cited.same_matter) else []
    if getattr(inquiry.signal, SPECIFICS, None) and not is_vague(inquiry):
        return Ruling("ENRICHABLE", instead="release")
    if found := await inquiry.compute(_with_specifics, inquiry, own):
        return found
    if not is_vague(inquiry):
        return Ruling("ENRICHABLE", evidence=[a.evidence() for a in own], instead="release")
    survey = await inquiry.survey()
    if found := await inquiry.compute(_with_specifics, inquiry, _confirming(survey, cited)):
        return found
    others = [account for account in survey.accounts if await _sees_the_trend(inquiry, account)]
    witnesses = await inquiry.compute(independent, own + others)
    evidence = [account.evidence() for account in witnesses]
    if len(witnesses) > 1 and any(account.publisher.tier < WEAKEST for account in witnesses):
        trend = {"trend": True}
        return Ruling("VALID_TREND_SIGNAL", evidence=evidence, changes=trend, learnt=trend)
    if survey.outage:
        return _unsearched(survey)
    message = "The signal is vague, and no source makes it concrete: remove it."
    return ruling("LOW_VALUE_VAGUE", message, *evidence, span=inquiry.claims.lead.span)


def _with_specifics(inquiry: Inquiry, accounts: list[Account]) -> Ruling | None:
    """Adds the specifics to `specifics`, never to the title or the summary."""
    sentences = new_specifics(inquiry, accounts)
    if not sentences:
        return None
    listed = getattr(inquiry.signal, SPECIFICS, None)
    if isinstance(listed, list) and any(each.model_dump() in listed for each in sentences):
        return Ruling("ENRICHABLE", evidence=sentences, instead="release")
    message = "The sources have specifics that the signal lacks."
    found = Ruling("ENRICHABLE", [Note(message, evidence=tuple(sentences))])
    add_specifics(found, sentences)
    return found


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


def _confirming(survey: Survey, cited: Account | None) -> list[Account]:
    return [account for account in _contemporary(survey, cited) if account.confirms]


async def _sees_the_trend(inquiry: Inquiry, account: Account) -> bool:
    if account.conflicts or account.has_denial:
        return False
    return (
        account.confirms
        or await inquiry.likeness(account) >= _SAME_TREND_BY_MEANING
        or account.relatedness >= _SAME_TREND_BY_WORDS
    )


def _unsearched(survey: Survey) -> Ruling:
    return ruling("INCONCLUSIVE", f"Other sources could not be asked: {survey.outage}.")
