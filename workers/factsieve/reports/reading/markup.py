"""Takes inline markup out of a report, and keeps the way back to the text as it was written."""

import html
import re
from bisect import bisect_right

from factsieve.text.fold import fold
from factsieve_schemas import Span

_INLINE_TAGS = "a|b|i|u|p|em|strong|span|font|mark|code|small|sup|sub|div|center|details|summary|li"
# Every branch begins with a fixed character, so that the scan skips from one to the next.
_MARKUP = re.compile(
    "|".join(
        [
            r":(?P<kept>//[^\s*`<>|]++)",
            r"\*(?:\*++|(?=\S)|(?<=[^\s>]\*))",
            r"_(?:(?<!\w_)_*+|_*+(?![A-Za-z0-9가-힣]))",
            r"`(?<!``)(?!``)`?",
            r"~~(?!~)(?<!~~~)[^~\n|]{1,200}+~~",
            r"<!--(?:[^-<]|-(?!->))*+-->",
            rf"</?(?:{_INLINE_TAGS})(?: [^<>\n]{{0,200}}+)?>",
            r"<(?P<gap>[bB][rR]) ?/?>",
            r"&(?P<entity>#?\w{2,8};)",
            r"\\(?=[!-/:-@\[\]^_`~])",
            r">(?<![^\n ]>)(?:(?<![^\n]>)|(?<=\n  >)|(?<=\n   >))[> ]{0,12}",
            r"\r(?P<newline>(?!\n))?",
        ]
    )
)
_WHOLLY_FENCED = re.compile(r"\s*(?P<fence>`{3,})(?:markdown|md)[ \t]*\r?\n")


class PlainText:
    """A report without stars, backticks, struck-out words, comments and quote marks."""

    def __init__(self, original: str) -> None:
        self.original = original
        self._folded = fold(original)
        self._starts: list[int] = [0]
        self._shifts: list[int] = [0]
        self.text = _MARKUP.sub(self._replace, _unfenced(self._folded.text))

    def _replace(self, match: re.Match[str]) -> str:
        if match.lastgroup == "kept":
            return match[0]
        plain = {"gap": " ", "newline": "\n"}.get(match.lastgroup or "", "")
        if match.lastgroup == "entity":
            plain = fold(html.unescape(match[0])).text
        self._shifts.append(self._shifts[-1] + len(match[0]) - len(plain))
        self._starts.append(match.end() - self._shifts[-1])
        return plain

    def span(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the event."""
        last = self._origin(end - 1) + 1
        first = self._origin(start) if end > start else last
        return Span.of("/text", self.original, *self._folded.span(first, last))

    def _origin(self, offset: int) -> int:
        return offset + self._shifts[bisect_right(self._starts, offset) - 1]


def _unfenced(text: str) -> str:
    """Agents often hand over a whole report inside a ```markdown fence."""
    if (fence := _WHOLLY_FENCED.match(text)) is None:
        return text
    body = text[fence.end() :].rstrip().removesuffix(fence["fence"])
    return ("\n" * fence.end() + body).ljust(len(text))
