"""Draws examples from the written lines, with passages such as the search would bring."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import islice
from random import Random

from factsieve.grounding.evidence.search import covering
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.judge import prompt
from training.examples import Example, Labelled, Lessons
from training.lines import Annotated, Line

_TOGETHER = (1, 1, 2, 2, 3)  # lines in one pass
_FALSE_SLOTS = (0, 0, 0, 0, 1, 1, 1, 2, 2, 2)
_NEAR_MISSES = {1: (1, 1, 2, 3), 2: (0, 1, 1), 3: (0, 0, 1)}  # for each line, by lines in the pass
_UNFOUND = 0.025
_BARE = 20  # characters


def judging(documents: Iterable[Annotated]) -> Lessons:
    """Lines of one document in groups, as the sentences of one answer."""
    lessons = {}
    for document in documents:
        random = Random(document.name)
        lines = random.sample(document.lines, len(document.lines))
        while lines:
            size = random.choice(_TOGETHER)
            group = [lines.pop()]
            group += [line for line in lines if not line.question][: size - 1]
            lines = [line for line in lines if line not in group]
            lessons[f"{document.name} {len(lines)}"] = partial(_judged, document, group)
    return lessons


def answering(documents: Iterable[Annotated]) -> Lessons:
    """The lines of whole answers, a few at a time and in their order."""
    return {
        f"{document.name} {number}.{start}": partial(
            _judged, document, answer[start : start + size]
        )
        for document in documents
        for number, answer in enumerate(document.answers)
        for size in [Random(f"{document.name} {number}").choice(_TOGETHER[1:])]
        for start in range(0, len(answer), size)
    }


def addressing(documents: Iterable[Annotated]) -> Lessons:
    """A question, with its own answer or passages, or with others of the same document."""
    return {
        f"{document.name} {number}?": partial(_addressed, document, _as_one(answer))
        for document in documents
        for number, answer in enumerate(document.answers)
        if answer[0].question and answer[0].sources
    }


def copying(documents: Iterable[Annotated]) -> Lessons:
    """A passage as it stands, or with one word or figure of its neighbour's in place of its own."""
    return {f"{document.name}=": partial(_copied, document) for document in documents}


def example(
    document: Annotated, lines: Sequence[Line], false: Sequence[Sequence[int]], random: Random
) -> Example:
    """The lines with the given slots false, after their sources and some near misses."""
    text, claims, analysed = lines[0].question, [], []
    chosen = {source for line in lines for source in line.sources}
    for line, slots in zip(lines, false, strict=True):
        written, faults = line.written(slots)
        text += " " if text else ""
        at = len(text)
        text += written if line is lines[-1] else prompt.ended(written)
        claims.append(Labelled((at, len(text)), tuple((at + a, at + b) for a, b in faults)))
        analysed.append(Analysed(written))
        # Some slot's false words are searched for even when it is true, lest they give it away.
        lure = line.written(slots or random.sample(line.slots, len(line.slots))[:1])[0]
        count = random.choice(_NEAR_MISSES[len(lines)])
        chosen.update(_near(document, f"{line.question} {lure}", chosen, count))
    labels: tuple[str, ...] = ()
    if len(lines) == 1 and lines[0].sources:
        added = all(not lines[0].parts[3 * slot + 1].strip() for slot in false[0])
        wrong = ("neutral",) if added else ("neutral", "contradiction")
        labels = wrong if false[0] else ("entailment",)
    passages = [document.passages[number] for number in sorted(chosen)]
    return Example(
        prompt.premise(passages, analysed, Analysed(lines[0].question)), text, tuple(claims), labels
    )


def _judged(document: Annotated, lines: Sequence[Line], random: Random) -> Example:
    if lines[0].sources and random.random() < _UNFOUND:
        return _unfound(document, lines[0], random)
    false = [
        random.sample(line.slots, min(random.choice(_FALSE_SLOTS), len(line.slots)))
        for line in lines
    ]
    return example(document, lines, false, random)


def _unfound(document: Annotated, line: Line, random: Random) -> Example:
    """A true line whose sources the search has missed."""
    others = [p for number, p in enumerate(document.passages) if number not in line.sources]
    written = line.written()[0]
    text = f"{line.question} {written}".lstrip()
    place = len(text) - len(written), len(text)
    premise = prompt.premise(
        random.sample(others, min(len(others), 2)), [Analysed(written)], Analysed(line.question)
    )
    return Example(premise, text, (Labelled(place, (place,)),), ("neutral",))


def _as_one(answer: Sequence[Line]) -> Line:
    text = " ".join(prompt.ended(line.written()[0]) for line in answer[: _TOGETHER[-1]])
    return Line(answer[0].sources, answer[0].question, (text,))


def _addressed(document: Annotated, line: Line, random: Random) -> Example:
    own, answer = random.random() < 0.5, line.written()[0]
    if len(answer) < _BARE or random.random() < 0.15:
        numbers = _near(document, line.question, set(line.sources), random.choice((1, 2)))
        numbers += line.sources if own else ()
        parts = [document.passages[number].text for number in sorted(numbers)]
    else:
        others = [
            text
            for other in map(_as_one, document.answers)
            if not set(other.sources) & set(line.sources)
            and len(text := other.written()[0]) >= _BARE
            and text.isascii() == answer.isascii()
        ]
        own, sizes = own or not others, (1,) if document.has_whole_answers else (1, 1, 2)
        parts = random.sample(others, min(len(others), random.choice(sizes) - own))
        parts.insert(random.randint(0, len(parts)), answer if own else "")
    labels = ("entailment",) if own else ("neutral", "contradiction")
    return Example(" ".join(parts), prompt.answers(line.question), labels=labels)


def _copied(document: Annotated, random: Random) -> Example:
    number = random.randrange(len(document.passages))
    own, other = document.passages[number], random.choice(document.passages)
    swaps = [
        (value.start, value.end, rival.text)
        for value in own.values
        for rival in other.values
        if value.rivals(rival) and not any(map(rival.backed_by, own.values))
    ] or [
        (word.start, word.end, rival.text)
        for word in own.words[1:]
        for rival in other.words[1:]
        if rival.stem not in own.offers
        and (word.text[-1], word.text.istitle()) == (rival.text[-1], rival.text.istitle())
    ]
    parts: tuple[str, ...] = (own.text,)
    if swaps:
        start, end, rival = random.choice(swaps)
        parts = own.text[:start], own.text[start:end], rival, own.text[end:]
    line = Line((number,), "", parts)
    return example(document, [line], [line.slots[: random.randint(0, 1)]], random)


def _near(document: Annotated, text: str, known: set[int], count: int) -> list[int]:
    ranked = covering(document.index.matches(Analysed(text)))
    return list(islice((number for number in ranked if number not in known), count))
