"""Resolves a name as people shorten it, and never takes one share class for another."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from os.path import commonprefix

from rapidfuzz import process
from rapidfuzz.distance import OSA

from factsieve.reports.data.records import Record
from factsieve.reports.data.spelling import Parts, Spelling

_NUMBER = re.compile(r"\d+")
_MOST_PIECES = 4
_SHORTEST_WITH_TYPO = 5


@dataclass(frozen=True, slots=True)
class Match:
    """The records that a name may mean."""

    records: tuple[Record, ...]
    inaccurate: bool = False
    loose: bool = False
    """More than the usual words were left out, so the text may not be a name at all."""


class NameIndex:
    """The names of a table's records."""

    def __init__(self, records: Sequence[Record], spelling: Spelling) -> None:
        self.spelling = spelling
        self.by_code = {record.code.lower(): record for record in records if record.code}
        self._parts: dict[Record, Parts] = {}
        self._by_stem: dict[str, list[Record]] = defaultdict(list)
        makers = {*spelling.makers}
        for record in records:
            for name in record.names:
                parts = spelling.parts(name.lower())
                self._parts.setdefault(record, parts)
                if record not in self._by_stem[parts.stem]:
                    self._by_stem[parts.stem].append(record)
                if len(maker := commonprefix([parts.stem, spelling.key(record.maker.lower())])) > 1:
                    makers.add(maker)
        self._makers = sorted(makers, key=len, reverse=True)
        self._leads = (*self._makers, *spelling.brands)
        self._maker = re.compile("|".join(map(re.escape, self._makers)) or "(?!)")
        self._by_short: dict[str, list[str]] = defaultdict(list)
        self._by_letter: dict[str, set[str]] = defaultdict(set)
        for stem in self._by_stem:
            for short in self._shortenings(stem):
                self._by_short[short].append(stem)
            for letter in stem:
                self._by_letter[letter].add(stem)
        self.openings = {name[:2] for name in (*self._by_stem, *self._by_short, *spelling.aliases)}
        self.openings |= {code[:2] for code in self.by_code}

    def resolve(
        self, parts: Parts, known: Iterable[Record] = (), typos: bool = True
    ) -> Match | None:
        """What a name means, where `known` are the records that the report has already named."""
        query = parts.stem
        if query in self._by_stem and (match := self._among([query], parts)):
            return match
        short = self._by_short.get(query) or self._by_short.get(self.spelling.bare(query), [])
        if not self.is_led(query):
            named = [r for r in known if _fits(query, self._parts[r].stem)]
            if named and not any(r in named for stem in short for r in self._by_stem[stem]):
                short = [self._parts[record].stem for record in named]
                return (match := self._among(short, parts)) and replace(match, loose=True)
        closest = [stem for stem in short if stem.endswith(query)]
        if match := self._among(closest, parts) or self._among(short, parts):
            return match
        if match := self._among(self._containing(query), parts):
            return replace(match, loose=True, inaccurate=match.inaccurate or parts.formal)
        if typos and query not in self._by_stem and not short:
            return (match := self._among(self._near(query), parts)) and replace(
                match, inaccurate=True
            )
        return None

    def narrow(self, match: Match, hint: str) -> Match:
        """The candidates that agree with a variant, a class or a number in some text nearby."""
        records, said = match.records, self.spelling.tail(hint)
        numbers = {number for number in _NUMBER.findall(hint) if len(number) > 2}
        for agrees in (
            lambda parts: said.variant and parts.variant == said.variant,
            lambda parts: said.share_class and parts.share_class == said.share_class,
            lambda parts: numbers.intersection(_NUMBER.findall(parts.stem)),
        ):
            records = tuple(r for r in records if agrees(self._parts[r])) or records
        return replace(match, records=records)

    def with_variant(self, records: Iterable[Record], variant: str) -> tuple[Record, ...]:
        """The records with the stem and class of these, and the given variant."""
        wanted = {self._parts[record]._replace(variant=variant)[:3] for record in records}
        kin = (other for stem in {stem for stem, _, _ in wanted} for other in self._by_stem[stem])
        return tuple(other for other in kin if self._parts[other][:3] in wanted)

    def siblings(self, record: Record) -> list[Record]:
        """The other classes and variants of a record, and those that differ only by a number."""
        family = self._families[_NUMBER.sub("", self._parts[record].stem)]
        return [other for stem in family for other in self._by_stem[stem] if other is not record]

    def is_led(self, stem: str) -> bool:
        """Whether it begins with a maker or a brand."""
        return stem.startswith(self._leads)

    def is_common(self, stem: str) -> bool:
        """Whether it says no more than a maker and a category."""
        return self.spelling.is_common(self.spelling.without_brand(self._without_maker(stem)))

    def is_whole(self, stem: str) -> bool:
        """Whether it is all of some record's stem."""
        return stem in self._by_stem

    def are_siblings(self, records: Iterable[Record]) -> bool:
        return len({_NUMBER.sub("", self._parts[record].stem) for record in records}) == 1

    def could_begin(self, stem: str) -> bool:
        """A quick test that lets through the beginning of every name."""
        return bool(self._with_letters(self.spelling.bare(stem) or stem))

    @cached_property
    def _families(self) -> dict[str, list[str]]:
        families = defaultdict(list)
        for stem in self._by_stem:
            families[_NUMBER.sub("", stem)].append(stem)
        return families

    def _without_maker(self, stem: str) -> str:
        return stem[maker.end() :] if (maker := self._maker.match(stem)) else stem

    def _shortenings(self, stem: str) -> set[str]:
        rest = self._without_maker(stem)
        maker, core = stem.removesuffix(rest), self.spelling.without_brand(rest)
        forms = {stem, rest, core, maker + core}
        return {form for form in forms | set(map(self.spelling.bare, forms)) if len(form) > 1}

    def _among(self, stems: Iterable[str], said: Parts) -> Match | None:
        """The records of these stems that have the variant, class and kind that the name says."""
        found = {record: self._parts[record] for stem in stems for record in self._by_stem[stem]}
        variant = {r: parts for r, parts in found.items() if parts.variant == said.variant}
        if said.variant and not variant:
            variant = {r: parts for r, parts in found.items() if not parts.variant}
        elif not said.variant:
            # An unmarked name means the unmarked record, where its stem has one.
            unmarked = {parts.stem for parts in variant.values()}
            variant = {r: p for r, p in found.items() if r in variant or p.stem not in unmarked}
        if not variant:
            return None
        classed = {r: p for r, p in variant.items() if said.share_class in ("", p.share_class)}
        kept = classed or variant
        kept = {r: parts for r, parts in kept.items() if parts.kinds == said.kinds} or kept
        return Match(tuple(kept), inaccurate=not classed)

    def _with_letters(self, query: str) -> set[str]:
        sets = sorted((self._by_letter.get(letter, set()) for letter in set(query)), key=len)
        return sets[0].intersection(*sets[1:]) if sets else set()

    def _containing(self, query: str) -> list[str]:
        query = self.spelling.bare(query)
        maker = query.removesuffix(self._without_maker(query))
        stems = (stem for stem in self._with_letters(query) if stem.startswith(maker))
        return sorted(stem for stem in stems if _fits(query, stem))

    def _near(self, query: str) -> list[str]:
        if len(query) < _SHORTEST_WITH_TYPO:
            return []
        # A slip leaves one end of the name whole, and few names hold all the letters of an end.
        half = len(query) // 2
        stems = self._with_letters(query[:half]) | self._with_letters(query[half + 1 :])
        forms = {form for stem in stems for form in self._shortenings(stem)}
        near = process.extract(
            query, sorted(forms), scorer=OSA.distance, score_cutoff=2, limit=None
        )
        slips = [(distance, form) for form, distance, _ in near if _is_slip(query, form)]
        best = [form for distance, form in slips if distance == slips[0][0]]
        return [stem for form in best for stem in self._by_short[form]]


def _fits(query: str, stem: str) -> bool:
    """Whether the query is made of whole words of the stem, as far as one can tell without spaces."""
    if len(query) < 2 or not set(_NUMBER.findall(query)) <= set(_NUMBER.findall(stem)):
        return False
    for _ in range(_MOST_PIECES):
        size = 1
        while size < len(query) and query[: size + 1] in stem:
            size += 1
        size -= size > 2 and len(query) - size == 1
        if size < 2:
            return False
        stem, query = stem.replace(query[:size], " ", 1), query[size:]
        if not query:
            # One syllable left out before a word changes it, as 중장기 is not 장기.
            return not re.search(" [가-힣] ", stem)
    return False


def _is_slip(typed: str, name: str) -> bool:
    """A letter dropped, doubled, swapped or mistyped; not another word or another number."""
    if _NUMBER.findall(typed) != _NUMBER.findall(name):
        return False
    if OSA.distance(typed, name) == 1 and (
        len(typed) != len(name) or sorted(typed) == sorted(name)
    ):
        return True
    strokes = OSA.distance(unicodedata.normalize("NFD", typed), unicodedata.normalize("NFD", name))
    return strokes <= (2 if len(name) > _SHORTEST_WITH_TYPO + 1 else 1)
