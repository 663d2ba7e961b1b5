"""Finds the names of entries in cells and in running text."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, replace

from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.data.names import Match
from factsieve.reports.data.records import Record
from factsieve.reports.data.spelling import Parts
from factsieve.text.words import strip_particle

_LONGEST_NAME = 120
_LONGEST_LEAD_IN = 32
_MOST_WORDS = 8
_MOST_KNOWN = 200
_MOST_CANDIDATES = 12
_OPENING = re.compile(r"(?<![\w&])\w[\w&-]")
# A number with a unit or a fraction is a figure, and no part of the name before it.
_WORD = re.compile(
    r"(?![0-9,]++(?:[%.][0-9]|%|~| ?(?:년|개월|등급|억|조|만|원|[ym]\b|-y|-m)))[\w&+][\w&+-]*"
)
_LAST_WORDS = re.compile(r"(?<![^\s|:,\"'“‘\[(→/])[\w&]")
_BREAK = re.compile(r"[\n|:,\"“→]|\. | - ")
_DECORATION = re.compile(r"\W*+(?:[0-9]{1,2}[.)] \W*+|[①-⑳] ?)?")
_BEFORE_CODE = re.compile(r" ?(?:펀드)? ?[(\[](?:(?:펀드|fund)? ?(?:코드|code))?:? ?")
_VERB = re.compile("[는은한할된될인운의던을를와과에로]$")
_NOTE = re.compile(r" ?[(\[\]]| [-–—/] |[:,;]|[^\w &+.·/-]|$")


@dataclass(frozen=True, eq=False, slots=True)
class Mention:
    """A name in the report. It has no records if the data knows none by it."""

    start: int
    end: int
    records: tuple[Record, ...] = ()
    inaccurate: bool = False
    certain: bool = True
    """It is surely meant as the name of an entry."""
    listed: bool = False
    """It stands in a row or a column of names."""


class Mentions:
    """Reads the names of one report, and remembers them for the shorter names that follow."""

    def __init__(self, text: str, data: Snapshot) -> None:
        self._text, self._data = text, data
        self._names, self._spelling = data.names, data.names.spelling
        self._known: dict[Record, None] = {}
        self._resolved: dict[tuple[Parts, bool], Match | None] = {}
        self._in_cells: dict[tuple[str, bool], Mention | None] = {}
        self._full = sorted([*self._formal(), *self._coded()], key=lambda mention: mention.start)
        self._starts = [mention.start for mention in self._full]
        for mention in self._full:
            self._remember(mention)

    def in_cell(self, start: int, end: int, named: bool) -> Mention | None:
        """The one name that a cell gives. If `named`, its header says that it holds a name."""
        if full := self._full_within(start, end):
            return _merged(full)
        key = (self._text[start:end], named)
        if key not in self._in_cells:
            found = self._whole(start, end, named) if end - start <= _LONGEST_NAME else None
            self._in_cells[key] = found and _moved(found, -start)
        mention = self._in_cells[key]
        return mention and self._remember(_moved(mention, start))

    def in_text(self, start: int, end: int) -> list[Mention]:
        found: list[Mention] = []
        first = start
        for full in [*self._full_within(start, end), None]:
            at = start
            for opening in _OPENING.finditer(self._text, start, full.start if full else end):
                if opening[0] in self._names.openings and opening.start() >= at:
                    mention = self._at(opening.start(), full.start if full else end)
                    if mention:
                        found.append(self._remember(self._with_variant_before(mention)))
                        at = mention.end
            if full:
                found.append(full)
                start = full.end
        if unknown := self._before_suffix(first, end, found):
            found = sorted(found + unknown, key=lambda mention: mention.start)
        # A name and its code beside it are one mention.
        for at in range(len(found) - 1, 0, -1):
            pair = found[at - 1 : at + 1]
            if _BEFORE_CODE.fullmatch(self._text, pair[0].end, pair[1].start):
                found[at - 1 : at + 1] = [both] if (both := _merged(pair, agreeing=True)) else pair
        return found

    def narrowed(self, mention: Mention, hint: str) -> Mention:
        """The mention with only the candidates that a neighbouring cell or a heading allows."""
        if len(mention.records) < 2:
            return mention
        return replace(mention, records=self._names.narrow(Match(mention.records), hint).records)

    def varied(self, mention: Mention, hint: str) -> Mention:
        """The variant or vintage of a mention that a heading, row or item beneath it picks."""
        variant = self._spelling.variant_as_subject(hint)
        records = self._names.with_variant(mention.records, variant) if variant else ()
        return self.narrowed(replace(mention, records=records) if records else mention, hint)

    def _with_variant_before(self, mention: Mention) -> Mention:
        """Takes in "the hedged class of" and 환노출형 before a name."""
        start = max(mention.start - _LONGEST_LEAD_IN, 0)
        said = len(mention.records) > 1 and self._spelling.lead_in.search(
            self._text, start, mention.start
        )
        return self.narrowed(mention, said[0]) if said else mention

    def _before_suffix(self, start: int, end: int, found: list[Mention]) -> list[Mention]:
        """Unknown words that are called a fund, as in "한빛양자컴퓨팅 펀드의"."""
        unknown = []
        for word in self._spelling.before_suffix.finditer(self._text, start, end):
            is_new = not any(m.start < word.end() and word.start() < m.end for m in found)
            if is_new and not self._is_aside(word["stem"]) and not _VERB.search(word["stem"]):
                unknown.append(Mention(*word.span(), certain=False))
        return unknown

    def _full_within(self, start: int, end: int) -> list[Mention]:
        return self._full[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _remember(self, mention: Mention) -> Mention:
        """Picks the candidates already named, and notes a name that leaves no doubt."""
        if len(mention.records) > 1:
            named = tuple(record for record in mention.records if record in self._known)
            return replace(mention, records=named) if named else mention
        if mention.records and len(self._known) < _MOST_KNOWN:
            self._known[mention.records[0]] = None
        return mention

    def _resolve(self, parts: Parts, typos: bool) -> Match | None:
        if (parts, typos) not in self._resolved:
            self._resolved[parts, typos] = self._names.resolve(parts, self._known, typos)
        return self._resolved[parts, typos]

    def _coded(self) -> Iterator[Mention]:
        if pattern := self._data.profile.code:
            for code in re.finditer(f"(?:{pattern})(?![a-z0-9])", self._text):
                record = self._names.by_code.get(code[0])
                if not self._text[code.start() - 1 : code.start()].isalnum() or record:
                    yield Mention(*code.span(), (record,) if record else ())

    def _formal(self) -> Iterator[Mention]:
        """The names that have their legal form."""
        floor = 0
        while form := self._spelling.form.search(self._text, floor):
            left = max(floor, form.start() - _LONGEST_NAME)
            left = max([left, *(b.end() for b in _BREAK.finditer(self._text, left, form.start()))])
            starts = [word.start() for word in _LAST_WORDS.finditer(self._text, left, form.start())]
            tail, floor = self._spelling.read_tail(self._text, form.start())
            floor = max(floor, form.end())
            if mention := self._before_form(starts[-_MOST_WORDS:], form.start(), tail, floor):
                yield mention

    def _before_form(self, starts: list[int], form: int, tail: Parts, end: int) -> Mention | None:
        readings = [(at, self._spelling.joined(self._text[at:form], tail)) for at in starts]
        led = [(at, parts) for at, parts in readings if self._names.is_led(parts.stem)]
        for at, parts in led + readings[-1:] * (not led):
            if self._names.is_common(parts.stem) and not led:
                return None
            if match := self._resolve(parts, typos=True):
                return Mention(at, end, match.records, match.inaccurate)
        return Mention((led or readings)[-1][0], end) if readings else None

    def _whole(self, start: int, end: int, named: bool) -> Mention | None:
        decoration = _DECORATION.match(self._text, start, end)
        start = decoration.end() if decoration else start
        note = _NOTE.search(self._text, start, end)
        stop = note.start() if note else end
        if record := self._names.by_code.get(self._text[start:stop]):
            return Mention(start, stop, (record,))
        stem = self._spelling.key(self._text[start:stop])
        led = self._names.is_led(stem)
        if len(stem) < 2 or stem.isdigit() or not (named or led):
            return None
        readings = list(self._readings(start, stop, end))
        for typos in (False, True):
            for parts, last in readings:
                match = self._resolve(parts, typos)
                if match and self._is_meant(parts, match, named):
                    return Mention(start, last, match.records, match.inaccurate)
        if inside := self.in_text(start, end):
            rest = self._text[start : inside[0].start] + self._text[inside[0].end : stop]
            if len(inside) > 1 or inside[0].start >= stop or self._is_aside(rest):
                return _merged([mention for mention in inside if mention.records])
        stem = readings[-1][0].stem
        if self._is_aside(self._text[start:stop]) or self._names.is_common(stem):
            return None
        return Mention(start, max(stop, readings[-1][1]), certain=named and led)

    def _is_aside(self, text: str) -> bool:
        """Whether it is a category, a total, a benchmark or the like."""
        stem = self._spelling.key(text)
        return self._spelling.is_common(stem) or self._data.labels.of(text).is_aside

    def _readings(self, start: int, stop: int, end: int) -> Iterator[tuple[Parts, int]]:
        """The ways to part a stem from its tail, the longest stem first."""
        tail, last = self._spelling.read_tail(self._text, stop, end)
        yield self._spelling.joined(self._text[start:stop], tail), last
        for cut in self._spelling.cuts(self._text, start + 2, stop):
            tail, last = self._spelling.read_tail(self._text, cut, end)
            if last >= stop:
                yield self._spelling.joined(self._text[start:cut], tail), last
                break

    def _is_meant(self, parts: Parts, match: Match, named: bool) -> bool:
        """Whether words that fit some records name them, or only say what sort they are."""
        if not self._names.is_common(parts.stem):
            few = len(match.records) <= _MOST_CANDIDATES or self._names.is_led(parts.stem)
            return few and (named or not match.loose or self._names.is_led(parts.stem))
        if self._names.is_led(parts.stem):
            return not match.loose or (named and self._names.are_siblings(match.records))
        return (
            named
            and match.records[0] in self._known
            and not self._data.labels.of(parts.stem).is_aside
            and self._spelling.is_specific(parts.stem)
        )

    def _at(self, start: int, end: int) -> Mention | None:
        """The longest name that begins at a word of running text."""
        stops = list(self._stops(start, end))
        if not stops:
            return None
        for stop in reversed(stops):
            if record := self._names.by_code.get(self._text[start:stop]):
                return Mention(start, stop, (record,))
            for parts, last in self._readings(start, stop, end):
                if (match := self._resolve(parts, False)) and self._is_said(parts, match, stop):
                    return Mention(start, last, match.records, match.inaccurate)
        word = _WORD.match(self._text, start, end)
        stop = start + len(_without_particle(word[0] if word else ""))
        *_, (parts, last) = self._readings(start, stop, end)
        if not self._names.is_led(parts.stem) or self._names.is_common(parts.stem):
            return None
        if match := self._resolve(parts, True):
            return Mention(start, last, match.records, True) if match.inaccurate else None
        return Mention(start, last, certain=False) if len(parts.stem) > 6 else None

    def _is_said(self, parts: Parts, match: Match, stop: int) -> bool:
        """In running text, plain words such as 우리 채권 and 단기채권 are seldom a name."""
        known = any(record in self._known for record in match.records)
        if self._names.is_led(parts.stem):
            if not self._names.is_common(parts.stem):
                return len(match.records) <= _MOST_CANDIDATES or not match.loose
            marked = (
                parts.variant or parts.share_class or self._spelling.has_suffix(self._text, stop)
            )
            siblings = self._names.are_siblings(match.records)
            return not match.loose or (siblings and bool(marked or known))
        if self._names.is_common(parts.stem) or len(parts.stem) < 4:
            return self._names.is_whole(parts.stem) and len(parts.stem) > 2
        return not match.loose or known

    def _stops(self, start: int, end: int) -> Iterator[int]:
        """Where a name that begins here may end: after a word, or before its particle."""
        at = start
        for _ in range(_MOST_WORDS):
            if (word := _WORD.match(self._text, at, min(end, start + _LONGEST_NAME))) is None:
                return
            if (bare := at + len(_without_particle(word[0]))) < word.end():
                yield bare
            yield word.end()
            stem = self._spelling.key(self._text[start : word.end()])
            if not self._text.startswith(" ", word.end()) or not self._names.could_begin(stem):
                return
            at = word.end() + 1


def _without_particle(word: str) -> str:
    return strip_particle(word) or word


def _moved(mention: Mention, by: int) -> Mention:
    return Mention(
        mention.start + by, mention.end + by, mention.records, mention.inaccurate, mention.certain
    )


def _merged(mentions: list[Mention], agreeing: bool = False) -> Mention | None:
    """One mention for a name and its code, or None for the names of different entries."""
    if len(mentions) != 2:
        return mentions[0] if len(mentions) == 1 else None
    first, second = mentions
    shared = tuple(record for record in first.records if record in second.records)
    if shared or (not agreeing and not second.records):
        return replace(first, end=second.end, records=shared or first.records)
    return None
