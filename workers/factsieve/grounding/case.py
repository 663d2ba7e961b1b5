"""One claim, set against the passages that share its words."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from factsieve.grounding.corpus import Corpus
from factsieve.grounding.judgement import Claim
from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import Statement, Token
from factsieve.grounding.values import Value
from factsieve.text.fold import fold

_CANDIDATES = 16
_COVER = 3
_NEAR = 64
_DIGITS = re.compile("[0-9]+")
_MOSTLY = 0.6


class Case:
    """A claim and its candidates: the passages in scope that match most of its terms."""

    def __init__(self, claim: Claim, corpus: Corpus, question: Statement) -> None:
        self.claim, self.corpus, self.question = claim, corpus, question
        self.statement = Statement(fold(claim.text).text)
        own = corpus.subjects(self.statement.text)
        asked = corpus.subjects(question.text, question=True)
        self.subjects = own or corpus.subjects(fold(claim.context).text) or asked
        self.codes = [t for t in self.statement.terms if corpus.codes.named(t.text) & self.subjects]
        terms = [term for term in self.statement.terms if term not in self.codes]
        self.terms = [term for term in terms if not term.word.discourse] or terms
        self._scope = corpus.scope(self.subjects) if self.subjects else None
        self.index = corpus.index_for(self.subjects)
        self.matches: dict[Passage, set[Token]] = defaultdict(set)
        for term in self.terms:
            for passage in self.index.having(term):
                if self.allows(passage):
                    self.matches[passage].add(term)
        self.matches = dict(self.matches)
        self._spare: dict[Passage, list[Value]] = {}
        self._near = heapq.nsmallest(_NEAR, self.matches, self._rank)
        self.ranked = self._near[:_CANDIDATES]

    def allows(self, passage: Passage) -> bool:
        cited = self.claim.sources
        in_scope = self._scope is None or passage in self._scope
        return in_scope and (cited is None or passage.source in cited)

    @property
    def is_out_of_scope(self) -> bool:
        return self._scope is not None and not self._scope

    @cached_property
    def found(self) -> set[Token]:
        """The terms that some passage in scope has."""
        return set().union(*self.matches.values())

    @cached_property
    def foreign(self) -> list[Passage]:
        """The passages in scope that are Korean if the claim is not, and the reverse."""
        korean = self.statement.language == "ko"
        return [p for p in self.corpus.in_script(korean=not korean) if self.allows(p)]

    @property
    def is_translated(self) -> bool:
        """Whether the closest passage, or failing one any passage, is in the other language."""
        return self._is_foreign(self.ranked[0]) if self.ranked else bool(self.foreign)

    @property
    def relatedness(self) -> float:
        return len(self.found) / len(self.terms) if self.terms else 0.0

    def share(self, passages: Iterable[Passage]) -> float:
        """The share of the terms that these passages have between them."""
        matched = set().union(*(self.matches.get(passage, ()) for passage in passages))
        return len(matched) / len(self.terms) if self.terms else 0.0

    def is_close_to(self, passage: Passage) -> bool:
        """Whether the claim is the passage with a word or two changed, and no free rewording."""
        theirs = passage.statement.terms
        kept = sum(term.within(self.statement.offers) for term in theirs)
        changed = len(self.terms) - len(self.matches.get(passage, ()))
        return changed <= 1 + len(self.terms) // 10 and kept >= _MOSTLY * len(theirs)

    @cached_property
    def holders(self) -> dict[Value, list[Passage]]:
        """For each value of the claim, the passages that have it, the closest first."""
        return {value: self._holders(value) for value in self.statement.values}

    @cached_property
    def cover(self) -> list[Passage]:
        """A few passages that between them have as much of the claim as possible, best first."""
        held: dict[Passage, set[Token | Value]] = defaultdict(set)
        for value, passages in self.holders.items():
            for passage in passages[:_COVER]:
                held[passage].add(value)
        rare = [next(filter(self.allows, self.index.having(t)), None) for t in self.terms]
        for passage in (*self.ranked, *filter(None, rare), *list(held)):
            held[passage] |= self.matches.get(passage, set())
        chosen: list[Passage] = []
        covered: set[Token | Value] = set()
        while held and len(chosen) < _COVER:
            best = min(held, key=lambda p: (-len(held[p] - covered), self._rank(p)))
            if not held[best] - covered:
                break
            chosen.append(best)
            covered |= held.pop(best)
        return chosen

    def spare_values(self, passage: Passage) -> list[Value]:
        """The values of a passage that none of the claim's accounts for."""
        if passage not in self._spare:
            stated, found = self.statement.values, passage.statement.values
            self._spare[passage] = [v for v in found if not any(s.backed_by(v) for s in stated)]
        return self._spare[passage]

    def _holders(self, value: Value) -> list[Passage]:
        """A value is looked for near the claim's words and by its digits, then anywhere."""

        def among(passages: Iterable[Passage]) -> set[Passage]:
            near = heapq.nsmallest(_NEAR, set(filter(self.allows, passages)), self._rank)
            return {p for p in near if any(map(value.backed_by, p.statement.values))}

        spelt = self.index.offering(_DIGITS.findall(value.text))
        found = among(self._near) | among(spelt) | among(self.corpus.fields[:_NEAR])
        return sorted(found or among(self.index.measuring(value)), key=self._rank)

    def _is_foreign(self, passage: Passage) -> bool:
        return self.allows(passage) and passage.statement.language != self.statement.language

    def _rank(self, passage: Passage) -> tuple[float, int, str, str]:
        matched = self.matches.get(passage, set())
        offers = passage.statement.offers
        exact = sum(token.word.stem in offers for token in self.statement.tokens)
        above = self.matches.get(passage.heading, matched) if passage.heading else matched
        weight = len(matched) + 0.3 * len(above - matched) + 0.05 * exact
        return -weight, len(passage.text), passage.text, passage.source
