"""Finds the statements that copy their page, or all but its "may", and so need no model."""

import re

from factsieve.grounding import Judgement, Quote, Reason
from factsieve.signals.reading.article import Article
from factsieve.signals.reading.claims import Claims, Statement
from factsieve.signals.reading.wording import said
from factsieve.text.negation import find_negations

_CERTAIN = re.compile(r"\bwill\b|것이다")
_POSSIBLE = ("may", "might", "could", "수 있다", "수도 있다")


def copies(claims: Claims, article: Article) -> dict[Statement, Judgement]:
    found: dict[Statement, Judgement] = {}
    for rest in (list(claims.statements), [claims.headline] if claims.headline else []):
        cut_short = bool(rest) and rest[-1] is not claims.headline and rest[-1].is_cut_short
        while rest:
            count, place = article.copied([each.written for each in rest], cut_short)
            passage, is_cut = article.sentence(place), cut_short and count == len(rest)
            if not (is_cut and rest[0] is claims.lead and _may_take_back(passage, rest[-1].text)):
                quotes = (Quote(article.page.url, passage),)
                found |= dict.fromkeys(rest[:count], Judgement("supported", 1, "rules", 1, quotes))
                if claims.lead in rest[:count] and (denial := _denial(claims, article, place)):
                    found[claims.lead] = denial
            if not count and (surer := _surer(rest[0].text, article)):
                found[rest[0]] = surer
            rest = rest[count or 1 :]
    return found


def _surer(text: str, article: Article) -> Judgement | None:
    """Refutes a copy that has "will" in place of the page's "may"."""
    if certain := _CERTAIN.search(text):
        for possible in _POSSIBLE:
            count, place = article.copied([_CERTAIN.sub(possible, text, count=1)])
            if count:
                quotes = (Quote(article.page.url, article.sentence(place)),)
                reasons = (Reason("meaning", certain[0], possible),)
                return Judgement("unsupported", 0, "rules", 1, quotes, reasons, (certain.span(),))
    return None


def _may_take_back(whole: str, start: str) -> bool:
    """Whether the rest of a sentence that a crawler cut may undo what its start says."""
    rest = whole[len(start.rstrip(".…")) :]
    limited = said(rest, "denial", "hedge", "limited") or find_negations(rest)
    return bool(limited) or (start[-1].isdigit() and bool(rest.strip(".")))


def _denial(claims: Claims, article: Article, place: int) -> Judgement | None:
    """A fact check states a claim baldly, and then denies it."""
    after = article.sentence(place + 1)
    is_bald = not said(claims.lead.text, "attributed", "hearsay") and not said(
        claims.text, "denial"
    )
    if is_bald and said(after, "denies_it"):
        quotes, reasons = (Quote(article.page.url, after),), (Reason("meaning", conflict=True),)
        return Judgement("unsupported", 0, "rules", 1, quotes, reasons, sure=False)
    return None
