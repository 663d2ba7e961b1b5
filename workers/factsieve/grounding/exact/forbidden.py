"""Finds a claim whose words the source has only to deny them, forbid them or warn of them."""

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.wording import pattern
from factsieve.text.negation import find_negations, is_negated
from factsieve.text.words import find_words, stem, stems

# Articles, and the verbs that a contraction such as "aren't" takes with it.
_CARRIERS = frozenset(
    map(
        stem,
        [
            "a",
            "an",
            "the",
            "please",
            "do",
            "does",
            "did",
            "is",
            "are",
            "was",
            "were",
            "can",
            "will",
        ],
    )
)


def forbidding(case: Case) -> Passage | None:
    """The passage that has all of a claim's words, if every such passage stands against it."""
    words = set(stems(case.text))
    if len(words) < 2 or any(map(is_negated, (case.text, case.claim.context))):
        return None
    having = [passage for passage in case.closest if words <= set(stems(passage.own))]
    against = [one for one in having if _is_listed(case, one) or _is_warned_of(case, one, words)]
    return against[0] if against and against == having else None


def denying(case: Case) -> Passage | None:
    """The passage that says just what a claim does with the opposite polarity, if none agrees."""
    words, is_denial = _affirmed(case.text), is_negated(case.text)
    if (
        len(words) < 2
        or is_negated(case.claim.context)
        or len(find_negations(case.text)) != is_denial
    ):
        return None
    having = [one for one in case.closest if set(words) <= set(_affirmed(one.own))]
    against = [one for one in having if _is_opposite(case, one, words, is_denial)]
    return against[0] if against and against == having else None


def _is_opposite(case: Case, passage: Passage, words: list[str], is_denial: bool) -> bool:
    own, context = passage.own, passage.sentence.context
    if is_negated(own) == is_denial or len(find_negations(own)) != (not is_denial):
        return False
    if _says("bans", own):  # What is forbidden "or" something else is forbidden by itself.
        first, _, rest = own.partition(" or ")
        return words == _affirmed(own) or (len(stems(rest)) <= 2 and words == _affirmed(first))
    asked = stems(f"{case.corpus.asked.text} {case.claim.context} {case.text}")
    is_meant = not context or (
        not is_negated(context) and not set(asked).isdisjoint(stems(context))
    )
    return is_meant and not case.claim.context and words == _affirmed(own)


def _affirmed(text: str) -> list[str]:
    """The stems of a text, less its negations. "In" and "on", or "may" and "must", differ."""
    cues = find_negations(text)
    return [
        word.stem
        for word in find_words(text)
        if not (word.stop and (word.stem in _CARRIERS or not word.stem.isascii()))
        and not any(cue.start < word.end and word.start < cue.end for cue in cues)
    ]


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
