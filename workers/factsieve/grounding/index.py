"""Finds passages by word and by value. None is analysed before the first look-up."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import Token
from factsieve.grounding.values import Value


class Index:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages

    def having(self, term: Token) -> Iterator[Passage]:
        """The passages that match a term, some of them more than once."""
        return self.offering(term.word.seeks)

    def offering(self, keys: Iterable[str]) -> Iterator[Passage]:
        for key in keys:
            yield from self._by_key.get(key, ())

    def measuring(self, value: Value) -> list[Passage]:
        """The passages that have this value, in whatever unit."""
        return self._by_measure.get(value.measure, [])

    @cached_property
    def _by_key(self) -> dict[str, list[Passage]]:
        found: dict[str, list[Passage]] = defaultdict(list)
        for passage in self._passages:
            for key in passage.statement.offers:
                found[key].append(passage)
        return found

    @cached_property
    def _by_measure(self) -> dict[str, list[Passage]]:
        found: dict[str, list[Passage]] = defaultdict(list)
        for passage in self._passages:
            for value in passage.statement.values:
                found[value.measure].append(passage)
        return found
