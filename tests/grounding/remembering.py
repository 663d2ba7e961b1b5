"""Models that keep their results in a file, so that a refit or a second run costs no passes."""

import json
import sqlite3

import numpy as np

from factsieve.models import Models


class Remembering(Models):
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
