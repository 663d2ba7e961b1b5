"""Chooses the passages that the judge reads for one claim."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.evidence.ranking import Embed, Ranking
from factsieve.grounding.wording import pattern
from factsieve.text.traced import Range

_FIRST, _KEPT, _SOUGHT = 3, 2, 3  # passages: of a first look, kept from it, and added to those
_WORDS_A_PASSAGE = 12  # A long claim gets one more for each so many words.
_FEW = 4  # So few passages are all read, and need no search.
_BARE = 4  # A claim of so few words is searched for with its question.
_MOST_EMBEDDED, _OPENING = 2000, 4
_CITED = 1.3


class Brief:
    """`only` narrows the case to some sources."""

    def __init__(self, case: Case, only: frozenset[str] | None = None) -> None:
        self.case = case
        self._places = {
            (p.source, p.position): p for p in case.pool.passages if not only or p.source in only
        }
        self.candidates = self._candidates()
        self._ranking: Ranking | None = None

    @property
    def to_embed(self) -> list[str]:
        """A heading that every passage repeats would drown what is its own."""
        if len(self.candidates) <= _FEW:
            return []
        return [p.text if p.is_record or p.sentence.lead_in else p.own for p in self.candidates]

    def rank(self, embed: Embed) -> None:
        case, texts = self.case, self.to_embed
        question = case.corpus.question.text if len(case.words) <= _BARE else ""
        lead = f"{question} {case.claim.context}".strip()
        self._ranking = Ranking(lead, case.text, self.candidates, texts, embed if texts else None)
        if cited := case.claim.sources:
            self._ranking.favour([passage.source in cited for passage in self.candidates], _CITED)

    def best(self, count: int) -> list[Passage]:
        assert self._ranking
        return [self.candidates[number] for number in islice(self._ranking.best(), count)]

    def around(self, count: int) -> list[Passage]:
        """The best passages, with the neighbours of the very best, for a reader with more room."""
        best = self.best(count)
        return [*best[:_OPENING], *self._beside(best[:_KEPT]), *best[_OPENING:]]

    def first(self) -> list[Passage]:
        count = _FIRST + min(len(self.case.words) // _WORDS_A_PASSAGE, 2)
        return self._with_antecedents(self.best(count if self.to_embed else _FEW))

    def second(self, marked: Sequence[Range]) -> list[Passage]:
        """The best of the first look, and what a search for its unbacked words brings."""
        assert self._ranking
        kept = self.best(_KEPT + min(len(self.case.words) // _WORDS_A_PASSAGE, 1))
        found = (self.candidates[number] for number in self._ranking.best_for(marked))
        return self._with_antecedents(
            [*kept, *islice((p for p in found if p not in kept), _SOUGHT)]
        )

    def _beside(self, passages: Sequence[Passage]) -> list[Passage]:
        places = ((p.source, p.position + step) for p in passages for step in (-1, 1))
        return [self._places[place] for place in places if place in self._places]

    def _with_antecedents(self, passages: list[Passage]) -> list[Passage]:
        leaning = [p for p in passages[:_KEPT] if pattern("leaning").search(p.own)]
        before = (self._places.get((p.source, p.position - 1)) for p in leaning)
        return list(dict.fromkeys([*passages, *filter(None, before)]))

    def _candidates(self) -> list[Passage]:
        """Shared words find passages in the claim's language, but few in the other."""
        case, every = self.case, list(self._places.values())
        near = [
            *case.closest,
            *case.pool.closest(case.pool.index.matches(case.corpus.question))[:_FEW],
        ]
        beside = self._beside(near[:_FEW])
        foreign = (p for p in every if p.is_korean != case.is_korean)
        found: Iterable[Passage | None] = chain(
            near, beside, every[: max(_OPENING, 30 - len(near))], foreign
        )
        chosen = set(islice(found, _MOST_EMBEDDED))
        return [passage for passage in every if passage in chosen]
