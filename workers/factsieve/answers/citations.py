"""Works out which chunks a citation points at, and finds an answer's list of sources."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from factsieve.answers.wording import phrase
from factsieve.text.document import Citable, Citation, Sentence
from factsieve.text.fold import fold
from factsieve.text.words import stems
from factsieve_schemas import Chunk

_FILE = re.compile(r"https?://\S+|[\w/-]++\.(?:pdf|md|txt|docx?|html?|xlsx?|csv|json|hwpx?|rst)\b")
_ENDS_SENTENCE = re.compile(r"\s.*(?:[.!]|[다요])$")
_NAMES = re.compile(r"[^\s,;()\"']+")
_EXTENSION = re.compile(r"\.[a-z]{2,4}$")
_SUFFIX = re.compile(r"[#:_ /-]+(?:p|page|chunk|part)?[_ -]?[0-9]+$")
_GENERIC = frozenset(
    stems("provided given retrieved document documents context passage 제공된 문서 자료")
)
_NUMBER = re.compile(r"[SCDR#]?([0-9]{1,3})")
_ADDRESS = re.compile(r"https?://[^\s\"'<>)]+")
_LONGEST_NAME = 300
_TELLING_PATH = 9  # A shorter one, such as "help", could be any site's.


class Chunks:
    """The evidence by the names that an answer may call it: id, number, title, file or address."""

    def __init__(self, evidence: Sequence[Chunk]) -> None:
        self._evidence = evidence
        self._ids = [chunk.chunk_id for chunk in evidence]
        self.citable = Citable({chunk.chunk_id: chunk.text for chunk in evidence})

    def cited(self, name: str, url: str = "", *, from_zero: bool = False) -> list[str] | None:
        """The chunks that a name may mean: None if it points at nothing, none if at all of them."""
        if exact := self.citable.named(name):
            return [exact]
        if found := self._aliases.get(_alias(url)) if url else None:
            return found
        if number := _NUMBER.fullmatch(name):
            at = int(number[1])
            by_place = self._ids[max(at - 1, 0) : max(at + from_zero, 1)]
            by_place = by_place + self._aliases.get(f"#{at}", [])
            return by_place or ([] if self.citable.quotes(name) else None)
        return self.called(name) or self._titled(name)

    def called(self, name: str) -> list[str]:
        """The chunks with this id, or from the file, title or address of this name."""
        exact = self.citable.named(name)
        return [exact] if exact else self._aliases.get(_alias(name), [])

    def number(self, chunk: str) -> str | None:
        """The number that points at a chunk, if one does."""
        number = chunk if chunk.isdecimal() else str(self._ids.index(chunk) + 1)
        return number if chunk in (self.cited(number) or ()) else None

    def has_address(self, url: str) -> bool:
        """Whether the evidence has an address, or has its path without naming another host."""
        address = unquote(url).casefold().partition("://")[2].partition("#")[0]
        address = address.removeprefix("www.").rstrip("/")
        path = address.partition("/")[2]
        return _has_whole(self._everything, address) or (
            len(path) >= _TELLING_PATH and _has_whole(self._without_addresses, path)
        )

    @cached_property
    def _without_addresses(self) -> str:
        return _ADDRESS.sub(" ", self._everything)

    @cached_property
    def _everything(self) -> str:
        texts = (text for chunk in self._evidence for text in (chunk.text, *_labels(chunk)))
        return unquote("\n".join(texts)).replace("\\/", "/").casefold()

    @cached_property
    def _aliases(self) -> dict[str, list[str]]:
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for chunk in self._evidence:
            names = [*_labels(chunk), _SUFFIX.sub("", chunk.chunk_id[-_LONGEST_NAME:])]
            for name in [*names, *(name.rpartition("/")[2] for name in names)]:
                found[_alias(name)][chunk.chunk_id] = None
            if number := re.fullmatch(r"(?i:c|s|d|doc|chunk|source)\D?0*([0-9]+)", chunk.chunk_id):
                found[f"#{number[1]}"][chunk.chunk_id] = None
        return {alias: list(ids) for alias, ids in found.items() if alias}

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset(stems(fold(self._everything).text))

    def _titled(self, name: str) -> list[str] | None:
        """A title in the evidence's own words names it loosely. An id or a file must be exact."""
        if _FILE.search(name) or (" " not in name and re.search("[0-9_]", name)):
            return None
        words = {word for word in stems(name) if not word.isdigit()} - _GENERIC
        return [] if words <= self._stems else None


def _has_whole(text: str, part: str) -> bool:
    """Whether a text has a part of an address, and not just as the middle of a longer name."""
    whole = rf"{re.escape(part)}(?<![a-z0-9_-].{{{len(part)}}})(?![a-z0-9_-])"
    return part in text and re.search(whole, text) is not None


def _alias(name: str) -> str:
    return _EXTENSION.sub("", fold(name).text.casefold().strip(" /"))


def _labels(chunk: Chunk) -> Iterator[str]:
    """A chunk's id, and the titles and addresses among its other fields."""
    yield chunk.chunk_id
    extra: dict[str, Any] = chunk.model_extra or {}
    nested = (
        value for inner in extra.values() if isinstance(inner, dict) for value in inner.values()
    )
    for value in (*extra.values(), *nested):
        if isinstance(value, str) and len(value) <= _LONGEST_NAME:
            yield value


class SourceList:
    """The sentences of a text that only name its sources, and what their numbers stand for."""

    def __init__(self, sentences: Sequence[Sentence], chunks: Chunks) -> None:
        self._chunks = chunks
        self.entries: set[Sentence] = set()
        self._numbers: dict[str, list[str]] = {}
        self._from_zero = any("0" in mark.names for one in sentences for mark in one.citations)
        listed = 0
        for sentence in sentences:
            if sentence.paragraph == listed or self._is_entry(sentence):
                self.entries.add(sentence)
                self._define(sentence)
                listed = sentence.paragraph if sentence.kind == "item" else 0

    def cited(self, citation: Citation, name: str) -> list[str] | None:
        from_zero = self._from_zero or citation.may_count_from_zero
        return self._numbers.get(name) or self._chunks.cited(
            name, citation.url, from_zero=from_zero
        )

    def _is_entry(self, sentence: Sentence) -> bool:
        if sentence.kind == "code" or sentence.path:
            return False
        label, rest = (*re.split(r"[:\]]", sentence.text, maxsplit=1), "")[:2]
        if _is_title(label):
            return _names_a_source(rest.strip(" ."))
        if any(above and _is_title(above.text) for above in (sentence.lead_in, sentence.heading)):
            is_listed = sentence.kind == "item" and (
                sentence.citations or self._named_in(sentence.text)
            )
            return bool(is_listed) or _opens_with_mark(sentence) or _names_a_source(sentence.text)
        return _opens_with_mark(sentence) and (
            sentence.text.startswith(":") or bool(_FILE.match(sentence.text))
        )

    def _named_in(self, text: str) -> list[str]:
        names = [text, *(name.rstrip(".:") for name in _NAMES.findall(text))]
        named = (self._chunks.called(name.strip(": ")) for name in names if not name.isdigit())
        return next(filter(None, named), [])

    def _define(self, entry: Sentence) -> None:
        marked = entry.citations[0].names if _opens_with_mark(entry) else ()
        addresses = " ".join(citation.url for citation in entry.citations)
        if chunks := self._named_in(entry.text) or self._named_in(addresses):
            self._numbers |= dict.fromkeys(marked or [str(entry.step)], chunks)


def _names_a_source(text: str) -> bool:
    return not _ENDS_SENTENCE.search(text) or _FILE.search(text) is not None


def _is_title(text: str) -> bool:
    return phrase("source_lists").fullmatch(text.strip(" :※*[]()")) is not None


def _opens_with_mark(sentence: Sentence) -> bool:
    return any(one.names and one.start < sentence.span()[0] for one in sentence.citations[:1])
