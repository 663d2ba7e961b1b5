"""A weighted fee or return must follow from the weights, wherever the report repeats it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import accumulate, islice

from factsieve.reports.audit import Audit
from factsieve.reports.checks.allocation import SUMMARY, WHOLE, Allocation
from factsieve.reports.checks.derived import ValueOf, as_stated, check_derived, fits, results_of
from factsieve.reports.data.records import Key
from factsieve.reports.data.values import values_of
from factsieve.reports.reading.figures import Figure
from factsieve.reports.reading.sheets import Row
from factsieve.reports.statements.query import Fold, Formula, Given, Query
from factsieve.reports.wording import says

_NOT_STATED = frozenset({"supposed", "limit", "difference", "former", "other"})
_MOST_PORTFOLIOS = 20
_MOST_PARTS = 4
_MOST_SUMMARIES = 20
_REACH = 150


@dataclass(frozen=True)
class _Term:
    """One holding's part in an average: its rate is in the table, or else in the data."""

    weight: Figure
    rate: Figure | Decimal
    share: Figure | None
    """The product, where the table shows it."""

    def rated(self, value_of: ValueOf) -> Given:
        return Given(self.rate if isinstance(self.rate, Decimal) else value_of(self.rate))

    def product(self, value_of: ValueOf) -> Query:
        return Formula("product", self.rated(value_of), Given(self.weight.value / WHOLE))


@dataclass(frozen=True)
class _Average:
    terms: list[_Term]

    @property
    def inputs(self) -> list[Figure]:
        figures = (figure for term in self.terms for figure in (term.rate, term.share))
        return [figure for figure in figures if isinstance(figure, Figure)]

    @property
    def weight(self) -> Decimal:
        return sum((term.weight.value for term in self.terms), Decimal(0))

    def results(self, value_of: ValueOf) -> Iterator[Query]:
        """The exact sum, that of the rounded products, and the average of the rated part alone."""
        yield (exact := Fold("sum", tuple(term.product(value_of) for term in self.terms)))
        shown = (Given(value_of(t.share)) if t.share else t.product(value_of) for t in self.terms)
        yield Fold("sum", tuple(shown))
        yield Formula("share", exact, Given(self.weight))


def check_averages(audit: Audit, allocations: list[Allocation]) -> None:
    tables = Counter(allocation.sheet for allocation in allocations)
    for allocation in allocations:
        if tables[allocation.sheet] == 1:
            _check_shares(audit, allocation)
            _check_summary_rows(audit, allocation)
    _check_repeats(audit, list(islice(_portfolios(allocations), _MOST_PORTFOLIOS)))


def _portfolios(allocations: list[Allocation]) -> Iterator[list[Allocation]]:
    """The tables of entries that make 100%: alone, or with those just before them."""
    parts: list[Allocation] = []
    for allocation in allocations:
        if any(row.subject for row in allocation.holdings):
            parts = [*parts[1 - _MOST_PARTS :], allocation]
            sums = list(accumulate(part.sum_of(part.leaves) for part in reversed(parts)))
            if allocation.adds_up(allocation.leaves, WHOLE):
                yield [allocation]
            elif WHOLE in sums:
                yield parts[-1 - sums.index(WHOLE) :]


def _key(audit: Audit, figure: Figure, row: Row | None = None) -> Key | None:
    """The rate that a weighted figure is of: as it says, or else the only one in its row."""
    fields = audit.reading.data.profile.fields
    label = figure.label
    if not label.field and row:
        rates = [f for f in row.cells.values() if f.label.field and f.quantity.symbol == "%"]
        label = rates[0].label if len(rates) == 1 else label
    field = fields.get(label.field)
    if field is None or field.unit != "%" or figure.quantity.symbol not in ("%", "%p", ""):
        return None
    return Key(label.field, (label.period or field.usual_period or "") if field.periodic else "")


def _term(audit: Audit, allocation: Allocation, row: Row, key: Key) -> _Term | None:
    cells = [figure for figure in row.cells.values() if _key(audit, figure, row) == key]
    share = next((figure for figure in cells if "weighted" in figure.label.cues), None)
    rate: Figure | Decimal | None = next(
        (f for f in cells if f.label.field and not f.label.cues & (_NOT_STATED | {"weighted"})),
        None,
    )
    if rate is None and row.subject:
        profile = audit.reading.data.profile
        amounts = {v.amount for r in row.subject.records for v in values_of(r, key, profile)}
        rate = amounts.pop() if len(amounts) == 1 else None
    if rate is None:
        rate = next((f for f in cells if "other" in f.label.cues and f is not share), None)
    return None if rate is None else _Term(allocation.weight(row), rate, share)


def _average(audit: Audit, parts: list[Allocation], key: Key) -> _Average | None:
    """None if some holding's rate is unknown. A deposit has no fee, so it needs none."""
    terms = []
    is_fee = audit.reading.data.profile.fields[key.field].file == "fees"
    for allocation, row in ((part, row) for part in parts for row in part.leaves):
        if term := _term(audit, allocation, row, key):
            terms.append(term)
        elif not (is_fee and "other" in row.cues):
            return None
    return _Average(terms) if terms else None


def _check_shares(audit: Audit, allocation: Allocation) -> None:
    """The cells of a column such as "weighted cost"."""
    for row in allocation.holdings:
        for figure in row.cells.values():
            key = _key(audit, figure, row) if "weighted" in figure.label.cues else None
            if key and (term := _term(audit, allocation, row, key)) and term.share is figure:
                inputs = _Average([term]).inputs
                check_derived(audit, figure, "wrong_share", inputs, partial(_product, term))


def _product(term: _Term, value_of: ValueOf) -> list[Query]:
    return [term.product(value_of)]


def _check_summary_rows(audit: Audit, allocation: Allocation) -> None:
    averages: dict[Key, _Average | None] = {}
    subtotals = set(allocation.subtotals)
    rows = (row for row in allocation.sheet.rows if row.cues & SUMMARY and row not in subtotals)
    for row in islice(rows, _MOST_SUMMARIES):
        if row.cues & _NOT_STATED or (row.qualified and "weighted" not in row.cues):
            continue
        for figure in row.cells.values():
            if (key := _key(audit, figure, allocation.holdings[0])) and not figure.is_weight:
                if key not in averages:
                    averages[key] = _average(audit, [allocation], key)
                is_rated = figure.label.field or "weighted" in figure.label.cues
                if (average := averages[key]) and is_rated:
                    is_weighted = bool(figure.label.cues & {"weighted", "portfolio"})
                    formula = partial(_summary, average, is_weighted)
                    check_derived(audit, figure, "wrong_average", average.inputs, formula)


def _summary(average: _Average, weighted: bool, value_of: ValueOf) -> list[Query]:
    """A row that says neither "weighted" nor "portfolio" may also hold the plain mean or sum."""
    rates = tuple(term.rated(value_of) for term in average.terms)
    plain: list[Query] = [] if weighted else [Fold("mean", rates), Fold("sum", rates)]
    return [*average.results(value_of), *plain]


def _check_repeats(audit: Audit, portfolios: list[list[Allocation]]) -> None:
    """A portfolio's average as a summary or a sentence gives it, away from its table."""
    claims = [
        figure
        for figure in audit.reading.figures
        if figure.label.field
        and figure.label.cues & {"weighted", "portfolio"}
        and not figure.label.cues & _NOT_STATED
        and not (figure.subject or figure.doubt or figure in audit.checked)
    ]
    crowded = Counter((figure.block, figure.label[:2]) for figure in claims)
    averages: dict[Key, list[_Average]] = {}
    repeats: dict[object, _Average | None] = {}
    for figure in claims:
        if (key := _key(audit, figure)) is None:
            continue
        if key not in averages:
            averages[key] = [a for p in portfolios if (a := _average(audit, p, key))]
        if (shown := (key, figure.value, figure.step)) not in repeats:
            repeats[shown] = _meant(audit, figure, averages[key])
        meant = repeats[shown]
        is_alone = crowded[figure.block, figure.label[:2]] == 1
        is_plain = "weighted" in figure.label.cues and is_alone and not _is_supposed(audit, figure)
        if meant or (is_plain and _are_equal(audit, averages[key])):
            average = meant or averages[key][0]
            check_derived(audit, figure, "wrong_average", average.inputs, average.results)


def _are_equal(audit: Audit, averages: list[_Average]) -> bool:
    return len({*results_of(audit, [next(each.results(audit.value_of)) for each in averages])}) == 1


def _is_supposed(audit: Audit, figure: Figure) -> bool:
    """Whether it is what a change would lead to."""
    start = max(figure.sentence[0], figure.start - _REACH)
    earlier = audit.reading.figures_in(start, figure.start)
    is_conditional = says("conditions", audit.reading.text[start : figure.start])
    return is_conditional or any(other.doubt == "former" for other in earlier)


def _meant(audit: Audit, figure: Figure, averages: list[_Average]) -> _Average | None:
    """The average that a figure repeats: after its fixes, or else before them."""
    for value_of in (audit.value_of, as_stated):
        for average in averages:
            if fits(audit, figure, average.results(value_of)):
                return average
    return None
