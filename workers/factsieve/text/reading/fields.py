"""Makes a sentence of each field of JSON: `key: value`, under the path that leads to it."""

import re
from collections.abc import Callable, Iterator

from factsieve.text.block import Block
from factsieve.text.fold import fold
from factsieve.text.reading import json_text
from factsieve.text.reading.json_text import Node
from factsieve.text.sentence import Cell, Sentence
from factsieve.text.traced import Traced, Writer

_NAMING = ("name", "title", "label", "product", "item", "sku", "code", "id", "이름", "명", "제목")
_PROSE = re.compile(r"(?:\S++\s++){12}|.*?(?:\n|\s.*[.!?。\]]$|[다요][.!]?$)")
_PYTHON = {"True": "true", "False": "false", "None": "null"}
_DEEPEST_PATH = 6
_LONGEST_KEY = 120


class Fields:
    """`read_prose` gives the sentences of a string that is a text of its own."""

    def __init__(
        self, plain: Traced, block: Block, read_prose: Callable[[Traced], list[Sentence]]
    ) -> None:
        self._plain, self._block, self._read_prose = plain, block, read_prose

    def sentences(self) -> Iterator[Sentence]:
        root = json_text.parse(self._plain.text, self._block.start, self._block.end)[0]
        pending: list[tuple[Node, tuple[str, ...], str]] = [(root, (), "")] if root else []
        while pending:
            node, path, key = pending.pop()
            members = node.members
            if members is None or (node.is_list and all(map(self._is_plain, members))):
                yield from self._leaf(node, path, key[:_LONGEST_KEY])
            elif node.is_list:
                pending += [(member, path, key) for member in reversed(members)]
            else:
                path = (*path, key)[-_DEEPEST_PATH:] if key else path
                name = self._naming(members)
                named = (*path, self._value(name).text) if name else path
                pending += [(one, path if one is name else named, one.key) for one in members[::-1]]

    def _value(self, node: Node) -> Traced:
        value = self._plain.part(node.start, node.end)
        if node.is_string:
            return fold(json_text.decoded(value))
        return value.changed([(0, len(value.text), _PYTHON.get(value.text, value.text))])

    def _is_plain(self, node: Node) -> bool:
        return node.members is None and not (
            node.is_string and _PROSE.match(self._value(node).text[:2000])
        )

    def _naming(self, members: list[Node]) -> Node | None:
        """The field that tells a record from its neighbours."""
        for word in _NAMING:
            for node in members:
                is_so_called = node.key.lower().endswith(word) and not node.key.endswith("valid")
                is_value = node.is_string or self._plain.text[node.start].isdigit()
                if is_so_called and is_value and node.start < node.end and self._is_plain(node):
                    return node
        return None

    def _leaf(self, node: Node, path: tuple[str, ...], key: str) -> Iterator[Sentence]:
        if node.members is None and not self._is_plain(node):
            for sentence in self._read_prose(self._value(node)):
                sentence.path, sentence.block = (*path, key, *sentence.path), self._block
                yield sentence
            return
        writer, cells = Writer(Traced(self._plain.original)), list[Cell]()
        writer.add(f"{key}: " if key else "")
        for member in [node] if node.members is None else node.members:
            if value := self._value(member).text:
                writer.add(", " if cells else "")
                cells.append(Cell(writer.size, writer.size + len(value), key))
                writer.take(self._value(member))
        if not cells:
            writer.put("[]" if node.is_list else '""', *self._plain.span(node.start, node.end))
        yield Sentence("field", writer.done(), self._block, path=path, cells=tuple(cells))
