"""The spellings in which scanning agents write a signal, and how each maps to ours."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, TypeGuard

from factsieve_schemas.base import Json

SCORE_BLOCKS = ("pSRT", "pSRT_score", "pSRT_initial")
FLAG_LISTS = tuple(
    f"{block}/{name}"
    for block in ("", *(f"/{block}" for block in SCORE_BLOCKS))
    for name in ("flags", "flags_detected")
)

# Our name, and the JSON Pointers at which it is looked for. The first with a value is used.
SPELLINGS: dict[str, tuple[str, ...]] = {
    "id": ("/id", "/signal_id"),
    "title": ("/title", "/original_title", "/source/original_title"),
    "summary": ("/summary", "/description"),
    "url": ("/url", "/source/url", "/source_url"),
    "source": ("/source", "/source/name", "/source_name", "/source/source_name"),
    "author": ("/author", "/source/author"),
    "published_at": (
        "/published_at",
        "/source/published_date",
        "/source/published_at",
        "/published_date",
    ),
    "original_content": ("/original_content", "/source/original_content"),
    "detected_at": ("/detected_at", "/first_detected"),
    "significance": ("/significance",),
    "psrt": (
        "/psrt",
        "/pSRT",
        "/pSRT_score",
        *(f"/{block}/{name}" for block in SCORE_BLOCKS for name in ("overall", "total")),
        *(f"/{block}/composite" for block in SCORE_BLOCKS),
    ),
}

_TOTALS = {"overall", "total", "composite", "confidence"}
_FLAG = re.compile(r"\s*([\w -]*)")


def at(raw: Any, pointer: str) -> Any:
    """The value at a pointer through objects, or None."""
    for step in pointer.split("/")[1:]:
        raw = raw.get(step) if isinstance(raw, dict) else None
    return raw


def pointer_to(raw: Json, name: str) -> str:
    """Where an event holds one of our fields, or else where its shape would hold it."""
    spellings = SPELLINGS[name]
    values = {pointer: at(raw, pointer) for pointer in spellings}
    usable = {p: value for p, value in values.items() if not isinstance(value, dict | None)}
    given = next((p for p, value in usable.items() if value != ""), None) or next(
        iter(usable), None
    )
    if given is None and isinstance(raw.get("source"), dict):
        given = next((p for p in spellings if p.startswith("/source/")), None)
    return given or spellings[0]


def in_our_words(raw: Json) -> Json:
    """The event with each of our fields under our name. Other fields stay."""
    event = {key: value for key, value in raw.items() if key != "source"}
    for name in SPELLINGS:
        pointer = pointer_to(raw, name)
        value = at(raw, pointer)
        if value is not None and value != "":
            event[name] = (
                value * 100 if pointer.endswith("composite") and _within(value, 1) else value
            )
        else:
            event.pop(name, None)
    if isinstance(event.get("author"), list):
        event["author"] = ", ".join(map(str, event["author"]))
    event["flags"] = flags_of(raw)
    if "psrt_components" not in raw:
        event["psrt_components"] = dict(_components(raw))
    return event


def flags_of(raw: Json) -> list[Any]:
    """The flags from every place where an event may hold some, as it spells them."""
    return [flag for pointer in FLAG_LISTS for flag in listed(at(raw, pointer))]


def flag_type(flag: Any) -> str:
    """The type of a flag in any spelling: `vague signal: no figures` is `VAGUE_SIGNAL`."""
    name = flag.get("type") if isinstance(flag, dict) else flag
    match = _FLAG.match(name) if isinstance(name, str) else None
    return "_".join(match[1].partition(" - ")[0].upper().replace("-", " ").split()) if match else ""


def listed(flags: Any) -> list[Any]:
    return flags if isinstance(flags, list) else [flags] if flags else []


def _within(value: Any, most: float) -> TypeGuard[float]:
    return type(value) in (int, float) and 0 <= value <= most


def _first_object(parent: Json, keys: Iterable[str]) -> Json:
    return next((parent[key] for key in keys if isinstance(parent.get(key), dict)), {})


def _components(raw: Json) -> Iterator[tuple[str, float]]:
    """The parts of the score on a scale of 100, whether given so, as shares or with a maximum."""
    block = _first_object(raw, SCORE_BLOCKS)
    scale = 1 if _within(block.get("composite"), 1) else 100
    for name, part in (_first_object(block, ("components", "breakdown")) or block).items():
        given = part if isinstance(part, dict) else {"score": part}
        score, most = given.get("score"), given.get("max") or scale
        if name not in _TOTALS and _within(most, 1000) and _within(score, most):
            yield name.removesuffix("_score"), round(score * 100 / most, 2)
