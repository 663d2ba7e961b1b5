"""Finds the names of a table's entries and categories: whole, in part, or in the other language."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, cached_property
from typing import NamedTuple

from factsieve.reports.data.glossary import glossary
from factsieve.reports.data.table import NAMES, Party, Table, union
from factsieve.reports.reading.labels import free_words
from factsieve.reports.statements.sounds import consonants, sounds_alike
from factsieve.reports.statements.token import Token
from factsieve.text.patterns import any_of
from factsieve.text.units import unit_named

_ATOM = re.compile(r"[가-힣]+|[^\W_가-힣]+")
_JOINT = re.compile(r"[ _&+./()'-]{0,3}")
_PARTICLE = "[은는이가의을를에와과도로으만보부까나다였입라며랑뿐순대별]|$"
_MOST_ATOMS = 8
_MOST_SHORTENED = 2000


class _Alias(NamedTuple):
    party: Party
    written: str
    is_partial: bool
    is_own: bool
    """It is the data's own word, and no translation."""


def _key(text: str) -> str:
    return "".join(_ATOM.findall(text.lower()))


@cache
def _translations() -> dict[str, list[str]]:
    lines: dict[str, list[str]] = defaultdict(list)
    for line in glossary()["names"]:
        for word in line:
            lines[_key(word)] += line
    return dict(lines)


@cache
def _ending() -> re.Pattern[str]:
    return re.compile(f"(?<=.[^ ]) ?{any_of(glossary()['endings'])}$")


def ending_of(name: str) -> str:
    """The 점 of 강남점."""
    ending = _ending().search(name)
    return ending[0] if ending else ""


@cache
def _rest_of_word() -> re.Pattern[str]:
    return re.compile(f"(?P<ending>{any_of(glossary()['endings'])}?들?)(?:{_PARTICLE})")


class PartyFinder:
    """`is_ordinary` says whether a word has a meaning of its own in statements."""

    def __init__(self, table: Table, is_ordinary: Callable[[str], bool]) -> None:
        self._table, self._is_ordinary = table, is_ordinary
        self._aliases: dict[str, _Alias] = {}
        columns = {c: p for c, p in table.columns.items() if table.profile.general or c != NAMES}
        parties = [party for column in columns.values() for party in column.values()]
        parties = parties[len(table.whole.records) == 1 and not table.profile.name_columns :]
        for party in parties:
            for name in self._names_of(party):
                self._add(name, party)
        if len(parties) <= _MOST_SHORTENED:
            self._add_other_forms(parties)
        self._add_makers()
        self._openings = {key[:2] for key in self._aliases}

    def _names_of(self, party: Party) -> list[str]:
        record = party.records[0]
        own = [*record.names, record.code] if party.column == NAMES else [party.label]
        return [*filter(None, own), *self._table.profile.aliases.get(party.label, ())]

    def _add(self, name: str, party: Party, is_partial: bool = False) -> None:
        if (key := _key(name)) and not key.isdigit():
            self._aliases.setdefault(
                key,
                _Alias(party, name, is_partial, key in _key(party.label + party.records[0].name)),
            )

    def _add_other_forms(self, parties: list[Party]) -> None:
        """Names without their endings or in translation, and then the parts of names."""
        parts: dict[str, dict[Party, None]] = defaultdict(dict)
        shared = _shared_ending([party.label for party in parties if party.column == NAMES])
        for party in parties:
            for name in self._names_of(party):
                bare = re.sub(r" ?\(.*\)$", "", name)
                short = bare if shared.isascii() else bare.removesuffix(shared)
                for form in (bare, _ending().sub("", bare), short if short[1:] else bare):
                    self._add(form, party)
                    for other in self._translated(form):
                        self._add(other, party, is_partial=other.isascii() == form.isascii())
                for part in _runs(bare.split()):
                    for form in (part, *self._translated(part)):
                        parts[form][party] = None
        for part, owners in parts.items():
            is_telling = len(part) > 1 and not self._is_ordinary(part.lower())
            is_telling = is_telling and bool(free_words(part.lower()))
            if is_telling and len({owner.column for owner in owners}) == 1:
                self._add(part, union(tuple(owners)), is_partial=True)

    def _translated(self, name: str) -> list[str]:
        key = _key(name)
        return _translations().get(key) or _translations().get(key.removesuffix("s"), [])

    def _add_makers(self) -> None:
        """A maker stands for its entries, as in "the Samsung fund"."""
        names = self._table.profile.names
        for maker in names.makers:
            if records := tuple(r for r in self._table.whole.records if r.name.startswith(maker)):
                party = Party(maker, records, "maker")
                others = (typed for typed, meant in names.spellings.items() if meant == maker)
                for name in (maker, *others):
                    self._add(name, party, is_partial=True)

    def find(self, text: str, cased: str, start: int, end: int) -> Iterator[Token]:
        atoms = [*_ATOM.finditer(text, start, end)]
        for at, atom in enumerate(atoms):
            if atom.start() < start or text[atom.start() - 1 : atom.start()].isalnum():
                continue
            if token := self._at(text, cased, atoms[at : at + _MOST_ATOMS]):
                start = token.end
                yield token

    def _at(self, text: str, cased: str, atoms: list[re.Match[str]]) -> Token | None:
        """The longest name that begins with the first of these."""
        start, key, end, found = atoms[0].start(), "", atoms[0].start(), None
        is_capital = cased[start].isupper()
        if self._openings.isdisjoint((atoms[0][0][:2], atoms[0][0][0])) and not (
            is_capital and self._by_sound[False]
        ):
            return None
        for atom in atoms:
            if not _JOINT.fullmatch(text, end, atom.start()):
                break
            for stem, size in _stems(atom[0]):
                alias = self._aliases.get(key + stem)
                if alias and (token := self._token(alias, cased, start, atom.start() + size)):
                    found = token
                    break
            key, end = key + atom[0], atom.end()
            is_capital &= cased[atom.start()].isupper()
            is_open = is_capital and not (found and found.end == end) and len(key) > 3
            if (
                is_open
                and not self._is_ordinary(key)
                and (party := self.by_sound(key) or self.by_sound(key.removesuffix("s")))
            ):
                found = Token(start, end, "name", party=party)
        return found

    def _token(self, alias: _Alias, cased: str, start: int, end: int) -> Token | None:
        written = cased[start:end]
        is_lower = written.islower()
        if is_lower and (alias.written.isupper() or self._is_ordinary(written)):
            return None
        if is_lower and alias.is_partial and unit_named(written):
            return None
        if len(written) <= 2 and written.isascii() and written.isalpha() and not written.isupper():
            return None
        if written == "A" and cased[end : end + 2].strip().islower() and start < 2:
            return None
        is_weak = (alias.is_partial and not written[0].isupper()) or (
            is_lower and written in _translations()
        )
        return Token(start, end, "name", party=alias.party, is_weak=is_weak)

    def by_sound(self, word: str) -> Party | None:
        """The one party whose name, in the other script, sounds like a word."""
        alike = self._by_sound[not word.isascii()].get(consonants(word), ())
        parties = {alias.party for key, alias in alike if sounds_alike(word, key)}
        return parties.pop() if len(parties) == 1 else None

    @cached_property
    def _by_sound(self) -> dict[bool, dict[str, list[tuple[str, _Alias]]]]:
        """The names in Latin letters, and the others."""
        found: dict[bool, dict[str, list[tuple[str, _Alias]]]] = {True: {}, False: {}}
        for key, alias in self._aliases.items() if len(self._aliases) < 5 * _MOST_SHORTENED else ():
            for form in (
                {key, key.removesuffix("s")}
                if alias.is_own
                or (not alias.is_partial and key in map(_key, self._names_of(alias.party)))
                else ()
            ):
                found[key.isascii()].setdefault(consonants(form), []).append((form, alias))
        return found


def _shared_ending(labels: list[str]) -> str:
    """As the 농장 of every farm."""
    endings = (label[-size:] for label in labels[1:2] for size in range(len(label), 0, -1))
    return next((each for each in endings if all(label.endswith(each) for label in labels)), "")


def _runs(words: list[str]) -> Iterator[str]:
    for size in range(1, min(len(words), 4)):
        for at in range(len(words) - size + 1):
            yield " ".join(words[at : at + size])


def _stems(atom: str) -> Iterator[tuple[str, int]]:
    """What a word may be the name in, longest first, and how much of the word goes with it."""
    yield atom, len(atom)
    if atom.isascii():
        forms = (atom.removesuffix("s"), atom.removesuffix("es"), f"{atom}s", f"{atom[:-3]}y")
        yield from ((form, len(atom)) for form in forms[: 3 + atom.endswith("ies")] if atom[3:])
    for size in range(len(atom) - 1, -1, -1) if not atom.isascii() else ():
        if (rest := _rest_of_word().match(atom, size)) and (size or rest["ending"]):
            yield atom[:size], rest.end("ending")
