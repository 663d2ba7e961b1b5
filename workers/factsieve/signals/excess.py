"""Finds where a statement is surer, or more sweeping, than the page behind it."""

import re
from dataclasses import dataclass
from typing import Literal

from factsieve.grounding import overlap
from factsieve.signals.article import Article
from factsieve.signals.specifics import figures
from factsieve.signals.wording import WORDING, clauses, phrases, says
from factsieve.text.negation import negates
from factsieve.text.patterns import is_hangul
from factsieve.text.words import stems

_GOVERNED_WORDS = 6
_ABOUT_THE_SAME, _MOST_OF_IT = 0.34, 0.6


@dataclass(frozen=True, slots=True)
class Excess:
    """`claimed` is the statement's wording, if any is to blame, and `found` the page's."""

    kind: Literal["certainty", "ceiling", "scope"]
    claimed: str = ""
    found: str = ""

    @property
    def minor(self) -> bool:
        return self.kind != "scope"


def find_excesses(
    statement: str, passages: list[str], article: Article, supported: bool, flagged: bool
) -> list[Excess]:
    """`passages` are the page's sentences that are nearest to the statement, the nearest first."""
    if not passages:
        return []
    found = (
        _scope(statement, passages, article, supported)
        or (_one_site(statement, passages[0]) if flagged else None),
        _certainty(statement, passages[0], flagged) or _condition(statement, passages[0]),
        _ceiling(statement, passages[0]),
    )
    return [excess for excess in found if excess]


def limit_in(text: str) -> str:
    """The words by which a text says that its findings are narrow or early."""
    found = phrases("not_in_people").search(text) or phrases("limited").search(text)
    return found[0].strip() if found else ""


def _scope(statement: str, passages: list[str], article: Article, supported: bool) -> Excess | None:
    sweeping, limit = _unbacked_sweep(statement, passages), limit_in(article.text)
    if sweeping and ((limit and not limit_in(statement)) or not supported):
        return Excess("scope", sweeping, limit)
    if says(statement, "possible", "cautious") or limit_in(statement):
        return None
    if animals := phrases("not_in_people").search(passages[0]):
        return Excess("scope", found=animals[0].strip())
    cause, link = phrases("causation").search(statement), phrases("association").search(passages[0])
    if cause and link and not says(passages[0], "causation") and not says(statement, "association"):
        return Excess("scope", cause[0], link[0])
    return None


def _one_site(statement: str, passage: str) -> Excess | None:
    """What the page found at one school or shop, told without it."""
    site = phrases("one_site").search(passage)
    return Excess("scope", found=site[0]) if site and not overlap(site[0], statement) else None


def _unbacked_sweep(statement: str, passages: list[str]) -> str:
    for kind, entry in WORDING["sweeping"].items():
        words = phrases("sweeping", kind)
        patterns = [words, phrases("sweeping", kind, "also")] if "also" in entry else [words]
        claimed = next((m for m in words.finditer(statement) if not _negated(m)), None)
        backing = (m for text in passages for pattern in patterns for m in pattern.finditer(text))
        if claimed and all(map(_negated, backing)):
            return claimed[0]
    return ""


def _negated(match: re.Match[str]) -> bool:
    return negates(match.string, *match.span())


def _certainty(statement: str, passage: str, flagged: bool) -> Excess | None:
    if says(statement, "possible", "cautious"):
        return None
    kinds = ["possible"]
    if not says(statement, "forecast", "planned"):
        if not says(statement, "certain") or statement.rstrip(".").endswith(("했다", "됐다")):
            kinds += ["planned"] if flagged and says(passage, "planned") else []
        if flagged and not says(statement, "attributed"):
            kinds.append("forecast")
    for kind in kinds:
        for hedge in phrases(kind).finditer(passage):
            if overlap(_governed(hedge), statement) >= _ABOUT_THE_SAME:
                return Excess("certainty", found=hedge[0])
    return None


def _governed(hedge: re.Match[str]) -> str:
    """The words that a hedge is about: in English those after it, in Korean those before."""
    text = hedge.string
    if is_hangul(hedge[0][0]):
        words = clauses(text[: hedge.start()])[-1].split()[-_GOVERNED_WORDS:]
    else:
        words = clauses(text[hedge.end() :])[0].split()[:_GOVERNED_WORDS]
    governed = " ".join(words)
    return governed if stems(governed) else text


def _condition(statement: str, passage: str) -> Excess | None:
    """What the page says will happen only if something else does."""
    condition = phrases("conditional").search(passage)
    if condition is None or says(statement, "conditional", "possible", "cautious"):
        return None
    before, after = passage[: condition.start()], passage[condition.end() :]
    follows = is_hangul(condition[0].strip()[0]) or not before.strip()
    outcome = after if follows else clauses(before.rstrip(", "))[-1]
    depends = overlap(statement, outcome) >= _MOST_OF_IT
    return Excess("certainty", found=condition[0].strip()) if depends else None


def _ceiling(statement: str, passage: str) -> Excess | None:
    """A figure that the page gives only as "up to"."""
    given = figures(passage)
    for claimed in figures(statement):
        same = [figure for figure in given if claimed.equals(figure)]
        if same and not claimed.bound and all(figure.bound == "max" for figure in same):
            found = f"up to {passage[same[0].start : same[0].end]}"
            return Excess("ceiling", statement[claimed.start : claimed.end], found)
    return None
