"""Records a statement beside the data, and shows the working where it is wrong."""

from decimal import Decimal

from factsieve.reports.audit import Audit
from factsieve.reports.checks.agreement import plain
from factsieve.reports.data.table import NAMES, Party
from factsieve.reports.statements.context import Reading
from factsieve.reports.statements.query import Count, Lookup, Query, Rank, lookups
from factsieve.reports.statements.statement import Statement
from factsieve.reports.statements.working import shown, working
from factsieve.text.figures import format_like, round_half_up
from factsieve.text.quantities import parse_quantity
from factsieve_schemas import Evidence
from factsieve_schemas.report import Comparison

_MOST_SEARCHED = 200_000


class Refutation:
    def __init__(self, audit: Audit) -> None:
        self._audit, self._evaluator = audit, audit.evaluator
        self._searched = 0

    def record(self, statement: Statement, reading: Reading, party: Party) -> None:
        audit, query = self._audit, reading.query
        value = self._evaluator.value(query, party) or Decimal(0)
        span, is_true = audit.reading.span(*statement.place), statement.state == "true"
        words = {
            "name": self._whose(party),
            "field": self._what(query),
            "actual": shown(query, value),
        }
        audit.comparisons.append(
            Comparison(stated=span.quote, agrees=is_true, start=span.start, **words)
        )
        if is_true:
            return
        steps = working(self._evaluator, query, party)
        is_figure = statement.token.kind == "number" and not isinstance(query, Rank)
        field = query.measure.profile if isinstance(query, Lookup) and "=" not in steps else None
        key = {Rank: "wrong_place", Count: "wrong_count"}.get(type(query))
        key = key or ("wrong_value" if is_figure else "wrong_comparison")
        audit.report_wrong(
            (field.finding if field else "ARITHMETIC_ERROR") if is_figure else "COMPARISON_ERROR",
            statement.place,
            audit.say(key, stated=audit.quote(statement.place), working=steps, **words),
            expected=plain(round_half_up(value, Decimal("0.0001")).normalize())
            if is_figure
            else None,
            replacement=self._fix(statement, reading, party, value),
            evidence=[
                Evidence(source=next((record.file for record in party.records), ""), quote=steps)
            ],
        )

    def _whose(self, party: Party) -> str:
        if party.label:
            return party.label
        return self._audit.say("entries", count=len(self._evaluator.table.parts(party, NAMES)))

    def _what(self, query: Query) -> str:
        if (found := next(lookups(query), None)) is None:
            return self._audit.say("count")
        periods = "–".join(dict.fromkeys([*found.periods[:1], *found.periods[-1:]]))
        return found.measure.title[self._audit.language] + f" ({periods})" * bool(periods)

    def _fix(
        self, statement: Statement, reading: Reading, party: Party, value: Decimal
    ) -> str | None:
        """Only where the figure itself is the fault: a name or a period could be as wrong."""
        query, (low, high, *_) = reading
        text = self._audit.quote(statement.place)
        figure, stated = parse_quantity(text), (low + high) / 2
        if not (
            statement.is_certain and figure and isinstance(query, Lookup) and stated * value > 0
        ):
            return None
        is_unmarked = text == self._audit.reading.span(*statement.place).quote
        if not is_unmarked or self._is_anothers(query, reading, party):
            return None
        return format_like(figure.value * value / stated, text)

    def _is_anothers(self, query: Lookup, reading: Reading, party: Party) -> bool:
        """Whether the figure is right for another entry, period or field, or we cannot tell."""
        table = self._evaluator.table
        alike = [measure for measure in table.measures if measure.unit == query.measure.unit]
        others = {query, *(Lookup(m, (period,)) for m in alike for period in m.periods)}
        parties = [
            party,
            table.whole,
            *(p for each in table.columns.values() for p in each.values()),
        ]
        self._searched += len(others) * len(parties)
        if self._searched > _MOST_SEARCHED:
            return True
        values = (self._evaluator.value(other, each) for other in others for each in parties)
        return any(value is not None and reading.interval.holds(value) for value in values)
