"""The data as statements see it: sets of entries, what is measured of them, and when."""

import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Literal

from factsieve.reports.data.glossary import Gloss, Kind, gloss, glossary, kind_of
from factsieve.reports.data.profile import FieldProfile, Profile
from factsieve.reports.data.records import Key, Record
from factsieve.reports.moments import moment_of
from factsieve.reports.periods import years_of

type Derivation = Literal["gap", "share", "multiple", "product", "sum"]

PLANNED = frozenset({"target", "budget", "reorder"})
NAMES = "name"
"""The column of a party that is one entry."""


@dataclass(frozen=True, eq=False, slots=True)
class Party:
    """The records of an entry, of a category or of any other set, which has no `column`."""

    label: str
    records: tuple[Record, ...]
    column: str = ""

    def within(self, other: Party) -> Party:
        members = set(other.records)
        shared = tuple(record for record in self.records if record in members)
        return self if len(shared) == len(self.records) else Party(self.label, shared, self.column)

    def without(self, other: Party) -> Party:
        members = set(other.records)
        return Party("", tuple(record for record in self.records if record not in members))


def union(parties: tuple[Party, ...]) -> Party:
    if len(parties) == 1:
        return parties[0]
    records = tuple({record: None for party in parties for record in party.records})
    return Party(", ".join(party.label for party in parties[:5]), records)


@dataclass(frozen=True, eq=False, slots=True)
class Measure:
    """A field of the data, or one that follows from two others."""

    name: str
    title: dict[Literal["en", "ko"], str]
    unit: str
    kind: Kind
    periods: tuple[str, ...]
    """In order. A field without periods has just ""."""
    gloss: Gloss
    scale: Decimal = Decimal(1)
    """What a stored 1 is worth, which a table in a report may leave unsaid."""
    profile: FieldProfile | None = None
    derivation: Derivation | None = None
    parts: tuple[Measure, ...] = ()

    @property
    def adds_up(self) -> bool:
        return self.kind in ("flow", "level", "share")

    @property
    def is_planned(self) -> bool:
        """It is a target, a budget or the like, which others are measured against."""
        return not self.derivation and not PLANNED.isdisjoint(self.gloss.meanings)

    @property
    def is_blank(self) -> bool:
        """Its header says nothing of what it measures, which may then differ from row to row."""
        return self.unit == "number" and set(self.gloss.meanings) <= {*PLANNED, "actual", "value"}

    @property
    def is_a_year(self) -> bool:
        """Its values are years, such as that of an opening."""
        return "founded" in self.gloss.meanings and not self.adds_up

    @property
    def may_be_negative(self) -> bool:
        return self.kind == "change" or not {"profit", "margin"}.isdisjoint(self.gloss.meanings)

    @property
    def is_dated(self) -> bool:
        """It has several calendar periods, and so can rise or fall."""
        return len(self.periods) > 1 and moment_of(self.periods[-1]) is not None

    @property
    def better(self) -> int:
        """-1 if less of it is better."""
        meanings = (glossary()["meanings"][name] for name in self.gloss.meanings)
        return -1 if any(meaning.get("better") == "low" for meaning in meanings) else 1


def derived(how: Derivation, *parts: Measure, meaning: str = "") -> Measure:
    """A measure such as a margin, or sales for each store."""
    left, right = parts[:2]
    sign = {"gap": " − ", "product": " × ", "sum": " + "}.get(how, " / ")
    title = {key: sign.join(part.title[key] for part in parts) for key in left.title}
    unit = "%" if how == "share" else right.unit if how == "product" else left.unit
    unit = "number" if how == "multiple" and left.unit == right.unit else unit
    kind: Kind = "rate" if how in ("share", "multiple") else left.kind
    periods = max(left.periods, right.periods, key=len)
    meanings = Gloss((meaning,) if meaning else left.gloss.meanings, (), (), False)
    scale = left.scale if how in ("gap", "sum") else Decimal(1)
    return Measure(meaning, title, unit, kind, periods, meanings, scale, None, how, parts)


class Table:
    """Its parties and measures are made on first need, since most reports on funds need none."""

    def __init__(self, profile: Profile, records: list[Record], keys: list[Key]) -> None:
        self.profile, self._keys = profile, keys
        self.whole = Party(records[0].name if len(records) == 1 else "", tuple(records))

    @cached_property
    def columns(self) -> dict[str, dict[str, Party]]:
        """The parties of the names, and of each column of categories, by their labels."""
        members: dict[str, dict[str, list[Record]]] = defaultdict(lambda: defaultdict(list))
        for record in self.whole.records:
            for column, label in self._labels(record).items():
                members[column][label].append(record)
        return {NAMES: {}} | {
            column: {label: Party(label, tuple(found), column) for label, found in labels.items()}
            for column, labels in members.items()
        }

    def _labels(self, record: Record) -> dict[str, str]:
        labels = {NAMES: record.name} | {c: label for c, label in record.groups.items() if label}
        if kind := self._kind.search(record.name):
            labels["kind"] = kind[1]
        return labels

    @cached_property
    def _kind(self) -> re.Pattern[str]:
        """A category that stands in brackets within a name, as in "…(주식)"."""
        return re.compile(rf"[(\[]({'|'.join(self.profile.names.kinds) or '(?!)'})[)\]]")

    def parts(self, party: Party, column: str) -> list[Party]:
        """The entries, or the categories of one column, that a party is made of."""
        if party is self.whole:
            return [*self.columns[column].values()]
        members: dict[str, list[Record]] = defaultdict(list)
        for record in party.records:
            label = record.name if column == NAMES else self._labels(record).get(column)
            if label:
                members[label].append(record)
        return [Party(label, tuple(found), column) for label, found in members.items()]

    @cached_property
    def measures(self) -> list[Measure]:
        """The fields that have values."""
        fields = self.profile.fields
        stored = {
            name: self._measure(name, periods)
            for name in fields
            if (periods := [key.period for key in self._keys if key.field == name])
        }
        return [*stored.values()]

    @cached_property
    def sizes(self) -> list[Measure]:
        """What makes an entry large: the first amount of money, and the first of any kind."""
        amounts = [measure for measure in self.measures if measure.adds_up]
        money = [
            measure for measure in amounts if len(measure.unit) == 3 and measure.unit.isupper()
        ]
        return [*dict.fromkeys(money[:1] + amounts[:1])]

    @cached_property
    def implied(self) -> list[Measure]:
        """What the glossary says can be worked out from the fields, and is none of them."""
        known = {name for measure in self.measures for name in measure.gloss.meanings}
        found: list[Measure] = []
        for name, meaning in glossary()["meanings"].items():
            for how, *parts in meaning.get("from", ()) if name not in known else ():
                lefts, rights = (self._meaning(part, found) for part in parts)
                pairs = [(left, right) for left in lefts for right in rights if left is not right]
                alike = how in ("multiple", "product")
                found += (
                    derived(how, *p, meaning=name) for p in pairs if alike or p[0].unit == p[1].unit
                )
        return found

    def _meaning(self, name: str, implied: list[Measure]) -> list[Measure]:
        """The measures that mean this and no more, or else this among other things."""
        measures = [m for m in (*self.measures, *implied) if m.unit != "%"]
        plain = [measure for measure in measures if measure.gloss.meanings == (name,)]
        return plain or [measure for measure in measures if name in measure.gloss.meanings]

    def _measure(self, name: str, periods: list[str]) -> Measure:
        profile = self.profile.fields[name]
        is_percent = profile.unit == "%"
        meaning = gloss(profile.title["en"], is_percent or profile.unit == "level")
        kind = profile.kind or kind_of(meaning, is_percent)
        ordered = tuple(sorted(set(periods), key=_order))
        key = Key(name, ordered[-1])
        cells = (cell for record in self.whole.records for cell in record.cells.get(key, ()))
        scale = next((cell.column.scale for cell in cells), None) or Decimal(1)
        if "founded" in meaning.meanings and self._holds_years(key):
            kind = "rate"
        return Measure(name, profile.title, profile.unit, kind, ordered, meaning, scale, profile)

    def _holds_years(self, key: Key) -> bool:
        cells = (cell for record in self.whole.records for cell in record.cells.get(key, ()))
        return all(1000 <= stored <= 2200 for stored, _ in cells)


def _order(period: str) -> tuple[int, int]:
    moment = moment_of(period)
    return (moment.year, moment.days[1]) if moment else (0, years_of(period))
