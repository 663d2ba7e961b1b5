"""The signs by which the scorer tells a sound sentence of long prose from an invented one."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from factsieve.grounding.case import Case
from factsieve.grounding.passages import Objection

_STRETCH = 4
_CLOSEST = 3


@dataclass(frozen=True, slots=True)
class Signs:
    """What is known of a claim before any weight is applied.

    `novel` has a place for each term: its stem if neither sources nor question have it, else "".
    """

    novel: list[str]
    phrases: float
    measures: dict[str, float]


def read_signs(case: Case, doubts: Sequence[Objection]) -> Signs:
    terms, claim = case.terms, case.statement
    known = case.found | {term for term in terms if term.within(case.question.offers)}
    near = [passage.statement for passage in case.ranked]
    stems = set().union(*(passage.statement.stems for passage in (*case.ranked, *case.cover)))
    around = [case.share(case.corpus.around(p, 1, 1)) for p in case.ranked[:_CLOSEST]]
    kinds = Counter(objection.reason.kind for objection in doubts)
    measures = {
        "word_pairs": _share(claim.pairs, [one.pairs for one in near]),
        "covered": case.share(case.cover),
        "scattered": max(case.relatedness - max(around, default=0), 0),
        "anchors": _anchors(case),
        "synonyms": sum(term.word.stem not in stems for term in case.found),
        "values": len(claim.values),
        "unknown_names": kinds["name"],
        "doubtful_figures": kinds["figure"] + kinds["date"],
        "doubtful_fields": kinds["field"],
    }
    novel = ["" if term in known else term.word.stem for term in terms]
    return Signs(novel, _share(claim.triples, [one.triples for one in near]), measures)


def features(answer: Sequence[Signs], weigh: Callable[[str], float]) -> list[dict[str, float]]:
    """The features of each claim of an answer. `weigh` says how much a novel word counts.

    An answer that strays from its sources in one place tends to in others, so two features are the
    whole answer's. None depends on where a claim stands.
    """
    novelty = [[weigh(stem) if stem else 0.0 for stem in signs.novel] or [0.0] for signs in answer]
    length = sum(map(len, novelty)) or 1
    whole = {
        "answer_novelty": math.fsum(map(sum, novelty)) / length,
        "answer_phrases": math.fsum(signs.phrases * len(signs.novel) for signs in answer) / length,
    }
    return [
        {
            "novel_share": sum(weights) / len(weights),
            "novel_stretch": max(sum(weights[at : at + _STRETCH]) for at in range(len(weights))),
            "novel_ending": sum(weights[-_STRETCH:]),
            **signs.measures,
            **whole,
        }
        for signs, weights in zip(answer, novelty, strict=True)
    ]


def _share(ours: frozenset[str], theirs: list[frozenset[str]]) -> float:
    found = sum(any(run in runs for runs in theirs) for run in ours)
    return found / len(ours) if ours else 0.5


def _anchors(case: Case) -> float:
    """How much the closest passage shares with the claim, where rare words count most."""
    spread = Counter(term for terms in case.matches.values() for term in terms)
    return max(
        (math.fsum(spread[term] ** -0.5 for term in case.matches[p]) for p in case.ranked),
        default=0,
    )
