"""An event, with what its verdict should be."""

from dataclasses import dataclass

from pydantic_core import from_json

from factsieve.errors import FactsieveError
from factsieve.intake import Unreadable, as_bytes, read_record
from factsieve.settings.service import Limits
from factsieve_schemas import Json, Kind

WITHHOLD = "withhold"
LABELS = ("release", "rewrite", "block", "hold", WITHHOLD)


@dataclass(frozen=True, slots=True)
class Case:
    """`expect` is a verdict's outcome, or `withhold` for any outcome but a release."""

    place: str
    event: Json
    kind: Kind
    expect: str

    @property
    def bad(self) -> bool:
        return self.expect != "release"

    def is_met_by(self, outcome: str) -> bool:
        return outcome != "release" if self.expect == WITHHOLD else outcome == self.expect


def read_case(place: str, record: bytes | Json, kind: Kind | None, limits: Limits) -> Case:
    """Reads an event that has `expect` among its fields, or `{event, expect}`.

    A broken one is refused, because its `block` would count as a catch.
    """
    try:
        fields = from_json(as_bytes(record).removeprefix(b"\xef\xbb\xbf"))
    except ValueError as error:
        raise FactsieveError(f"{place} is not UTF-8 JSON: {error}") from error
    label = fields.pop("expect", None) if isinstance(fields, dict) else None
    if not isinstance(label, str) or label.strip().lower() not in LABELS:
        raise FactsieveError(f"{place} needs `expect`, which is one of {', '.join(LABELS)}")
    event = fields["event"] if isinstance(fields.get("event"), dict) else fields
    reading = read_record(event, limits, kind)
    if isinstance(reading, Unreadable):
        raise FactsieveError(f"{place}: {reading.cause}")
    return Case(place, reading.raw, reading.event.kind, label.strip().lower())
