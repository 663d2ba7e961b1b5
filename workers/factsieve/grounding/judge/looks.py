"""One pass of the judge over some claims and their passages. Everything here blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.judge import prompt
from factsieve.models import Models
from factsieve.text.traced import Range

_MARKED = 2.0  # A word counts as marked if its log-odds are this near the worst word's.


@dataclass(frozen=True, slots=True)
class Look:
    """`doubt` is the log-odds that some word of the claim is not backed by `passages`."""

    passages: list[Passage]
    doubt: float
    marked: tuple[Range, ...]
    denial: float
    """The probability that they contradict the claim. It is 0 if the pass held others too."""


def look(
    models: Models, briefs: Sequence[tuple[Case, list[Passage]]], before: str = ""
) -> list[Look]:
    """`before` is a sentence that the first claim leans on."""
    cases = [case for case, _ in briefs]
    corpus, context, starts = cases[0].corpus, "", []
    text = f"{corpus.question.text} {before}".strip()
    for case in cases:
        text = f"{prompt.ended(text)} " if text else ""
        if case.claim.context not in ("", context):
            text += f"{(context := case.claim.context)}: "
        starts.append(len(text))
        text += case.text
    passages = _rendered({passage for _, chosen in briefs for passage in chosen})
    reading = models.judge(prompt.premise(passages, cases, corpus.asked), text)
    looks = []
    for (case, chosen), start in zip(briefs, starts, strict=True):
        words = [w for w in reading.words if start <= w.start < start + len(case.text)]
        doubts = [word.doubt for word in words] or [0.0]
        marked = [
            (w.start - start, w.end - start) for w in words if w.doubt > max(doubts) - _MARKED
        ]
        denial = reading.contradiction if len(cases) == 1 else 0.0
        looks.append(Look(chosen, float(np.logaddexp.reduce(doubts)), _joined(marked), denial))
    return looks


def _rendered(passages: set[Passage]) -> list[Analysed]:
    """In their sources' order, with a context said once. Each item keeps its own lead-in."""
    found: list[Analysed] = []
    context = ""
    for passage in sorted(passages, key=lambda passage: (passage.source, passage.position)):
        sentence = passage.sentence
        if context and sentence.context == context and not passage.is_record:
            lead_in = f"{sentence.lead_in.text.rstrip(':')}: " if sentence.lead_in else ""
            found.append(Analysed(lead_in + passage.own))
        else:
            found.append(passage)
        context = sentence.text if sentence.kind == "heading" else sentence.context
    return found


def _joined(words: list[Range]) -> tuple[Range, ...]:
    joined: list[Range] = []
    for start, end in words:
        joined.append((joined.pop()[0] if joined and start - joined[-1][1] <= 1 else start, end))
    return tuple(joined)
