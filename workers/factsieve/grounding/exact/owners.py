"""Finds a figure that the source has, but for another row, column or partner, or scale."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.evidence.values import Value
from factsieve.grounding.exact.figures import Rivalry
from factsieve.grounding.wording import pattern
from factsieve.text.implied import stated_measure
from factsieve.text.negation import is_negated
from factsieve.text.quantities import Quantity
from factsieve.text.respectively import CUE
from factsieve.text.words import find_words

type _Label = frozenset[str]

_ASIDE = re.compile(r"\([^()]*\)")


class _Slot(NamedTuple):
    """A figure, and the labels that tell it from the others of its table or sentence."""

    value: Value
    labels: frozenset[_Label]
    passage: Passage


def misplaced(case: Case) -> Rivalry | None:
    """The claim's figure, and the one that the source has for what the claim names."""
    said = f"{case.claim.context} {case.text}"
    figures = [one for one in case.values if isinstance(one.reading, Quantity) and not one.is_year]
    if not figures or is_negated(case.text) or pattern("comparing").search(said):
        return None
    families: dict[object, list[_Slot]] = defaultdict(list)
    for passage in case.closest:
        family = passage.sentence.block if passage.is_record else passage
        families[family] += _slots(passage)
    words = _label(said)
    for figure in figures:
        for slots in families.values():
            found = _other_scale(case, figure, slots) or _other_owner(case, figure, slots, words)
            if found and not _is_backed_elsewhere(case, figure, {slot.passage for slot in slots}):
                return Rivalry(figure, found.value, found.passage, is_same_sentence=False)
    return None


def _label(text: str) -> _Label:
    return frozenset(word.stem for word in find_words(text) if not word.stop or word.text.isupper())


def _slots(passage: Passage) -> Iterator[_Slot]:
    sentence = passage.sentence
    cells = [sentence.text[cell.start : cell.end] for cell in sentence.cells]
    for quantity in sentence.quantities if cells or CUE.search(sentence.text) else ():
        if quantity.owner and not quantity.may_be_date:
            text = sentence.text[quantity.start : quantity.end]
            names = [cell for n, cell in enumerate(cells) if not n or not re.search("[0-9]", cell)]
            names = [name for name in names if text not in name] + [*sentence.path, quantity.owner]
            labels = frozenset(filter(None, (_label(_ASIDE.sub("", name)) for name in names)))
            shown = f"{quantity.value:,f} {quantity.symbol}".strip() if quantity.implied else text
            yield _Slot(Value(quantity.start, quantity.end, shown, quantity), labels, passage)


def _other_owner(case: Case, figure: Value, slots: list[_Slot], words: _Label) -> _Slot | None:
    """A slot that the claim names in all that tells it from those which have its figure."""
    holders = [slot for slot in slots if figure.backed_by(slot.value)]
    for slot in slots if holders else ():
        is_stated = any(value.backed_by(slot.value) for value in case.values)
        if (
            not is_stated
            and figure.rivals(slot.value)
            and all(_outnames(slot, one, words) for one in holders)
        ):
            return slot
    return None


def _outnames(slot: _Slot, holder: _Slot, words: _Label) -> bool:
    own, others = slot.labels - holder.labels, holder.labels - slot.labels
    telling = frozenset[str]().union(*others) - frozenset[str]().union(*slot.labels)
    is_named = bool(own) and all(label <= words for label in own)
    return is_named and bool(telling) and words.isdisjoint(telling)


def _other_scale(case: Case, figure: Value, slots: list[_Slot]) -> _Slot | None:
    """A cell with the claim's digits, whose caption gives it a scale that the claim has not."""
    claimed = figure.reading
    if not isinstance(claimed, Quantity) or claimed.unit is None or not claimed.unit.is_currency:
        return None
    if any(figure.backed_by(slot.value) for slot in slots):
        return None
    for slot in slots:
        found = slot.value.reading
        if isinstance(found, Quantity) and found.implied and found.scale > 1:
            is_stated = any(map(stated_measure, (case.text, case.claim.context)))
            if found.value / found.scale == claimed.value / claimed.scale and not is_stated:
                return slot
    return None


def _is_backed_elsewhere(case: Case, figure: Value, family: set[Passage]) -> bool:
    others = [passage for passage in case.closest if passage not in family]
    return any(
        figure.backed_by(value) for one in (*others, case.corpus.asked) for value in one.values
    )
