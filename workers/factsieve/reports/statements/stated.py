"""A figure as its sentence states it."""

import re
from decimal import Decimal

from factsieve.reports.data.table import Measure
from factsieve.reports.statements.context import Context, distinct
from factsieve.reports.statements.fields import Fits, fields_of, unglossed
from factsieve.reports.statements.query import (
    Interval,
    Span,
)
from factsieve.reports.statements.rounding import factors, interval_of, is_wide
from factsieve.reports.statements.spans import spans_of, stretches
from factsieve.reports.statements.token import Token
from factsieve.text.quantity import Quantity

DIRECTIONS = ("move", "growth", "adjective", "beat")
_HUNDRED = Decimal(100)
_REACH = 60
_OF_THAT = re.compile(r" of (?:that|this|it|them|those|these|the total)(?: total)?(?! ?[a-z])")
_AMONG_THAT = re.compile(r"(?<![가-힣])[이그] ?(?:중|가운데)")


class Stated:
    """A number, with what its sentence says of its field, its period and its direction."""

    def __init__(self, context: Context, token: Token, quantity: Quantity) -> None:
        self.context, self.token, self.quantity = context, token, quantity
        self.size = interval_of(token, quantity)
        self.rivals = [t for t in context.rivals(token) if t is not token.owner]
        self.is_wide = is_wide(self.size)
        self._run = _with_twin(context, token)
        self.direction = self._direction()
        """The word that says which way it goes."""
        self.is_firm = False
        """Its sentence names its field."""

    def _direction(self) -> Token | None:
        """English says it before the figure, or right after, and Korean after."""
        context, token = self.context, self._run[-1]
        before, after = (
            context.before(token, self._is_stop)[:1],
            context.after(token, self._is_stop)[:1],
        )
        adjacent = [t for t in after if t is context.beside(token, 1) and not t.is_negated]
        if context.is_english:
            is_first = any(
                t.kind in ("adjective", "beat") or t.start - token.end < 2 for t in adjacent
            )
            near = adjacent + before if is_first or not before else before
        else:
            near = [each for each in before if each.kind == "growth"] + after + before
        found = next((each for each in near if each.kind != "number" and each.sign), None)
        if found and found.kind in ("adjective", "beat") and not context.around(token, _is_rival):
            is_kept = found in adjacent and context.said(found) not in ("over", "under")
            return found if is_kept else next(iter(context.before(token, _is_move)), None)
        return found

    def _is_stop(self, other: Token) -> bool:
        is_figure = other.kind == "number" and other not in self._run
        return is_figure or other.kind in DIRECTIONS or self.context.said(other) == "lost"

    def is_close(self) -> bool:
        """Whether a rise or a gap is what the figure measures, as in "up 9%" and "9% 늘었다"."""
        context, token = self.context, self.token
        near = (context.beside(self._run[0], -1), context.beside(self._run[-1], 1))
        return self.direction in near or token.role == "by"

    def measures(self, fits: bool = True) -> list[Measure]:
        """Those that the sentence names, or else any. `fits`: only those with the figure's unit."""
        context, token = self.context, self.token
        test: Fits = self.factors if fits else bool
        fields = fields_of(context, token, test)
        hits = (hit for other, hit in context.hits.items() if other.clause == token.clause)
        given = [*filter(test, (hit.lookup.measure for hit in hits))]
        self.is_firm |= bool(fields.said or fields.hinted or fields.earlier)
        if fields.said:
            is_unclear = token.members or token.sort in ("times", "fraction")
            return distinct(
                fields.said + fields.hinted + (fields.beside + given) * bool(is_unclear)
            )
        near, counted = fields.hinted + fields.earlier, [*filter(test, token.measures)]
        counted += filter(test, unglossed(context, token))
        every = (*context.table.measures, *context.table.implied * fits)
        loose = [m for m in every if test(m) and not (m.is_planned or m.is_a_year)]
        if fits and self._is_derived():
            return distinct(fields.hinted + counted)
        if not fits and fields.carried and self._goes_on():
            return distinct(near + given + fields.later + fields.carried)
        if self.is_wide and not fits:
            return distinct(
                given or fields.hinted or near or fields.later or fields.carried[:2] or loose
            )
        if (self.is_wide and near) or (fields.earlier and not context.cues(token, "word")):
            return distinct(near + given + counted)
        return distinct(near + given + counted + fields.later + fields.carried + loose)

    def _is_derived(self) -> bool:
        """A share or a rise of a named amount is no value of some other column of percentages."""
        context, token = self.context, self.token
        if token.sort != "percent" or not context.table.profile.general:
            return False
        is_moved = self.direction and self.is_close() and token.role not in ("to", "from", "at")
        wholes = (t for t in context.cues(token, "all", "whole", "total") if t.role == "of")
        is_related = is_moved or context.cues(token, "share") or any(wholes)
        return bool(is_related and any(m.adds_up for m in fields_of(context, token).said))

    def _goes_on(self) -> bool:
        """Whether it can only be of the field under discussion, as "40% of that" is."""
        context, token = self.context, self.token
        start = max(context.clauses[token.clause][0].start - 6, token.start - _REACH, 0)
        is_pointed = _OF_THAT.match(context.text, token.end)
        is_pointed = is_pointed or _AMONG_THAT.search(context.text, start, token.start)
        return bool(is_pointed) or not context.cues(token, "word")

    def factors(self, measure: Measure) -> list[Decimal]:
        symbol = self.quantity.symbol
        if measure.unit == "%" and (self.token.sort == "points" or symbol == "pt"):
            return [1 / _HUNDRED if symbol == "bp" else Decimal(1)]
        if self.token.sort == "points":
            return [Decimal(1), 1 / _HUNDRED] * (
                measure.is_blank or (measure.unit == "number" and not measure.adds_up)
            )
        return factors(self.token, measure)

    def signed(self, measure: Measure, size: Interval, is_directed: bool = True) -> Interval:
        """A change with the sign that its figure or its verb gives it, or with either."""
        word = self.direction if is_directed else None
        if self.quantity.signed and is_directed:
            return size.times(-1 if self.quantity.value < 0 else 1)
        is_level = self.token.role in ("to", "from") and self.context.cues(self.token, "gap")
        if word is None or is_level:
            return size._replace(either_sign=True)
        return size.times(word.sign * (measure.better if word.sort == "quality" else 1))

    def spans(self, measure: Measure) -> list[Span]:
        context, token = self.context, self.token
        spans = spans_of(context, token, measure)
        if token.when is None and token.role in ("from", "than") and measure.is_dated:
            thens = [then for _, then in stretches(context, token, measure, any_base=True)]
            is_moved = any(
                t.kind in ("move", "period") or t.role == "to"
                for t in context.clauses[token.clause]
            )
            return distinct(
                thens + spans * bool(token.owner or context.cues(token, "range") or not is_moved)
            )
        is_range = any(t.sort == "range" for t in context.tokens + context.focus.periods)
        is_end = (
            token.role == "to" or is_range or not context.cues(token, "period", "total", "average")
        )
        ends = [span[-1:] for span in spans if is_end] + [span[:1] for span in spans if is_range]
        return distinct(ends + spans if token.role == "to" else spans + ends)


def _with_twin(context: Context, token: Token) -> list[Token]:
    """Its list, or the two figures of "7 (28%)", which give one change in two ways."""
    for one, other in ((token, context.beside(token, 1)), (context.beside(token, -1), token)):
        if one and other and {one.sort, other.sort} == {"amount", "percent"}:
            is_noted = context.text[one.end : other.start + 1].lstrip()[:1] == "("
            if is_noted and not one.role and context.text.startswith(")", other.end):
                return [one, other]
    return token.listed


def _is_rival(token: Token) -> bool:
    return token.role == "than"


def _is_move(token: Token) -> bool:
    return token.kind in ("move", "growth") and bool(token.sign)
