"""Finds an instruction that the source gives only in order to forbid it, or to warn of it."""

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.wording import pattern
from factsieve.text.negation import is_negated
from factsieve.text.words import stems


def forbidding(case: Case) -> Passage | None:
    """The passage that has all of a claim's words, if every such passage stands against it."""
    words = set(stems(case.text))
    if len(words) < 2 or any(map(is_negated, (case.text, case.claim.context))):
        return None
    having = [passage for passage in case.closest if words <= set(stems(passage.own))]
    against = [one for one in having if _is_listed(case, one) or _is_warned_of(case, one, words)]
    return against[0] if against and against == having else None


def _is_listed(case: Case, passage: Passage) -> bool:
    """An answer may list the same under a title of its own, or if asked what is banned."""
    asked = case.corpus.question.text
    is_framed = case.claim.context or is_negated(asked) or _says("asks_for_bans", asked)
    return passage.sentence.is_forbidden and not is_negated(passage.own) and not is_framed


def _is_warned_of(case: Case, passage: Passage, words: set[str]) -> bool:
    """As "Open the charger" is by "Opening the charger may cause a shock"."""
    harm = pattern("harms").search(passage.own)
    deed = passage.own[: harm.start()] if harm else ""
    if not _says("supposes", deed) or is_negated(deed) or not words <= set(stems(deed)):
        return False
    return _says("orders", case.text) or (
        not case.text.partition(" ")[0].endswith("ing") and stems(case.text)[0] == stems(deed)[0]
    )


def _says(name: str, text: str) -> bool:
    return pattern(name).search(text) is not None
