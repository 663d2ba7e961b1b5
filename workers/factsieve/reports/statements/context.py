"""A sentence's tokens, what they stand beside, and what the text before them was about.

What a sentence says outright is its only reading. What it leaves unsaid has several, the likeliest
first.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from factsieve.reports.data.table import NAMES, Measure, Party
from factsieve.reports.statements.ellipsis import completed
from factsieve.reports.statements.grammar import is_korean
from factsieve.reports.statements.query import Evaluator, Interval, Lookup, Query, Rank, lookups
from factsieve.reports.statements.timing import Timeline
from factsieve.reports.statements.token import TIME, Token, is_actor, is_base

type Subject = tuple[Party, ...]
"""One party, or a list of which the same is said."""
type Test = Callable[[Token], object]


class Reading(NamedTuple):
    """One way to take a statement: it is true if the query's value lies in the interval."""

    query: Query
    interval: Interval


class Hit(NamedTuple):
    """A reading that proved true."""

    subject: Subject
    query: Query
    sort: str
    """Its figure's."""

    @property
    def lookup(self) -> Lookup:
        return next(lookups(self.query))


class Ranking(NamedTuple):
    rank: Rank
    place: int
    """The last that the text has given out."""


@dataclass(slots=True)
class Focus:
    """What the text so far has been about."""

    universe: Party
    """All that a statement on no entry in particular is about."""
    subjects: list[Subject] = field(default_factory=list)
    named: list[Party] = field(default_factory=list)
    """The last ones named, in the order of the text."""
    pair: tuple[Party, ...] = ()
    """The two that the last sentence set side by side, if it did."""
    is_fresh: bool = False
    """A new paragraph has begun, which need not be about the subjects."""
    heading: list[Subject] = field(default_factory=list)
    scope: Party | None = None
    listed: Party | None = None
    """The entries of the report's own last table."""
    measures: tuple[Measure, ...] = ()
    periods: list[Token] = field(default_factory=list)
    base: Token | None = None
    year: int = 0
    hits: list[Hit] = field(default_factory=list)
    ranking: Ranking | None = None


def distinct[T](items: Iterable[T]) -> list[T]:
    return [*dict.fromkeys(items)]


class Context:
    """One sentence, or one cell with its headers. `text` is the report in lower case."""

    def __init__(
        self, tokens: list[Token], text: str, cased: str, focus: Focus, evaluator: Evaluator
    ) -> None:
        self.text, self.cased, self.focus, self.evaluator = text, cased, focus, evaluator
        self.table = evaluator.table
        self.tokens = completed(text, tokens, self.table, focus.pair)
        self.is_english = not is_korean(text, tokens, tokens[0].start, tokens[-1].end + 1)
        self.hits: dict[Token, Hit] = {}
        """How each figure proved true."""
        self.used: set[Token] = set()
        """What has been judged, by itself or with a figure or a count."""
        self.described: dict[int, Subject] = {}
        """The entries that a clause speaks of without naming them, as "the top three"."""
        self.at = {token: at for at, token in enumerate(self.tokens)}
        self.clauses: dict[int, list[Token]] = {}
        for token in self.tokens:
            self.clauses.setdefault(token.clause, []).append(token)
        self.tied = {each: t for t in tokens for each in (t.when, t.owner) if each}
        """The figure that each period or name stands right beside."""

    def said(self, token: Token) -> str:
        return self.text[token.start : token.end]

    def follows(self, token: Token, *words: str) -> bool:
        return self.text.endswith(words, 0, token.start)

    def beside(self, token: Token, step: int) -> Token | None:
        """The next token of its clause, or the one before."""
        at = self.at[token] + step
        other = self.tokens[at] if 0 <= at < len(self.tokens) else None
        return other if other and other.clause == token.clause else None

    def before(self, token: Token, test: Test) -> list[Token]:
        """Those of its clause, the nearest first."""
        clause = self.clauses[token.clause]
        return [*filter(test, clause[: self.at[token] - self.at[clause[0]]][::-1])]

    def after(self, token: Token, test: Test) -> list[Token]:
        clause = self.clauses[token.clause]
        return [*filter(test, clause[self.at[token] - self.at[clause[0]] + 1 :])]

    def around(self, token: Token, test: Test) -> list[Token]:
        return self.before(token, test) + self.after(token, test)

    def earlier(self, token: Token, test: Test) -> list[Token]:
        """Those of earlier clauses, the nearest first."""
        return [other for other in self.tokens[::-1] if other.clause < token.clause and test(other)]

    def later(self, token: Token, test: Test) -> list[Token]:
        return [other for other in self.tokens if other.clause > token.clause and test(other)]

    def up_to(self, token: Token, test: Test) -> list[Token]:
        """Those of its own clause, and then of earlier ones."""
        return self.around(token, test) + self.earlier(token, test)

    def cues(self, token: Token, *kinds: str) -> list[Token]:
        return self.around(token, lambda other: other.kind in kinds)

    def column(self, anchor: Token) -> str:
        """What its clause counts or ranks: entries, or the categories of one column."""
        nouns = [noun.sort for noun in self.cues(anchor, "noun") if noun.sort != TIME]
        return nouns[0] if nouns else NAMES

    def timeline(self, measure: Measure, anchor: Token) -> Timeline:
        dated = (
            t for t in self.tokens[::-1] if t.moments and t.moments[-1].year and not is_base(t)
        )
        years = sorted(dated, key=lambda token: token.start > anchor.start)
        return Timeline(measure, years[0].moments[-1].year if years else self.focus.year)

    def rivals(self, token: Token) -> list[Token]:
        """What its clause compares with, but for periods and figures."""
        own = self.around(token, _is_rival)
        if own or token.kind != "adjective" or not self._is_elliptic(token):
            return own
        # "Compared with A, B is…" and "B has fewer staff than A, and a lower salary".
        is_next = not self.around(token, is_actor)
        named = (each for each in self.earlier(token, _is_rival) if each.party)
        return [
            t for t in named if t is self.tokens[0] or (is_next and t.clause == token.clause - 1)
        ][:1]

    def _is_elliptic(self, adjective: Token) -> bool:
        if self.is_english and not self.said(adjective).endswith(("er", "more", "less")):
            return False
        is_whole = self.around(adjective, lambda t: t.role == "than" or t.kind == "roughly_ranked")
        return not is_whole and bool(
            adjective.measures or adjective.sort or self.cues(adjective, "field")
        )

    def is_named(self, anchor: Token) -> bool:
        """Whether the sentence itself, or a pronoun in it, says whom it is about."""
        is_referred = self.focus.subjects and self.cues(anchor, "it", "they", "former", "latter")
        return bool(is_referred or self.naming(anchor))

    def naming(self, anchor: Token) -> list[Token]:
        """The names in its sentence that it may be said of."""
        owner = anchor.owner if anchor.owner and anchor.owner.party else None
        if owner and not (
            owner.is_weak or owner.is_scope or (owner.role == "at" and owner.start > anchor.start)
        ):
            return [owner]
        actors = self.around(anchor, is_actor)
        free = [name for name in actors if not self._trails_another(name, anchor)]
        near = free[:1]
        if anchor.kind == "extreme":  # "Led by A", "가장 큰 곳은 A"
            near = [t for t in free if t.start > anchor.start and t.role in ("by", "topic")][
                :1
            ] + near
        near = [owner, *near] if owner and not owner.is_scope else near or actors[:1]
        last = self.beside(anchor, -1)
        near += (
            [last] if last and last.party and last.role == "than" and anchor.role == "at" else []
        )
        is_sure = near and not near[0].is_weak
        return distinct(near if is_sure else [*near, *free, *self._named_elsewhere(anchor)])

    def _trails_another(self, name: Token, anchor: Token) -> bool:
        """Whether it is the Busan of "24 in Busan"."""
        figure = self.tied.get(name, anchor)
        return figure is not anchor and figure.start < name.start and name.role != "topic"

    def _named_elsewhere(self, anchor: Token) -> list[Token]:
        opening, found = self.clauses[anchor.clause][0], []
        following = self.clauses.get(anchor.clause + 1, ())
        if self.is_english and following and all(token.party for token in following):
            found.append(following[0])  # "The largest, Seoul, …"
        last = self.tokens[max(self.at[opening] - 1, 0)]
        is_apposed = opening.kind == "extreme" or "wh" in self.text[last.end : opening.start]
        is_joined = last.role == "than" and " and " in self.text[last.end : opening.start]
        if self.is_english and last.party and is_apposed and not is_joined:
            found.append(last)  # "…Seoul, the largest"
        if earlier := self.earlier(anchor, is_actor):
            clause = [token for token in earlier if token.clause == earlier[0].clause]
            topics = [token for token in earlier if token.role in ("topic", "", "owner")]
            found += [clause[-1], *topics[:1], earlier[0], earlier[-1]]
        else:
            found += self.later(anchor, is_actor)[:1]
        if self.cues(anchor, "former", "latter"):
            return found
        return found + self.up_to(anchor, lambda token: token.is_scope)[:1]


def _is_rival(token: Token) -> bool:
    return token.role == "than" and token.kind not in ("period", "number", "word")
