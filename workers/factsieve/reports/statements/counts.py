"""Judges statements on how many entries something holds for: "five of the seven", "all", "only"."""

from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from factsieve.reports.data.table import NAMES, Party, union
from factsieve.reports.moments import moment_of
from factsieve.reports.statements.amounts import readings_of
from factsieve.reports.statements.comparisons import COMPARING, in_words, measures_of, moved
from factsieve.reports.statements.context import Context, Reading, distinct
from factsieve.reports.statements.counted import counted_column, is_size
from factsieve.reports.statements.query import INFINITY, Count, Given, Interval, Lookup, exactly
from factsieve.reports.statements.rounding import LIMITS, interval_of
from factsieve.reports.statements.stated import Stated
from factsieve.reports.statements.statement import Findings, Statement, best_of, settle
from factsieve.reports.statements.subjects import groups, others, scopes, subjects_of
from factsieve.reports.statements.token import TIME, Token, is_actor

type Predicate = tuple[Token, list[Reading]]

_FEW = 3
_MOST_PERIODS = 60
_NEAR = 12


class _Counter(NamedTuple):
    """The word that says how many, what it counts, and the number that says out of how many."""

    token: Token
    column: str
    out_of: Token | None = None


class Counts:
    def __init__(self, context: Context, findings: Findings) -> None:
        self._context, self._findings = context, findings
        self._columns: dict[Token, str] = {}
        for token in context.tokens:
            after = context.beside(token, 1)
            if token.kind == "number" and after and after.kind == "streak":
                token.sort = "span"  # The 3 of "three straight quarters".
                context.used.add(token)
            elif column := counted_column(context, token):
                self._columns[token] = column

    def read(self, clause: list[Token]) -> None:
        """Counts the entries that a clause's predicate holds for, if the clause says how many."""
        counter = self._counter(clause)
        if counter is None or any(token.kind == "extreme" for token in clause):
            return
        token = counter.token
        if counter.column == TIME:
            self._count_periods(token, clause)
        elif predicate := self._predicate(clause) or self._earlier_predicate(token, clause):
            is_only = token.quantity is None and "only" in (token.kind, token.role)
            (self._count_only if is_only else self._count)(counter, predicate)
        elif token.quantity and self._is_unread(token, counter.out_of):
            self._findings.add(Statement(token, (token.start, token.end), "unknown"), is_firm=False)

    def _is_unread(self, token: Token, out_of: Token | None) -> bool:
        """Whether "three of the six" goes on to say something of a field that we cannot read."""
        context = self._context
        figures = context.around(token, lambda t: t.kind == "number" and t not in self._columns)
        is_named = any(each.party for each in context.tokens)
        is_claim = out_of or context.cues(token, "beat", "move")
        return bool(is_claim and context.cues(token, "field")) and not (figures or is_named)

    def _counter(self, clause: list[Token]) -> _Counter | None:
        context = self._context
        numbers = [token for token in clause if token in self._columns]
        sizes = [token for token in numbers if is_size(context, token)]
        sizes = sizes[:1] if sizes == numbers and not context.is_english else sizes
        out_of = sizes[0] if sizes else None
        if stated := [token for token in numbers if token not in sizes]:
            return _Counter(stated[-1], self._columns[stated[-1]], out_of)
        if out_of and not context.is_english and context.before(out_of, _is_predicate):
            return _Counter(out_of, self._columns[out_of])  # "목표를 넘긴 두 팀의…"
        for token in clause:
            if self._singles_out(token) and (named := context.naming(token)):
                is_timed = any(t.sort == TIME for t in context.after(token, bool)[:1])
                return _Counter(token, TIME if is_timed else named[0].parties[0].column or NAMES)
            if token.kind in ("none", "all", "majority") and self._quantifies(token, clause):
                return _Counter(token, context.column(token), out_of)
        return None

    def _singles_out(self, token: Token) -> bool:
        """As "the only region", "only Busan" and 유일하게 do, and "only partly" does not."""
        context, after = self._context, self._context.beside(token, 1)
        if token.kind != "only":
            return token.role == "only" and token.party is not None
        is_named = after is not None and is_actor(after) and after.start - token.end < 6
        return is_named or context.said(token) == "유일" or context.follows(token, "the ")

    def _quantifies(self, token: Token, clause: list[Token]) -> bool:
        """Whether "all" or "no" ranges over the table, and not over entries that are named."""
        context, actors = self._context, [each for each in clause if is_actor(each)]
        is_listed = any(t.members for t in context.earlier(token, is_actor))
        after = context.beside(token, 1)
        if after and after.sort == "amount" and not after.bound and after not in self._columns:
            return False  # "모두 300건" is a total.
        if token.role == "than" or (is_listed and not context.cues(token, "noun")):
            return False
        if any(actor.members or actor.parties[0].column == NAMES for actor in actors):
            return False
        is_of_data = any(each.kind in ("noun", "field", "number") or each.party for each in clause)
        return bool(actors) or (is_of_data and token.sort != "two")

    def _predicate(self, clause: list[Token]) -> Predicate | None:
        context = self._context
        for token in clause:
            is_bound = token.bound in LIMITS or token.sort == "times"
            if is_bound and token.quantity and token not in self._columns:
                figure = Stated(context, token, token.quantity)
                context.used.update([figure.direction] if figure.direction else ())
                return token, readings_of(figure)
        for token in sorted(clause, key=lambda token: token.kind not in COMPARING):
            is_growth = token.kind == "growth" and token.sign
            found = (
                moved(context, token) if is_growth else in_words(context, token, is_counted=True)
            )
            if found and token not in context.used:
                return token, found
        return None

    def _earlier_predicate(self, token: Token, clause: list[Token]) -> Predicate | None:
        """Korean may close with the count: "…를 넘은 곳은, 세 곳이다"."""
        context, earlier = self._context, self._context.clauses.get(token.clause - 1, [])
        is_bare = token.kind != "only" and not any(t.measures or t.party for t in clause)
        is_open = is_bare and not context.is_english and not any(map(is_actor, earlier))
        return self._predicate(earlier) if is_open else None

    def _count_only(self, counter: _Counter, predicate: Predicate) -> None:
        """That it holds for the entries named is checked as any statement on them is."""
        context, token = self._context, counter.token
        wanted = exactly(len(context.naming(token)[0].parties))
        readings = [Reading(Count(*each, counter.column), wanted) for each in _few(predicate[1])]
        subjects = [(scope,) for scope in scopes(context, token)]
        self._findings.add(settle(context, token, subjects, readings), is_firm=True)

    def _count(self, counter: _Counter, predicate: Predicate) -> None:
        context, (token, column, out_of), (anchor, readings) = self._context, counter, predicate
        context.used.add(anchor)
        categories = (union(t.parties) for t in context.around(token, is_actor))
        sets = [party for party in categories if party.column != column][:1] or scopes(
            context, token
        )
        if context.cues(token, "rest"):
            sets = others(context, token) or sets
        sizes = {party: len(context.table.parts(party, column)) for party in sets}
        sized = [party for party in sets if out_of and sizes[party] == out_of.whole_number]
        results = []
        for party in sized or sets:
            wanted = _wanted(token, sizes[party])
            counts = [Reading(Count(*each, column), wanted) for each in _few(readings)]
            results.append(settle(context, token, [(party,)], counts))
        statement = self._findings.add(best_of(results), is_firm=True)
        if anchor.quantity:
            place = (anchor.start, anchor.end)
            self._findings.statements.append(
                Statement(anchor, place, "true", is_plain=statement.is_plain)
            )
        if statement.hit and isinstance(statement.hit.query, Count):
            self._check_names(token, statement.hit.query, statement.hit.subject[0])
            self._check_exceptions(token, statement.hit.query)

    def _check_exceptions(self, token: Token, count: Count) -> None:
        """What holds for all but A does not hold for A."""
        excepted = [t for t in self._context.tokens if t.party and t.role == "except"]
        for name in excepted[:1] if token.kind in ("all", "none") else ():
            readings = [Reading(count.query, count.interval.negated(token.kind == "all"))]
            self._findings.add(settle(self._context, name, [name.parties], readings), is_firm=True)

    def _check_names(self, token: Token, count: Count, scope: Party) -> None:
        """Names beside a count, as in "two regions fell: A and B", are those counted."""
        context = self._context
        parts = context.evaluator.of_parts(count.query, scope, count.column)
        context.described[token.clause] = tuple(p for p, v in parts if count.interval.holds(v))
        for clause in (context.clauses.get(token.clause + step, []) for step in (0, 1)):
            names = [t for t in clause if is_actor(t) and t.parties[0].column == count.column]
            is_bare = token in clause or all(
                t.party or t.kind in ("number", "word") for t in clause
            )
            if names and is_bare and len(names[0].parties) == token.whole_number:
                readings = [Reading(count.query, count.interval)]
                self._findings.add(settle(context, names[0], [names[0].parties], readings), True)

    def _count_periods(self, token: Token, clause: list[Token]) -> None:
        """ "Grew in three of the four quarters": the predicate is put to each period in turn."""
        context = self._context
        measure = next((m for m in measures_of(context, token)[0] if m.is_dated), None)
        if measure is None or token.whole_number is None:
            return
        if len(measure.periods) > _MOST_PERIODS:
            self._findings.add(settle(context, token, [], []), is_firm=False)
            return
        subject, count, anchor = union(subjects_of(context, token)[0]), 0, None
        for moment in filter(None, map(moment_of, measure.periods)):
            when = replace(token, kind="period", sort="", role="in", moments=(moment,))
            for each in clause:
                each.when = when
            anchor, readings = self._predicate(clause) or (anchor, [])
            values = ((context.evaluator.value(q, subject), wanted) for q, wanted in readings[:1])
            count += any(value is not None and wanted.holds(value) for value, wanted in values)
        if anchor:
            context.used.add(anchor)
            reading = Reading(Given(Decimal(count)), exactly(token.whole_number))
            self._findings.add(settle(context, token, [(subject,)], [reading]), is_firm=True)

    def read_size(self, token: Token) -> bool:
        """Takes a count that has no predicate. "Two regions stand out" may be any two."""
        context, column = self._context, self._columns.get(token)
        if column in (None, TIME) or column is None:
            return column is not None
        sizes = distinct(len(context.table.parts(p, column)) for p in self._sets(token, column))
        readings = [Reading(Given(Decimal(size)), _wanted(token, size)) for size in sizes]
        statement = settle(context, token, [(context.focus.universe,)], readings)
        count = token.whole_number or 0
        is_all = count > _FEW and (is_size(context, token) or context.cues(token, "total", "name"))
        is_any = count < len(context.table.columns.get(column, ())) and not is_all
        if statement.state != "true" and is_any and not self._is_of_a_category(token):
            statement.state = "aside"
            self._findings.statements.append(statement)
        else:
            self._findings.add(statement, is_firm=True)
        return True

    def _is_of_a_category(self, token: Token) -> bool:
        """As in "three of the holdings are bond funds"."""
        around = self._context.around(token, bool)
        has_figure = any(each.kind == "number" and each not in self._columns for each in around)
        return not has_figure and any(
            t.party and t.party.column != NAMES and not t.is_weak for t in around
        )

    def _sets(self, token: Token, column: str) -> list[Party]:
        """Those whose size a count may be."""
        context = self._context
        if token.counted:
            return [t.party for t in context.tokens if t.party][:1] or scopes(context, token)
        named = [t for t in context.tokens if t.party and len(union(t.parties).records) > 1]
        near = [t for t in named if not t.members and abs(t.start - token.start) < _NEAR]
        own = [t.parties[0] for t in near[:1] if t.parties[0].column != column]
        if own and context.is_english:
            return own
        every = tuple(distinct(party for t in context.tokens for party in t.parties))
        lists = [*(t.parties for t in named), *groups(context, token), *[every] * bool(every)]
        return [*own, *scopes(context, token), *others(context, token), *map(union, lists)]


def _is_predicate(token: Token) -> bool:
    return token.bound in LIMITS or token.kind in ("move", "beat")


def _wanted(token: Token, size: int) -> Interval:
    if token.quantity:
        return interval_of(token, token.quantity).times(size if token.sort == "fraction" else 1)
    if token.kind == "majority":
        return Interval(Decimal(size + 1) / 2, INFINITY)
    return exactly(size if token.kind == "all" else 0).negated(token.is_negated)


def _few(readings: list[Reading]) -> list[Reading]:
    """A count is too easily right by chance to be tried in every reading."""
    plain = [r for r in readings if not (isinstance(r.query, Lookup) and r.query.weight)][:3]
    return plain[:1] + [each for each in plain[1:] if not isinstance(each.query, Lookup)][:1]
