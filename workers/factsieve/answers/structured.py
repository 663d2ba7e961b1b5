"""Reads answers that come as JSON or as a table."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from factsieve.answers.citations import Chunks
from factsieve.answers.wording import Saying, phrase
from factsieve.text.document import Cell, Document, Sentence
from factsieve.text.traced import Traced

_ID_KEY = re.compile(r"(?i:(?:chunk|doc|document|source)?_?id)")


class Envelope:
    """Takes the JSON around an answer apart: what it says, what it cites, and what is `apart`."""

    def __init__(self, document: Document, chunks: Chunks) -> None:
        sentences = document.sentences
        self.sentences: list[Sentence] = []
        self.apart: list[Sentence] = []
        self._chunks = chunks
        self._cited: dict[tuple[str, ...], list[str]] = defaultdict(list)
        self._paths: dict[Sentence, tuple[str, ...]] = {}
        data = [sentence for sentence in sentences if sentence.block.is_json]
        self._wraps = any(_is("answer_keys", key) for one in data for key in _keys(one)[:1])
        is_example = not self._wraps and len(data) < len(sentences)
        for sentence in sentences:
            if not sentence.block.is_json:
                self.sentences.append(sentence)
            elif not (is_example and sentence.block.language):
                self._take(sentence)
            elif sentence is data[0]:
                self.sentences.append(
                    Sentence("code", document.part(sentence.block), sentence.block)
                )

    def cited(self, sentence: Sentence) -> list[str]:
        """The sources that the nearest object around a sentence lists."""
        path = self._paths.get(sentence)
        around = (path[:depth] for depth in range(len(path), -1, -1)) if path is not None else ()
        return next(filter(None, map(self._cited.get, around)), [])

    def _take(self, sentence: Sentence) -> None:
        keys = _keys(sentence)
        values = [sentence.text[cell.start : cell.end] for cell in sentence.cells]
        depth = next((n for n, key in enumerate(keys) if _is("source_keys", key)), None)
        is_cited = depth is not None and (self._wraps or any(map(self._chunks.called, values)))
        if depth is not None and is_cited and sentence.kind == "field":
            names_one = depth == len(keys) - 1 or _ID_KEY.fullmatch(keys[-1])
            self._cited[keys[:depth]] += [one for one in values if names_one and one != "null"]
            self.apart += [] if names_one else [sentence]
        elif self._wraps and keys and sentence.kind == "field" and not values:
            self.apart.append(sentence)  # An empty string or list.
        elif (
            self._wraps and keys and (_is("envelope_keys", keys[0]) or _is_no_answer(keys, values))
        ):
            self.apart.append(sentence)
        else:
            said = _unwrapped(sentence)
            self._paths[said] = keys
            self.sentences.append(said)


def _is(kind: str, key: str) -> bool:
    return phrase(kind).fullmatch(key) is not None


def _is_no_answer(keys: tuple[str, ...], values: list[str]) -> bool:
    return _is("answer_keys", keys[-1]) and values == ["null"]


def _keys(sentence: Sentence) -> tuple[str, ...]:
    key = sentence.text.partition(": ")[0] if sentence.kind == "field" else ""
    own = sentence.cells[0].title if sentence.cells and sentence.kind == "field" else key
    return (*sentence.path, own) if own else sentence.path


def _unwrapped(sentence: Sentence) -> Sentence:
    """A key such as `answer` is no word of the answer."""
    cells = sentence.cells
    if sentence.kind != "field" or not cells or not _is("answer_keys", cells[0].title):
        return sentence
    value = sentence.traced.part(cells[0].start, cells[-1].end)
    return replace(sentence, kind="prose", traced=value, cells=())


def context_of(sentence: Sentence) -> str:
    path = tuple(key for key in sentence.path if not _is("answer_keys", key))
    return (sentence if path == sentence.path else replace(sentence, path=path)).context


def row_sayings(row: Sentence, chunks: Chunks, cited: list[str]) -> Iterator[Saying]:
    """A row without its number and its sources, which are added to `cited`.

    A cell such as "not specified" says that the sources lack it.
    """
    kept, unknown = [], []
    for cell in row.cells:
        value = row.text[cell.start : cell.end]
        names = re.split(r" ?[,;] ?", value)
        if _is("source_keys", cell.title) and all(n.isdigit() or chunks.called(n) for n in names):
            cited += names
        elif _is("unknown_cells", value.rstrip(".")):
            unknown.append(cell)
        elif not (value.isdigit() and cell is row.cells[0] and _is("counting_columns", cell.title)):
            kept.append(cell)
    if len(kept) > bool(unknown):
        yield "statement", _only(row, kept)
    if unknown:
        yield "absence", _only(row, [*kept[:1], *unknown])


def _only(row: Sentence, cells: list[Cell]) -> Traced:
    """The text of a row with some of its cells."""
    ends = [0, *(cell.end for cell in row.cells)]
    kept = set(cells)
    cuts = [(ends[n], cell.end, "") for n, cell in enumerate(row.cells) if cell not in kept]
    traced = row.traced.changed(cuts)
    return traced.part(len(traced.text) - len(traced.text.lstrip(";: ")), len(traced.text))
