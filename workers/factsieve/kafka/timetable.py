"""The holds that wait for a retry. They go to a scratch file, so only their keys take memory."""

import json
import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from aiokafka import ConsumerRecord
from pydantic import ValidationError

from factsieve.kafka import headers
from factsieve_schemas import Verdict

_TABLE = """
CREATE TABLE holds (key BLOB PRIMARY KEY, due REAL, part INT, offset INT, repeated, verdict);
CREATE INDEX by_time ON holds (due);
CREATE INDEX by_offset ON holds (part, offset);
"""


class Due(NamedTuple):
    key: bytes
    verdict: Verdict
    repeated: dict[str, str]


class Timetable:
    def __init__(self) -> None:
        self._places: dict[bytes, str] = {}
        self._partitions: set[int] = set()
        self._scratch = sqlite3.connect("")
        self._scratch.executescript(_TABLE)

    def __len__(self) -> int:
        return len(self._places)

    def close(self) -> None:
        self._scratch.close()

    def clear(self) -> None:
        self._places.clear()
        self._scratch.execute("DELETE FROM holds")

    def note(self, records: Iterable[ConsumerRecord]) -> None:
        """Takes the verdict topic's records in order, and parses only those that matter."""
        for record in records:
            if record.key in self._places or (record.key and headers.RETRY_DUE in record.headers):
                try:
                    verdict = Verdict.model_validate_json(record.value or b"")
                except ValidationError:
                    continue
                if verdict.place > self._places.get(record.key, ""):
                    self.drop(record.key)
                    self._add(record, verdict)

    def _add(self, record: ConsumerRecord, verdict: Verdict) -> None:
        if verdict.review and verdict.retry_at:
            self._places[record.key] = verdict.place
            self._partitions.add(record.partition)
            repeated = json.dumps(headers.carried(record.headers)[0])
            row = record.key, verdict.retry_at.timestamp(), record.partition, record.offset
            query = "INSERT INTO holds VALUES (?, ?, ?, ?, ?, ?)"
            self._scratch.execute(query, (*row, repeated, record.value))

    def drop(self, key: bytes) -> None:
        if self._places.pop(key, None):
            self._scratch.execute("DELETE FROM holds WHERE key = ?", (key,))

    def due(self, now: float, most: int) -> list[Due]:
        query = "SELECT key, verdict, repeated FROM holds WHERE due <= ? ORDER BY due LIMIT ?"
        return [
            Due(key, Verdict.model_validate_json(verdict), json.loads(repeated))
            for key, verdict, repeated in self._scratch.execute(query, (now, most))
        ]

    def oldest_offsets(self) -> dict[int, int]:
        """Of the partitions on which a hold waits."""
        query = "SELECT min(offset) FROM holds WHERE part = ?"
        found = {p: self._scratch.execute(query, (p,)).fetchone()[0] for p in self._partitions}
        return {partition: offset for partition, offset in found.items() if offset is not None}
