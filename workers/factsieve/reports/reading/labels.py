"""Reads the words that say what a figure is: its field, its period, and cues such as "assumed"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from factsieve.packaged import packaged
from factsieve.reports.data.profile import Profile
from factsieve.reports.periods import find_periods
from factsieve.text.wordlists import Lexicon, either, words
from factsieve.text.words import strip_particle

NAMES_A_FIGURE = frozenset({"field", "hint", "weight", "absent", "unrelated"})
TELLING = NAMES_A_FIGURE | {"period"}
NOT_AN_ENTRY = frozenset({"other", "portfolio", "average", "weighted", "total", "subtotal"})
_LETTERS = re.compile("[가-힣]+|[a-z]+")
_LONGEST_CACHED = 80


class Token(NamedTuple):
    """`kind` is field, hint or period, each with a `value`, or a cue of wording.yaml."""

    start: int
    end: int
    kind: str
    value: str = ""

    @property
    def unplaced(self) -> Token:
        """The token as another text borrows it, so that it is never taken for that text's own."""
        return Token(-1, -1, self.kind, self.value)


class Label(NamedTuple):
    """What some words say of a figure."""

    field: str = ""
    period: str = ""
    cues: frozenset[str] = frozenset()

    @property
    def is_hinted(self) -> bool:
        """Its field rests on a word that has other meanings too."""
        return "hint" in self.cues and "field" not in self.cues


@dataclass(frozen=True, eq=False, slots=True)
class Caption:
    """A header, or a cell that labels its row."""

    tokens: tuple[Token, ...]
    label: Label
    is_free: bool
    """It has other words too, which may change the meaning."""
    heads_names: bool
    heads_sources: bool
    is_aside: bool
    """In a column of names, it is a total, a benchmark or the like."""


class Labels:
    """The vocabulary of one profile."""

    def __init__(self, profile: Profile) -> None:
        wording = packaged("reports/wording.yaml")
        self._fields = profile.fields
        self.periodic = next((name for name, f in self._fields.items() if f.periodic), "")
        fields = {} if profile.general else profile.fields
        self._lexicon = Lexicon(
            {("field", name): field.words for name, field in fields.items()}
            | {("hint", name): field.hints for name, field in fields.items()}
            | {("other", ""): profile.others, ("absent", ""): profile.absent_fields}
            | {("unrelated", ""): profile.unrelated}
            | {(cue, ""): entries for cue, entries in wording["cues"].items()}
        )
        noun, name = either(profile.headers), either(wording["headers"]["names"])
        self._name_header = re.compile(rf"(?:{noun} ?{name}?|^{name})(?: ?[(/·].*)?$")
        self._source_header = words(wording["sources"]["words"])
        self._cached = lru_cache(maxsize=4096)(self._caption)

    def tokens(self, text: str, start: int, end: int) -> list[Token]:
        """The telling words of lower-case text, in order and without overlaps."""
        found = [Token(a, b, *kind) for a, b, kind in self._lexicon.scan(text, start, end)]
        spans = find_periods(text, start, end) if self.periodic else ()
        periods = [Token(a, b, "period", key) for a, b, key in spans]
        if not periods:
            return found
        kept: list[Token] = []
        for token in sorted(found + periods, key=lambda token: (token.start, -token.end)):
            if not kept or token.start >= kept[-1].end or token[:3] == kept[-1][:3]:
                kept.append(token)
        return kept

    def of(self, text: str) -> Caption:
        return self._cached(text) if len(text) <= _LONGEST_CACHED else self._caption(text)

    def combine(self, tokens: Iterable[Token]) -> Label:
        """The label that tokens make together. The last word for a figure names it."""
        field = period = named = ""
        cues = set()
        for token in tokens:
            cues.add(token.kind)
            if token.kind == "period":
                named = "" if named == "weight" else named
                period = token.value if token.value != "dated" else period or token.value
            elif token.kind in NAMES_A_FIGURE and not self._keeps(field, named, token):
                field, named = token.value, token.kind
        cues -= NAMES_A_FIGURE - {named}
        if not named and period and period != "dated":
            field = self.periodic
        return Label(field, period, frozenset(cues))

    def _keeps(self, field: str, named: str, token: Token) -> bool:
        """A net return stays one when "return" or "fee" follows, and a hint changes no field."""
        if not field:
            return named in ("absent", "unrelated") and token.kind == "hint"
        parts = self._fields[field].difference or ()
        return token.value in parts or (token.kind == "hint" and token.value == field)

    def _caption(self, text: str) -> Caption:
        tokens = self.tokens(text, 0, len(text))
        edges = [0, *(edge for token in tokens for edge in token[:2]), len(text)]
        rest = " ".join(text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
        label = self.combine(tokens)
        aside = label.cues & (NOT_AN_ENTRY | {"field", "difference", "weight", "absent", "limit"})
        return Caption(
            tuple(tokens),
            label,
            is_free=bool(free_words(rest)),
            heads_names=len(text) < 40 and bool(self._name_header.search(text)) and not label.field,
            heads_sources=bool(self._source_header.fullmatch(text.rpartition(" ")[2])),
            is_aside=bool(aside) or text.endswith("들") or (bool(tokens) and not free_words(rest)),
        )


@cache
def _glue() -> frozenset[str]:
    return frozenset(["", *packaged("reports/wording.yaml")["glue"]])


def free_words(text: str) -> list[str]:
    """The words that are more than glue between a figure and its label."""
    return [word for word in _LETTERS.findall(text) if not _is_glue(word)]


def subject_words(text: str) -> list[str]:
    """The words that stand as a subject or an owner, as 엔비디아는 and "Nvidia rose" have."""
    return [word for word in link("subject").findall(text) if free_words(word)]


@lru_cache(maxsize=4096)
def _is_glue(word: str) -> bool:
    if word.isascii():
        return word in _glue()
    is_short = len(word) == 2 and word[0] in _glue() and word[1] in "은는이가의을를에도로"
    return is_short or word in _glue() or strip_particle(word) in _glue()


@cache
def link(name: str) -> re.Pattern[str]:
    """One of the `links` of wording.yaml."""
    return re.compile(either(packaged("reports/wording.yaml")["links"][name]))
