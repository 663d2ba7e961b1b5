"""A name as the report gives it."""

from typing import NamedTuple

from factsieve.reports.data.records import Record


class Mention(NamedTuple):
    """It has no records if the data knows none by this name, and several if it is ambiguous."""

    start: int
    end: int
    records: tuple[Record, ...] = ()
    inaccurate: bool = False
    certain: bool = True
    """It is surely meant as the name of an entry."""
    listed: bool = False
    """It stands in a row or a column of names."""

    def moved(self, by: int) -> Mention:
        return Mention(self.start + by, self.end + by, *self[2:])

    def meaning(self, records: tuple[Record, ...]) -> Mention:
        """The mention with these records, unless there are none."""
        return self._replace(records=records) if records and records != self.records else self


def merged(mentions: list[Mention], agreeing: bool = False) -> Mention | None:
    """One mention for a name and its code, or None for the names of different entries."""
    if len(mentions) != 2:
        return mentions[0] if len(mentions) == 1 else None
    first, second = mentions
    shared = tuple(record for record in first.records if record in second.records)
    if shared or (not agreeing and not second.records):
        return first.meaning(shared)._replace(end=second.end)
    return None
