"""What other sources add to a signal: themselves, and their specifics."""

from factsieve.grounding import overlap
from factsieve.signals.deciding.rulings import Note, Ruling
from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.inquiry import LISTED_SOURCES, Inquiry
from factsieve.signals.reading.specifics import A_FEW, figures, names, specifics
from factsieve_schemas import Evidence

SPECIFICS = "specifics"

_MOST_SPECIFICS = 3
_LEAD_SENTENCES = 4


def new_specifics(inquiry: Inquiry, accounts: list[Account]) -> list[Evidence]:
    """Sentences on the signal's matter with a figure, or a name and more, that it lacks."""
    known = inquiry.claims.text
    found: list[Evidence] = []
    for account in accounts:
        for sentence in _on_the_matter(account):
            if len(found) < _MOST_SPECIFICS and _adds_to(known, sentence):
                found.append(account.quote(sentence))
                known += f"\n{sentence}"
    return found


def enriched(verdict: str, inquiry: Inquiry, message: str, others: list[Account]) -> Ruling:
    """A ruling that adds these sources. If the signal lists one already, nothing is left to do."""
    evidence = [account.evidence() for account in others]
    if any(account.page.url in inquiry.listed for account in others):
        return Ruling(verdict, evidence=evidence, instead="release")
    sources = [
        {
            "url": account.page.url,
            "source": next(iter(account.publisher.names), account.publisher.domain),
            "tier": account.publisher.tier,
            "published_at": account.page.published and account.page.published.isoformat(),
        }
        for account in others
    ]
    found = Ruling(verdict, [Note(message, evidence=tuple(evidence))])
    found.changes, found.learnt = {LISTED_SOURCES: sources}, {"added_sources": sources}
    return found


def add_specifics(found: Ruling, sentences: list[Evidence]) -> None:
    if quotes := [sentence.model_dump() for sentence in sentences]:
        found.changes[SPECIFICS], found.learnt["added_specifics"] = quotes, quotes


def _on_the_matter(account: Account) -> list[str]:
    """The passage that backs the lead, and what follows it in an article that is about it."""
    lead, sentences = account.lead, account.article.sentences
    if (place := account.article.place_of(lead.passage)) is None:
        return []
    if place < _LEAD_SENTENCES:
        following = sentences[1 : place + _LEAD_SENTENCES]
    else:
        nearby = sentences[place + 1 : place + _LEAD_SENTENCES]
        following = [s for s in nearby if overlap(lead.statement.text, s) >= 0.2]
    return list(dict.fromkeys((sentences[place], *following)))


def _adds_to(known: str, sentence: str) -> bool:
    had = figures(known)
    telling = [figure for figure in figures(sentence) if figure.unit or figure.value > A_FEW]
    if any(not any(map(figure.equals, had)) for figure in telling):
        return True
    kinds = specifics(sentence)
    new_actor = "actor" in kinds - specifics(known) or any(n not in known for n in names(sentence))
    return new_actor and {"actor", "date"} <= kinds
