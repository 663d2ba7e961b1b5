"""An event's texts as the console shows them: labelled, compared and highlighted."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pydantic_core import to_json
from rapidfuzz.distance import Levenshtein

from factsieve.feedback.marking import Piece, chunks_of, cut, written_fields
from factsieve_schemas import Json, Verdict

_TOKEN = re.compile(r"\d+(?:[.,:-]\d+)*|[^\W\d]+|.", re.DOTALL)
_HANGUL = re.compile("[가-힣]")
_ITEM = re.compile(r"/(\w+)/\d+(?:/text)?")


class Change(NamedTuple):
    kept: str
    removed: str = ""
    added: str = ""


def label(pointer: str) -> str:
    """`/actions/0` is "action 1"."""
    steps = [str(int(s) + 1) if s.isdecimal() and len(s) < 9 else s for s in pointer.split("/")[1:]]
    if len(steps) > 1 and steps[0] in ("causes", "actions"):
        steps[0] = steps[0].removesuffix("s")
    return " ".join(steps).replace("_", " ")


def language(text: object) -> str:
    """For `lang`, by which a browser picks its fonts and breaks its lines."""
    return "ko" if _HANGUL.search(str(text)[:2000]) else "en"


def as_json(value: object) -> str:
    return to_json(value, indent=2).decode()


def differences(event: Json, fixed: Json) -> dict[str, list[Change]]:
    """By label, the texts that a fix changes. A list is one text, so a removed item shows so."""
    before, after = _texts(event), _texts(fixed)
    pairs = {name: (before.get(name, ""), after.get(name, "")) for name in before | after}
    return {name: [*changes(old, new)] for name, (old, new) in pairs.items() if old != new}


def _texts(event: Json) -> dict[str, str]:
    texts: dict[str, str] = {}
    for pointer, text in written_fields(event).items():
        if item := _ITEM.fullmatch(pointer):
            texts[item[1]] = texts.get(item[1], "") + f"• {text}\n"
        else:
            texts[label(pointer)] = text
    if chunks := chunks_of(event):
        texts["evidence"] = "\n".join(f"{chunk.chunk_id}: {chunk.text}" for chunk in chunks)
    for key, value in event.items():
        if key not in ("id", "kind") and value not in (None, []) and label(f"/{key}") not in texts:
            texts[label(f"/{key}")] = value if isinstance(value, str) else as_json(value)
    return texts


def changes(old: str, new: str) -> Iterator[Change]:
    """Word by word, and a figure as a whole. Changes with only a space between them are one."""
    before, after = _TOKEN.findall(old), _TOKEN.findall(new)
    kept = removed = added = ""
    steps = Levenshtein.opcodes(before, after, score_hint=64).as_list()
    for number, (step, start, end, new_start, new_end) in enumerate(steps, 1):
        was, now = "".join(before[start:end]), "".join(after[new_start:new_end])
        if step != "equal" or (was == " " and removed and added and number < len(steps)):
            removed, added = removed + was, added + now
            continue
        if removed or added:
            yield Change(kept, removed, added)
            kept = removed = added = ""
        kept += was
    yield Change(kept, removed, added)


def evidence(event: Json, verdict: Verdict) -> list[tuple[str, list[Piece]]]:
    """An answer's chunks, with the passages marked that its findings and claims rest on."""
    quotes = {(item.source, item.quote) for f in verdict.findings for item in f.evidence}
    for claim in verdict.answer.claims if verdict.answer else []:
        quotes |= {(id, claim.passage) for id in claim.citations if claim.passage}
    shown = []
    for chunk in chunks_of(event):
        found = [(chunk.text.find(quote), quote) for id, quote in quotes if id == chunk.chunk_id]
        pieces = cut(chunk.text, [(at, at + len(quote), 0) for at, quote in found if at >= 0])
        shown.append((chunk.chunk_id, [piece._replace(closes=[]) for piece in pieces]))
    return shown
