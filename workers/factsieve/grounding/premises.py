"""Chooses what the entailment model reads about a claim."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from factsieve.grounding.bars import Bar, bar_for
from factsieve.grounding.case import Case
from factsieve.grounding.passages import Passage

_TRIES, _DENIERS = 4, 2
_SAME_TOPIC = 0.6
_NEAR_BEST = 0.6
_RIVALS = 5
_WIDEST = 110  # words


@dataclass(frozen=True, slots=True)
class Premise:
    """Passages that might back a claim, and how sure the model must be that they do."""

    passages: tuple[Passage, ...]
    bar: Bar

    def may_deny(self, case: Case) -> bool:
        """Whether it is about the same thing. The model calls much else a contradiction too."""
        # A word that the glossary lacks cannot be matched across languages.
        terms = [
            t for t in case.terms if not case.is_translated or t.word.senses or t in case.found
        ]
        shared = case.share(self.passages) * len(case.terms)
        return shared >= max(_SAME_TOPIC * len(terms), _SAME_TOPIC * min(len(case.terms), 3))


def premises(case: Case, similar: Sequence[Passage] = ()) -> list[Premise]:
    """What might back the claim, the likeliest first. `similar` are passages close in meaning."""
    groups = dict.fromkeys(_titled(case, group) for group in _groups(case, similar) if group)
    found = [Premise(group, bar_for(case, group)) for group in groups]
    hopeful = [premise for premise in found if premise.bar is not Bar.UNREACHABLE]
    others = [p for p in found if p not in hopeful and len(p.passages) == 1 and p.may_deny(case)]
    return sorted(hopeful, key=lambda premise: premise.bar)[:_TRIES] + others[:_DENIERS]


def widest(case: Case) -> list[Passage]:
    """The passages that cover a claim, and as much around them as one pass can read in time."""
    cover = case.cover
    beside = [case.corpus.around(passage, 1, 1) for passage in cover]
    chosen, room = cover[:1], _WIDEST - len(cover[0].statement.tokens)
    for passage in chain(cover, *beside[:1], case.ranked[:_RIVALS], *beside[1:]):
        size = len(passage.statement.tokens)
        if size <= room and passage not in chosen and case.allows(passage):
            chosen.append(passage)
            room -= size
    return chosen


def as_pair(case: Case, passages: Sequence[Passage]) -> tuple[str, str]:
    """The two texts that the model reads: the passages, and the claim."""
    ordered = _in_reading_order(passages)
    ended = (p.text if p.text.endswith((".", "!", "?", ":")) else f"{p.text}." for p in ordered)
    return " ".join(ended) if len(ordered) > 1 else ordered[0].text, _restated(case, ordered)


def _restated(case: Case, passages: Sequence[Passage]) -> str:
    """The claim with its values as the passages write them: the model cannot convert units."""
    text = case.statement.text
    found = [value for passage in passages for value in passage.statement.values]
    for value in reversed(case.statement.values):
        if twin := next(filter(value.converts, found), None):
            every = "every " if value.text.startswith("once") else ""
            text = text[: value.start] + every + twin.text + text[value.end :]
    return text


def _in_reading_order(passages: Sequence[Passage]) -> tuple[Passage, ...]:
    return tuple(sorted(set(passages), key=lambda passage: (passage.source, passage.position)))


def _groups(case: Case, similar: Sequence[Passage]) -> Iterator[Sequence[Passage]]:
    """Single passages, then the few that cover the claim, then those with their neighbours."""
    best = case.ranked[:1]
    yield from (best, case.cover, similar[:1])
    floor = _NEAR_BEST * case.share(best)
    yield from ([other] for other in case.ranked[1:3] if case.share([other]) >= floor)
    yield from (holders[:1] for holders in case.holders.values())
    for passage in (*best, *similar[:1]):
        if not passage.is_record:
            yield [*filter(case.allows, case.corpus.around(passage, 1, 1)), *case.cover]
    if similar:
        yield [*similar, *case.cover]


def _titled(case: Case, group: Sequence[Passage]) -> tuple[Passage, ...]:
    """The passages, under their headings if the claim draws on those."""
    share = case.share(group)
    headings = [
        passage.heading
        for passage in group
        if passage.heading and (case.codes or case.share([*group, passage.heading]) > share)
    ]
    return _in_reading_order([*headings, *group])
