"""The words of statements: those of any table, and those for one table's fields and entries."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from typing import Any

from factsieve.packaged import packaged
from factsieve.reports.data.glossary import gloss, glossary, listed, nouns_for
from factsieve.reports.data.table import NAMES, PLANNED, Measure, Party, Table, derived, union
from factsieve.reports.statements.parties import PartyFinder
from factsieve.reports.statements.token import TIME, Token
from factsieve.text.wordlists import Lexicon
from factsieve.text.words import stem

type Sense = tuple[str, object]
"""How a word points to a feature of a header: as its `words`, `hints`, `up` or `down`."""

_CUE = re.compile(r"(\w+)([+-]?)\.?(\w*)")
_MOST_METRICS = 100
_SIGNS = {"+": 1, "-": -1, "": 0, "up": 1, "down": -1}


def phrasing() -> Any:
    return packaged("reports/statements.yaml")


@cache
def _cues() -> Lexicon[tuple[str, int, str]]:
    lists = {}
    for name, entries in phrasing()["cues"].items():
        kind, sign, sort = _CUE.findall(name)[0]
        lists[kind, _SIGNS[sign], sort] = entries
    for name, entries in phrasing()["times"].items():
        sort, _, is_base = name.partition(".")
        lists["period", int(bool(is_base)), sort] = entries
    for role, entries in phrasing()["leads"].items():
        lists["lead", 0, role] = entries
    supposed = packaged("reports/wording.yaml")["cues"]["supposed"]
    return Lexicon(lists | {("plan", 0, "supposed"): supposed})


def features_of(measure: Measure) -> frozenset[object]:
    own = measure.gloss
    named = [(measure.name,)] if measure.profile and measure.profile.words else []
    return frozenset([*own.meanings, *own.qualifiers, *((word,) for word in own.own), *named])


class Vocabulary:
    """It is compiled on first need."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @cached_property
    def parties(self) -> PartyFinder:
        return PartyFinder(self.table, self.is_ordinary)

    @cached_property
    def _features(self) -> dict[Measure, frozenset[object]]:
        measures = (*self.table.measures, *self.table.implied)
        return {measure: features_of(measure) for measure in measures}

    @cached_property
    def _senses(self) -> Lexicon[frozenset[Sense]]:
        senses: dict[str, set[Sense]] = defaultdict(set)
        for entry, sense in (*self._field_words(), *self._nouns(), *self._metrics()):
            senses[entry].add(sense)
        lists: dict[frozenset[Sense], list[str]] = defaultdict(list)
        for entry, meant in senses.items():
            lists[frozenset(meant)].append(entry)
        return Lexicon(lists)

    def _field_words(self) -> Iterator[tuple[str, Sense]]:
        present = {feature for features in self._features.values() for feature in features}
        for measure in self.table.measures:
            alike = [m for m in self.table.measures if m.gloss.meanings == measure.gloss.meanings]
            is_needed = not measure.gloss.meanings or len(alike) > 1
            for word in measure.gloss.own:
                yield _forms(word), ("words" if is_needed else "hints", (word,))
            stated, _, last = measure.title["en"].lower().rpartition(" ")
            if last == "rate" and stated.isalpha() and not gloss(stated, False).meanings:
                root = stated.removesuffix("al")  # "Renews" and "renewals" point to "Renewal rate".
                for name in measure.gloss.meanings[-1:]:
                    forms = (rf"{_forms(form)}(?![a-z]|\srate)" for form in {stated, root})
                    yield from ((form, ("hints", name)) for form in forms)
            for how in ("words", "hints") if measure.profile and measure.profile.words else ():
                yield from ((e, (how, (measure.name,))) for e in getattr(measure.profile, how))
        for name, meaning in glossary()["meanings"].items():
            meant = next((each for each in (name, *meaning.get("near", ())) if each in present), 0)
            for how in ("words", "hints", "up", "down") if meant else ():
                is_loose = meant != name and how == "words" and meaning["kind"] != "flow"
                yield from (
                    (e, ("hints" if is_loose else how, meant)) for e in meaning.get(how, ())
                )
        for at, line in enumerate(glossary()["qualifiers"]):
            yield from ((entry, ("words", at)) for entry in line if at in present)

    def _metrics(self) -> Iterator[tuple[str, Sense]]:
        """Where the entries are metrics, such as "Revenue", they go by the words for those."""
        headers = self.table.profile.name_columns[:1]
        if any(listed("columns", "field").search(header.lower()) for header in headers):
            for party in [*self.table.columns[NAMES].values()][:_MOST_METRICS]:
                for name in gloss(party.label, is_percent=True).meanings[-1:]:
                    yield from (
                        (entry, ("name", party)) for entry in glossary()["meanings"][name]["words"]
                    )

    def _nouns(self) -> Iterator[tuple[str, Sense]]:
        profile = self.table.profile
        headers = [(header, NAMES) for header in profile.name_columns]
        headers += [(header, header) for header in profile.group_columns]
        nouns: dict[str, str] = {}
        for header, column in headers:
            for entry in nouns_for(header):  # A header's own word is not the like of another's.
                owners = (other for title, other in headers if re.fullmatch(entry, title.lower()))
                nouns.setdefault(entry, next(owners, column))
        yield from ((entry, ("noun", column)) for entry, column in nouns.items())
        yield from ((e, ("noun", NAMES)) for e in (*profile.headers, *phrasing()["nouns"]["any"]))
        yield from ((entry, ("noun", TIME)) for entry in phrasing()["nouns"]["time"])

    def is_ordinary(self, word: str) -> bool:
        lexicons = (_cues(), self._senses)
        return any(
            f[:2] == (0, len(word)) for each in lexicons for f in each.scan(word, 0, len(word))
        )

    def scan(self, text: str, start: int, end: int) -> list[Token]:
        """The cues, fields and nouns of lower-case text. Of two that overlap, the longer stays."""
        cues = [Token(a, b, *kind) for a, b, kind in _cues().scan(text, start, end)]
        named = [self._token(*found) for found in self._senses.scan(text, start, end)]
        kept: list[Token] = []
        for token in sorted([*named, *cues], key=lambda token: (token.start, -token.end)):
            if not kept or token.start >= kept[-1].end:
                kept.append(token)
            elif token.start == kept[-1].start:
                kept[-1] = _one_of(kept[-1], token)
        return kept

    def _token(self, start: int, end: int, senses: frozenset[Sense]) -> Token:
        named = [party for way, party in senses if way == "name" and isinstance(party, Party)]
        if named:
            return Token(
                start, end, "name", party=union(tuple(sorted(named, key=lambda p: p.label)))
            )
        for how in ("words", "up", "down", "noun", "hints"):
            if features := [feature for way, feature in senses if way == how]:
                break
        if how == "noun":
            loose = (self.measures_with(frozenset([f])) for way, f in senses if way == "hints")
            return Token(
                start, end, "noun", sort=str(min(features, key=str)), measures=sum(loose, ())
            )
        features = sorted(features, key=str)
        hinted = sorted((feature for way, feature in senses if way == "hints"), key=str)
        meant = {m: None for f in (*features, *hinted) for m in self.measures_with(frozenset([f]))}
        token = Token(start, end, "field", measures=tuple(meant), features=frozenset(features[:1]))
        if how in _SIGNS:
            token.kind, token.sign = "adjective", _SIGNS[how]
        is_qualifier = all(isinstance(feature, int) for feature in features)
        token.is_weak = how == "hints" or is_qualifier
        token.sort = "qualifier" if is_qualifier else ""
        return token

    def measures_with(self, features: frozenset[object]) -> tuple[Measure, ...]:
        """The measures that have all these features and the fewest others."""
        if features not in self._chosen:
            having = {m: own - features for m, own in self._features.items() if features <= own}
            extras = {m: _distance(m, rest) for m, rest in having.items()}
            best = [measure for measure in having if extras[measure] == min(extras.values())]
            are_parts = len({m.unit for m in best}) == 1 and all(m.gloss.qualifiers for m in best)
            if len(best) > 1 and are_parts and best[0].adds_up and "profit" not in features:
                best.insert(0, derived("sum", *best))
            self._chosen[features] = tuple(best)
        return self._chosen[features]

    @cached_property
    def _chosen(self) -> dict[frozenset[object], tuple[Measure, ...]]:
        return {}

    @cached_property
    def counters(self) -> dict[str, tuple[Measure, ...]]:
        """The measures whose figures take a Korean counter, as people take 명."""
        found: dict[str, list[Measure]] = defaultdict(list)
        for measure in self.table.measures:
            found["건"] += [measure] * ("건수" in measure.title["ko"])
            for name in measure.gloss.meanings[-1:]:
                for counter in glossary()["meanings"][name].get("counters", ()):
                    found[counter].append(measure)
        return {counter: tuple(measures) for counter, measures in found.items()}


def _distance(measure: Measure, unsaid: frozenset[object]) -> int:
    """How far a header is from some of its words. "Sales" is no "Sales target"."""
    head: set[object] = {name for name in measure.gloss.meanings[-1:] if name != "actual"}
    if "units" in measure.gloss.meanings[:1]:  # "Units lost" is no nearer than "Units made".
        head |= {(word,) for word in measure.gloss.own if word.endswith("ed")}
    return bool(unsaid - {(measure.name,), "actual"}) + bool(unsaid & (PLANNED | head))


def _forms(word: str) -> str:
    if not word.isalpha():
        return re.escape(word)
    if word.isascii():
        root = stem(word) if word.startswith(stem(word)) else word[:-1]
        return (
            f"{root}[a-z]{{0,{len(word) - len(root) + 2}}}(?![a-z])"
            if len(root) > 3
            else f"{word}s?"
        )
    root = re.sub("(?<=..)(?:건수|[수량액])$", "", word)
    return f"{root}(?: ?(?:건수|[수량액]))?"


def _one_of(longer: Token, other: Token) -> Token:
    """A word that is both a cue and a hint is the cue, and keeps what it hints at."""
    named, cue = (
        (longer, other) if longer.measures or longer.kind in ("noun", "name") else (other, longer)
    )
    if longer.end > other.end and not (cue.kind == "growth" and cue is longer):
        return longer
    is_firm = (
        named.kind != "noun" and not named.is_weak and cue.kind not in ("growth", "share", "sign")
    )
    if is_firm or cue.kind in ("lead", "plan"):
        return named
    cue.measures, cue.features = named.measures, named.features
    return cue
