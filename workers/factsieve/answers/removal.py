"""Decides whether unsupported parts can be taken out of an answer, and tidies up after them."""

import re
from collections.abc import Collection, Sequence

from factsieve.answers.parts import Part
from factsieve.answers.phrases import phrase
from factsieve.text.words import stems
from factsieve_schemas import Json

_BARE_MARKER = re.compile(r"\s*(?:[-*+•>]|#{1,6}|\(?[0-9]{1,3}[.)])\s*")
_ITEM_NUMBER = re.compile(r"( *)([0-9]{1,3})(?=[.)] )")
_SPACES = re.compile(r"(?<=\S) {2,}")


def can_remove(unwanted: Collection[Part], parts: Sequence[Part]) -> bool:
    """False if one of them is a precaution, or a part that stays depends on it."""
    if any(phrase("precautions").search(part.claim.text) for part in unwanted if _is_advice(part)):
        return False
    handled: set[str] = set()
    after_gap = False
    for part in parts:
        things = set(stems(part.claim.text)[1:]) if part.claim.step else set()
        if part in unwanted:
            handled |= things
        elif things & handled or (after_gap and phrase("sequels").search(part.claim.text)):
            return False
        after_gap = part in unwanted and part.role != "cause"
    return True


def _is_advice(part: Part) -> bool:
    return part.role != "cause"


def tidy(draft: Json, original: str) -> None:
    """Drops the causes, actions and list items that removals have emptied."""
    for name in ("causes", "actions"):
        if draft.get(name):
            draft[name] = [point for point in draft[name] if not _is_empty(point)]
    if draft.get("text") not in (None, original):
        draft["text"] = _tidied(draft["text"])


def _is_empty(point: str | Json) -> bool:
    text = str(point["text"] if isinstance(point, dict) else point)
    return not text.strip() or _BARE_MARKER.fullmatch(text) is not None


def _tidied(text: str) -> str:
    lines = []
    dropped = 0
    for line in text.splitlines(keepends=True):
        item = _ITEM_NUMBER.match(line)
        dropped = 0 if item and item[2] == "1" else dropped
        if _BARE_MARKER.fullmatch(line):
            dropped += item is not None
        elif item:
            lines.append(f"{item[1]}{max(int(item[2]) - dropped, 1)}{line[item.end() :]}")
        else:
            lines.append(line)
    return _SPACES.sub(" ", "".join(lines)).strip()
