"""Finds steps that stand in another order than the numbered list that they come from."""

from collections.abc import Iterator, Sequence

from factsieve.grounding.evidence.passages import Passage


def late_steps(steps: Sequence[Passage]) -> Iterator[int]:
    """Which of an answer's steps, each given as its passage, come after a later one of that list.

    The remedies in the entry of an error code are tried in any order, and so are left out.
    """
    last: Passage | None = None
    for number, passage in enumerate(steps):
        if passage.sentence.step and not passage.entry:
            if last and _list(last) == _list(passage) and _is_before(passage, last):
                yield number
            else:
                last = passage


def _list(passage: Passage) -> tuple[object, ...]:
    sentence = passage.sentence
    return passage.source, sentence.heading, sentence.lead_in, sentence.block.group


def _is_before(one: Passage, other: Passage) -> bool:
    return one.sentence.step < other.sentence.step and one.position < other.position
