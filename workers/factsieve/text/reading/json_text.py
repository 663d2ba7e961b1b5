"""Reads JSON where it stands in a text, with the place of every value.

It also takes what tools really hand over: Python's spelling of a dict, and a result cut short.
"""

import re
from dataclasses import dataclass

from factsieve.text.traced import Change, Traced

OPENING = r"""\{(?=\s*+["'])|\[(?=\s*+(?:["']|\[?\s*+\{\s*+["']))"""

_TOKEN = re.compile(
    r"""\s*+(?:(?P<open>[{\[])|(?P<close>[}\]])|(?P<comma>,)"""
    r"""|(?P<string>"(?:[^"\\]++|\\.)*+(?:"|\\?\Z)|'(?:[^'\\\n]++|\\.)*+(?:'|\\?\Z))(?P<key>\s*+:)?"""
    r"|(?P<plain>-?[0-9][0-9.eE+-]*+|true|false|null|True|False|None|NaN|\.\.\.|…))",
    re.DOTALL,
)
_ESCAPE = re.compile(
    r"\\(?:u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|.)", re.DOTALL
)
_CONTROLS = {"n": "\n", "t": " ", "r": "", "b": "", "f": ""}


@dataclass(slots=True, eq=False)
class Node:
    """A value. An object or a list has `members`, and a string's range leaves out its quotes."""

    key: str
    start: int
    end: int
    members: list[Node] | None = None
    is_list: bool = False
    is_string: bool = False


def parse(text: str, start: int, end: int) -> tuple[Node | None, int]:
    """The object or list that opens at `start`, if it is one, and how far the text was read."""
    top = Node("", start, start, [], is_list=True)
    open_nodes, key, at, awaits_comma = [top], None, start, False
    while token := _TOKEN.match(text, at, end):
        kind, inner, at = token.lastgroup, open_nodes[-1], token.end()
        if kind == "close":
            open_nodes.pop().end = at
            if len(open_nodes) == 1:
                return inner, at
        elif kind != "comma":
            wants_key = not inner.is_list and key is None
            if awaits_comma or (wants_key != (kind == "key") and at < end):
                return None, at
            if kind == "key":
                key = decoded(Traced(token["string"][1:-1])).text
            elif not wants_key and inner.members is not None:
                inner.members.append(node := _node(token, key or ""))
                open_nodes += [node] if kind == "open" else []
                key = None
        awaits_comma = kind in ("close", "string", "plain")
    if len(open_nodes) < 2 or end - at > 8 or not open_nodes[1].members:
        return None, at
    open_nodes[1].end = end
    return open_nodes[1], end


def _node(token: re.Match[str], key: str) -> Node:
    start, end = token.span(token.lastgroup or 0)
    if token["open"]:
        return Node(key, start, end, [], is_list=token["open"] == "[")
    if string := token["string"]:
        is_closed = len(string) > 1 and string[-1] == string[0]
        return Node(key, start + 1, end - is_closed, is_string=True)
    return Node(key, start, end)


def decoded(string: Traced) -> Traced:
    """The inside of a string, without its escapes."""
    return string.changed(map(_unescaped, _ESCAPE.finditer(string.text)))


def _unescaped(escape: re.Match[str]) -> Change:
    if len(escape[0]) == 2:
        return *escape.span(), _CONTROLS.get(escape[0][1], escape[0][1])
    return *escape.span(), bytes.fromhex(escape[0].replace("\\u", "")).decode("utf-16be", "replace")
