"""Examples from the public sets, whose rows have `evidence`, a `text` and a `label`."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from factsieve.grounding.evidence.search import Index, covering
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.judge import prompt
from factsieve.text.document import Document, Sentence
from factsieve.text.traced import Range
from training.examples import Example, Labelled, Lessons, share_of

type Row = dict[str, Any]

_TRAINED_ON = 0.5  # of the sources of a set that is also measured on
_WORDS_A_PASSAGE, _FEWEST_PASSAGES = 6, 2
_WRITTEN = ("news", "ectsum", "sales_email")  # The rest of SummEdits is talk and abstracts.
_FOUND = 0.55  # A backed sentence is used only if the search finds this share of its words.


def read_rows(path: Path) -> list[Row]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return list(map(json.loads, lines))


def is_trained_on(row: Row, documents: list[Row]) -> bool:
    """The fixed split of a set that has span labels. The other rows are for measuring."""
    return share_of(row["group"]) < _TRAINED_ON or any(
        document.get("group") == row["group"] for document in documents
    )


def three_way(rows: list[Row]) -> Lessons:
    """Short pairs that tell a contradiction from an absence."""
    return {row["id"]: partial(_three_way, row) for row in rows}


def spanned(rows: list[Row]) -> Lessons:
    """Whole responses with their unbacked spans. One with any is drawn three times as often."""
    return {
        f"{row['id']} {copy}": partial(_stretch, row, [(a, b) for a, b in row["spans"]])
        for row in rows
        for copy in range(3 if row["spans"] else 1)
    }


def edited(rows: list[Row]) -> Lessons:
    """Summaries beside the sound one that they were made from, so that the edit is the fault."""
    return {
        row["id"]: partial(_stretch, row, [*_edits(row["original"], row["text"])])
        if row["label"] != "supported"
        else partial(_stretch, row, [])
        for row in rows
        if row["domain"] in _WRITTEN
    }


def _edits(before: str, after: str) -> Iterator[Range]:
    words = after.split(" ")
    changes = SequenceMatcher(None, before.split(" "), words).get_opcodes()
    if places := [(start, end) for tag, _, _, start, end in changes if tag != "equal"]:
        yield len(" ".join(words[: places[0][0]])), len(" ".join(words[: places[-1][1] + 1]))


def _three_way(row: Row, random: Random) -> Example:
    claim, whole = Analysed(row["text"]), (0, len(row["text"]))
    labelled = Labelled(whole, () if row["label"] == "supported" else (whole,))
    passages = _passages(row, [claim], 3)
    premise = prompt.premise(passages, [claim], Analysed(""))
    return Example(premise, claim.text, (labelled,), (row["nli"],))


def _stretch(row: Row, spans: list[Range], random: Random) -> Example:
    """One or two sentences of a response, more often than not around a fault."""
    sentences = [s for s in Document(row["text"]).sentences if s.kind in ("prose", "item")]
    faults = [_faults(sentence, spans) for sentence in sentences]
    faulty = [number for number, found in enumerate(faults) if found]
    at = random.choice(faulty if faulty and random.random() < 0.7 else range(len(sentences) or 1))
    numbers = sorted({at, max(at - random.randint(0, 1), 0)})[: len(sentences)]
    claims = [Analysed(sentences[number].text) for number in numbers]
    passages = _passages(row, claims, _FEWEST_PASSAGES)
    index, text, labelled = Index(passages), row["question"] or "", []
    for number, claim in zip(numbers, claims, strict=True):
        start = len(text := f"{prompt.ended(text)} " if text else "")
        text += claim.text
        found = index.matches(claim).any(axis=1)
        if faults[number] or not found.size or found.mean() >= _FOUND or row["task"] == "data2txt":
            places = tuple((start + a, start + b) for a, b in faults[number])
            labelled.append(Labelled((start, len(text)), places))
    premise = prompt.premise(passages, claims, Analysed(row["question"] or ""))
    return Example(premise, text, tuple(labelled))


def _faults(sentence: Sentence, spans: list[Range]) -> list[Range]:
    found = defaultdict[Range, list[int]](list)
    for word in sentence.words:
        start, end = sentence.span(word.start, word.end)
        for span in spans:
            if span[0] < end and start < span[1]:
                found[span] += word.start, word.end
    return [(places[0], places[-1]) for places in found.values()]


def _passages(row: Row, claims: list[Analysed], fewest: int) -> list[Analysed]:
    every = [
        Analysed(s.standalone[:500]) for text in row["evidence"] for s in Document(text).sentences
    ]
    index, chosen = Index(every), set[int]()
    for claim in claims:
        count = fewest + len(claim.words) // _WORDS_A_PASSAGE
        chosen.update(
            islice(covering(index.matches(claim)), count * (1 + (row["task"] == "data2txt")))
        )
    return [every[number] for number in sorted(chosen)]
