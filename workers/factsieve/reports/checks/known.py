"""Every value that a figure of a report could rightly show, whichever entry it is of."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache
from itertools import product

from factsieve.reports.audit import Audit
from factsieve.reports.data.records import Key, Record
from factsieve.reports.data.values import UnknownUnit, values_of
from factsieve.reports.reading.figures import Figure


class KnownValues:
    """The values of the entries that a report names, and its figures that are accounted for."""

    def __init__(self, audit: Audit, claims: set[Figure]) -> None:
        self._data = data = audit.reading.data
        named = {record for name in audit.reading.names for record in name.records}
        self._named = named.union(*map(data.names.siblings, named))
        self._stated = _sizes(audit.value_of(f) for f in audit.reading.figures if f not in claims)
        self._of_named, self._of_all = cache(self._in_field), cache(self._in_column)

    def has(self, figure: Figure) -> bool:
        """A return without a subject may also be that of an entry whose name we did not see."""
        label, fields = figure.label, self._data.profile.fields
        is_sure = label.field and label.cues & {"field", "hint"}
        names = [label.field] if is_sure and not fields[label.field].difference else fields
        lists = [self._stated, *map(self._of_named, names)]
        lists += [self._of_named(name) for name, field in fields.items() if field.difference]
        if label.period and not figure.subject and label[:2] in self._data.keys:
            lists.append(self._of_all(Key(*label[:2])))
        low, high = abs(figure.value) - figure.step / 2, abs(figure.value) + figure.step / 2
        return any(bisect_left(sizes, low) < bisect_right(sizes, high) for sizes in lists)

    def _in_field(self, field: str) -> list[Decimal]:
        keys = {Key(field, key.period) for key in self._data.keys}
        return _sizes(self._amounts(product(self._named, keys, (True, False))))

    def _in_column(self, key: Key) -> list[Decimal]:
        return _sizes(self._amounts((record, key, None) for record in self._data.names.records))

    def _amounts(self, cells: Iterable[tuple[Record, Key, bool | None]]) -> Iterator[Decimal]:
        for record, key, cumulative in cells:
            with suppress(UnknownUnit):
                for value in values_of(record, key, self._data.profile, cumulative):
                    yield value.amount


def _sizes(values: Iterable[Decimal]) -> list[Decimal]:
    return sorted(map(abs, values))
