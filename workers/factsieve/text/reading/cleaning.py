"""Takes out of a paragraph what is no word of it: citation marks, links' addresses and emoji."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from factsieve.text.citations import Citable, Citation, citation_of, find_marks
from factsieve.text.traced import Change, Traced

# Ticks, crosses and signs of prohibition say something, and stay.
_PICTURES = "\u2600-\u2604\u2607-\u2610\u2613-\u2704\u2706-\u2712\u2719-\u274b\u274f-\u27bf"
_EMOJI = rf"(?![🚫⛔])[{_PICTURES}\U0001f300-\U0001faff\u23e9-\u23fa\u2b50\u2139\ufe0f\u200d\u20e3]"
_UNTIDY = re.compile(rf"(?:\s|{_EMOJI}){{2,}}+|[^\S ]|{_EMOJI}")
_MAY_BE_UNTIDY = re.compile(r"  |[^ -~가-힣]")
_ATTRIBUTION = re.compile(r",? (?:per|according to|as (?:stated|noted|described) in) $")
_EMPTIED = re.compile(r" \([ ,;]*+\)(?=[.,]|$)")
_REFERENCE = re.compile(
    r"(?<![\w\]])\[(?P<words>[^\[\]]{1,200})\](?P<label>\[[^\[\]]{0,100}\])?"
    r"|\\(?=\|)| <https?://[^<> ]++>_{1,2}"
)
_OPENS_MARK = re.compile("[\\[(【<#\ue200]")


class Clean(NamedTuple):
    traced: Traced
    citations: list[Citation]


def cleaned(traced: Traced, citable: Citable | None) -> Clean:
    citations: list[Citation] = []
    if _OPENS_MARK.search(traced.text):
        traced = traced.changed(_without_marks(traced, citable, citations))
    if citations:
        traced = traced.changed((*found.span(), "") for found in _EMPTIED.finditer(traced.text))
    if "\\|" in traced.text or "[" in traced.text or ">_" in traced.text:
        traced = traced.changed(_without_references(traced))
    if _MAY_BE_UNTIDY.search(traced.text):
        traced = traced.changed(_tidied(traced))
    return Clean(traced, citations)


def _without_marks(
    traced: Traced, citable: Citable | None, citations: list[Citation]
) -> Iterator[Change]:
    text, done = traced.text, 0
    for match, names in find_marks(traced, citable):
        start, end = match.span()
        citations.append(citation_of(traced, match, names))
        if names is None:
            words = match.span("square" if match["square"] else "double")
            yield start - (start > done and text[start - 1] == "!"), words[0], ""
            yield words[1], end, ""
        else:
            gap = text[done:start]
            follows_mark = len(citations) > 1 and not citations[-2].is_link and not gap.strip(" ,;")
            start = done if follows_mark else done + len(gap.rstrip())
            joins_words = text[end : end + 1].isalnum() and (gap[-1:] in " .!?" or gap.isascii())
            if (
                not follows_mark
                and (by := _ATTRIBUTION.search(gap[-30:]))
                and text[end : end + 1] in "."
            ):
                start -= len(by[0].rstrip())
            yield start, end, " " if joins_words else ""
        done = end


def _without_references(traced: Traced) -> Iterator[Change]:
    """The markup of `[words][label]`, of code in brackets, of an escaped bar and of a reST link."""
    for match in _REFERENCE.finditer(traced.text):
        start, end = match.span()
        if match["words"] is None:
            yield start, end, ""
        elif not traced.code_within(start, start + 1) and (
            match["label"] or traced.code_within(start, end) == [match.span("words")]
        ):
            yield start, start + 1, ""
            yield match.end("words"), end, ""


def _tidied(traced: Traced) -> Iterator[Change]:
    text = traced.text
    for match in _UNTIDY.finditer(text):
        start, end = match.span()
        if not traced.code_within(start, end):
            before_stop = text[end : end + 1] in ".,!?:;" and not match[0].isspace()
            yield start, end, "" if before_stop else " "
