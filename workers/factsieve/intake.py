"""Reads a record as an event, or says why it is none."""

import hashlib
import json
from codecs import BOM_UTF8
from dataclasses import dataclass, replace
from typing import Any, cast

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from factsieve.settings.service import Limits
from factsieve_schemas import AnswerEvent, Event, Json, Kind, ReportEvent, SignalEvent

Record = bytes | str | Json | BaseModel

_MODELS: dict[str, type[Event]] = {
    "report": ReportEvent,
    "answer": AnswerEvent,
    "signal": SignalEvent,
}
_canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":"), allow_nan=False).encode


@dataclass(slots=True)
class Unreadable:
    """A record that is no event, with whatever could be made out."""

    cause: str
    digest: str
    event_id: str | None = None
    kind: Kind | None = None
    metadata: Json | None = None

    def spoilt(self, cause: str) -> Unreadable:
        return replace(self, cause=cause)


@dataclass(slots=True)
class Received:
    """A record that is an event."""

    event: Event
    raw: Json
    digest: str
    size: int = 0

    def spoilt(self, cause: str) -> Unreadable:
        """The same record, refused for something outside its value."""
        return Unreadable(cause, self.digest, self.event.id, self.event.kind, self.event.metadata)


def read_record(record: Record, limits: Limits, kind: Kind | None = None) -> Received | Unreadable:
    """Parses and validates a record. `kind` is what its place implies, if it names none."""
    try:
        data = as_bytes(record)
    except (TypeError, ValueError, RecursionError) as error:
        cause = f"The event cannot be written as JSON: {error}."
        return Unreadable(cause, _digest(b""), _id_of(record), kind)
    if len(data) > limits.event_bytes:
        cause = f"The record is larger than limits.event_bytes ({limits.event_bytes:,} bytes)."
        return Unreadable(cause, _digest(data), _leading_id(data), kind)
    try:
        raw = from_json(data.removeprefix(BOM_UTF8))
    except ValueError as error:
        cause = f"The record is not UTF-8 JSON: {error}."
        if "recursion limit" in cause:
            cause = _too_deep(limits)
        return Unreadable(cause, _digest(data), _leading_id(data), kind)
    try:
        digest = _digest(_canonical(raw).encode())
    except ValueError:
        cause = "The record holds NaN or an infinite number, which JSON has not: write null."
        return Unreadable(cause, _digest(data), _id_of(raw), kind)
    if not isinstance(raw, dict):
        return Unreadable("The record is JSON, but not an object.", digest, kind=kind)
    if _deeper_than(raw, limits.nesting):
        return Unreadable(_too_deep(limits), digest, _id_of(raw), kind)
    return _validated(raw, digest, len(data), kind)


def as_bytes(record: Record) -> bytes:
    """A record as it would travel: UTF-8 JSON."""
    if isinstance(record, BaseModel):
        record = record.model_dump(mode="json", exclude_defaults=True) | {
            "kind": getattr(record, "kind", None)
        }
    if isinstance(record, str):
        return record.encode()
    return record if isinstance(record, bytes) else to_json(record)


def _validated(raw: Json, digest: str, size: int, implied: Kind | None) -> Received | Unreadable:
    named = str(raw.get("kind") or implied).strip().lower()
    if named not in _MODELS:
        cause = "The event's kind must be report, answer or signal."
    else:
        implied = cast(Kind, named)
        try:
            return Received(_MODELS[named].model_validate(raw | {"kind": named}), raw, digest, size)
        except ValidationError as error:
            faults = [f"/{'/'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:5]]
            cause = f"The {named} has the wrong shape: {'; '.join(faults)}."
    metadata = raw.get("metadata")
    return Unreadable(
        cause, digest, _id_of(raw), implied, metadata if isinstance(metadata, dict) else None
    )


def _too_deep(limits: Limits) -> str:
    return f"The record is nested more than limits.nesting ({limits.nesting}) levels deep."


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _id_of(raw: Any) -> str | None:
    value = raw.get("id", raw.get("signal_id")) if isinstance(raw, dict) else None
    if type(value) not in (str, int):
        return None
    return str(value)[:1024].encode(errors="replace").decode() or None


def _leading_id(data: bytes) -> str | None:
    """The id of a record that cannot be parsed whole, if it stands before the damage."""
    size = min(len(data), 65_536)
    while size > 8:
        try:
            return _id_of(from_json(data[:size], allow_partial=True))
        except ValueError:
            size = size * 3 // 4
    return None


def _deeper_than(raw: Json, limit: int) -> bool:
    level: list[Any] = [raw]
    for _ in range(limit):
        level = [
            child
            for parent in level
            for child in (parent.values() if type(parent) is dict else parent)
            if type(child) in (dict, list)
        ]
        if not level:
            return False
    return True
