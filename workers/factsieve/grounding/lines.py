"""Repairs text as it comes out of a PDF: wrapped lines, split words and page footers."""

import re
from collections.abc import Iterator
from itertools import groupby

from factsieve.grounding.codes import Codes
from factsieve.grounding.lexicon import lexicon, listed, pattern
from factsieve.grounding.tables import Row, with_rows
from factsieve.text.patterns import is_hangul

_MARKER = re.compile(r"(?:[-*•▪■●▶※]|#{1,6}|[0-9]{1,3}(?:\.[0-9]{1,3}){0,3}[.)]|[0-9]+\.[0-9.]+) ")
_OPEN_END = re.compile(r"(?:[,/]|[^\W\d]-|\(\w\)|[을를의에와과로은는이가고며면])$")
_FINISHED = re.compile(r"(?:[.!?:。][\"'”)\]]?|니다|세요|시오)$")
_SPLIT_WORD = re.compile(r"([A-Za-z]{1,40})-$")
_TITLE_WORDS = 8
_NARROWEST, _WIDEST = 24, 130


def paragraphs(text: str, codes: Codes) -> list[str]:
    """The paragraphs, headings and table rows of a folded text. An empty one marks a gap."""
    lines = [line.strip(" \r") for line in text.splitlines()]
    width = max(map(len, lines), default=0)
    full = 0.7 * width if _NARROWEST <= width <= _WIDEST else float("inf")
    body, furniture = _without_furniture(list(with_rows(lines, codes.opening)), codes)
    blocks: list[list[str]] = []
    gap = False
    for line in body:
        if line and blocks and _continues(blocks[-1][-1], line, codes, 1e9 if gap else full):
            blocks[-1].append(line)
        elif line:
            blocks += [[""], [line]] if gap else [[line]]
        gap = not line
    return [*map(_joined, blocks), *furniture]


def is_label(line: str) -> bool:
    """Whether a line only says what follows, as SUGGESTION and WARNING do."""
    word = line.strip("#*:[] ").lower().replace(" ", "")
    return word in listed("labels") or word in listed("notices")


def _without_furniture(lines: list[str], codes: Codes) -> tuple[list[str], list[str]]:
    """Parts the text from page numbers and the running titles beside them."""

    def is_page_mark(line: str) -> bool:
        return (line.isdigit() and len(line) < 5) or bool(pattern("footer").match(line))

    def may_be_furniture(line: str) -> bool:
        return not line or is_page_mark(line) or (_is_title(line) and not codes.opening.match(line))

    body: list[str] = []
    furniture: list[str] = []
    for suspect, group in groupby(lines, may_be_furniture):
        run = list(group)
        titled = sum(map(bool, run)) > 1 or any(map(pattern("footer").match, run))
        if suspect and titled and any(map(is_page_mark, run)):
            furniture.append(" ".join(filter(None, run)))
        else:
            body += run
    return body, furniture


def _is_title(line: str) -> bool:
    words = line.split()
    return (
        1 < len(words) <= _TITLE_WORDS
        and not isinstance(line, Row)
        and not is_label(line)
        and not _FINISHED.search(line[-4:])
        and line.isascii()
        and not any(word.islower() and len(word) > 3 for word in words)
        and not words[0].islower()
    )


def _continues(last: str, line: str, codes: Codes, full: float) -> bool:
    if isinstance(last, Row) or isinstance(line, Row) or is_label(last) or is_label(line):
        return False
    if _MARKER.match(line) and not line.split(maxsplit=1)[-1][0].islower():
        return False
    if _FINISHED.search(last[-4:]) or last.startswith("#"):
        return False
    final = last.rsplit(maxsplit=1)[-1] if last.strip() else "."
    dangling = final in listed("dangling")
    if codes.opening.match(line):
        return dangling
    if line[0].islower() or dangling or _OPEN_END.search(last[-3:]):
        return True
    if codes.opening.match(last):
        return False
    return len(last) >= full and (is_hangul(line[0]) or not _starts_sentence(line))


def _starts_sentence(line: str) -> bool:
    first = line.split(maxsplit=1)[0]
    if not first.istitle() or not first.isalpha():
        return False
    word = lexicon().word(first.lower())
    return word.role != "content" or not word.senses.isdisjoint(lexicon().actions)


def _joined(lines: list[str]) -> str:
    return lines[0] if len(lines) == 1 else "".join(_pieces(lines))


def _pieces(lines: list[str]) -> Iterator[str]:
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        split = _SPLIT_WORD.search(line[-41:])
        if not following:
            yield line
        elif split and following[0].islower() and not _is_compound(split[1], following):
            yield line[:-1]
        else:
            yield line if split else f"{line} "


def _is_compound(first: str, rest: str) -> bool:
    """Whether a hyphen at a line's end joins two words, as in `power-up`, or splits one."""
    second = re.split("[^a-z]", rest, maxsplit=1)[0]
    word = lexicon().word
    if not second or word((first + second).lower()).senses:
        return False
    return all(
        word(part).senses or word(part).role != "content" for part in (first.lower(), second)
    )
