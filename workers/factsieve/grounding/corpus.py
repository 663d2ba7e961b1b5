"""The sources of one judgement: indexed by word, and narrowed to the code in question."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby

from factsieve.grounding.codes import Codes, akin, family, succeeds
from factsieve.grounding.index import Index
from factsieve.grounding.judgement import Source
from factsieve.grounding.passages import HEADLESS, Passage, read_passages

_DIGITS_OF_A_CODE = 3
_SCOPED_INDEXES = 4


class Corpus:
    """Nothing here depends on the order of the sources."""

    def __init__(self, sources: Sequence[Source], codes: Codes) -> None:
        self.codes = codes
        ordered = sorted(set(sources), key=lambda source: (source.id, source.text))
        self.documents = [read_passages(source, codes) for source in ordered]
        self.passages = [passage for document in self.documents for passage in document]
        self._document = {p: document for document in self.documents for p in document}
        self.index = Index(self.passages)
        self.entries = {p.entry for p in self.passages if p.entry and p.entry != HEADLESS}
        self.fields = [passage for passage in self.passages if passage.field]
        self._owned: dict[frozenset[str], set[Passage]] = {}
        self._scopes: dict[frozenset[str], set[Passage]] = {}
        self._indexes: dict[frozenset[str], Index] = {}

    def index_for(self, subjects: frozenset[str]) -> Index:
        """An index of at least the scope of these codes, so that other entries stay unanalysed."""
        if subjects and subjects not in self._indexes and len(self._indexes) < _SCOPED_INDEXES:
            scope = self.scope(subjects)
            self._indexes[subjects] = Index([p for p in self.passages if p in scope])
        return self._indexes.get(subjects, self.index)

    def in_script(self, *, korean: bool) -> list[Passage]:
        return self._by_script[korean]

    def around(self, passage: Passage, before: int, after: int) -> list[Passage]:
        """A passage with its neighbours in the same entry."""
        start = max(passage.position - before, 0)
        window = self._document[passage][start : passage.position + after + 1]
        return [other for other in window if other.entry == passage.entry]

    def subjects(self, text: str, *, question: bool = False) -> frozenset[str]:
        """The codes in a text that name an error, and not a model or a part."""
        named = self.codes.named(text)
        typed = self.codes.named(text.upper()) if question else named
        subjects = {code for code in typed if family(code) in self._families}
        if question and not subjects:
            subjects = {c for c in named if sum(map(str.isdigit, c)) >= _DIGITS_OF_A_CODE}
        return frozenset(subjects)

    def own(self, subjects: frozenset[str]) -> set[Passage]:
        """The entries of these codes, and the passages that name them."""
        if subjects not in self._owned:
            self._owned[subjects] = set(self._own(subjects))
        return self._owned[subjects]

    def scope(self, subjects: frozenset[str]) -> set[Passage]:
        """What may back a claim about these codes: their entries, and text outside any entry."""
        if subjects not in self._scopes:
            own = self.own(subjects)
            self._scopes[subjects] = own | set(self._general(subjects)) if own else own
        return self._scopes[subjects]

    @cached_property
    def _by_script(self) -> dict[bool, list[Passage]]:
        found: dict[bool, list[Passage]] = {True: [], False: []}
        for passage in self.passages:
            found[not passage.text.isascii() and passage.statement.language == "ko"].append(passage)
        return found

    @cached_property
    def _families(self) -> set[str]:
        return set(map(family, self.entries))

    @cached_property
    def _mentions(self) -> dict[Passage, frozenset[str]]:
        return {passage: self.codes.named(passage.text) for passage in self.passages}

    def _own(self, subjects: frozenset[str]) -> Iterator[Passage]:
        def concerns(codes: Iterable[str]) -> bool:
            return any(akin(code, subject) for code in codes for subject in subjects)

        entries = {entry for entry in self.entries if concerns([entry])}
        found = [p for p in self.passages if p.entry in entries or self._mentions[p] & subjects]
        # The text of E330 alone says nothing of an E330A9 that the sources do not have.
        if any(
            code.startswith(subject)
            for passage in found
            for code in (passage.entry or "", *self._mentions[passage])
            for subject in subjects
        ):
            yield from found
            cut_off = [d for d in self.documents if d and concerns([d[-1].entry or HEADLESS])]
            for document in self.documents:
                if any(_continues(earlier, document) for earlier in cut_off):
                    yield from (p for p in document if p.entry == HEADLESS)

    def _general(self, subjects: frozenset[str]) -> Iterator[Passage]:
        """Text outside any entry, up to where a paragraph turns to another code of the family."""
        families = set(map(family, subjects))
        for document in self.documents:
            for _, paragraph in groupby(document, lambda passage: passage.paragraph):
                topic: set[str] = set()
                for passage in paragraph:
                    topic = {c for c in self._mentions[passage] if family(c) in families} or topic
                    if topic & subjects or (not topic and passage.entry is None):
                        yield passage


def _continues(earlier: list[Passage], later: list[Passage]) -> bool:
    """Whether one chunk takes up the entry that another breaks off in."""
    last = earlier[-1]
    entry = [passage for passage in earlier if passage.entry == last.entry]
    head = next((passage for passage in later if passage.entry != HEADLESS), None)
    if earlier is later or not head or not head.entry or not last.entry:
        return False
    return succeeds(head.entry, last.entry) or succeeds(head.section, entry[0].section)
