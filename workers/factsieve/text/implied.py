"""Gives a bare figure the unit and scale that its column, its key or its table's caption states."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from factsieve.text.numerals import ONE, powers
from factsieve.text.quantities import parse_quantity
from factsieve.text.quantity import Quantity
from factsieve.text.units import Unit, unit_named
from factsieve.text.wordlists import word_list

_NOTE = re.compile(
    r"(?:단위|\b[Uu]nits?) ?: ?(?P<stated>[^()\[\]>;]{1,40})|[(\[](?P<aside>[^()\[\]]{1,80})[)\]]"
    r"|(?:\b[Ii]n|,) (?P<trailing>[^(),>]{1,40})(?=$|,| >)"
)
_FILLER = re.compile(
    r"(?i:^(?:단위|units?) ?: ?"
    r"|^(?:(?:all )?(?:amounts|figures|values) )?(?:are )?in |\b(?:of|in) )"
)
_KEY_UNIT = re.compile(r"(?:[_ ]|(?<=[a-z])(?=[A-Z]))([A-Za-z][a-z]*|[A-Z]+)$")
_SHORT_SCALES = {"k": 3, "K": 3, "'000": 3, "000": 3, "m": 6, "M": 6, "MM": 6, "B": 9, "b": 9}
_WORD = re.compile(r"'?000|[^\s0-9A-Za-z가-힣]|[A-Za-z가-힣.]+")


class Measure(NamedTuple):
    unit: Unit | None
    scale: Decimal


@lru_cache(maxsize=4096)
def stated_measure(title: str) -> Measure | None:
    """What a title such as `Weight (kg)`, `(단위: 억 원)` or `in millions of dollars` states."""
    notes = (note[note.lastgroup or 0] for note in reversed(list(_NOTE.finditer(title))))
    parts = (part for note in notes for part in re.split(r", ?|(?<=[가-힣])/", note))
    if noted := next(filter(None, (_measure(part.strip(" .:")) for part in parts)), None):
        return noted
    whole = _measure(title) if len(title) < 20 else None  # "USD bn", but not "Year" or "A".
    return whole if whole and whole.unit and whole.scale > 1 else None


def _measure(note: str) -> Measure | None:
    note = _FILLER.sub("", note)
    if unit := unit_named(note):
        return Measure(unit, ONE)
    if re.match("[십백천만억조]", note):
        one = parse_quantity(f"1{note}")
        return Measure(one.unit, one.value) if one else None
    for word in _WORD.finditer(note):
        rest = (note[: word.start()] + note[word.end() :]).strip()
        unit = unit_named(rest)
        scale = powers("english").get(word[0].lower().removesuffix("s"))
        if word[0] in _SHORT_SCALES and (word[0].endswith("0") or (unit and unit.is_currency)):
            scale = Decimal(10 ** _SHORT_SCALES[word[0]])
        if scale:
            return Measure(unit, scale)
    return None


def _key_measure(key: str) -> Measure | None:
    """The unit that ends a key such as `weight_kg` or `timeoutMs`."""
    last = _KEY_UNIT.search(key)
    if last is None or not word_list("text/numbers.yaml", "key_units").fullmatch(last[1]):
        return None
    unit = unit_named(last[1].lower()) or unit_named(last[1].upper())
    return Measure(unit, ONE) if unit else None


def imply(
    text: str, cells: Sequence[tuple[int, int, str]], caption: str, found: list[Quantity]
) -> list[Quantity]:
    """The figures of a row's or a field's cells, each with the title of its cell as its owner."""
    kept, pending = [], found[::-1]
    label = text[cells[0][0] : cells[0][1]] if len(cells) > 1 else ""
    for start, end, title in cells:
        while pending and pending[-1].start < end:
            if (quantity := pending.pop()).start < start:
                continue  # It is part of a title.
            kept.append(quantity)
            quantity.owner = quantity.owner or title
            around = text[start : quantity.start] + text[quantity.end : end]
            if any(map(str.isalnum, around)) and not quantity.in_range:
                continue
            if around == "()" and not quantity.signed and start > cells[0][0]:
                quantity.value, quantity.signed = -quantity.value, True  # As accountants write it.
            own = stated_measure(title) or _key_measure(title) or stated_measure(label)
            is_exempt = word_list("text/numbers.yaml", "unscaled").search(f"{title} {label}")
            is_label = bool(label) and start == cells[0][0]
            if own or not (is_exempt or is_label):
                _apply(quantity, own or stated_measure(caption))
    return kept


def _apply(quantity: Quantity, measure: Measure | None) -> None:
    if measure is None or (quantity.unit and not quantity.unit.is_currency):
        return
    if quantity.scale == 1:
        quantity.value, quantity.step = (n * measure.scale for n in (quantity.value, quantity.step))
        quantity.scale = measure.scale
    quantity.unit = quantity.unit or measure.unit
    quantity.implied, quantity.may_be_date = True, False
