"""Shares and multiples in words ("one in five", 절반, "doubled"), as figures that compare."""

import re
from collections.abc import Iterator

from factsieve.packaged import packaged
from factsieve.signals.wording import WORDING, phrases
from factsieve.text.patterns import any_of

_NUMBERS: dict[str, int] = packaged("text/numbers.yaml")["spelled"]["english"]
_PARTS: dict[str, int] = WORDING["shares"]["parts"]
_ORDINALS: dict[str, int] = WORDING["shares"]["ordinals"]
_MULTIPLES: dict[str, int] = WORDING["shares"]["multiples"]

_NUMBER = rf"(?:{any_of(_NUMBERS)}|[1-9]|10{{1,2}})"
_RATIOS = (
    re.compile(
        rf"\b(?P<some>{_NUMBER})[ -](?:in|out of)[ -](?:every )?(?P<of>{_NUMBER})\b(?![.,]?[0-9%])",
        re.I,
    ),
    re.compile(
        rf"\b(?P<some>a|{_NUMBER})[ -](?P<of>{any_of(_PARTS)})s?"
        r"(?= of (?!an? )|[,.]| in | to | since )",
        re.I,
    ),
    re.compile(
        rf"(?<![0-9,.])(?P<of>{_NUMBER}) ?(?P<counter>[가-힣]{{1,2}}) (?:중에?|가운데) "
        rf"(?P<some>[1-9]) ?(?P=counter)(?:꼴)?"
    ),
    re.compile(r"(?<![0-9])(?P<of>[2-9]|10)분의 ?(?P<some>[1-9])(?![0-9])"),
)
_ORDINAL = re.compile(
    rf"\b{any_of(_ORDINALS)}(?= (?:straight |consecutive |successive )?(?:day|week|month|year))",
    re.I,
)
_MULTIPLE = re.compile(rf"\b{any_of(_MULTIPLES)}\b", re.I)


def with_figures_beside(sentence: str) -> str:
    """A page's sentence, with each share's figure in brackets after it."""
    for found, figure in _shares(sentence):
        sentence = f"{sentence[: found.end()]} ({figure}){sentence[found.end() :]}"
    return sentence


def with_figures_instead(statement: str, page: str) -> str:
    """A statement, with a rough figure for each share that the page does not put in these words."""
    for found, figure in _shares(statement):
        if found[0].casefold() not in page.casefold() and figure.endswith("%"):
            rough = "about" if found[0].isascii() else "약"
            statement = f"{statement[: found.start()]}{rough} {figure}{statement[found.end() :]}"
    return statement


def _shares(text: str) -> list[tuple[re.Match[str], str]]:
    """The last first, so that a change leaves the others in their places."""
    return sorted(_find(text), key=lambda share: -share[0].start())


def _find(text: str) -> Iterator[tuple[re.Match[str], str]]:
    for found in (match for ratio in _RATIOS for match in ratio.finditer(text)):
        some, whole = _value(found["some"]), _value(found["of"])
        if 0 < some < whole:
            yield found, f"{100 * some / whole:.3g}%"
    yield from ((found, "50%") for found in phrases("shares", "half").finditer(text))
    yield from ((m, str(_ORDINALS[m[0].lower()])) for m in _ORDINAL.finditer(text))
    yield from ((m, f"{_MULTIPLES[m[0].lower()]} times") for m in _MULTIPLE.finditer(text))


def _value(word: str) -> int:
    return int(word) if word.isdigit() else (_NUMBERS | _PARTS).get(word.lower(), 1)
