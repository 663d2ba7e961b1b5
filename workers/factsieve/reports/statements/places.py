"""Judges the superlatives and places of one sentence."""

import re

from factsieve.reports.data.table import union
from factsieve.reports.statements import ranks
from factsieve.reports.statements.comparisons import measures_of
from factsieve.reports.statements.context import Context, Ranking, Subject
from factsieve.reports.statements.query import Across, Fold, Rank
from factsieve.reports.statements.statement import Findings, Statement, best_of, settle
from factsieve.reports.statements.strangers import stranger_ranked
from factsieve.reports.statements.subjects import likeliest_subjects
from factsieve.reports.statements.token import Token, is_actor

_PLACING = re.compile(
    r"rank|plac|\b(?:is|was|came|comes|sits|sat|stands|close|distant|finished|to)\b"
)
_OUTDOING = ("extreme", "beat", "adjective", "gap")


class Places:
    def __init__(self, context: Context, findings: Findings) -> None:
        self._context, self._findings = context, findings

    def describe(self) -> None:
        """Lets "the top three" and "the largest region" stand for entries, where no name does."""
        context = self._context
        for token in context.tokens:
            if self._is_a_rivals_place(token):
                token.place = int(token.quantity.value) if token.quantity else 2
                if found := ranks.leaders(context, token, 1):
                    token.kind, token.role, token.party = "name", "than", found[0]
                    token.sort, token.quantity = "", None
            elif token.kind == "extreme" and self._stands_for_entries(token):
                found = ranks.leaders(context, token, token.count or 1)
                if found and token.role == "than":
                    token.kind, token.party = "name", union(found)
                elif found:
                    context.described[token.clause] = found

    def _is_a_rivals_place(self, token: Token) -> bool:
        """As in "led the runner-up by 40" and "2위와의 격차"."""
        context = self._context
        if token.owner or (token.kind != "next" and token.sort != "rank"):
            return False
        if token.kind != "next":
            is_scaled = context.after(token, lambda t: t.sort in ("times", "fraction"))
            is_base = token.role == "than" or (token.role == "owner" and is_scaled)
            return bool(is_base) and not context.is_english
        is_outdone = context.before(token, lambda t: t.kind in (*_OUTDOING, "number"))
        is_bare = context.follows(token, "the ") and not context.after(token, lambda t: t.party)
        return bool(is_outdone) and is_bare

    def _stands_for_entries(self, token: Token) -> bool:
        context = self._context
        if token.owner or ranks.is_of_time(context, token):
            return False
        is_referred = context.before(token, lambda t: t.kind in ("it", "they"))
        if token.role != "than" and (is_referred or context.around(token, is_actor)):
            return False
        noun = context.beside(token, 1)
        return bool(
            token.count or (noun and noun.kind == "noun" and (context.is_english or noun.role))
        )

    def read(self) -> None:
        for token in self._context.tokens:
            if token.kind == "ordered":
                self._read_order(token)
            elif token.kind in ("extreme", "next") or (
                token.sort == "rank" and self._is_place(token)
            ):
                self._read_place(token)

    def _read_place(self, token: Token) -> None:
        context = self._context
        if not context.naming(token) and (stranger := stranger_ranked(context, token)):
            place = (stranger.start, stranger.end)
            self._findings.statements.append(Statement(token, place, "stranger", is_plain=True))
            return
        dated = context.around(token, lambda t: t.moments)
        is_timed, is_unnamed = ranks.is_of_time(context, token), self._is_unnamed(token)
        if (self._is_a_figures(token) or (is_unnamed and not is_timed)) and not dated:
            return
        subjects = likeliest_subjects(context, token)
        if (is_timed or is_unnamed) and (readings := ranks.peaked(context, token)):
            whole: list[Subject] = [] if context.naming(token) else [(context.focus.universe,)]
            self._findings.add(settle(context, token, subjects + whole, readings), is_firm=True)
        elif not is_unnamed and (subjects := self._ranked_subjects(token, subjects)):
            statement = best_of([self._place(token, subject) for subject in subjects])
            if statement.state != "true" and dated and self._may_be_of_time(token, dated[0]):
                timed = settle(context, token, subjects[:1], ranks.peaked(context, token))
                statement = best_of([statement, timed])
            self._findings.add(statement, measures_of(context, token)[1] or token.sort == "size")

    def _place(self, token: Token, subject: Subject) -> Statement:
        context = self._context
        places = ranks.places_of(context, token, len(subject))
        statement = settle(context, token, [subject], ranks.ranked(context, token, places))
        if (hit := statement.hit) and isinstance(hit.query, Rank):
            context.focus.ranking = Ranking(hit.query, int(places.high))
            context.focus.measures = (hit.lookup.measure,)
        return statement

    def _is_a_figures(self, token: Token) -> bool:
        """Whether it only says what its figure is, as in "the highest was 13.6%"."""
        hits = (hit for t, hit in self._context.hits.items() if t.clause == token.clause)
        are_extremes = (
            isinstance(h.query, Across | Fold) and h.query.how in ("min", "max") for h in hits
        )
        return any(are_extremes) and not self._context.around(token, is_actor)

    def _is_unnamed(self, token: Token) -> bool:
        context, focus = self._context, self._context.focus
        is_carried = not focus.is_fresh or focus.heading or context.cues(token, "it", "they")
        is_lost = token.clause in context.described or not (focus.subjects and is_carried)
        return is_lost and not (context.naming(token) or context.cues(token, "former", "latter"))

    def _ranked_subjects(self, token: Token, subjects: list[Subject]) -> list[Subject]:
        """What a description is checked against: the names beside it, if there are any."""
        context = self._context
        if token.clause in context.described:
            is_apposed = any(t.clause == token.clause + 1 for t in context.later(token, is_actor))
            if not is_apposed and (token.count or not context.earlier(token, is_actor)):
                return []
            subjects = [name.parties for name in context.naming(token)[:2]]
        return [subject for subject in subjects if subject[0].column] or subjects

    def _may_be_of_time(self, token: Token, period: Token) -> bool:
        """As in "sales were highest in March" and "3월에 가장 많았다"."""
        context = self._context
        if token.kind != "extreme":
            return False
        if not context.is_english:
            names = context.around(token, is_actor)
            return period.role in ("in", "topic") and all(t.start < period.start for t in names)
        is_bare = context.said(token).endswith("st") and not context.follows(token, "the ")
        return (is_bare and period.start > token.start) or context.follows(token, "its ", "their ")

    def _is_place(self, token: Token) -> bool:
        """Whether an ordinal states a place, as in "ranks third" and not "a third reason"."""
        context, after = self._context, self._context.beside(token, 1)
        is_joined = after is not None and after.start - token.end < 2 and not after.role
        if not context.is_english or not (token.quantity and token.quantity.spelled):
            return not (after and is_joined and after.kind in ("word", "period") and not token.role)
        if (token.role == "in" and not after) or (after and after.quantity and after.role == "of"):
            return True  # "In second", "third out of seven"
        is_next = context.earlier(token, lambda t: t.sort == "rank" or t.kind == "extreme")
        if is_next and context.text.startswith((" on ", " for ", " in ", " by "), token.end):
            return True  # "…second on sales and third on margin"
        said = context.text[max(token.start - 24, 0) : token.end + 8]
        is_free = not (after and is_joined) or after.kind in ("beat", "ranked", "only")
        is_placed = is_free and _PLACING.search(said) and not context.follows(token, "the ")
        return bool(is_placed) or "place" in said

    def _read_order(self, token: Token) -> None:
        context = self._context
        lists = [t for t in context.tokens if t.party and t.members]
        if lists := [t for t in lists if t.start < token.start] or lists * context.is_english:
            token.sign = next((word.sign for word in context.cues(token, "adjective")), 1)
            anchor = next((t for t in context.tokens if t.kind == "extreme"), token)
            readings = ranks.in_order(context, anchor, lists[-1].parties)
            statement = settle(context, token, [(context.focus.universe,)], readings)
            first, *_, last = sorted((*lists[-1].listed, token), key=lambda each: each.start)
            statement.place = (first.start, last.end)
            self._findings.add(statement, is_firm=True)
