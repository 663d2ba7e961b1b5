"""Takes sentences out of a document, or declines to if its markup or its sense would suffer."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from factsieve.text.document import Document, Sentence
from factsieve.text.traced import Change, Range, Traced

_BEFORE_WHOLE_LINE = re.compile(r"[ \t>]*+(?:(?:[-*+•]|[0-9]{1,3}[.)])[ \t]+|\|[ \t]*)?")
_AFTER_WHOLE_LINE = re.compile(r"[ \t]*+\|?[ \t]*+(?:\r?\n|\Z)")
_BLANK_LINES = re.compile(r"(?:[ \t]*+\r?\n)++")
_NUMBER = re.compile(r"[ \t>]*+([0-9]{1,3})[.)] ")
_EMPHASIS = "*_`"


def extent(original: str, sentence: Sentence) -> Range:
    """Where a sentence stands, with its citation marks and the emphasis around it."""
    start, end = sentence.span()
    start = min([start, *(citation.start for citation in sentence.citations)])
    end = max([end, *(citation.end for citation in sentence.citations)])
    while start and original[start - 1] in _EMPHASIS:
        start -= 1
    while end < len(original) and original[end] in _EMPHASIS:
        end += 1
    return start, end


def removal(document: Document, unwanted: Collection[Sentence]) -> list[Change] | None:
    """The changes to the original that leave all other sentences as they are, or None.

    Lists are renumbered. Nothing is left dangling: no heading, lead-in or table loses all that
    stands under it, and no sentence loses what governs it.
    """
    kept = [sentence for sentence in document.sentences if sentence not in unwanted]
    if _leaves_dangling(unwanted, kept):
        return None
    changes: list[Change] = []
    for _, group in groupby(document.sentences, lambda one: (one.block, one.paragraph)):
        if (cuts := _cuts(document.original, list(group), unwanted)) is None:
            return None
        changes += [(*cut, "") for cut in cuts]
    changes = sorted([*_trimmed_end(document.original, changes), *_renumbering(document, unwanted)])
    result = document.reread(Traced(document.original).changed(changes).text).sentences
    is_same = [one.standalone for one in result] == [one.standalone for one in kept]
    return changes if is_same else None


def _leaves_dangling(unwanted: Collection[Sentence], kept: Sequence[Sentence]) -> bool:
    needed = {above for one in kept for above in (one.heading, one.lead_in)}
    holders = {one.block for one in kept}
    return any(
        one.kind not in ("prose", "item", "row")
        or one in needed
        or any(
            above and above.kind != "item" and above not in needed
            for above in (one.heading, one.lead_in)
        )
        or ((one.kind == "row" or one.block.is_json) and one.block not in holders)
        for one in unwanted
    )


def _cuts(
    original: str, paragraph: list[Sentence], unwanted: Collection[Sentence]
) -> list[Range] | None:
    cuts = []
    for goes, group in groupby(paragraph, lambda sentence: sentence in unwanted):
        if not goes:
            continue
        run = list(group)
        start, end = extent(original, run[0])[0], extent(original, run[-1])[1]
        if not _is_balanced(original[start:end]):
            return None
        if len(run) < len(paragraph):
            cuts.append(_with_space(original, start, end, before=run[-1] is paragraph[-1]))
        elif run[0].block.is_json:
            cuts.append(_with_space(original, start, end, before=original[start - 1] == " "))
            if original[start - 1] == original[end] == '"':
                return None
        elif lines := _whole_lines(original, start, end):
            cuts.append(lines)
        else:
            return None
    return cuts


def _is_balanced(cut: str) -> bool:
    pairs = zip("([<{“", ")]>}”", strict=True)
    is_even = all(cut.count(mark) % 2 == 0 for mark in ("**", "*", "`", '"', "~~"))
    return is_even and "</" not in cut and all(cut.count(a) == cut.count(b) for a, b in pairs)


def _with_space(original: str, start: int, end: int, *, before: bool) -> Range:
    while before and start and original[start - 1] == " ":
        start -= 1
    while not before and original[end : end + 1] == " ":
        end += 1
    return start, end


def _whole_lines(original: str, start: int, end: int) -> Range | None:
    """With the list marker or the bars, and with the blank line after a paragraph."""
    line = original.rfind("\n", 0, start) + 1
    after = _AFTER_WHOLE_LINE.match(original, end)
    if after is None or not _BEFORE_WHOLE_LINE.fullmatch(original, line, start):
        return None
    stands_apart = not line or original[max(line - 3, 0) : line].endswith(("\n\n", "\n\r\n"))
    blank = _BLANK_LINES.match(original, after.end()) if stands_apart else None
    return line, (blank or after).end()


def _trimmed_end(original: str, cuts: list[Change]) -> list[Change]:
    """A text that did not end in a line break does not do so afterwards."""
    end = len(original)
    tail = end
    while cuts and cuts[-1][1] == tail and not original.endswith("\n"):
        tail = cuts.pop()[0]
    return [*cuts, (len(original[:tail].rstrip()), end, "")] if tail < end else cuts


def _renumbering(document: Document, unwanted: Collection[Sentence]) -> Iterator[Change]:
    original = document.original
    dropped: dict[object, int] = {}
    for block, group in groupby(document.sentences, lambda sentence: sentence.block):
        item = list(group)
        start = item[0].span()[0]
        number = _NUMBER.match(original, original.rfind("\n", 0, start) + 1)
        if block.kind != "item" or number is None:
            continue
        siblings = block.group, block.parent
        if all(one in unwanted for one in item if one.paragraph == item[0].paragraph):
            dropped[siblings] = dropped.get(siblings, 0) + 1
        elif siblings in dropped and int(number[1]) > dropped[siblings]:
            yield *number.span(1), str(int(number[1]) - dropped[siblings])
