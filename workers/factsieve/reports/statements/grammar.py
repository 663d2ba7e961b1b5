"""Tells the part that each token plays: its role, its list and its clause."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import groupby, pairwise

from factsieve.reports.data.table import NAMES
from factsieve.reports.reading.sentence import clause_breaks
from factsieve.reports.statements.neighbours import BRACKETS, THINGS, attach, mark_rivals
from factsieve.reports.statements.qualifiers import QUALIFIERS, qualify
from factsieve.reports.statements.token import TIME, Token
from factsieve.reports.statements.vocabulary import phrasing
from factsieve.text.traced import between
from factsieve.text.wordlists import either

_PHRASES = (*THINGS, "extreme", "noun", "former", "latter", "growth")
_MERE_NOUN = "(?:[액량수율률치들]| 수준| 수치| 값| 것)?"
_HANGUL = re.compile("[가-힣]")
_DESCRIBES = re.compile(r"[가-힣]*(?: [가-힣]+)?(?<=[던인한은는큰싼른린]) ")


@cache
def _particles() -> list[tuple[str, re.Pattern[str]]]:
    lists = phrasing()["particles"]
    return [(role, re.compile(f"{_MERE_NOUN}{either(each)}")) for role, each in lists.items()]


@cache
def _breaks() -> re.Pattern[str]:
    return re.compile(either(phrasing()["breaks"]))


@cache
def _joiner() -> re.Pattern[str]:
    return re.compile(rf"(?:'s)?(?P<joiner> ?{either(phrasing()['joiners'])}) ?(?:in |by )?")


def is_korean(text: str, tokens: list[Token], start: int, end: int) -> bool:
    """Whether a sentence has Korean words besides its names."""
    names = [
        (token.start, token.end) for token in tokens if token.party and start <= token.start < end
    ]
    return any(_HANGUL.search(text, *place) for place in between(start, end, names))


def _says_how_weighted(clause: list[Token]) -> bool:
    """As "weighted by floor area" does, with no figure of its own."""
    is_bare = all(t.kind in ("average", "field", "word", "noun") for t in clause)
    return is_bare and any(token.sort in ("weighted", "simple") for token in clause)


class Grammar:
    """Reads one sentence. `tokens` are left without the words that only gave others their roles."""

    def __init__(self, text: str, tokens: list[Token], start: int, end: int) -> None:
        self._text, self.tokens = text, tokens
        self._is_korean = is_korean(text, tokens, start, end)
        self._give_roles()
        self._negate()
        self.tokens = qualify(text, self.tokens)
        self._make_lists()
        self._number_clauses(start, end)
        mark_rivals(text, self.tokens)
        attach(text, self.tokens)
        for token in self.tokens:
            if token.kind == "noun" and self._points_back(token):
                token.kind = "it"
            elif token.kind == "adjective" and self._picks_one_of_two(token):
                token.kind = "extreme"
            elif token.kind == "adjective":
                self._read_against_time(token)
        self._mark_scopes()

    def _read_against_time(self, adjective: Token) -> None:
        """ "Higher in 2025" is a rise, and "higher than in any other month" a peak."""
        later = [
            t for t in self.tokens if t.start > adjective.start and t.clause == adjective.clause
        ]
        if any(
            a.kind == "rest" and a.role == "than" and b.sort == TIME for a, b in pairwise(later)
        ):
            adjective.kind, adjective.sort = "extreme", "time"
        elif later and later[0].moments and not any(t.role == "than" for t in self.tokens):
            is_comparative = self._text.endswith("er", 0, adjective.end) and later[0].role == "in"
            adjective.kind = "move" if is_comparative else adjective.kind

    def _points_back(self, noun: Token) -> bool:
        """As "the department" does."""
        is_singular = noun.sort != TIME and self._text[noun.end - 1] != "s"
        return is_singular and not noun.role and self._text.endswith("the ", 0, noun.start)

    def _picks_one_of_two(self, adjective: Token) -> bool:
        """As "the higher" does after "of the two", and 더 after a category."""
        text, earlier = self._text, [t for t in self.tokens if t.start < adjective.start]
        if adjective.is_negated or any(token.role == "than" for token in self.tokens):
            return False
        is_comparative = self._is_korean or text.endswith(("er", "more"), 0, adjective.end)
        sets = [t for t in earlier if t.kind == "they" or t.role in ("among", "of", "in")]
        has_set = any(
            t.kind in ("they", "number") or (t.party and (t.members or t.party.column != NAMES))
            for t in sets
        )
        return is_comparative and has_set and text.endswith(("the ", "더 "), 0, adjective.start)

    def _gap(self, one: Token, other: Token) -> str:
        return self._text[one.end : other.start]

    def _is_english(self, token: Token) -> bool:
        return self._text[token.end - 1].isascii()

    def _give_roles(self) -> None:
        tokens = self.tokens
        for at, token in enumerate(tokens):
            after = tokens[at + 1] if at + 1 < len(tokens) else token
            if self._text[token.start : token.end] == "over" and after.kind == "period":
                token.kind, token.sort = "lead", "than" if len(after.moments) == 1 else "in"
            if token.kind == "lead":
                self._lead(token, tokens[at + 1 : at + 6])
                is_scaled = at and tokens[at - 1].kind in ("number", *QUALIFIERS)
                if self._text.startswith("as m", token.start) and after.party and not is_scaled:
                    token.kind, token.sort = "same", ""  # "As many people as B"
            elif token.kind in (*_PHRASES, "word"):
                token.role = self._particle(token) or token.role
            if token.sort == "goal" and after.kind == "number" and after.start == token.end + 1:
                after.role = "to"  # "Reached $5m"
            if token.kind == "period" and token.sign:
                token.role = "than"
        self.tokens = [token for token in tokens if token.kind != "lead"]

    def _lead(self, lead: Token, ahead: list[Token]) -> None:
        skipped = ("word", "lead", "adjective", "beat", "meet", *QUALIFIERS)
        is_whose = [token.kind for token in ahead[:2]] in (["it", "period"], ["they", "period"])
        target = next((t for t in ahead[is_whose:] if t.kind not in skipped), None)
        if target is None or target.kind not in _PHRASES or "," in self._gap(lead, target):
            return
        if lead.sort == "than" and [token.kind for token in ahead[:2]] == ["word", "lead"]:
            ahead[0].role = "than"  # "Than Ulsan in 2025"
            return
        words = sum(token.kind == "word" for token in ahead[: ahead.index(target)])
        is_on = self._text[lead.start : lead.end] == "on" and target.kind == "period"
        if words <= (2 if lead.sort == "than" else 1 - (target.kind == "number")):
            is_kept = target.role in ("than", "except", "among")
            target.role = target.role if is_kept else "on" if is_on else lead.sort

    def _particle(self, token: Token) -> str:
        """The particle of "서울(12.4%)보다" is the name's."""
        note = BRACKETS.match(self._text, token.end)
        at = note.end() if note else token.end
        role = next((role for role, pattern in _particles() if pattern.match(self._text, at)), "")
        if role == "owner" and self._text[at] == "'":
            return token.role or role
        return "in" if role == "from" and token.kind in ("name", "field", "noun") else role

    def _negate(self) -> None:
        targets = ("beat", "meet", "move", "adjective", "extreme", "sign", "same", "growth")
        for at, token in enumerate(self.tokens):
            if token.kind == "not":
                ahead, behind = self.tokens[at + 1 : at + 4], self.tokens[max(at - 2, 0) : at]
                near = ahead if self._is_english(token) else behind[::-1]
                if target := next((t for t in near if t.kind in (*targets, "all", "number")), None):
                    target.is_negated = True

    def _make_lists(self) -> None:
        for kind in ("name", "period", "number", "field"):
            alike = [token for token in self.tokens if token.kind == kind]
            run, joiners = alike[:1], []
            for one, other in pairwise(alike):
                if joiner := self._joiner(one, other):
                    run.append(other)
                    joiners.append(joiner)
                if not joiner or "and" in joiner or other is alike[-1]:
                    self._make_list(run, joiners)
                    run, joiners = [other], []

    def _joiner(self, one: Token, other: Token) -> str:
        if one.party and other.party and one.party.column != other.party.column:
            return ""
        if one.kind == "number" and one.sort != other.sort:
            return ""
        note = BRACKETS.match(self._text, one.end) if one.kind != "number" else None
        found = _joiner().fullmatch(self._text, note.end() if note else one.end, other.start)
        return found["joiner"] if found else ""

    def _make_list(self, run: list[Token], joiners: list[str]) -> None:
        """ "Behind Seoul, Busan…" and "…than Seoul, and Busan…" are no lists."""
        if len(run) < 2:
            return
        if (
            len(run) == 2
            and not self._is_korean
            and joiners[0].startswith(",")
            and run[0].kind == "name"
        ):
            return
        if run[0].kind == "number" and self._has_two_fields(run):
            return
        role = run[0].role or run[-1].role
        for token in run:
            token.members, token.role = run, role

    def _has_two_fields(self, run: list[Token]) -> bool:
        """As "a headcount of 120 and 12 open roles" has."""
        first, last = self.tokens.index(run[0]), self.tokens.index(run[-1])
        sides = [*self.tokens[max(first - 1, 0) : first], *self.tokens[last + 1 : last + 2]]
        is_counted = len(sides) == 2 and sides[1].start == run[-1].end + 1 and not self._is_korean
        return is_counted and all(side.kind == "field" and not side.is_weak for side in sides)

    def _number_clauses(self, start: int, end: int) -> None:
        text = self._text
        breaks = [low for low, _ in clause_breaks(text, start, end)]
        breaks += (link.end() - 1 for link in _breaks().finditer(text, start, end))
        breaks += self._after_descriptions()
        spans = [(t.listed[0].start, t.listed[-1].end) for t in self.tokens if t.listed[0] is t]
        spans += (note.span() for note in BRACKETS.finditer(text, start, end))
        kept = sorted({at for at in breaks if not any(low < at < high for low, high in spans)})
        numbers: dict[int, int] = {}
        for token in self.tokens:
            token.clause = numbers.setdefault(bisect_right(kept, token.start), len(numbers))
        clauses = [[*tokens] for _, tokens in groupby(self.tokens, lambda token: token.clause)]
        number, is_open = -1, False
        for clause in clauses:  # "…, at 21%" only goes on with the clause before it.
            is_bare = all(t.kind in ("number", "word", "only") and t.role != "than" for t in clause)
            is_bare = is_bare and clause[0].kind == clause[-1].kind == "number"
            is_manner = _says_how_weighted(clause)
            is_bare |= is_manner and clause is clauses[-1]
            number += number < 0 or not (is_bare or is_open or clause[0].role == "except")
            is_open = all(t.kind in ("average", "total", "whole") for t in clause)  # "On average,"
            is_open |= is_manner
            for token in clause:
                token.clause = number

    def _after_descriptions(self) -> Iterator[int]:
        """In "가장 부진했던 A도…", the superlative is A's, and what follows says nothing of it."""
        for at, token in enumerate(self.tokens):
            is_place = token.kind == "extreme" or token.sort == "rank"
            name = (
                next((t for t in self.tokens[at + 1 : at + 4] if t.party), None)
                if is_place
                else None
            )
            is_topic = name and any(
                t.role == "topic" and not t.is_weak
                for t in self.tokens[at + 1 : self.tokens.index(name)]
            )
            if (
                name
                and not name.members
                and not is_topic
                and _DESCRIBES.fullmatch(self._text, token.end, name.start)
            ):
                token.owner = name
                yield name.start

    def _mark_scopes(self) -> None:
        names = [token for token in self.tokens if token.party]
        # "Among the four equity funds", "주식형 4종 가운데".
        for one, other in pairwise(self.tokens):
            name, count = (one, other) if self._is_korean else (other, one)
            if (
                name.party
                and count.role == "among"
                and count.kind == "number"
                and other.start - one.end < 2
            ):
                name.role = "among" if count.whole_number == len(name.party.records) else name.role
        for token in names:
            column = token.party.column if token.party else ""
            others = [t for t in names if t.party and t.party.column not in (column, "")]
            beside = [t for t in others if t.clause == token.clause and t.role != "than"]
            is_place = token.role in ("in", "of", "at", "owner", "")
            if token.role == "among":
                token.is_scope = True
            elif column != NAMES and is_place:
                is_fronted = token.role in ("in", "of") and bool(others)
                token.is_scope = is_fronted or any(not other.is_scope for other in beside)
