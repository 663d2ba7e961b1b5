"""Resolves a name as people shorten it, and never takes one share class for another."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from factsieve.reports.data.likeness import NUMBER, is_made_of, is_slip
from factsieve.reports.data.records import Record
from factsieve.reports.data.spelling import REMEMBERED, Parts, Spelling
from factsieve.text.patterns import any_of

_SHORTEST_WITH_TYPO = 5


class Match(NamedTuple):
    """The records that a name may mean."""

    records: tuple[Record, ...]
    inaccurate: bool = False
    loose: bool = False
    """More than the usual words were left out, so the text may not be a name at all."""


class NameIndex:
    """The names of a table's records. It remembers its latest answers, since names recur."""

    def __init__(self, records: Sequence[Record], spelling: Spelling) -> None:
        self.records, self.spelling = records, spelling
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
                makers.add(_shared_start(parts.stem, spelling.key(record.maker.lower())))
        longest_first = sorted((m for m in makers if len(m) > 1), key=len, reverse=True)
        self.makers = frozenset(longest_first)
        self._lead = re.compile(any_of([*longest_first, *spelling.brands]))
        self._maker = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")
        self._by_short: dict[str, list[str]] = defaultdict(list)
        self._by_letter: dict[str, set[str]] = defaultdict(set)
        for stem in self._by_stem:
            for short in self._shortenings(stem):
                self._by_short[short].append(stem)
            for letter in stem:
                self._by_letter[letter].add(stem)
        starts = (*self._by_stem, *self._by_short, *spelling.aliases, *self.by_code)
        self.openings = {name[:2] for name in starts}
        """The first two letters of everything that may be a name."""
        self.resolve = lru_cache(REMEMBERED)(self._resolve)
        self.is_common = lru_cache(REMEMBERED)(self._is_common)
        self.could_begin = lru_cache(REMEMBERED)(self._could_begin)

    def _resolve(self, parts: Parts, typos: bool) -> Match | None:
        """What a name means: its whole stem, a usual shortening, some of its words, or a typo."""
        query = parts.stem
        if query in self._by_stem and (match := self._among([query], parts)):
            return match
        short = self._by_short.get(query) or self._by_short.get(self.spelling.bare(query), [])
        closest = [stem for stem in short if stem.endswith(query)]
        if match := self._among(closest, parts) or self._among(short, parts):
            return match
        if match := self._among(self._containing(query), parts):
            return Match(match.records, match.inaccurate or parts.formal, loose=True)
        if typos and not short and (match := self._among(self._near(query), parts)):
            return Match(match.records, inaccurate=True)
        return None

    def resolve_among(self, parts: Parts, known: Iterable[Record]) -> Match | None:
        """What some words of a name mean, among the records that a report has already named."""
        stems = (stem for record in known if parts.stem[:2] in (stem := self._parts[record].stem))
        match = self._among([stem for stem in stems if is_made_of(parts.stem, stem)], parts)
        return match and match._replace(loose=True)

    def narrow(self, records: tuple[Record, ...], hint: str) -> tuple[Record, ...]:
        """The candidates that agree with a variant, a class or a number in some text nearby."""
        said, parts = self.spelling.tail(hint), self._parts
        numbers = {number for number in NUMBER.findall(hint) if len(number) > 2}
        if said.variant:
            records = tuple(r for r in records if parts[r].variant == said.variant) or records
        if said.share_class:
            classed = (r for r in records if parts[r].share_class == said.share_class)
            records = tuple(classed) or records
        numbered = (r for r in records if numbers.intersection(NUMBER.findall(parts[r].stem)))
        return tuple(numbered) or records

    def without_variant(self, records: tuple[Record, ...], variant: str) -> tuple[Record, ...]:
        return tuple(record for record in records if self._parts[record].variant != variant)

    def with_variant(self, records: Iterable[Record], variant: str) -> tuple[Record, ...]:
        """The records with the stem and class of these, and the given variant."""
        wanted = {self._parts[record]._replace(variant=variant)[:3]: None for record in records}
        stems = dict.fromkeys(stem for stem, _, _ in wanted)
        kin = (other for stem in stems for other in self._by_stem[stem])
        return tuple(other for other in kin if self._parts[other][:3] in wanted)

    def siblings(self, record: Record) -> list[Record]:
        """The other classes and variants of a record, and those that differ only by a number."""
        family = self._families[NUMBER.sub("", self._parts[record].stem)]
        return [other for stem in family for other in self._by_stem[stem] if other is not record]

    def are_siblings(self, records: Iterable[Record]) -> bool:
        return len({NUMBER.sub("", self._parts[record].stem) for record in records}) == 1

    def made_by(self, maker: str, records: Iterable[Record]) -> tuple[Record, ...]:
        """The records whose names begin with this maker."""
        return tuple(record for record in records if self._parts[record].stem.startswith(maker))

    def is_led(self, stem: str) -> bool:
        """Whether it begins with a maker or a brand."""
        return self._lead.match(stem) is not None

    def is_whole(self, stem: str) -> bool:
        """Whether it is all of some record's stem."""
        return stem in self._by_stem

    def _is_common(self, stem: str) -> bool:
        """Whether it says no more than a maker and a category."""
        return self.spelling.is_common(self.spelling.without_brand(self._without_maker(stem)))

    def _could_begin(self, stem: str) -> bool:
        """A quick test that lets through the beginning of every name."""
        return bool(self._with_letters(self.spelling.bare(stem) or stem))

    @cached_property
    def _families(self) -> dict[str, list[str]]:
        families = defaultdict(list)
        for stem in self._by_stem:
            families[NUMBER.sub("", stem)].append(stem)
        return families

    def _without_maker(self, stem: str) -> str:
        return stem[maker.end() :] if (maker := self._maker.match(stem)) else stem

    def _shortenings(self, stem: str) -> set[str]:
        """The stem without its maker, its brand and its optional words, in each combination."""
        rest = self._without_maker(stem)
        maker, core = stem.removesuffix(rest), self.spelling.without_brand(rest)
        forms = {stem, rest, core, maker + core}
        if self.spelling.bare(core) not in ("", core):
            forms |= set(map(self.spelling.bare, forms))
        return {form for form in forms if len(form) > 1}

    def _among(self, stems: Iterable[str], said: Parts) -> Match | None:
        """The records of these stems that have the variant, class and kind that the name says."""
        found = {record: self._parts[record] for stem in stems for record in self._by_stem[stem]}
        if not (found := found and _of_variant(found, said.variant)):
            return None
        classed = {r: p for r, p in found.items() if self._has_class(r, said.share_class)}
        found = classed or found
        found = {r: p for r, p in found.items() if p.series == said.series != ""} or found
        found = {r: p for r, p in found.items() if p.kinds == said.kinds} or found
        return Match(tuple(found), inaccurate=not classed)

    def _has_class(self, record: Record, share_class: str) -> bool:
        """Where no class could be read from an odd name, it is enough that the name holds it."""
        if own := self._parts[record].share_class:
            return share_class in ("", own)
        tail = self.spelling.key(record.name.lower()).removeprefix(self._parts[record].stem)
        return share_class in tail

    def _with_letters(self, query: str) -> set[str]:
        sets = sorted((self._by_letter.get(letter, set()) for letter in set(query)), key=len)
        return sets[0].intersection(*sets[1:]) if sets else set()

    def _containing(self, query: str) -> list[str]:
        query = self.spelling.bare(query)
        maker = query.removesuffix(self._without_maker(query))
        if not self.spelling.without_brand(query.removeprefix(maker)):
            return []
        stems = (stem for stem in self._with_letters(query) if stem.startswith(maker))
        return sorted(stem for stem in stems if is_made_of(query, stem))

    def _near(self, query: str) -> list[str]:
        if len(query) < _SHORTEST_WITH_TYPO or query in self._by_stem:
            return []
        # A slip leaves one end of the name whole, and few names hold all the letters of an end.
        half = len(query) // 2
        stems = self._with_letters(query[:half]) | self._with_letters(query[half + 1 :])
        forms = sorted({form for stem in stems for form in self._shortenings(stem)})
        near = process.extract(query, forms, scorer=OSA.distance, score_cutoff=2, limit=None)
        slips = [(distance, form) for form, distance, _ in near if is_slip(query, form)]
        best = [form for distance, form in slips if distance == slips[0][0]]
        return [stem for form in best for stem in self._by_short[form]]


def _of_variant(found: dict[Record, Parts], variant: str) -> dict[Record, Parts]:
    """Where there is an unmarked record, an unmarked name means it, and so may any variant."""
    exact = {record: parts for record, parts in found.items() if parts.variant == variant}
    if variant:
        return exact or {record: parts for record, parts in found.items() if not parts.variant}
    unmarked = {parts.stem for parts in exact.values()}
    return {r: parts for r, parts in found.items() if r in exact or parts.stem not in unmarked}


def _shared_start(one: str, other: str) -> str:
    pairs = takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))
    return one[: len(list(pairs))]
