"""Labelled grounding sets, and models that remember their results.

A set is a file of JSON Lines: `text`, `evidence[]`, `question`, `label`, `task`, the `group` that
rows with one source share, and, where they are known, the `spans` of `text` that are not backed.
"""

import json
import sqlite3
import zlib

import numpy as np

from factsieve.models import Models

FOLDS = 5


def read_rows(path):
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def as_event(row):
    evidence = [{"chunk_id": f"passage {n}", "text": t} for n, t in enumerate(row["evidence"], 1)]
    fields = {name: row[name] for name in ("id", "text", "question")}
    return fields | {"kind": "answer", "evidence": evidence}


def is_ungrounded(row):
    return row["label"] not in ("supported", "entailment")


def fold_of(row):
    """Rows with one source are in one fold."""
    return zlib.crc32(row["group"].encode()) % FOLDS


class Remembering(Models):
    """Keeps each result in a file, so that a refit or a second run costs no passes."""

    def __init__(self, settings, path):
        super().__init__(settings)
        self._name = f"{settings.models.entailment.name} {settings.models.embedding.name}"
        self._file = sqlite3.connect(
            path, timeout=60, isolation_level=None, check_same_thread=False
        )
        self._file.execute("pragma synchronous = off")
        self._file.execute("create table if not exists results (input text primary key, output)")

    def entail(self, pairs):
        return self._remembered(super().entail, pairs)

    def embed(self, texts):
        return self._remembered(super().embed, texts)

    def _remembered(self, run, inputs):
        rows = []
        for one in inputs:
            key = json.dumps([one, self._name])
            row = self._file.execute("select output from results where input = ?", [key]).fetchone()
            if row is None:
                row = [run([one])[0].tobytes()]
                self._file.execute("insert or ignore into results values (?, ?)", [key, *row])
            rows.append(np.frombuffer(row[0], np.float32))
        return np.array(rows)
