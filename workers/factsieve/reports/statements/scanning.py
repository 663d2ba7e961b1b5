"""Turns a sentence into tokens: names, periods, fields, cues, numbers and the words left over."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from itertools import pairwise

from factsieve.reports.data.table import Party
from factsieve.reports.moments import find_moments
from factsieve.reports.periods import find_periods
from factsieve.reports.reading.labels import free_words
from factsieve.reports.statements.token import TIME, Token
from factsieve.reports.statements.vocabulary import Vocabulary, phrasing
from factsieve.text.negation import find_negations
from factsieve.text.patterns import any_of, is_hangul
from factsieve.text.quantities import Quantity, find_quantities
from factsieve.text.units import unit_named
from factsieve.text.wordlists import words
from factsieve.text.words import strip_particle

_BLOT = "¤"
_NEAR = 12
_ONE = Decimal(1)
_WORD = re.compile(r"[가-힣]++|[a-z][a-z0-9&]*+(?:'[a-z]++)?")
_SORTS = {"%": "percent", "%p": "points", "bp": "points", "times": "times", "th": "rank"}
_MONTHS = {"year": 12, "quarter": 3, "month": 1, "week": 0}
_INFLECTED = ("beat", "move", "adjective", "pace", "nearly", "barely")
_ENDING = re.compile("(?<=[가-힣])[가-힣]++")
_RUN_ON = re.compile(r" ?(?:연속|째)")
_LINK_TARGET = re.compile(r"\]\([^()\s]*+\)|\[\^?\w{1,3}\]|https?://\S++")


@cache
def _number_words() -> re.Pattern[str]:
    """What counts in a statement on a table, though not in any text: "doubled", "nearly half"."""
    lists = phrasing()["numbers"]
    counts = any_of(lists["counts"])
    return re.compile(
        rf"(?<![\w-])(?:(?P<multiple>{any_of(lists['multiples'])})(?![a-z]|[ -]digit)"
        rf"|(?P<some>{counts}) (?:in|(?:in|out of) every) (?P<many>{counts})\b"
        r"(?! (?:quarters|months|years))"
        rf"|(?:(?P<count>{counts})[ -]|(?<!the )(?=half))"
        rf"(?P<part>{any_of(lists['parts'])})s?(?![a-z-])"
        r"(?! (?:consecutive|straight|time|place|earlier|ago|later|in a row|running|[a-z]+est))"
        rf"|(?P<ordinal>{any_of(lists['ordinals'])})(?![a-z])"
        r"|no\. ?(?P<rank>[0-9])(?![0-9])|#(?P<hash>[0-9])(?![0-9])"
        rf"|(?P<native>{any_of(lists['native'])})(?:(?P<times> ?배)|(?= [가-힣]))"
        r"|(?P<one>one(?![a-z-])|하나(?=[는가만뿐다이입]|\W))"
        r"|(?P<bulk>(?:most|the (?:bulk|majority))(?= of (?!(?:the |its )?(?:year|time|period)))"
        r"|과반|(?<=의 )대부분)"
        r"|(?P<digits>double[ -]digits?|두 ?자릿?수))"
    )


@cache
def _glue() -> re.Pattern[str]:
    return words(phrasing()["glue"])


class Scanner:
    """Scans ranges of one report, whose `text` is lower case."""

    def __init__(self, text: str, cased: str, vocabulary: Vocabulary) -> None:
        self._text, self._cased, self._vocabulary = text, cased, vocabulary
        measures = vocabulary.table.measures
        self._has_trailing = any(m.periods[-1][-1:] in ("y", "m", "d") for m in measures)
        self._timed = {
            m.unit for m in measures if (u := unit_named(m.unit)) and u.dimension == "time"
        }

    def scan(self, start: int, end: int, named: Iterable[Token] = ()) -> list[Token]:
        """`named` are the names that another reader has found."""
        self._start, self._free = start, list(self._cased[start:end])
        self._tokens: list[Token] = []
        for target in _LINK_TARGET.finditer(self._text, start, end):
            self._free[target.start() - start : target.end() - start] = " " * len(target[0])
        self._take(named)
        known = self._vocabulary.scan(self._text, start, end)
        names = self._vocabulary.parties.find(self._text, self._cased, start, end)
        self._take(name for name in names if not any(_is_inside(name, other) for other in known))
        self._take(
            t
            for t in known
            if t.kind in ("period", "always", "none", "idiom") or self._has_digit(t)
        )
        self._take(_as_value(period, known) for period in self._periods(start, end))
        self._take(self._numbers())
        starts = {token.start for token in (*known, *self._tokens)}
        for token in known:
            is_prefix = self._text[token.start : token.end] == "총" and is_hangul(
                self._text[token.end : token.end + 1]
            )
            if not self._is_mid_word(token) and not (is_prefix and token.end not in starts):
                self._take([self._with_ending(token, end)])
        negations = find_negations("".join(self._free))
        self._take(Token(start + n.start, start + n.end, "not") for n in negations if not n.local)
        self._take(self._words(start, end))
        tokens = sorted(self._tokens, key=lambda token: token.start)
        for token, following in pairwise(tokens):  # 한, 두 and 세 are numbers before a noun only.
            if (
                token.sort == "native"
                and following.kind == "noun"
                and following.start == token.end + 1
            ):
                token.sort = "amount"
        return [token for token in tokens if token.kind != "idiom" and token.sort != "native"]

    def _take(self, tokens: Iterable[Token]) -> None:
        """Keeps the tokens that no earlier one overlaps."""
        for token in list(tokens):
            low, high = token.start - self._start, token.end - self._start
            if _BLOT not in self._free[low:high]:
                self._free[low:high] = _BLOT * (high - low)
                self._tokens.append(token)

    def _with_ending(self, token: Token, end: int) -> Token:
        """A Korean verb or adjective takes in the rest of its word."""
        if token.kind in _INFLECTED and (ending := _ENDING.match(self._text, token.end, end)):
            token.end = ending.end()
        return token

    def _has_digit(self, token: Token) -> bool:
        return token.kind in ("field", "per") and any(
            map(str.isdigit, self._text[token.start : token.end])
        )

    def _is_mid_word(self, token: Token) -> bool:
        """Korean writes compounds solid, so a field may begin inside one, though no cue does."""
        at = token.start - self._start
        is_joined = at > 0 and is_hangul(self._free[at - 1]) and is_hangul(self._text[token.start])
        if token.kind in ("it", "they", "former", "mark") and self._text[
            token.start - 1 : token.start
        ].strip("(\"' \n|"):
            return not self._text[token.start].isascii()
        return is_joined and not (token.kind == "field" and token.end - token.start > 1)

    def _periods(self, start: int, end: int) -> Iterator[Token]:
        if self._has_trailing:
            for low, high, key in find_periods(self._text, start, end):
                if key not in ("dated", "same"):
                    yield Token(low, high, "period", sort="trailing", trailing=key)
        for low, high, moment in find_moments(self._text, self._cased, start, end):
            if moment.year or not _RUN_ON.match(self._text, high):
                yield Token(low, high, "period", moments=(moment,))

    def _numbers(self) -> Iterator[Token]:
        visible = re.sub(f"{_BLOT}(?!{_BLOT})", " ", "".join(self._free))
        spelt = {m.start(): m for m in _number_words().finditer(visible.lower())}
        fractions = [
            m
            for m in spelt.values()
            if m["some"] or (m["part"] and visible.startswith(" of", m.end()))
        ]
        for quantity in find_quantities(visible):
            if not any(m.start() <= quantity.start < m.end() for m in fractions):
                yield from self._number(quantity)
        yield from filter(None, map(self._spelt, spelt.values()))

    def _number(self, quantity: Quantity) -> Iterator[Token]:
        start, end = self._start + quantity.start, self._start + quantity.end
        last = self._text[end - 1]
        sort = "fraction" if quantity.is_fraction else _SORTS.get(quantity.symbol, "amount")
        if last in "번회례급" or (sort == "times" and self._text.endswith("차례", 0, end)):
            sort = "amount"
        token = Token(start, end, "number", sort=sort, quantity=quantity)
        token.measures = self._vocabulary.counters.get(last, ())
        if quantity.symbol in _MONTHS and quantity.symbol not in self._timed and quantity.step == 1:
            token.kind, token.sort, token.count = "period", "span", int(quantity.value)
            token.place = _MONTHS[quantity.symbol]
            if token.count == 1 and quantity.symbol != "year":  # "A one-month jump"
                token.sort, token.sign = "prior", 1
        if sort != "rank" or last not in "차호계":
            yield token
        if quantity.symbol == "count" and last in "곳종지" and quantity.step == 1:
            token.is_weak = True  # Its counter may be all that names the entries.

    def _spelt(self, match: re.Match[str]) -> Token | None:
        lists, sort, bound = phrasing()["numbers"], "amount", ""
        if match["multiple"]:
            sort, value = "times", Decimal(str(lists["multiples"][match["multiple"]]))
        elif match["part"]:
            count = Decimal(lists["counts"].get(match["count"], 1))
            sort, value = "fraction", count / lists["parts"][match["part"]]
        elif match["some"]:
            sort, value = (
                "fraction",
                Decimal(lists["counts"][match["some"]]) / lists["counts"][match["many"]],
            )
        elif place := match["ordinal"] or match["rank"] or match["hash"]:
            sort, value = "rank", Decimal(lists["ordinals"].get(place, place))
        elif match["native"]:
            sort, value = (
                "times" if match["times"] else "native",
                Decimal(lists["native"][match["native"]]),
            )
        elif match["bulk"]:
            sort, value, bound = "fraction", Decimal("0.5"), "over"
        elif match["digits"]:
            sort, value, bound = "percent", Decimal(10), "least"
        else:
            value = Decimal(1)
        unit = unit_named("%") if sort == "percent" else None
        quantity = Quantity(*match.span(), value, Decimal(1), unit, spelled=True)
        start, end = self._start + match.start(), self._start + match.end()
        return Token(start, end, "number", sort=sort, quantity=quantity, bound=bound)

    def _words(self, start: int, end: int) -> Iterator[Token]:
        """What is left, but for the rest of a Korean word that a token begins."""
        free = "".join(self._free)
        for word in _WORD.finditer(free.lower()):
            low, text = word.start(), word[0]
            if free[low - 1 : low] in (_BLOT, "'") or _glue().match(text) or not free_words(text):
                continue
            bare = strip_particle(text) or text
            party = None if len(bare) < (5 if text.isascii() else 2) else self._by_sound(bare, text)
            kind, size = ("name", party[1]) if party else ("word", len(bare))
            token = Token(start + low, start + low + size, kind, party=party and party[0])
            if not party and self._is_superlative(token):
                token.kind, token.sort, token.sign = "extreme", "unknown", 1
            yield token

    def _is_superlative(self, word: Token) -> bool:
        """One that the lists lack, as "the roomiest", may pick either end."""
        said = self._cased[word.start : word.end]
        is_led = self._text.endswith(("the ", "its ", "our "), 0, word.start)
        is_formed = said.islower() and said.endswith("est") and len(said) > 5
        return is_led and is_formed and said not in phrasing()["no_superlatives"]

    def _by_sound(self, *forms: str) -> tuple[Party, int] | None:
        for form in (*forms, forms[-1][:-1]):
            if form[1:] and (party := self._vocabulary.parties.by_sound(form)):
                return party, len(form)
        return None


def _as_value(period: Token, known: list[Token]) -> Token:
    """The year of "opened in 2011" is a figure, if the table has a column of such years."""
    if not period.moments or period.moments[0].grain != "Y":
        return period
    for word in known:
        is_near = max(period.start - word.end, word.start - period.end) < _NEAR
        if is_near and word.kind == "field" and any(m.is_a_year for m in word.measures):
            year = Quantity(period.start, period.end, Decimal(period.moments[0].year), _ONE, None)
            return Token(period.start, period.end, "number", sort="amount", quantity=year)
    return period


def _is_inside(name: Token, other: Token) -> bool:
    """Whether a name is only a part of a field's, as "sales" is of "sales target"."""
    is_longer = other.end - other.start > name.end - name.start
    is_around = other.start <= name.start and name.end <= other.end
    return is_around and is_longer and other.kind in ("field", "idiom") and other.sort != TIME
