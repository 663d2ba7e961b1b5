"""Takes inline markup out of a text, and gives HTML's structure the shape of Markdown's."""

import html
import re

from factsieve.text.fold import fold
from factsieve.text.reading import json_text
from factsieve.text.reading.formulas import FORMULA, RAISED, formula_changes, is_formula, raised
from factsieve.text.traced import Range, Traced, Writer

_INLINE_TAGS = "a|b|i|u|em|strong|span|font|mark|small|sub|ins|abbr|time|q|img|tbody|thead|tfoot"
_BLOCK_TAGS = (
    "p|div|center|details|summary|section|article|main|header|footer|nav|aside|blockquote|figure"
    "|figcaption|html|body|head|meta|link|hr|dl|dt|dd|ul|ol|li|h[1-6]|title|br|table"
)
_ATTRIBUTES = r"(?:\s[^<>]{0,1000}+)?/?>"
_IN_ANY_TEXT = re.compile(
    "|".join([r"\r(?P<newline>(?!\n))?", *(f"{character}[{RAISED}]*+" for character in RAISED)])
)
# Every branch begins with a fixed character, so that the scan skips from one to the next.
_MARKUP = re.compile(
    "|".join(
        [
            r":(?P<kept>//[^\s*`<>|]++)",
            r"\n(?<=\S\n)(?P<underline>(?:~{4,}+|\^{4,}+|\.{4,}+)(?=\r?\n\r?\n))",
            r"\*(?P<stars>\**+)",
            r"_(?<!\w_)(?P<underscores>_*+)|_(?P<closing>_*+)(?![A-Za-z0-9])",
            r"`(?P<ticks>`*+)|~(?P<tildes>~~++)",
            r"~~(?<![0-9~]~~)(?P<struck>(?!\s)[^~\n|]{1,500}+(?<!\s)~~ ?)",
            r"<(?:(?P<comment>!--(?:[^-<]|-(?!->))*+-->|![dD][^<>]{0,200}+>)"
            r"|(?P<crossed>span) [^<>]{0,200}?line-through[^<>]{0,200}+>"
            rf"|(?P<element>(?i:del|s|strike|script|style|sup|pre|code|kbd|tt)){_ATTRIBUTES}"
            rf"|/?(?P<inline_tag>(?i:{_INLINE_TAGS}|code)){_ATTRIBUTES}"
            rf"|/?(?P<tag>(?i:{_BLOCK_TAGS})){_ATTRIBUTES}\s*+)",
            r"&(?P<entity>#?\w{2,8};)",
            r"\\u(?P<unicode>[0-9a-fA-F]{4}(?:\\u[0-9a-fA-F]{4})++|[a-dA-D][0-9a-fA-F]{3})",
            "\u0336(?P<stroke>)",
            FORMULA,
            r"\\(?P<escaped>[!-/:-@\[\]^_`~])",
            r">(?<![^\n ]>)(?:(?<![^\n]>)|(?<=\n  >)|(?<=\n   >))(?P<quote>(?![0-9=])[> ]{0,12})",
            _IN_ANY_TEXT.pattern,
            json_text.OPENING,
        ]
    )
)
_WHOLLY_FENCED = re.compile(r"\s*(?P<fence>`{3,})(?:markdown|md)[ \t]*\r?\n")
_BEFORE_FENCE = re.compile(r"(?:^|\n)[ \t]*(?:(?:[-*+]|[0-9]{1,3}[.)]) +)?$")
_FENCE_LABEL = re.compile(r"[^`\n]*+\n")
_BEFORE_JSON = re.compile(r"(?:^|[\n:=>}\]])[ \t]*$")
_AFTER_JSON = re.compile(r"[ \t,.]*+(?:[\r\n<{]|$)")
_FENCE_LINE = re.compile(r"^ {0,3}```(?P<blank>[ \t\r]*+(?=\n[ \t\r]*+\n))?", re.MULTILINE)
_TABLE_TAG = re.compile(r"<table|</t[dhr]>", re.IGNORECASE)
_DUNDER = re.compile(r"__[a-z][a-z0-9_]*__")
_ANY_TAG = re.compile(r"</?[A-Za-z][^<>]{0,1000}+>|&#?\w{2,8};")
_REACH = 400


def plain_text(original: Traced, *, has_markup: bool) -> tuple[Traced, list[Range]]:
    """The text without inline markup, and the ranges of it that are JSON. Code stays as it is."""
    scanner = _Scanner(fold(original))
    return scanner.read(_MARKUP if has_markup else _IN_ANY_TEXT), scanner.json


class _Scanner:
    def __init__(self, source: Traced) -> None:
        self.json: list[Range] = []
        self._text, self._writer = source.text, Writer(source)
        self._done = 0
        self._closer = -1
        self._no_json_before = 0
        self._unclosed: set[str] = set()
        self._lists: list[int | None] = []
        self._in_table = False
        self._start, self._end = 0, len(self._text)
        if fence := _WHOLLY_FENCED.match(self._text):  # Agents often hand over a whole text so.
            self._start = self._done = fence.end()
            self._end = max(len(self._text.rstrip().removesuffix(fence["fence"])), self._start)

    def read(self, markup: re.Pattern[str]) -> Traced:
        at = self._reopen() if markup is _MARKUP else self._start
        while match := markup.search(self._text, at, self._end):
            at = self._take(match) or match.end()
        self._writer.copy(self._done, self._end)
        return self._writer.done()

    def _reopen(self) -> int:
        """Opens the fence or the table that a chunk begins inside of, and says where to go on."""
        text, start = self._text, self._start
        fence = _FENCE_LINE.search(text, start, self._end)
        if (
            fence
            and fence["blank"] is not None
            and not text[start : fence.start()].endswith((":\n", "\n\n"))
        ):
            self._writer.add("```\n")
            return fence.end()
        if (tag := _TABLE_TAG.search(text, start, start + 2000)) and tag[0].lower() != "<table":
            self._writer.add("<table>")
            self._in_table = True
        return start

    def _put(self, start: int, end: int, text: str = "") -> int:
        self._writer.copy(self._done, start)
        self._writer.put(text, start, end)
        self._done = end
        return end

    def _before(self, at: int, reach: int = 24) -> str:
        return self._text[max(at - reach, self._start) : at]

    def _take(self, match: re.Match[str]) -> int | None:
        """Deals with one match, and says where to go on if that is not at its end."""
        start, end = match.span()
        match match.lastgroup:
            case "kept":
                return None
            case "stars" | "underscores" | "closing":
                return self._emphasis(match)
            case "ticks" | "tildes":
                return self._code(match)
            case "underline":  # Of a title in reStructuredText.
                return self._put(start + 1, end, "---")
            case "unicode":
                return self._put(start, end, json_text.decoded(Traced(match[0])).text)
            case "stroke":
                return self._put(max(start - 1, self._done), end)
            case "element" | "crossed":
                return self._element(match)
            case "tag":
                return self._put(start, end, self._layout(match))
            case "entity":
                return self._put(start, end, fold(html.unescape(match[0])).text)
            case "display" | "inline" | "bracketed":
                return self._formula(match)
            case "escaped":
                self._put(start, start + 1)
                return None
            case "newline":
                return self._put(start, end, "\n")
        if match[0][0] in RAISED:
            return self._put(start, end, raised(self._before(start), match[0]))
        return self._json(start) if match[0][0] in "{[" else self._put(start, end)

    def _emphasis(self, match: re.Match[str]) -> int | None:
        """Stars and underscores go where they are emphasis, and stay in `2*3` and `_private`."""
        text, (start, end), mark = self._text, match.span(), match[0]
        before, after = text[start - 1 : start], text[end : end + 1]
        if start == self._closer:
            return self._put(start, end)
        if mark.startswith("**"):
            return None if before.isdigit() and after.isdigit() else self._put(start, end)
        if dunder := _DUNDER.match(text, start, start + 80):
            return dunder.end()
        if before.isascii() and (before.isalnum() or before == "%"):
            is_footnote = mark == "*" and not before.isalpha() and after in " \n.,|)"
            return self._put(start, end) if is_footnote else None
        closer = text.find(mark, end, end + _REACH)
        following = text[closer + len(mark) : closer + len(mark) + 1]
        if closer < 0 or after in " \n./" or text[closer - 1] in " /" or "\n" in text[end:closer]:
            return None
        if following.isascii() and following.isalnum():
            return None
        self._closer = closer
        return self._put(start, end)

    def _code(self, match: re.Match[str]) -> int | None:
        text, (start, end), mark = self._text, match.span(), match[0]
        opens_line = len(mark) > 2 and _BEFORE_FENCE.search(self._before(start))
        if opens_line and (label := _FENCE_LABEL.match(text, end, end + _REACH)):
            closing = re.compile(rf"\n[ \t]*+{mark[:40]}{mark[0]}*+[ \t]*+\r?(?=\n|$)")
            found = closing.search(text, label.end() - 1, self._end)
            return found.end() if found else self._end
        close = text.find(mark, end, min(end + 5 * _REACH, self._end))
        if mark[0] == "~" or close < 0 or "\n" in text[end:close]:
            return None if len(mark) > 2 else self._put(start, end)
        self._put(start, end)
        self._writer.copy(end, close, as_code=True)
        self._done = close + len(mark)
        return self._done

    def _element(self, match: re.Match[str]) -> int | None:
        """An element whose content is no plain prose."""
        name, (start, end) = match[match.lastgroup or 0].lower(), match.span()
        if name in self._unclosed:
            return None
        close = re.compile(f"</{name}>", re.IGNORECASE).search(self._text, end, self._end)
        if close is None:
            self._unclosed.add(name)
            return None
        if name == "sup":
            inside = html.unescape(re.sub("<[^<>]*>", "", self._text[end : close.start()]))
            return self._put(start, close.end(), raised(self._before(start), fold(inside).text))
        if name not in ("pre", "code", "kbd", "tt"):
            return self._put(start, close.end())
        is_block = name == "pre" and not self._in_table
        self._put(start, end, "\n\n```\n" if is_block else "")
        for markup in _ANY_TAG.finditer(self._text, end, close.start()):
            self._writer.copy(self._done, markup.start(), as_code=not is_block)
            self._done = markup.start()
            self._put(*markup.span(), "" if markup[0][0] == "<" else html.unescape(markup[0]))
        self._writer.copy(self._done, close.start(), as_code=not is_block)
        self._done = close.start()
        return self._put(*close.span(), "\n```\n\n" if is_block else "")

    def _layout(self, match: re.Match[str]) -> str:
        """The Markdown for a tag that breaks a line. Tables keep their tags."""
        name, closes = match["tag"].lower(), match[0][1] == "/"
        if name == "table":
            self._in_table = not closes
            return "</table>\n\n" if closes else "\n\n<table>"
        line = self._before(match.start(), _REACH).rpartition("\n")[2]
        if self._in_table or "|" in line:
            return "\n" if "\n" in match[0] and not self._in_table else " "
        if name in ("dt", "dd"):
            return "" if closes else "\n\n" if name == "dt" else "\n    "
        if name in ("ul", "ol", "dl"):
            self._lists = self._lists[:-1] if closes else [*self._lists[-5:], _first(name)]
            return "" if self._lists else "\n\n"
        if name == "li" and not closes:
            number = self._lists[-1] if self._lists else None
            if number is not None:
                self._lists[-1] = number + 1
            indent = "    " * max(len(self._lists) - 1, 0)
            return f"\n{indent}{'-' if number is None else f'{number}.'} "
        if not closes and (name == "title" or name[1:].isdigit()):
            return f"\n\n{'#' * (1 if name == 'title' else int(name[1]))} "
        return "\n" if name == "br" else " " if self._lists else "\n\n"

    def _formula(self, match: re.Match[str]) -> int:
        if not is_formula(match):
            if match[0][0] == "\\":
                self._put(match.start(), match.start() + 1)
            return match.start() + 1 + (match[0][0] == "\\")
        for change in formula_changes(match):
            self._put(*change)
        return match.end()

    def _json(self, start: int) -> int | None:
        """JSON is data where it has lines to itself, or follows a prefix such as `Result:`."""
        if start < self._no_json_before or not _BEFORE_JSON.search(self._before(start)):
            return None
        node, self._no_json_before = json_text.parse(self._text, start, self._end)
        if node is None or not _AFTER_JSON.match(self._text, node.end, self._end):
            return None
        self._put(start, start)
        self.json.append((self._writer.size, self._writer.size + node.end - start))
        return node.end


def _first(list_tag: str) -> int | None:
    return 1 if list_tag == "ol" else None
