"""Finds the names of entries in cells and in running text."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from factsieve.packaged import packaged
from factsieve.reports.data.dataset import Snapshot
from factsieve.reports.data.records import Record
from factsieve.reports.data.spelling import Parts
from factsieve.reports.reading.full_names import LONGEST_NAME, find_full_names
from factsieve.reports.reading.labels import link
from factsieve.reports.reading.mention import Mention, merged
from factsieve.reports.reading.short_names import JOINT, ShortNames
from factsieve.text.words import strip_particle

_LONGEST_LEAD_IN = 32
_MOST_KNOWN = 200
_OPENING = re.compile(r"(?<![\w&])\w[\w&-]")
_WORD = re.compile(r"\w++")
_DECORATION = re.compile(
    r"\W*+(?:[0-9]{1,2}[.)] \W*+|[①-⑳] ?|[a-e][.)안]? (?=[가-힣])|[\w ]{1,10}+: (?=[^\W\d]))?"
)
_NOTE = re.compile(r" ?[(\[\]]| [-–—/] |[:,;]|[^\w &+.·/-]|$")
_BEFORE_CODE = re.compile(r" ?(?:펀드)? ?[(\[](?:(?:펀드|fund)? ?(?:코드|code))?:? ?")
# So many plain words run together make a name, unless one of them marks a category.
_COMPOUND = re.compile(r"(?=.*[가-힣])[^\W형들군및]{9,}")
_ENDS_AS_VERB = re.compile("[는은한할된될인운의던을를와과에로]$")


class Mentions:
    """Reads the names of one report, and remembers them for the shorter names that follow."""

    def __init__(self, text: str, data: Snapshot) -> None:
        self._text, self._labels = text, data.labels
        self._names, self._spelling = data.names, data.names.spelling
        self._known: dict[Record, None] = {}
        self._short = ShortNames(text, data, self._known)
        self._nicknames: dict[str, tuple[Record, ...]] = {}
        self._in_cells: dict[tuple[str, bool], Mention | None] = {}
        self._full = find_full_names(text, data)
        self._starts = [mention.start for mention in self._full]
        for mention in self._full:
            self._remember(mention)

    def in_cell(self, start: int, end: int, named: bool, left: str = "") -> Mention | None:
        """The one name that a cell gives, perhaps with its maker in the cell to the `left`.

        If `named`, its header says that it holds a name.
        """
        if full := self._full_within(start, end):
            return merged(full)
        maker = self._spelling.key(left) if named and len(left) + end - start < LONGEST_NAME else ""
        if maker in self._names.makers and (found := self._short.after_maker(maker, start, end)):
            return self._remember(found)
        words = self._text[start:end]
        is_plain = words[:2].isalpha() and ":" not in words
        if is_plain and not named and words[:2] not in self._names.openings:
            return None
        key = (words, named)
        if key not in self._in_cells:
            found = self._filling(start, end, named) if end - start <= LONGEST_NAME else None
            self._in_cells[key] = found and found.moved(-start)
        mention = self._in_cells[key]
        return mention and self._remember(mention.moved(start))

    def already_named(self, start: int, end: int) -> Mention | None:
        """A maker or a few plain words stand for an entry, if they fit just one that was named."""
        if not self._known:
            return None
        decoration = _DECORATION.match(self._text, start, end)
        start = decoration.end() if decoration else start
        stem = self._spelling.key(self._text[start:end]) if end - start < LONGEST_NAME else ""
        records: tuple[Record, ...] = ()
        if stem in self._names.makers:
            records = self._names.made_by(stem, self._known)
        elif self._spelling.is_specific(stem):
            match = self._names.resolve_among(Parts(stem), self._known)
            records = match.records if match else ()
        return Mention(start, end, records) if len(records) == 1 else None

    def in_text(self, start: int, end: int) -> list[Mention]:
        found: list[Mention] = []
        at = start
        for full in self._full_within(start, end):
            found += [*self._shortened(at, full.start), full]
            at = full.end
        found += self._shortened(at, end)
        if self._spelling.suffix.search(self._text, start, end):
            found = sorted([*found, *self._unknown(start, end, found)], key=lambda m: m.start)
        found = self._with_nicknames(start, end, found)
        return self._with_codes(found) if len(found) > 1 else found

    def narrowed(self, mention: Mention, hint: str) -> Mention:
        """The mention with only the candidates that a neighbouring cell or a heading allows."""
        if len(mention.records) < 2:
            return mention
        return mention.meaning(self._names.narrow(mention.records, hint))

    def under(self, mention: Mention, lead: str) -> Mention:
        """Narrows by a heading, unless that merely discusses a variant, as "환헤지 전략" does."""
        if len(mention.records) < 2:
            return mention
        is_topic = self._spelling.tail(lead).variant != self._spelling.variant_as_subject(lead)
        return mention if is_topic else self.narrowed(mention, lead)

    def marked(self, mention: Mention, header: str, mark: str) -> Mention:
        """Narrows by a yes or a no in a column such as "Hedged"."""
        marks = packaged("reports/wording.yaml")["marks"]
        if mark in marks["deny"] and (variant := self._spelling.tail(header).variant):
            return mention.meaning(self._names.without_variant(mention.records, variant))
        return self.narrowed(mention, header) if mark in marks["affirm"] else mention

    def varied(self, mention: Mention, hint: str) -> Mention:
        """The variant or vintage of a mention that a heading, row or item beneath it picks."""
        if variant := self._spelling.variant_as_subject(hint):
            mention = mention.meaning(self._names.with_variant(mention.records, variant))
        return self.narrowed(mention, hint)

    def _full_within(self, start: int, end: int) -> list[Mention]:
        first = bisect_left(self._starts, start)
        is_any = first < len(self._starts) and self._starts[first] < end
        return self._full[first : bisect_left(self._starts, end, first)] if is_any else []

    def _remember(self, mention: Mention) -> Mention:
        """Picks the candidates already named, and notes a name that leaves no doubt."""
        if len(mention.records) > 1:
            return mention.meaning(tuple(r for r in mention.records if r in self._known))
        if mention.records and mention.records[0] not in self._known:
            self._known[mention.records[0]] = None
            if len(self._known) > _MOST_KNOWN:
                del self._known[next(iter(self._known))]
        return mention

    def _shortened(self, start: int, end: int) -> Iterator[Mention]:
        for opening in _OPENING.finditer(self._text, start, end):
            is_open = opening[0] in self._names.openings and opening.start() >= start
            if (
                is_open
                and self._short.may_open(opening.start())
                and (mention := self._short.at(opening.start(), end))
            ):
                yield self._remember(self._with_variant_before(mention))
                start = mention.end

    def _with_variant_before(self, mention: Mention) -> Mention:
        """Takes in "the hedged class of" and 환노출형 before a name."""
        if len(mention.records) < 2:
            return mention
        start = max(mention.start - _LONGEST_LEAD_IN, 0)
        said = self._spelling.lead_in.search(self._text, start, mention.start)
        return self.narrowed(mention, said[0]) if said else mention

    def _unknown(self, start: int, end: int, found: list[Mention]) -> Iterator[Mention]:
        """Words that no entry has and that are called one, as in "한빛양자컴퓨팅 펀드의"."""
        starts = [mention.start for mention in found]
        for word in self._spelling.before_suffix.finditer(self._text, start, end):
            at = bisect_left(starts, word.end())
            is_new = not at or found[at - 1].end <= word.start()
            stem = word["stem"]
            if is_new and not self._is_aside(stem) and not _ENDS_AS_VERB.search(stem):
                yield Mention(*word.span(), certain=False)

    def _with_nicknames(self, start: int, end: int, found: list[Mention]) -> list[Mention]:
        """Learns the short names that the report defines, as in "A(이하 가온)", and finds them."""
        for mention in found:
            if mention.records and (said := link("nickname").match(self._text, mention.end)):
                self._nicknames[said["nickname"]] = mention.records
        if not self._nicknames:
            return found
        by_start = {mention.start: mention for mention in found}
        free_from = start
        for word in _WORD.finditer(self._text, start, end):
            if word.start() in by_start:
                free_from = by_start[word.start()].end
            nickname = word[0] if word[0] in self._nicknames else strip_particle(word[0])
            if nickname in self._nicknames and word.start() >= free_from:
                stop = word.start() + len(nickname)
                by_start[word.start()] = Mention(word.start(), stop, self._nicknames[nickname])
        return [by_start[at] for at in sorted(by_start)]

    def _with_codes(self, found: list[Mention]) -> list[Mention]:
        """A name and its code beside it are one mention."""
        kept = found[:1]
        for mention in found[1:]:
            is_beside = _BEFORE_CODE.fullmatch(self._text, kept[-1].end, mention.start)
            if is_beside and (both := merged([kept[-1], mention], agreeing=True)):
                kept[-1] = both
            else:
                kept.append(mention)
        return kept

    def _filling(self, start: int, end: int, named: bool) -> Mention | None:
        """The name that fills a cell, but for a number or a label before it and a note after."""
        decoration = _DECORATION.match(self._text, start, end)
        is_label = decoration and not self._names.is_led(self._spelling.key(decoration[0]))
        start = decoration.end() if decoration and is_label else start
        note = _NOTE.search(self._text, start, end)
        stop = note.start() if note else end
        words = self._text[start:stop]
        if record := self._names.by_code.get(words):
            return Mention(start, stop, (record,))
        stem = self._spelling.key(words)
        if len(stem) < 2 or stem.isdigit():
            return None
        if not (named or self._names.is_led(stem) or self._names.is_whole(stem)):
            return None
        if (
            not self._names.is_led(stem)
            and "other" in self._labels.of(self._text[stop:end]).label.cues
        ):
            return None
        longer = JOINT.match(self._text, stop, end) and self._short.at(start, end)
        if longer and longer.records and not longer.inaccurate and longer.end == end:
            return longer
        if mention := self._short.filling(start, stop, end, named):
            return mention
        if inside := self.in_text(start, end):
            rest = self._text[start : inside[0].start] + self._text[inside[0].end : stop]
            is_known = any(mention.records for mention in inside)
            if is_known and (len(inside) > 1 or inside[0].start >= stop or self._is_aside(rest)):
                return merged([mention for mention in inside if mention.records])
        if named and _COMPOUND.fullmatch(words) and not self._names.is_led(stem):
            return None if self._labels.of(words).is_aside else Mention(start, stop, certain=False)
        is_aside = self._is_aside(words) and not (self._names.is_led(stem) and " " not in words)
        unknown = None if is_aside else self._short.unknown(start, stop, end)
        return unknown and unknown._replace(certain=unknown.certain and named)

    def _is_aside(self, text: str) -> bool:
        """Whether it is a category, a total, a benchmark or the like."""
        return self._spelling.is_common(self._spelling.key(text)) or self._labels.of(text).is_aside
