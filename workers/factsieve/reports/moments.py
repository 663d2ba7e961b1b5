"""Calendar periods, as headers, cells and sentences write them: 2026, "Q3 2026", 3월, "week 5"."""

import calendar
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from factsieve.text.wordlists import Found

_MONTHS = [name.lower() for name in calendar.month_name[1:]]
_MONTHS_IN = {"H": 6, "Q": 3, "M": 1}
_ORDINALS = {"fir": 1, "1st": 1, "sec": 2, "2nd": 2, "thi": 3, "3rd": 3, "fou": 4, "4th": 4}
_NTH = "first|second|third|fourth|1st|2nd|3rd|4th"
_MONTH = "|".join([*_MONTHS, "sept", *(month[:3] for month in _MONTHS)])
_YEAR = "(?:19|20)[0-9]{2}"
_NO_FIGURE = r"(?![0-9]|[,.][0-9]| ?(?:%|[만억조]|[원명개건](?![가-힣]{2})|million|billion))"
_PART = re.compile(
    r"(?<![a-z0-9$€£₩¥])(?<![0-9][,.])(?=[a-z0-9'상하])(?:"
    rf"(?P<iso>{_YEAR})(?:[-./]|m)(?P<month>0[1-9]|1[0-2]|[1-9](?=[-./]))"
    rf"(?:[-./](?P<day>[0-3]?[0-9]))?{_NO_FIGURE}"
    rf"|(?:fy|cy)? ?(?P<year>{_YEAR})(?P<glued>[qhw][0-9]{{1,2}})?{_NO_FIGURE}(?:년도?|(?![a-z]))"
    r"|(?:fy ?|')(?P<short>[0-9]{2})(?![0-9])년?|(?P<korean>2[0-9])년(?= ?[1-9상하]| ?$| [가-힣])"
    r"|(?P<letter>[qhw])(?P<index>[0-9]{1,2})(?![0-9a-z])"
    r"|(?P<flipped>[1-4][qh])(?P<yy>[0-9]{2})?(?![0-9a-z])"
    rf"|(?P<nth>{_NTH})(?:(?:,| and| to)(?: the)? (?P<more>{_NTH}))?[ -](?P<of>quarters?|half)\b"
    r"|(?P<first>[0-9]{1,2})(?P<link>[~·-]|, ?)(?=[0-9]{1,2}(?P<shared>월|분기))"
    r"|(?P<quarter>[1-4])(?:/4)? ?분기|(?P<half>[상하])반기"
    r"|(?P<wol>1[0-2]|0?[1-9])월(?: ?(?P<il>[0-3]?[0-9])일)?"
    r"|week (?P<week>[0-9]{1,2})(?![0-9])|(?P<ju>[0-9]{1,2}) ?주 ?차"
    rf"|(?:(?P<before>[0-3]?[0-9]) )?(?P<name>{_MONTH})(?![a-z])"
    rf"(?:-(?P<my>[0-9]{{2}})(?![0-9])| (?P<after>[0-3]?[0-9])(?:st|nd|rd|th)?{_NO_FIGURE})?"
    r")"
)
_JOINS_A_YEAR = re.compile(r"[ ,'/_-]{0,2}| of (?:fiscal )?|의 ")
_KEY = re.compile(r"([0-9]{4})?-?(?:([HQMWD])([0-9]{1,4}))?")


class Moment(NamedTuple):
    """A year (`grain` Y), or a half, quarter, month, week or day, whose year may be unknown."""

    year: int = 0
    grain: str = "Y"
    number: int = 0
    """Of a day, 315 for 15 March."""

    @property
    def key(self) -> str:
        part = "" if self.grain == "Y" else f"{self.grain}{self.number}"
        return "-".join(filter(None, [str(self.year or ""), part]))

    @property
    def days(self) -> tuple[int, int]:
        if months := _MONTHS_IN.get(self.grain):
            return ((self.number - 1) * months + 1) * 100, self.number * months * 100 + 99
        return (0, 9999) if self.grain == "Y" else (self.number, self.number)

    def covers(self, other: Moment) -> bool:
        if self.year and other.year and self.year != other.year:
            return False
        if self.grain != "Y" and (self.grain == "W") != (other.grain == "W"):
            return False
        return self.days[0] <= other.days[0] and other.days[1] <= self.days[1]


@lru_cache(maxsize=4096)
def moment_of(key: str) -> Moment | None:
    """The moment that has this key. A trailing period such as "1y" is none."""
    match = _KEY.fullmatch(key) if key else None
    return Moment(int(match[1] or 0), match[2] or "Y", int(match[3] or 0)) if match else None


def parse_moment(text: str) -> Moment | None:
    """The period of a cell that holds nothing else."""
    text = re.sub(rf"^({_YEAR})(0[1-9]|1[0-2])([0-3][0-9])?$", r"\1-\2-\3", text.strip().lower())
    text = re.sub(r"-$|[ t]00:00(?::00)?$|\.$", "", text)
    found = find_moments(text, text.title(), 0, len(text))
    return found[0].kind if [each[:2] for each in found] == [(0, len(text))] else None


def find_moments(text: str, cased: str, start: int, end: int) -> list[Found[Moment]]:
    """The periods of lower-case text. A year beside a part of one is joined to it."""
    found: list[Found[Moment]] = []
    for match in _PART.finditer(text, start, end):
        if match["name"] and not cased[match.start("name")].isupper():
            continue  # "may" and "march" are verbs too.
        for each in _read(match):
            last = found[-1] if found else None
            if last and _JOINS_A_YEAR.fullmatch(text, last.end, each.start):
                year, part = sorted((last.kind, each.kind), key=lambda one: one.grain != "Y")
                if year.grain == "Y" and not part.year:
                    found[-1] = Found(last.start, each.end, part._replace(year=year.year))
                    continue
            found.append(each)
    return found


def _read(match: re.Match[str]) -> Iterator[Found[Moment]]:
    start, end = match.span()
    start += match[0].startswith(" ")
    if match["nth"]:
        grain = "H" if match["of"] == "half" else "Q"
        if match["more"]:
            yield Found(*match.span("nth"), Moment(0, grain, _ORDINALS[match["nth"][:3]]))
            start = match.start("more")
        yield Found(start, end, Moment(0, grain, _ORDINALS[(match["more"] or match["nth"])[:3]]))
    elif match["first"]:
        grain = "M" if match["shared"] == "월" else "Q"
        yield Found(*match.span("first"), Moment(0, grain, int(match["first"])))
    else:
        short = match["short"] or match["korean"] or match["yy"] or match["my"]
        year = int(match["iso"] or match["year"] or (f"20{short}" if short else 0))
        grain, number = _part(match)
        if number <= {"Q": 4, "H": 2, "W": 53}.get(grain, number):
            yield Found(start, end, Moment(year, grain, number))


def _part(match: re.Match[str]) -> tuple[str, int]:
    name = match["name"]
    month = next((at for at, m in enumerate(_MONTHS, 1) if m[:3] == name[:3]), 0) if name else 0
    if month := month or int(match["month"] or match["wol"] or 0):
        day = match["day"] or match["il"] or match["before"] or match["after"]
        return ("D", month * 100 + int(day)) if day else ("M", month)
    lettered = match["letter"] and match["letter"] + match["index"]
    if code := match["glued"] or lettered or (match["flipped"] or "")[::-1]:
        return code[0].upper(), int(code[1:])
    if week := match["week"] or match["ju"]:
        return "W", int(week)
    if match["half"]:
        return "H", 1 + (match["half"] == "하")
    return ("Q", int(match["quarter"])) if match["quarter"] else ("Y", 0)
