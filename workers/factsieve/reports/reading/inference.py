"""Tells a column's field from its values, where no word that we know does.

If most figures of a column are exactly the entries' three-year returns, it is a column of
those, whatever its header, and the odd figure out is wrong.
"""

from collections import Counter, defaultdict

from factsieve.reports.data.profile import Profile
from factsieve.reports.data.records import Key
from factsieve.reports.reading.figures import Figure, suits
from factsieve.reports.reading.sheets import Sheet

_OTHER_MEANINGS = frozenset({"weight", "weighted", "supposed", "limit", "difference", "former"})


def infer_fields(sheet: Sheet, profile: Profile) -> None:
    """Looks down each column, and along each row, since entries may stand either way."""
    lines: dict[object, list[Figure]] = defaultdict(list)
    for row in sheet.rows:
        for column, figure in row.cells.items():
            if _is_open(figure, profile):
                lines[column if row.subject else row].append(figure)
    for figures in lines.values():
        entries = {figure.subject.records: figure for figure in figures if figure.subject}
        votes = Counter(key for figure in entries.values() for key in _keys_of(figure, profile))
        for key, count in votes.most_common(1):
            if count > 1 and count * 2 >= len(entries):
                for figure in figures:
                    figure.label = figure.label._replace(field=key.field, period=key.period)
                    figure.doubt = ""


def _is_open(figure: Figure, profile: Profile) -> bool:
    """Whether it is an entry's, with decimals enough to rule out chance, and not fully labelled."""
    label, field = figure.label, profile.fields.get(figure.label.field)
    if field and not figure.doubt and (label.period or not field.periodic):
        return False
    is_named = figure.subject is not None and bool(figure.subject.records)
    return is_named and figure.quantity.step < 1 and not label.cues & _OTHER_MEANINGS


def _keys_of(figure: Figure, profile: Profile) -> set[Key]:
    return {
        key
        for record in (figure.subject.records if figure.subject else ())
        for key, cells in record.cells.items()
        if suits(figure.quantity, profile.fields[key.field])
        and any(cell.column.scale == 1 and figure.quantity.shows(cell.stored) for cell in cells)
    }
