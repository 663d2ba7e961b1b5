"""A figure that cites the data must be in it, even where the words leave in doubt whose it is.

Words can refer to an entry in more ways than any reader of ours knows ("the runner-up", "방산
ETF"). Values cannot: a precise figure that no entry of the report has, and that does not follow
from its neighbours, did not come from the data.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal
from functools import cache
from itertools import combinations, product

from factsieve.reports.audit import Audit
from factsieve.reports.data.records import Key, Record
from factsieve.reports.data.values import UnknownUnit, values_of
from factsieve.reports.lexicon import wording
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.labels import NOT_AN_ENTRY, link
from factsieve.text.figures import round_half_up

_STATES_A_FACT = frozenset(
    {
        "field",
        "hint",
        "period",
        "name",
        "annual",
        "cumulative",
        "rise",
        "fall",
        "than",
        "both",
        "anaphor",
    }
)
_REACH = 150
_NEIGHBOURS = 6


def check_strays(audit: Audit) -> None:
    data = audit.reading.data
    claims = [f for f in audit.reading.figures if f.tags and _claims_to_be_of_record(audit, f)]
    if not claims or data.missing:
        return
    known = _Known(audit, set(claims))
    for figure in claims:
        if not (known.has(figure) or _is_derived(audit, figure) or _is_put_right(audit, figure)):
            audit.checked.add(figure)
            field = data.profile.fields.get(figure.label.field)
            type = field.finding if field else "FIGURE_NOT_IN_DATA"
            text = audit.say("stray", stated=audit.quote(figure.place))
            audit.report_wrong(
                type, figure.place, text, cost_of=type if field else "FIGURE_MISMATCH"
            )


def _claims_to_be_of_record(audit: Audit, figure: Figure) -> bool:
    """Whether it is still unchecked, rests on the data alone, and looks like one of its values."""
    if figure in audit.checked or figure in audit.outlook or figure.header or figure.block.is_code:
        return False
    if not figure.cites_data or figure.cites_elsewhere or figure.doubt == "former":
        return False
    if figure.subject and not figure.subject.records:
        return False  # The name is the fault.
    if figure.doubt and any(figure.sentence[0] <= r.start < figure.start for r in figure.rivals):
        return False  # It may be the sum or the mean of several.
    is_plain = figure.label.cues <= _STATES_A_FACT and figure.label.period != "dated"
    return is_plain and _is_precise(figure) and not _is_of_something_else(audit, figure)


def _is_precise(figure: Figure) -> bool:
    """The less its words say, the more decimals it takes to tell it from a rule of thumb."""
    quantity, label = figure.quantity, figure.label
    if quantity.bound or quantity.approximate:
        return False
    is_named = bool(label.field) and ("field" in label.cues or bool(label.period))
    if quantity.symbol == "%":
        return quantity.step <= (Decimal("0.1") if is_named else Decimal("0.01"))
    return is_named and quantity.dimension.startswith("money")


def _is_of_something_else(audit: Audit, figure: Figure) -> bool:
    """Whether its sentence speaks of the world, a condition or a group, and not of an entry."""
    reading, label = audit.reading, figure.label
    start = max(figure.sentence[0], figure.start - _REACH)
    if wording("sources", "conditions").search(reading.text, start, figure.start):
        return True
    if figure.subject and start < figure.subject.end <= figure.start:
        start = figure.subject.end
    before = reading.text[start : figure.start]
    above = "" if figure.subject else reading.title(figure.block.lead_in)
    if any(t.kind in NOT_AN_ENTRY for t in reading.data.labels.of(f"{above}\n{before}").tokens):
        return True
    if any(wording("sources", name).search(before) for name in ("groups", "generic")):
        return True
    end = figure.start if label.field else min(figure.clause[1], figure.end + _REACH)
    if wording("sources", "indicators").search(reading.text, start, end):
        return True
    if not label.field and link("unknown_label").search(before):
        return True
    if (
        not label.period
        and "field" not in label.cues
        and wording("sources", "plans").search(before)
    ):
        return True
    labels = [label, *(other.label for other in reading.figures_in(start, figure.start))]
    return not figure.subject and not any(each.period or "field" in each.cues for each in labels)


class _Known:
    """The values of the entries that a report names, and its figures that are accounted for."""

    def __init__(self, audit: Audit, claims: set[Figure]) -> None:
        self._data = data = audit.reading.data
        named = {record for name in audit.reading.names for record in name.records}
        self._named = named.union(*map(data.names.siblings, named))
        self._stated = {audit.value_of(f) for f in audit.reading.figures if f not in claims}
        self._rounded = cache(self._values)

    def has(self, figure: Figure) -> bool:
        """A return without a subject may also be that of an entry whose name we did not see."""
        label = figure.label
        is_named = label.field and label.cues & {"field", "hint"}
        field = (
            label.field
            if is_named and not self._data.profile.fields[label.field].difference
            else ""
        )
        of_any_entry = (
            Key(label.field, label.period) if label.period and not figure.subject else None
        )
        return abs(figure.value) in self._rounded(figure.step, field, of_any_entry)

    def _values(self, step: Decimal, field: str, of_any_entry: Key | None) -> set[Decimal]:
        """Those of one field or of all, without their signs and rounded to `step`."""
        fields, periods = self._data.profile.fields, {key.period for key in self._data.keys}
        names = [name for name in fields if field in ("", name) or fields[name].difference]
        keys = [Key(name, period) for name in names for period in periods]
        values = {*self._stated, *self._amounts(self._named, keys, (True, False))}
        if of_any_entry in self._data.keys:
            values.update(self._amounts(self._data.names.records, [of_any_entry], (None,)))
        return {round_half_up(abs(value), step) for value in values}

    def _amounts(
        self, records: Iterable[Record], keys: list[Key], bases: tuple[bool | None, ...]
    ) -> Iterator[Decimal]:
        for record, key, cumulative in product(records, keys, bases):
            with suppress(UnknownUnit):
                for value in values_of(record, key, self._data.profile, cumulative):
                    yield value.amount


def _is_put_right(audit: Audit, figure: Figure) -> bool:
    """Whether its sentence goes on to give the value of record, as a correction does."""
    later = audit.reading.figures_in(figure.end, min(figure.sentence[1], figure.end + _REACH))
    key = Key(figure.label.field, figure.label.period)
    records = (
        figure.subject.records if figure.subject and figure.subject.end <= figure.start else ()
    )
    right = {
        cell.stored
        for record in records
        for stored_key, cells in record.cells.items()
        if stored_key in (key, Key(key.field))
        for cell in cells
    }
    return any(other.value in right for other in later)


def _is_derived(audit: Audit, figure: Figure) -> bool:
    """Whether it is the sum, the difference or the mean of two figures just before it."""
    earlier = audit.reading.figures_in(figure.start - 2 * _REACH, figure.start)[-_NEIGHBOURS:]
    return any(
        figure.quantity.shows(result)
        for one, other in combinations((f.value for f in earlier), 2)
        for result in (one + other, abs(one - other), (one + other) / 2)
    )
