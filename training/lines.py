"""Reads the claims of `training/claims`, whose format `docs/training.md` gives."""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from factsieve.grounding.evidence.search import Index
from factsieve.grounding.evidence.terms import Analysed
from factsieve.text.fold import fold
from factsieve.text.traced import Range
from training.examples import share_of

CLAIMS = Path(__file__).parent / "claims"

_HELD_OUT = 0.05
_CONTINUED = "^"
_PASSAGE = re.compile(r"[0-9]+> (.*)")
_LINE = re.compile(r"(?P<sources>[0-9][0-9, ]*)\| (?:(?P<question>.*?) => )?(?P<text>.*)")
_SLOT = re.compile(r"\{([^{}|]*)\|([^{}|]*)\}")


@dataclass(frozen=True)
class Line:
    """`parts` are fixed text, a slot's true choice, its false one, fixed text, and so on."""

    sources: tuple[int, ...]
    question: str
    parts: tuple[str, ...]
    follows: bool = False
    """It continues the answer of the line before it, and has that line's question."""

    @property
    def slots(self) -> range:
        return range(len(self.parts) // 3)

    def written(self, false: Collection[int] = ()) -> tuple[str, list[Range]]:
        """The claim with these slots false, and their places. A word left out has no one place."""
        text, faults = self.parts[0], []
        for slot in self.slots:
            choice = self.parts[3 * slot + (2 if slot in false else 1)]
            if slot in false:
                faults.append((len(text), len(text) + len(choice)))
            text += choice + self.parts[3 * slot + 3]
        return text, [(a, b) if text[a:b].strip() else (0, len(text)) for a, b in faults]


@dataclass
class Annotated:
    """A document, and the lines that were written on it."""

    name: str
    passages: list[Analysed] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    @property
    def is_held_out(self) -> bool:
        return share_of(self.name) < _HELD_OUT

    @cached_property
    def answers(self) -> list[list[Line]]:
        """Each line, with those that continue it."""
        found: list[list[Line]] = []
        for line in self.lines:
            found += [] if line.follows else [[]]
            found[-1].append(line)
        return found

    @property
    def has_whole_answers(self) -> bool:
        return len(self.answers) < len(self.lines)

    @cached_property
    def index(self) -> Index:
        return Index(self.passages)


def read_claims(documents: Path | None, folder: Path = CLAIMS) -> list[Annotated]:
    """The documents that have lines. Without `documents`, only those that stand in the files."""
    rows = map(json.loads, documents.read_text("utf-8").splitlines() if documents else ())
    found = {
        row["id"]: Annotated(row["id"], [Analysed(fold(text).text) for text in row["sentences"]])
        for row in rows
    }
    for path in sorted(folder.glob("*.txt")):
        for number, text in enumerate(fold(path.read_text("utf-8")).text.splitlines(), 1):
            if text.startswith("# "):
                name = text.split()[1]
                document = found.setdefault(name, Annotated(name))
            elif passage := _PASSAGE.fullmatch(text):
                document.passages.append(Analysed(passage[1]))
            elif text.strip():
                line = _line(text)
                if not line or 0 < len(document.passages) <= max(line.sources, default=0):
                    raise ValueError(f"{path}:{number}: not a claim on {name}")
                if line.question == _CONTINUED:
                    line = replace(line, question=document.lines[-1].question, follows=True)
                document.lines.append(line)
    return [document for document in found.values() if document.passages and document.lines]


def _line(text: str) -> Line | None:
    if not (match := _LINE.fullmatch(text)):
        return None
    numbers = map(int, re.findall("[0-9]+", match["sources"]))
    parts = tuple(_SLOT.split(match["text"]))
    if any(re.search(r"\{[^{}]*\|", part) for part in parts) or parts[1::3] == parts[2::3] != ():
        return None
    return Line(tuple(number - 1 for number in numbers if number), match["question"] or "", parts)
