"""Finds citation marks, in the styles that assistants and documents use."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from factsieve.text.fold import fold
from factsieve.text.traced import Traced

_WORD = (
    r"(?:sources?|ref(?:erence)?s?|cit(?:e|ations?)|chunks?(?:[ _]?id)?|doc(?:ument)?s?(?:[ _]?id)?"
    r"|passages?|context|id|출처|근거|참고(?: ?(?:자료|문서))?|참조|문서|자료|청크)"
)
_NUMBERS = r"[0-9]{1,3}(?:(?: ?[-–~,;&] ?|,? and )[0-9]{1,3}){0,20}"
_MARK = re.compile(
    r"(?P<private>\ue200[^\ue201\n]{1,300}\ue201"
    r"|:contentReference\[oaicite:[0-9]+\]\{index=[0-9]+\})|##(?P<hashed>[0-9]{1,3})\$\$"
    r"|\^\[(?P<raised>[0-9, ]{1,30})\]\^?"
    r"|\(\[(?P<aside>[^\[\]\n]{1,100})\]\((?P<aside_url>[^()\s]{1,1000})\)\)"
    r"|\[(?:\[(?P<double>[^\[\]\n]{1,300})\]|(?P<square>[^\[\]\n]{1,300}))\]"
    r"(?:\((?P<url>(?:[^()\s]|\([^()\s]{0,200}\)){0,1000}+)(?: \"[^\"\n]{0,200}\")?\))?"
    r"|【(?P<wide>[^【】\n]{1,300})】|\((?P<round>[^()\[\]\n]{1,300})\)"
    r"|<(?:cite|ref|citation|source)>(?P<tagged>[^<>\n]{1,300})</[a-z]{3,8}>"
)
_LABELLED = re.compile(rf"(?:(?:see|from|per) )?{_WORD}(?P<colon> ?[:=] ?)?[ #_]{{0,2}}", re.I)
_TRAILING_LABEL = re.compile(r" ?(?:참조|참고)$")
_NUMBERED = re.compile(_NUMBERS)
_SEPARATOR = re.compile(r" ?[,;] ?(?:and )?| and | & ")
_PAGE = re.compile(
    r"(?:pp?\.|pages?|section|§) ?[0-9][-–0-9.]*|[0-9][-–~0-9]* ?(?:쪽|페이지)", re.I
)
_LOOKS_LIKE_ID = re.compile(r"(?=.*(?:[_#\d]|\.[a-z]{2,4}$))(?=.*[^\W\d])[\w#./:-]+")
_AT_END = re.compile(r"(?:[\s.,;:!?]|\[[^\[\]]{1,300}\]){0,20}+(?:$|(?<=[.!?;] ))")
_INDEXED = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,40}$")
_WIDEST_RANGE = 20


@dataclass(frozen=True, slots=True)
class Citation:
    """A mark and where it stands in the original. `names` are numbers, ids or titles."""

    start: int
    end: int
    names: tuple[str, ...]
    url: str = ""
    is_link: bool = False
    """It is a link that names no source."""
    may_count_from_zero: bool = False
    """Its style is one in which some systems number their sources from 0."""


class Citable:
    """The sources that a text may cite, by id. They tell `[care_4]` from `[Enter]`."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources
        self._ids = {_key(name): name for name in sources}

    def named(self, name: str) -> str | None:
        """The id that a name spells, in any case."""
        return self._ids.get(_key(name))

    def quotes(self, bracketed: str) -> bool:
        """Whether a source has these very brackets, which then are its words and no citation."""
        return bracketed in self._brackets

    def indexes(self, word: str) -> bool:
        """Whether a source has brackets directly after a word, as in `items[0]`."""
        return word in self._indexed

    @cached_property
    def _brackets(self) -> frozenset[str]:
        found = (re.findall(r"\[([^\[\]\n]{1,300})\]", text) for text in self._sources.values())
        return frozenset().union(*found)

    @cached_property
    def _indexed(self) -> frozenset[str]:
        found = (re.findall(r"(?<!\w)(\w++)\[", text) for text in self._sources.values())
        return frozenset().union(*found)


def _key(name: str) -> str:
    return fold(name).text.casefold().strip()


def citation_of(traced: Traced, match: re.Match[str], names: tuple[str, ...] | None) -> Citation:
    url = match["url"] or match["aside_url"] or ""
    is_link, from_zero = not names and bool(url), bool(re.match(r"##|\[(?i:id)\b", match[0]))
    return Citation(*traced.span(*match.span()), names or (), url, is_link, from_zero)


def find_marks(
    traced: Traced, citable: Citable | None
) -> Iterator[tuple[re.Match[str], tuple[str, ...] | None]]:
    """The citation marks of a text with the names in each, and its links, which have none."""
    at = 0
    while match := _MARK.search(traced.text, at):
        at = match.end()
        if traced.code and traced.code_within(match.start(), match.start() + 1):
            at = match.start() + 1
        elif (names := _names(match, citable)) is not None or match["url"] is not None:
            yield match, names
        elif match["round"]:
            at = match.start() + 1


def _names(match: re.Match[str], citable: Citable | None) -> tuple[str, ...] | None:
    if match["private"]:
        return ()
    if match["aside"]:  # ([guide.md](docs/guide.md))
        return (match["aside"],) if match["aside"].isdigit() else ()
    kinds = ("double", "square", "wide", "round", "tagged", "hashed", "raised")
    inside = next(filter(None, map(match.group, kinds))).strip()
    is_footnote, inside = inside.startswith("^"), inside.strip("^")
    if match["wide"] and "†" in inside:
        place, _, name = inside.partition("†")
        is_named = name != "source" and not re.match(r"L[0-9]", name)
        return (name,) if is_named else (place,) if place.isdigit() else ()
    if citable and citable.named(inside) and not inside.isdigit():
        return None if _is_index(match, citable) else (inside,)
    if _NUMBERED.fullmatch(inside):
        is_sure = is_footnote or not (match["square"] or match["round"]) or match["url"]
        return _numbers(inside) if is_sure or _is_numeric_mark(match, citable) else None
    names = [name for name in _SEPARATOR.split(inside) if name and not _PAGE.fullmatch(name)]
    bare = tuple(each for name in names for each in _unlabelled(name, citable))
    if _PAGE.search(inside) and all(map(str.isdigit, bare)) and not (bare and match["round"]):
        return None if re.match("[Ss§]", inside) else bare
    if _is_labelled(match, inside, bare, citable):
        return bare
    if is_footnote or match["tagged"] or (match["url"] and _LABELLED.fullmatch(inside)):
        return () if match["url"] else bare
    if citable is None or not bare:
        return None
    known = [bool(citable.named(name)) and not name.isdigit() for name in bare]
    if match["round"]:
        return bare if all(known) else None
    if any(known):
        return bare
    is_last = "_" in inside or _AT_END.match(match.string, match.end())
    looks_so = is_last and not match["url"] and all(map(_LOOKS_LIKE_ID.fullmatch, bare))
    return bare if looks_so and not (citable.quotes(inside) or _is_index(match, citable)) else None


def _is_labelled(
    match: re.Match[str], inside: str, names: tuple[str, ...], citable: Citable | None
) -> bool:
    """Tells `(Source 2)` and `[출처: 인사 규정]` from `(ID: 512)` and `(참고: 주말 제외)`."""
    label = _LABELLED.match(inside)
    if label is None or label.end() == len(inside):
        return False
    if match["round"] and label[0].lower().startswith("id"):
        return False
    if all(map(str.isdigit, names)):
        return True
    # In a source, the name of its own source is worth keeping.
    if citable is None or not label["colon"]:
        return False
    is_aside = re.match("참고 ?:", inside) or citable.quotes(inside)
    return not is_aside or all(map(_LOOKS_LIKE_ID.fullmatch, names))


def _unlabelled(name: str, citable: Citable | None) -> tuple[str, ...]:
    """`Source 2` is 2, unless a source has that very id."""
    name = _TRAILING_LABEL.sub("", name).strip("\"' ")
    if not (citable and citable.named(name)) and (label := _LABELLED.match(name)):
        rest = name[label.end() :].strip("\"' ")
        if label["colon"]:
            return _unlabelled(rest, citable)
        if _NUMBERED.fullmatch(rest.removesuffix("번")) or (citable and citable.named(rest)):
            name = rest.removesuffix("번")
    return _numbers(name) if _NUMBERED.fullmatch(name) else (name,)


def _numbers(listed: str) -> tuple[str, ...]:
    numbers: list[str] = []
    for low, high in re.findall(r"([0-9]+)(?: ?[-–~] ?([0-9]+))?", listed):
        is_range = high and 0 < int(high) - int(low) <= _WIDEST_RANGE
        numbers += (
            map(str, range(int(low), int(high) + 1)) if is_range else filter(None, (low, high))
        )
    return tuple(numbers)


def _is_numeric_mark(match: re.Match[str], citable: Citable | None) -> bool:
    """Tells `[1]` from an index, an interval and a list of numbers."""
    inside = match["square"]
    if inside is None or _is_index(match, citable):
        return False
    if inside.isdigit():
        return True
    return citable is not None and not citable.quotes(inside) and not inside.startswith("0")


def _is_index(match: re.Match[str], citable: Citable | None) -> bool:
    word = _INDEXED.search(match.string, max(match.start() - 41, 0), match.start())
    if word is None or not match["square"]:
        return False
    return citable is None or citable.indexes(word[0]) or "_" in word[0]
