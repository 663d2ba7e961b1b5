"""What a page and a terminal both show of a verdict: its texts, cut at their spans, and sources."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from pydantic import ValidationError

from factsieve_schemas import Chunk, Finding, Json
from factsieve_schemas.chunk_shapes import as_chunks
from factsieve_schemas.signal import SourceChecked
from factsieve_schemas.signal_shapes import at, pointer_to

_PROSE = ("text", "causes", "actions")
_OF_SIGNALS = ("title", "summary", "source", "url", "published_at")


class Piece(NamedTuple):
    text: str
    marked: bool
    closes: list[int]
    """The findings, numbered from 1, whose spans end with this piece."""


def written_fields(event: Json) -> dict[str, str]:
    """By JSON Pointer: the texts that the agent wrote, which a reviewer may correct."""
    pointers = [f"/{name}" for name in _PROSE if name in event]
    if not pointers or event.get("kind") == "signal":
        pointers = [pointer_to(event, name) for name in _OF_SIGNALS]
    return {p: text for pointer in pointers for p, text in _strings(at(event, pointer), pointer)}


def marked_fields(event: Json, findings: list[Finding]) -> dict[str, list[Piece]]:
    """By JSON Pointer: the question, what the agent wrote, and any text that a finding is in."""
    spans = defaultdict(list)
    for number, finding in enumerate(findings, 1):
        if span := finding.span:
            spans[span.field].append((span.start, span.end, number))
    texts = dict(_strings(event.get("question"), "/question")) | written_fields(event)
    if others := spans.keys() - texts.keys():
        texts |= {pointer: text for pointer, text in _strings(event, "") if pointer in others}
    return {pointer: cut(text, spans[pointer]) for pointer, text in texts.items() if text}


def chunks_of(event: Json) -> list[Chunk]:
    """An answer's evidence, in whichever shape it came."""
    try:
        return [Chunk.model_validate(chunk) for chunk in as_chunks(event.get("evidence"))]
    except ValidationError, TypeError:
        return []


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


def cut(text: str, spans: list[tuple[int, int, int]]) -> list[Piece]:
    """`spans` are starts, ends and numbers."""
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
