"""Can a vague signal be made concrete, or do several sources see its trend?"""

from factsieve.signals.checks.corroboration import confirming, unsearched
from factsieve.signals.checks.enrichment import SPECIFICS, add_specifics, new_specifics
from factsieve.signals.deciding.rulings import Note, Ruling, ruling
from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.independence import independent
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.signals.evidence.publishers import WEAKEST
from factsieve.signals.evidence.relatedness import sees_the_trend


async def check_vagueness(inquiry: Inquiry, cited: Account | None) -> Ruling:
    own = [cited] if cited and cited.same_matter else []
    if getattr(inquiry.signal, SPECIFICS, None) and not inquiry.is_vague:
        return Ruling("ENRICHABLE", instead="release")
    if found := await inquiry.compute(_with_specifics, inquiry, own):
        return found
    if not inquiry.is_vague:
        return Ruling("ENRICHABLE", evidence=[a.evidence() for a in own], instead="release")
    survey = await inquiry.survey()
    if found := await inquiry.compute(_with_specifics, inquiry, confirming(survey, cited)):
        return found
    others = [account for account in survey.accounts if await sees_the_trend(inquiry, account)]
    witnesses = await inquiry.compute(independent, own + others)
    evidence = [account.evidence() for account in witnesses]
    if len(witnesses) > 1 and any(account.publisher.tier < WEAKEST for account in witnesses):
        trend = {"trend": True}
        return Ruling("VALID_TREND_SIGNAL", evidence=evidence, changes=trend, learnt=trend)
    if survey.outage:
        return unsearched(survey)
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
