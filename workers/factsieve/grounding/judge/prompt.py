"""Words the input of the judge, alike for training and for use."""

from collections.abc import Iterator, Sequence

from factsieve.grounding.evidence.sounds import sound
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.exact.arithmetic import workings
from factsieve.text.patterns import is_hangul

_SURE_SOUND = 3  # consonants


def premise(passages: Sequence[Analysed], claims: Sequence[Analysed], asked: Analysed) -> str:
    """The passages, with the claims' spelling after each figure or name that they spell otherwise.

    The model is poor at telling that `$2.3 billion` is `23억 달러`, and good at comparing copies.
    Nor can it calculate, so the sums that would give a claim's figures follow the passages.
    """
    names = {
        heard: word.stem
        for claim in claims
        for word in claim.words
        if is_hangul(word.text[0]) and len(heard := sound(word.stem)) >= _SURE_SOUND
    }
    parts = []
    for passage in passages:
        text, notes = passage.text, dict(_figures(passage, claims))
        for word in passage.words if names else ():
            if word.text[0].isupper() and (name := names.pop(sound(word.text), None)):
                notes.setdefault(word.end, name)
        for at in sorted(notes, reverse=True):
            text = f"{text[:at]} ({notes[at]}){text[at:]}"
        parts.append(ended(text))
    stated = [value for claim in claims for value in claim.values]
    known = [value for text in (asked, *passages) for value in text.values] if stated else []
    return " ".join([*parts, *(f"Calculated: {working}." for working in workings(stated, known))])


def ended(text: str) -> str:
    return text if text.endswith(tuple('.!?:"”')) else f"{text}."


def answers(question: str) -> str:
    """A hypothesis that follows from a text if the text addresses the question."""
    return f"This answers the question: {question}"


def _figures(passage: Analysed, claims: Sequence[Analysed]) -> Iterator[tuple[int, str]]:
    stated = [value for claim in claims for value in claim.values]
    for found in passage.values if stated else ():
        same = [value.text for value in stated if value.backed_by(found)]
        if same and not any(_digits(text) == _digits(found.text) for text in same):
            yield found.end, same[0]


def _digits(text: str) -> str:
    return "".join(filter(str.isdigit, text)) or text.casefold()
