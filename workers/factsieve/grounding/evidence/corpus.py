"""The sources of one judgement, and each claim set against them."""

from collections.abc import Callable, Sequence
from functools import cached_property

from factsieve.grounding.evidence.codes import Codes
from factsieve.grounding.evidence.passages import Passage, read_passages
from factsieve.grounding.evidence.scope import Scopes
from factsieve.grounding.evidence.search import Index, Matches
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.evidence.values import Value
from factsieve.grounding.judgement import Claim, Source
from factsieve.grounding.wording import pattern
from factsieve.models import Words
from factsieve.text.fold import fold

_CLOSEST = 24
_FOLLOW_UP, _QUESTION = 60, 400  # characters


class Pool:
    """The passages that may back a claim, in the order of their sources."""

    def __init__(self, passages: list[Passage]) -> None:
        self.passages = passages

    @cached_property
    def index(self) -> Index:
        return Index(self.passages)

    def closest(self, matches: Matches) -> list[Passage]:
        totals = matches.sum(axis=0)
        best = (-totals).argsort(kind="stable")[:_CLOSEST]
        return [self.passages[number] for number in best if totals[number]]

    @cached_property
    def text(self) -> str:
        return "\n".join(passage.own for passage in self.passages)

    @cached_property
    def by_wording(self) -> dict[str, list[Passage]]:
        found: dict[str, list[Passage]] = {}
        for passage in self.passages:
            label, _, rest = passage.own.partition(": ")
            for text in (passage.own, rest) if pattern("labels").match(label) else (passage.own,):
                found.setdefault(wording(text), []).append(passage)
        return found

    @cached_property
    def values(self) -> list[Value]:
        """One of each value."""
        return [*{v.text: v for passage in self.passages for v in passage.values}.values()]


class Corpus:
    """Nothing here depends on the sources' order. `turns` are the user's, the question last."""

    def __init__(self, sources: Sequence[Source], codes: Codes, turns: Sequence[str]) -> None:
        ordered = sorted(set(sources), key=lambda source: (source.id, source.text))
        documents = [read_passages(source, codes) for source in ordered]
        self.turns = [" ".join(fold(turn).text.split()) for turn in turns if turn.strip()]
        self.asked = Analysed(" ".join(self.turns))
        # A short question is often a follow-up, which means little alone.
        question = " ".join(self.turns[-2 if len(turns[-1]) < _FOLLOW_UP else -1 :])
        self.question = Analysed(question[-_QUESTION:])
        self.scopes = Scopes(documents, codes)
        named = (self.scopes.subjects(turn, question=True) for turn in reversed(self.turns))
        self.subjects = next(filter(None, named), frozenset[str]())
        self._passages = [passage for document in documents for passage in document]
        self._pools: dict[frozenset[str], Pool] = {}
        self._vectors: dict[str, Words] = {}

    def pool(self, subjects: frozenset[str]) -> Pool:
        """The passages for a claim about these error codes, or about none."""
        if subjects not in self._pools:
            scope = self.scopes.of(subjects) if subjects else None
            self._pools[subjects] = Pool([p for p in self._passages if scope is None or p in scope])
        return self._pools[subjects]

    def embedded(self, texts: Sequence[str], embed: Callable[[str], Words]) -> dict[str, Words]:
        """Embeds each text once for all claims, however many the sources have."""
        self._vectors |= {text: embed(text) for text in texts if text not in self._vectors}
        return {text: self._vectors[text] for text in texts}


class Case(Analysed):
    """One claim, with the passages that may back it."""

    def __init__(self, claim: Claim, corpus: Corpus) -> None:
        super().__init__(claim.text)
        self.claim, self.corpus = claim, corpus
        named = corpus.scopes.subjects
        self.subjects = named(claim.text) or named(claim.context) or corpus.subjects
        self.pool = corpus.pool(self.subjects)

    @cached_property
    def matches(self) -> Matches:
        return self.pool.index.matches(self)

    @cached_property
    def closest(self) -> list[Passage]:
        """The passages that share most of its words, the best first."""
        return self.pool.closest(self.matches)

    @property
    def relatedness(self) -> float:
        return float(self.matches.any(axis=1).mean()) if self.matches.size else 0.0

    @cached_property
    def new_values(self) -> list[Value]:
        """Its figures and dates that neither a passage nor the user has."""
        new = self.values
        for known in ([v for p in self.closest for v in p.values], self.corpus.asked.values):
            new = [value for value in new if not any(map(value.backed_by, known))]
        return [value for value in new if not any(map(value.backed_by, self.pool.values))]


def wording(text: str) -> str:
    """What two texts share if one is a copy of the other."""
    return " ".join(text.casefold().replace("’", "'").split()).rstrip(" .!;,")
