"""Reads LaTeX and raised characters as plain text: `250 kg`, `10^5`, `m²`."""

import re
from collections.abc import Iterator

from factsieve.text.traced import Change

FORMULA = (
    r"\$(?:\$(?P<display>(?:\\.|[^$\n]|\n(?!\n)){1,600}+)\$\$"
    r"|(?<![A-Za-z0-9\\]\$)(?P<inline>(?!\s)(?:\\.|[^$\n\\|`]){1,300}+)(?<!\s)\$(?![A-Za-z0-9{(]))"
    r"|\\[(\[](?P<bracketed>(?:[^\\\n]|\n(?!\n)|\\[^()\[\]]){1,600}+)\\[)\]]"
)
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"

_LOWERED = str.maketrans(RAISED + "–", "0123456789+--")
_IS_MATHS = re.compile(r"[\\^=]|_\{")
_IS_ONE_TERM = re.compile(r"[-+]?[\w.,]*\w%?")
_TOKEN = re.compile(
    r"(?P<degree>\^\{?\\circ\}?)|(?:(?<=m)|(?<=m\}))\^(?P<squared>[23]|\{[23]\})(?![0-9])"
    r"|(?P<over>\}\{)|\\(?P<command>[A-Za-z]+|.)|[{}]|(?P<space>[~\n&])"
)
_SIGNS = {
    "times": "×", "cdot": "·", "div": "÷", "pm": "±", "approx": "≈", "sim": "~", "le": "≤",
    "leq": "≤", "ge": "≥", "geq": "≥", "ne": "≠", "neq": "≠", "lt": "<", "gt": ">", "to": "→",
    "rightarrow": "→", "infty": "∞", "degree": "°", "circ": "°", "mu": "μ", "Omega": "Ω",
    "pi": "π", "Delta": "Δ", "sqrt": "√", ",": " ", ";": " ", ":": " ", "quad": " ", "qquad": " ",
    "\\": " ", "!": "",
}  # fmt: skip
_STYLE = re.compile(r"text\w*|math\w+|[dt]?frac|left|right|boxed|operatorname|displaystyle|rm|bf")
_BASE = re.compile(r"(?<![\w.,])(?:10|2|[a-z])$")
_SQUARED_UNIT = re.compile(r"(?<![A-Za-z])(?:[kcmμ]?m|ft|in|mi|yd|s)$")
_MARKS = re.compile(r"\[?\^?([0-9]{1,3}(?: ?[-,] ?[0-9]{1,3}){0,9})[\])]?")


def is_formula(match: re.Match[str]) -> bool:
    """Tells `$250\\,kg$` from the text between two prices, and `\\[x^2\\]` from `\\[1\\]`."""
    body = match[match.lastgroup or 0]
    if match.lastgroup == "inline":
        return bool(_IS_MATHS.search(body) or _IS_ONE_TERM.fullmatch(body))
    return not match[0].startswith("\\[") or bool(_IS_MATHS.search(body))


def formula_changes(match: re.Match[str]) -> Iterator[Change]:
    """What makes plain text of a formula. Its digits stay where they are."""
    start, end = match.span(match.lastgroup or 0)
    yield match.start(), start, ""
    for token in _TOKEN.finditer(match.string, start, end):
        yield *token.span(), _plain(token)
    yield end, match.end(), ""


def _plain(token: re.Match[str]) -> str:
    if token["squared"]:
        return RAISED[int(token["squared"].strip("{}"))]
    if (command := token["command"]) is not None:
        return _SIGNS.get(command, "" if _STYLE.fullmatch(command) else command)
    return {"degree": "°", "over": "/", "space": " "}.get(token.lastgroup or "", "")


def raised(before: str, characters: str) -> str:
    """What raised characters mean after some text: an exponent, a unit's power or a footnote."""
    plain = characters.translate(_LOWERED).strip()
    if plain in ("2", "3") and _SQUARED_UNIT.search(before):
        return RAISED[int(plain)]
    if re.fullmatch(r"-[0-9]{1,3}", plain) or (
        re.fullmatch(r"\+?[0-9]{1,3}|[nx]", plain) and _BASE.search(before)
    ):
        return f"^{plain}"
    if marks := _MARKS.fullmatch(plain):
        return f"[^{marks[1]}]"
    return "" if re.fullmatch(r"[a-z†‡]|\*+|TM|®", plain) else plain
