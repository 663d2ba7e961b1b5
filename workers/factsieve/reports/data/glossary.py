"""What the words of a header mean, by `config/reports/measures.yaml`."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from factsieve.packaged import packaged
from factsieve.text.wordlists import Lexicon, words

type Kind = Literal["flow", "level", "rate", "change", "share"]

_WORD = re.compile(r"[가-힣]+|[^\W가-힣_]+")


@dataclass(frozen=True, slots=True)
class Gloss:
    """A header's meanings in the order written, and its words that have none."""

    meanings: tuple[str, ...]
    qualifiers: tuple[int, ...]
    """Their places in the list of qualifiers."""
    own: tuple[str, ...]
    is_rate: bool


def glossary() -> Any:
    return packaged("reports/measures.yaml")


@cache
def _lexicon() -> Lexicon[str | int]:
    lists: dict[str | int, list[str]] = {
        name: meaning["words"] for name, meaning in glossary()["meanings"].items()
    }
    return Lexicon(lists | dict(enumerate(glossary()["qualifiers"])))


@cache
def listed(*path: str) -> re.Pattern[str]:
    """A pattern for one list of the glossary."""
    entries = glossary()
    for name in path:
        entries = entries[name]
    return words(entries)


def gloss(title: str, is_percent: bool) -> Gloss:
    text = title.lower()
    meanings: list[str] = []
    qualifiers: list[int] = []
    own: list[str] = []
    rest = text
    for start, end, kind in _lexicon().scan(text, 0, len(text)):
        rest = rest[:start] + " " * (end - start) + rest[end:]
        if isinstance(kind, int):
            qualifiers.append(kind)
        elif not is_percent and (plain := glossary()["meanings"][kind].get("plain")):
            meanings.append(plain)
            own.append(text[start:end])
        else:
            meanings.append(kind)
    own += (word for word in _WORD.findall(rest) if not listed("fillers").fullmatch(word))
    own = [word for word in own if len(word) > 1] or ([] if meanings else [text])
    is_rate = listed("rates").search(text) is not None
    return Gloss(tuple(dict.fromkeys(meanings)), tuple(qualifiers), tuple(own), is_rate)


def kind_of(header: Gloss, is_percent: bool) -> Kind:
    """How a column adds up. The last meaning is the head of its phrase, as in "sales growth"."""
    kinds: list[Kind] = [glossary()["meanings"][name]["kind"] for name in header.meanings]
    if kinds and kinds[-1] in ("change", "share"):
        return kinds[-1]
    return "rate" if is_percent or header.is_rate else kinds[-1] if kinds else "flow"


def nouns_for(header: str) -> list[str]:
    """What a sentence may call the values of a column of names or groups."""
    text = header.lower().strip()
    lines = (line for line in glossary()["nouns"] if _line(tuple(line)).search(text))
    own = re.sub(r"[ _]?(?:name|명|이름)$", "", text)
    plural = f"{own[:-1]}(?:y|ies)" if own.endswith("y") else f"{own}(?:e?s)?"
    spelt = [plural if own.isascii() else own] if own[1:] and own.replace(" ", "").isalpha() else []
    return [*(word for line in lines for word in line), *spelt]


@cache
def _line(entries: tuple[str, ...]) -> re.Pattern[str]:
    return words(entries)
