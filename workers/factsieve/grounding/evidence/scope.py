"""Narrows a manual to the error codes in question, since a neighbour's remedy is no support."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby

from factsieve.grounding.evidence.codes import Codes, akin, family, succeeds
from factsieve.grounding.evidence.passages import HEADLESS, Passage

_DIGITS_OF_A_CODE = 3


class Scopes:
    def __init__(self, documents: list[list[Passage]], codes: Codes) -> None:
        self._documents, self._codes = documents, codes
        self._passages = [passage for document in documents for passage in document]
        self._entries = {p.entry for p in self._passages if p.entry and p.entry != HEADLESS}
        self._scopes: dict[frozenset[str], set[Passage]] = {}

    def subjects(self, text: str, *, question: bool = False) -> frozenset[str]:
        """The codes in a text that name an error, and not a model or a part."""
        named = self._codes.named(text)
        typed = self._codes.named(text.upper()) if question else named
        subjects = {code for code in typed if family(code) in self._families}
        if question and not subjects:
            subjects = {c for c in named if sum(map(str.isdigit, c)) >= _DIGITS_OF_A_CODE}
        return frozenset(subjects)

    def of(self, subjects: frozenset[str]) -> set[Passage]:
        """What may back a claim about these codes: their entries, and text outside any entry."""
        if subjects not in self._scopes:
            own = set(self._own(subjects))
            self._scopes[subjects] = own | set(self._general(subjects)) if own else own
        return self._scopes[subjects]

    @cached_property
    def _families(self) -> set[str]:
        return set(map(family, self._entries))

    @cached_property
    def _mentions(self) -> dict[Passage, frozenset[str]]:
        return {passage: self._codes.named(passage.sentence.text) for passage in self._passages}

    def _own(self, subjects: frozenset[str]) -> Iterator[Passage]:
        def concerns(codes: Iterable[str]) -> bool:
            return any(akin(code, subject) for code in codes for subject in subjects)

        entries = {entry for entry in self._entries if concerns([entry])}
        found = [p for p in self._passages if p.entry in entries or self._mentions[p] & subjects]
        # The text of E330 alone says nothing of an E330A9 that the sources do not have.
        if any(
            code.startswith(subject)
            for passage in found
            for code in (passage.entry or "", *self._mentions[passage])
            for subject in subjects
        ):
            yield from found
            cut_off = [d for d in self._documents if d and concerns([d[-1].entry or HEADLESS])]
            for document in self._documents:
                if any(_continues(earlier, document) for earlier in cut_off):
                    yield from (p for p in document if p.entry == HEADLESS)

    def _general(self, subjects: frozenset[str]) -> Iterator[Passage]:
        """Text outside any entry, up to where a paragraph turns to another code of the family."""
        families = set(map(family, subjects))
        for document in self._documents:
            for _, paragraph in groupby(document, lambda passage: passage.sentence.paragraph):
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
