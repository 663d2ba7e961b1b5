"""Keeps users' text from acting on the terminal."""

import re

_REORDERING = (*range(0x202A, 0x202F), *range(0x2066, 0x206A), 0x2028, 0x2029)
_SAFE = {
    **{code: 0x2400 + code for code in range(0x20) if code != 0x0A},
    **dict.fromkeys((*range(0x7F, 0xA0), *range(0xD800, 0xE000), *_REORDERING), 0xFFFD),
    0x09: 0x20,
    0x0D: 0x20,
}


def printable(text: str) -> str:
    """The text with each control character shown as one visible one, so offsets still hold."""
    return text.translate(_SAFE)


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


_RAW_IN_JSON = re.compile(f"[\x7f-\x9f{''.join(map(chr, _REORDERING))}]")


def printable_json(text: str) -> str:
    """The same JSON, with the controls and line separators that JSON allows written as escapes."""
    return _RAW_IN_JSON.sub(lambda match: f"\\u{ord(match[0]):04x}", text)
