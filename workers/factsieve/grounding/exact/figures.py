"""Finds a passage that says what a claim does, but for one figure."""

from typing import NamedTuple

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.evidence.values import Value
from factsieve.text.negation import is_negated

_FEWEST_WORDS = 2


class Rivalry(NamedTuple):
    claimed: Value
    found: Value
    passage: Passage
    is_same_sentence: bool
    """The passage has no word that the claim lacks."""


def rivalries(case: Case) -> list[Rivalry]:
    """Each passage that has all the claim's words, and one other figure for one of its own."""
    words, found = _stems(case), []
    for passage in case.closest if len(words) >= _FEWEST_WORDS and case.values else ():
        if not words <= _stems(passage) or is_negated(case.text) != is_negated(passage.text):
            continue
        odd = [value for value in case.values if not any(map(value.backed_by, passage.values))]
        if len(odd) != 1:
            continue
        rivals = [value for value in passage.values if odd[0].rivals(value)]
        spare = [value for value in rivals if not any(own.backed_by(value) for own in case.values)]
        if len(spare) == 1 and spare[0].bound == odd[0].bound:
            sentence = Analysed(passage.own)
            is_same = words == _stems(sentence) and len(case.values) == len(sentence.values)
            found.append(Rivalry(odd[0], spare[0], passage, is_same))
    return found


def _stems(text: Analysed) -> set[str]:
    values = text.values
    return {
        w.stem for w in text.words if not any(v.start < w.end and w.start < v.end for v in values)
    }
