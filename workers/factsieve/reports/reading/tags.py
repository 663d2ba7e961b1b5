"""Finds source tags, tells what each names, and works out what each covers."""

import re
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from typing import Literal

from factsieve.packaged import packaged
from factsieve.text.dates import find_dates
from factsieve.text.document import Block, Document
from factsieve.text.urls import find_urls
from factsieve.text.wordlists import either, words

_FILE = re.compile(r"(?<![\w.-])([\w.-]{1,120}\.(?:json|csv|tsv|xlsx?|md|ya?ml|txt))(?![a-z0-9])")
_FOOTNOTE = re.compile(r"\[\^?(\w{1,20})\](?![(\[])")
_RATE = re.compile(r"[0-9] ?%(?![0-9a-f]{2})")
_LONGEST = 1000
_MOST_COVERED = 500


@dataclass(frozen=True, eq=False, slots=True)
class Tag:
    start: int
    end: int
    ours: tuple[str, ...]
    """The files of the dataset that it names."""
    elsewhere: tuple[str, ...]
    """The files and other documents that it names and that we do not have."""
    urls: tuple[str, ...]
    dated: bool
    kind: Literal["data", "foreign", "web"]

    @property
    def place(self) -> tuple[int, int]:
        return self.start, self.end


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    wording = packaged("reports/wording.yaml")["sources"]
    word = rf"(?:{either(wording['qualifiers'])} )?{either(wording['words'])} ?[:：]"
    tag = re.compile(
        rf"\[ ?{word}(?:[^\[\]]|\[[^\[\]]{{0,300}}+\]){{1,{_LONGEST}}}+\](?:\(http[^\s)]++\))?"
        rf"|\( ?{word}(?:[^()]|\([^()]{{0,300}}+\)){{1,{_LONGEST}}}+\)"
        rf"|(?:\n[ ※*-]{{0,8}}+|\. |— |- ){word}[^\n|]{{1,{_LONGEST}}}+"
    )
    return tag, words(wording["own"])


class Tags:
    """The source tags of a document."""

    def __init__(self, document: Document, file_names: frozenset[str]) -> None:
        self._document, self._file_names = document, file_names
        self._lower = document.text.replace("İ", "i").lower()
        self.all: list[Tag] = []
        for match in _patterns()[0].finditer(f"\n{self._lower}"):
            lead = 0 if match[0][0] in "[(" else len(match[0]) - len(match[0].lstrip("\n ※*-.—"))
            self.all.append(self.read(match.start() + lead - 1, match.end() - 1))
        self._placed = [(tag.start, tag.end, tag) for tag in self.all]
        self._add_footnotes()
        self._starts = [start for start, _, _ in self._placed]
        self.masked = self.hide(self._lower)
        """The document in lower case, with spaces where its tags are."""
        self._around: dict[Block, list[Tag]] = defaultdict(list)
        if self._placed:
            self._spread()

    def read(self, start: int, end: int, row: str = "") -> Tag:
        """The tag that some text amounts to. A date or URL may be elsewhere in its `row`."""
        text = self._document.text[start:end]
        urls = find_urls(text) or find_urls(row)
        for url in urls:
            text = text.replace(url.url, " ")
        dates, text = f"{text} | {row}", text.lower()
        files = _FILE.findall(text)
        ours = tuple(
            name for name in self._file_names if name in text or re.search(_stem(name), text)
        )
        elsewhere = tuple(file for file in files if not file.endswith(ours))
        if not urls and not files and not ours and (own := _patterns()[1].search(text)):
            elsewhere = (own[0],)
        kind: Literal["data", "foreign", "web"] = (
            "web" if urls else "data" if ours else "foreign" if elsewhere else "web"
        )
        dated = kind == "web" and any(date.year for date in find_dates(dates))
        return Tag(start, end, ours, elsewhere, tuple(url.url for url in urls), dated, kind)

    def add(self, start: int, end: int, row: tuple[int, int]) -> Tag:
        """Takes a cell in a column of sources as a tag."""
        self.all.append(tag := self.read(start, end, self._document.text[slice(*row)]))
        return tag

    def with_rates(self) -> list[Tag]:
        """The tags that state a rate themselves, which no reader of figures sees."""
        return [tag for tag in self.all if _RATE.search(self._lower, *tag.place)]

    def hide(self, text: str) -> str:
        pieces: list[str] = []
        done = 0
        for start, end, _ in self._placed:
            if end > done:
                pieces += text[done:start], " " * (end - max(start, done))
                done = end
        return "".join(pieces) + text[done:]

    def within(self, start: int, end: int) -> list[Tag]:
        found = self._placed[bisect_left(self._starts, start) : bisect_left(self._starts, end)]
        return [tag for _, _, tag in found]

    def inline(self, start: int, position: int, end: int, limit: int) -> list[Tag]:
        """The tags next after a figure, up to `limit`, or else those of its sentence."""
        at = bisect_left(self._starts, position)
        if at == len(self._starts) or self._starts[at] >= limit:
            return self.within(start, end)[-3:]
        reach = max(end, self._placed[at][1] + 3)
        return [tag for place, _, tag in self._placed[at : at + 5] if place < min(reach, limit)]

    def around(self, block: Block) -> list[Tag]:
        """The tags that cover a whole block from outside it: the nearest ones."""
        inner: Block | None = block
        while inner:
            if tags := self._around.get(inner):
                return tags
            inner = inner.parent or inner.heading
        return []

    def _add_footnotes(self) -> None:
        """A mark such as [1] is a tag where a line that begins with it names a URL or a file."""
        text, marks, notes = self._lower, [], {}
        for mark in _FOOTNOTE.finditer(text):
            end = text.find("\n", mark.end(), mark.end() + _LONGEST)
            line = text[mark.end() : end if end >= 0 else mark.end() + _LONGEST]
            opens_line = (
                f"\n{text[max(mark.start() - 3, 0) : mark.start()]}".rstrip("- ")[-1] == "\n"
            )
            is_note = mark[0][1] == "^" and not _RATE.search(line)
            if opens_line and (is_note or "http" in line or _FILE.search(line)):
                end = mark.end() + len(line)
                notes[mark[1]] = next(
                    iter(self._overlapping(mark.start(), end)), None
                ) or self.read(mark.start(), end)
            else:
                marks.append(mark)
        added = [tag for tag in notes.values() if tag not in self.all]
        self.all += added
        self._placed += [(tag.start, tag.end, tag) for tag in added]
        self._placed += [(*mark.span(), notes[mark[1]]) for mark in marks if mark[1] in notes]
        self._placed.sort(key=lambda placed: placed[0])

    def _overlapping(self, start: int, end: int) -> list[Tag]:
        at = bisect_left(self.all, start, key=lambda tag: tag.start)
        return [tag for tag in self.all[at : at + 1] if tag.start < end]

    def _spread(self) -> None:
        blocks = self._document.blocks
        for at, block in enumerate(blocks):
            if block.kind == "table" or not (tags := self.within(block.start, block.end)):
                continue
            if _FOOTNOTE.match(self._lower, block.start):
                continue
            text = self.masked[block.start : block.end]
            alone = not any(map(str.isalnum, text))
            last_line = text[text.rfind("\n") :] if "\n" in text else "."
            if block.kind in ("heading", "item") or not text[0].strip():
                self._around[block] += tags
            before = _before(blocks, at, self.masked) if alone or not last_line.strip() else []
            if alone or not last_line.strip():
                self._cover(tags, before or [block.parent or block.heading])
            if block.kind == "paragraph" and _leads_in(text, alone and bool(before)):
                self._cover(tags, _group(blocks, at + 1, 1))

    def _cover(self, tags: list[Tag], blocks: list[Block] | list[Block | None]) -> None:
        for block in blocks:
            if block is not None and len(self._around[block]) < 10:
                self._around[block] += tags


def _stem(file_name: str) -> str:
    """`fund_data` names fund_data.json, though `prices` names nothing."""
    stem = file_name.rpartition(".")[0]
    return rf"(?<!\w){re.escape(stem)}(?![a-z0-9_.])" if "_" in stem else "(?!)"


def _leads_in(text: str, follows_something: bool) -> bool:
    """Whether a paragraph is the caption of a list or table, rather than a statement of its own."""
    text = text.strip()
    return not follows_something and (not text.endswith(".") or not re.search("[0-9]%", text))


def _group(blocks: list[Block], at: int, step: int) -> list[Block]:
    """The list or table that has the block at `at` at one end."""
    if not 0 <= at < len(blocks) or (blocks[at].kind == "paragraph" and not blocks[at].parent):
        return []
    places = range(at, len(blocks) if step > 0 else -1, step)
    members = takewhile(
        lambda place: blocks[place].group == blocks[at].group, places[:_MOST_COVERED]
    )
    return [blocks[place] for place in members if blocks[place].kind != "heading"]


def _before(blocks: list[Block], at: int, text: str) -> list[Block]:
    """What a tag on a line of its own follows: lists and tables, with their titles and notes."""
    if blocks[at].kind == "item":
        siblings = _group(blocks, at, -1)
        parent = blocks[at].parent
        if items := [b for b in siblings[1:] if parent is None or b.start >= parent.start]:
            return items
    covered: list[Block] = []
    for block in reversed(blocks[max(at - _MOST_COVERED, 0) : at]):
        is_text = block.kind == "paragraph" and not block.parent
        is_sentence = is_text and text[block.start : block.end].rstrip().endswith((".", "다"))
        follows_list = any(other.kind != "paragraph" for other in covered[-1:])
        if block.kind == "heading" or (is_sentence and (follows_list or len(covered) > 3)):
            break
        if is_text and not text[block.start : block.end].strip():
            break  # Another tag on a line of its own.
        covered.append(block)
    return covered
