"""Turns the judge's doubt into a judgement. `docs/training.md` says how the lines were drawn."""

import math

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.judge.looks import Look
from factsieve.grounding.judgement import PASS_MARK, Judgement, Label, Reason

_LINE = -0.1  # the doubt that gives a score of `PASS_MARK`
_SURE = 0.1  # Under this score, a claim is taken to be really unbacked.
_DENIED = 0.9
_QUOTED = 2


def score(doubt: float) -> float:
    """The confidence that a claim is backed."""
    odds = _LINE - doubt + math.log(PASS_MARK / (1 - PASS_MARK))
    return 0.5 + 0.5 * math.tanh(odds / 2)


def judged(case: Case, look: Look, threshold: float) -> Judgement:
    found = score(look.doubt)
    quotes = tuple(passage.quote for passage in look.passages[:_QUOTED])
    if found >= threshold:
        return Judgement("supported", found, "model", case.relatedness, quotes)
    sure = found < _SURE
    conflict = sure and look.denial >= _DENIED
    reason = Reason(
        "meaning", " … ".join(case.text[a:b] for a, b in look.marked), conflict=conflict
    )
    label: Label = "contradicted" if conflict else "unsupported"
    return Judgement(label, found, "model", case.relatedness, quotes, (reason,), look.marked, sure)
