"""Without a topic to say so, a signal that names no kind is known by its fields."""

import asyncio
from codecs import BOM_UTF8
from typing import TYPE_CHECKING, Any

from pydantic_core import from_json

from factsieve.intake import Received, Unreadable
from factsieve_schemas import Kind

if TYPE_CHECKING:
    from factsieve.engine import Engine


def implied_kind(value: Any) -> Kind | None:
    if not isinstance(value, dict) or value.get("kind", "signal") != "signal":
        return None
    return "signal" if value.keys() & {"title", "original_title", "signal_id"} else None


async def read_implying_kind(
    engine: Engine, data: bytes, kind: Kind | None
) -> Received | Unreadable:
    reading = await engine.read(data, kind)
    if isinstance(reading, Received) or reading.kind:
        return reading
    try:
        kind = implied_kind(await asyncio.to_thread(from_json, data.removeprefix(BOM_UTF8)))
    except ValueError:
        return reading
    return await engine.read(data, kind) if kind else reading
