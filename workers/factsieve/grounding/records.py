"""Reads JSON evidence, such as a tool's result, field by field."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from factsieve.grounding.lexicon import listed
from factsieve.grounding.statement import Statement, Token

_WORD = re.compile(r"[A-Z]?[a-z]+(?:Fi)?|[A-Z]+(?![a-z])|[^\W_]+")
_NAMING = ("name", "title", "label", "product", "item", "sku", "code", "id")
_FLAGS = {
    "true": True,
    "yes": True,
    "false": False,
    "no": False,
    "null": None,
    "n/a": None,
    "": None,
}
_SHORT_MINUTES = re.compile(r"\b[0-9]{1,2}:(?=0\b)")
_PROSE_WORDS = 12


@dataclass(frozen=True)
class Field:
    """A value and where it stands. `owner` names its record, if that is one of a list."""

    owner: str
    parent: str
    name: str
    value: str | bool | None

    @cached_property
    def terms(self) -> list[Token]:
        return Statement(self.name).terms

    @property
    def is_title(self) -> bool:
        """Whether it names the whole document."""
        return self.name in ("name", "title") and not (self.owner or self.parent or self.is_prose)

    @property
    def is_prose(self) -> bool:
        return isinstance(self.value, str) and len(self.value.split()) > _PROSE_WORDS

    @property
    def text(self) -> str:
        spelt = {True: "yes", False: "no", None: "unknown"}
        value = self.value if isinstance(self.value, str) else spelt[self.value]
        name, _, unit = self.name.rpartition(" ")
        if name and value[-1:].isdigit() and unit in listed("key_units"):
            value = f"{value} {unit}"
        else:
            name = self.name
        return f"{' '.join(filter(None, (self.owner, self.parent, name)))}: {value}"


def read_fields(text: str) -> list[Field] | None:
    """The fields of a JSON object or list, or None if the text is neither."""
    body = text.strip().removeprefix("```json").strip("`").strip()
    if not body.startswith(("{", "[")):
        return None
    try:
        document = json.loads(body, parse_float=str, parse_int=str, parse_constant=str)
        return list(_fields(document, "", "", ""))
    except ValueError, RecursionError:
        return None


def _fields(value: Any, owner: str, parent: str, name: str) -> Iterator[Field]:
    if isinstance(value, dict):
        for key, words in _names(list(value)).items():
            yield from _fields(value[key], owner, name, words)
    elif isinstance(value, list):
        if not value:
            yield Field(owner, parent, name, False)
        for member in value:
            yield from _fields(member, _title(member) or owner, parent, name)
    elif isinstance(value, str):
        text = _SHORT_MINUTES.sub(r"\g<0>0", value)
        yield Field(owner, parent, name, _FLAGS.get(text.lower(), text))
    else:
        yield Field(owner, parent, name, value)


def _names(keys: list[str]) -> dict[str, str]:
    """Keys as words, less a prefix that several share, as in `shipExpress` and `shipAbroad`."""
    words = {key: [word.lower() for word in _WORD.findall(key)] for key in keys}
    shared = Counter(parts[0] for parts in words.values() if len(parts) > 1)
    return {
        key: " ".join(parts[1:] if len(parts) > 1 and shared[parts[0]] > 2 else parts)
        for key, parts in words.items()
    }


def _title(record: Any) -> str:
    if not isinstance(record, dict):
        return ""
    short = {
        key.lower(): value
        for key, value in record.items()
        if isinstance(value, str) and len(value.split()) < _PROSE_WORDS
    }
    return next((short[key] for word in _NAMING for key in short if key.endswith(word)), "")
