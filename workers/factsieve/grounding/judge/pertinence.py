"""Whether an answer addresses its question, and whether the sources do. Everything here blocks."""

from collections.abc import Sequence
from textwrap import wrap

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.judge import prompt
from factsieve.grounding.judgement import Judgement, Reason
from factsieve.models import Models

_PIECE, _PIECES = 320, 5  # characters of an answer in one pass, and passes
_ON_TOPIC, _PRESENT = 0.45, 0.6


def on_reply(models: Models, case: Case, backing: Sequence[Passage]) -> Judgement:
    """An answer may show its bearing only through the passages that back it, and their headings."""
    question, best = prompt.answers(case.corpus.question.text), 0.0
    pieces = [*wrap(case.text, _PIECE)[:_PIECES], " ".join(passage.text for passage in backing)]
    for piece in filter(None, pieces):
        if (best := max(best, models.judge(piece, question).entailment)) >= _ON_TOPIC:
            return Judgement("supported", (2 + best) / 3, "model")
    return Judgement("unsupported", best, "model", reasons=(Reason("question"),), sure=False)


def on_absence(models: Models, case: Case, passages: Sequence[Passage]) -> Judgement:
    """A claim that the sources lack something stands unless one of its passages denies it."""
    for passage in passages:
        if (denial := models.judge(passage.text, case.text).contradiction) >= _PRESENT:
            reasons, whole = (Reason("present"),), ((0, len(case.text)),)
            quotes = (passage.quote,)
            return Judgement("unsupported", 1 - denial, "model", 0, quotes, reasons, whole, False)
    return Judgement("supported", 0.8, "model")
