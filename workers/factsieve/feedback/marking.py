"""What a page and a terminal both show of a verdict: its texts, cut at their spans, and sources."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from factsieve_schemas import Finding, Json
from factsieve_schemas.signal import SourceChecked
from factsieve_schemas.signal_shapes import pointer_to

_PROSE = ("question", "text", "causes", "actions")
_OF_SIGNALS = ("title", "summary", "source", "url", "published_at")


class Piece(NamedTuple):
    text: str
    marked: bool
    closes: list[int]
    """The findings, numbered from 1, whose spans end with this piece."""


def marked_fields(event: Json, findings: list[Finding]) -> dict[str, list[Piece]]:
    """By JSON Pointer: the texts that the agent wrote, and any other that a finding points into."""
    spans = defaultdict(list)
    for number, finding in enumerate(findings, 1):
        if span := finding.span:
            spans[span.field].append((span.start, span.end, number))
    wanted = {*spans, *(pointer_to(event, name) for name in _OF_SIGNALS)}
    return {
        pointer: _pieces(text, spans[pointer])
        for pointer, text in _strings(event, "")
        if text and (pointer in wanted or pointer.split("/")[1] in _PROSE)
    }


def describe_source(source: SourceChecked) -> str:
    backs = {True: "backs it", False: "does not back it", None: "read"}[source.supports]
    state = backs if source.read else "not read"
    return f"{'cited' if source.cited else 'found'}: {source.url} (tier {source.tier}, {state})"


def _strings(value: Any, pointer: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, str):
        yield pointer, value
    elif isinstance(value, dict | list):
        for key, child in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _strings(
                child, f"{pointer}/{str(key).replace('~', '~0').replace('/', '~1')}"
            )


def _pieces(text: str, spans: list[tuple[int, int, int]]) -> list[Piece]:
    opened: defaultdict[int, int] = defaultdict(int)
    closed = defaultdict(list)
    for start, end, number in spans:
        if 0 <= start < end <= len(text):
            opened[start] += 1
            closed[end].append(number)
    pieces, depth = [], 0
    for start, end in pairwise(sorted({0, len(text), *opened, *closed})):
        depth += opened[start] - len(closed[start])
        pieces.append(Piece(text[start:end], depth > 0, closed[end]))
    return pieces
