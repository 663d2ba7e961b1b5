"""Words the input of the judge, alike for training and for use."""

import re
from collections.abc import Iterator, Sequence

from factsieve.grounding.evidence.sounds import sound
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.evidence.values import Value
from factsieve.grounding.exact.arithmetic import workings
from factsieve.text.names import find_names
from factsieve.text.patterns import is_hangul
from factsieve.text.quantity import Quantity

_SURE_SOUND = 3  # consonants
_NUMBER = re.compile(r"[0-9]+(?:\.[0-9]+)?")
_SMALL = 12  # The model knows the words for numbers up to this.


def premise(passages: Sequence[Analysed], claims: Sequence[Analysed], asked: Analysed) -> str:
    """The passages, with notes on what the model is poor at.

    It cannot tell that `$2.3 billion` is `23억 달러`, so the claims' spelling follows each figure
    or name that they spell otherwise. It cannot calculate, so the sums that would give a claim's
    figures follow the passages, and then the figures that nothing gives.
    """
    stated = [value for claim in claims for value in claim.values]
    names = {
        heard: word.stem
        for claim in claims
        for word in claim.words
        if is_hangul(word.text[0]) and len(heard := sound(word.stem)) >= _SURE_SOUND
    }
    parts = []
    for passage in passages:
        text, notes = passage.text, dict(_names(passage, names)) | dict(_figures(passage, stated))
        for at in sorted(notes, reverse=True):
            text = f"{text[:at]} ({notes[at]}){text[at:]}"
        parts.append(ended(text))
    known = [value for text in (asked, *passages) for value in text.values] if stated else []
    sums = workings(stated, known)
    parts += [f"Calculated: {working}." for working in sums]
    new = (value.text for value in stated if not any(map(value.backed_by, known)))
    lacking = [t for t in new if _digits(t) and not any(each.endswith(f"= {t}") for each in sums)]
    return " ".join([*parts, f"Not found: {', '.join(lacking)}."] if lacking else parts)


def ended(text: str) -> str:
    return text if text.endswith(tuple('.!?:"”')) else f"{text}."


def answers(question: str) -> str:
    """A hypothesis that follows from a text if the text addresses the question."""
    return f"This answers the question: {question}"


def _names(passage: Analysed, names: dict[str, str]) -> Iterator[tuple[int, str]]:
    """Each name is noted once, and so taken out of `names`."""
    places = [name for name in find_names(passage.text) if name.sure] if names else []
    for word in passage.words if places else ():
        is_name = any(place.start <= word.start < place.end for place in places)
        if is_name and word.text.isascii() and (name := names.pop(sound(word.text), None)):
            yield word.end, name


def _figures(passage: Analysed, stated: Sequence[Value]) -> Iterator[tuple[int, str]]:
    for found in passage.values if stated else ():
        same = [value.text for value in stated if value.backed_by(found)]
        is_plain = (
            isinstance(found.reading, Quantity)
            and found.reading.value <= _SMALL
            and not found.reading.unit
        )
        spellings = {_digits(text) or text.casefold() for text in same}
        if (
            same
            and not is_plain
            and (_digits(found.text) or found.text.casefold()) not in spellings
        ):
            yield found.end, same[0]


def _digits(text: str) -> str:
    return " ".join(_NUMBER.findall(text.replace(",", "")))
