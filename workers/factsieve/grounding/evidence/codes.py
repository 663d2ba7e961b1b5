"""Error codes: where they are named, which of them open an entry, and how they are related."""

import re
from collections.abc import Sequence

_SEPARATORS = re.compile(r"[-._ ]")
_PARTS = re.compile(r"(.*?)([0-9]{0,9})")


class Codes:
    """The codes that the settings describe."""

    def __init__(self, patterns: Sequence[str]) -> None:
        code = rf"(?<![A-Za-z0-9-])(?P<code>{'|'.join(patterns) or '(?!)'})(?![A-Za-z0-9]|\.[0-9])"
        self.pattern = re.compile(code)
        self.opening = re.compile(
            r"[#*•\- ]{0,8}(?P<section>[0-9]{1,3}(?:\.[0-9]{1,4}){0,4}\.? ?)?[\[(*]{0,2}"
            rf"(?:(?i:error|alarm|fault|code|오류|에러|알람|코드):? ){{0,2}}{code}[\])*]{{0,2}}"
            r"(?P<after>$| ?[:|–—] ?| - |\s+(?=[^\sa-z]))"
        )

    def named(self, text: str) -> frozenset[str]:
        return frozenset(plain(match["code"]) for match in self.pattern.finditer(text))


def plain(code: str) -> str:
    return _SEPARATORS.sub("", code).upper()


def family(code: str) -> str:
    """The letters that a code begins with."""
    return re.split("[0-9]", code, maxsplit=1)[0]


def akin(one: str, other: str) -> bool:
    """Whether two are the same, or one refines the other: E330A1 does E330, E2104 not E210."""
    parent, child = sorted((one, other), key=len)
    return child.startswith(parent) and not child[len(parent) : len(parent) + 1].isdigit()


def succeeds(later: str, earlier: str) -> bool:
    """Whether one code or section number is the very next after another."""
    one, other = _PARTS.fullmatch(later), _PARTS.fullmatch(earlier)
    if not (one and other and one[2] and other[2]):
        return False
    return one[1] == other[1] and int(one[2]) == int(other[2]) + 1
