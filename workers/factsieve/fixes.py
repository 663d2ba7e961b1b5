"""Applies findings' replacements to a copy of their event."""

from collections import defaultdict
from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from factsieve_schemas import Finding, Json


def apply_fixes(raw: Json, findings: Iterable[Finding]) -> Json:
    """The event with every replacement and follow-up made. Of two that overlap, the first wins."""
    edits: dict[str, set[tuple[int, int, str]]] = defaultdict(set)
    for finding in findings:
        if finding.span and finding.replacement is not None:
            span = finding.span
            edits[span.field].add((span.start, span.end, finding.replacement))
        for edit in finding.follow_ups:
            edits[edit.span.field].add((edit.span.start, edit.span.end, edit.replacement))
    draft = deepcopy(raw)
    for pointer, changes in edits.items():
        parent, key = locate(draft, pointer)
        parent[key] = _edited(parent[key], sorted(changes))
    return draft


def locate(document: Json, pointer: str) -> tuple[Any, str | int]:
    """The container that a JSON Pointer points into, and the key or index within it."""
    parent: Any = [document]
    key: str | int = 0
    for step in pointer.split("/")[1:]:
        parent = parent[key]
        key = int(step) if isinstance(parent, list) else step.replace("~1", "/").replace("~0", "~")
    return parent, key


def _edited(text: str, changes: list[tuple[int, int, str]]) -> str:
    parts, done = [], 0
    for start, end, replacement in changes:
        if start >= done:
            parts += [text[done:start], replacement]
            done = end
    return "".join([*parts, text[done:]])
