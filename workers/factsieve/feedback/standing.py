"""Works out which verdict stands for each event, in a stream with repeats and supersessions."""

import sqlite3
from collections.abc import Iterator
from datetime import datetime
from typing import Self

from pydantic import AwareDatetime, BaseModel, ValidationError

from factsieve_schemas import Decision, Verdict

_TABLES = """
CREATE TABLE seen (id TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE standing (digest TEXT UNIQUE, id TEXT, gravity INT, at REAL, verdict BLOB);
CREATE INDEX by_time ON standing (at);
CREATE INDEX by_gravity ON standing (gravity, at);
"""
_GRAVEST_FIRST = ("hold", "block", "rewrite", "release")


class _Unread(BaseModel):
    pass


class _Head(BaseModel):
    """As much of a verdict as it takes to file it."""

    id: str
    event_digest: str
    decision: Decision
    review: bool = False
    findings: list[_Unread] = []
    supersedes: str | None = None
    created_at: AwareDatetime

    @property
    def gravity(self) -> int:
        """The lowest is the gravest. Of one outcome, those with findings come first."""
        outcome = "hold" if self.review else self.decision
        return 2 * _GRAVEST_FIRST.index(outcome) + (not self.findings)


class Standing:
    """Takes each event's verdicts in order. They go to a scratch file, so memory stays flat."""

    def __init__(self, since: datetime | None = None, until: datetime | None = None) -> None:
        self.unreadable = 0
        self._since, self._until = since, until
        self._scratch = sqlite3.connect("")
        self._scratch.executescript(_TABLES)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.close()

    def add(self, verdict: bytes | str) -> None:
        try:
            head = _Head.model_validate_json(verdict)
        except ValidationError:
            self.unreadable += 1
            return
        at = head.created_at
        if (self._since and at < self._since) or (self._until and at >= self._until):
            return
        # A release after a hold may have the id of a release before it.
        if not self._first_sight(head.id) and not self._stands(head.event_digest, head.supersedes):
            return
        if head.supersedes:
            self._first_sight(head.supersedes)
        row = (head.event_digest, head.id, head.gravity, at.timestamp(), verdict)
        self._scratch.execute("REPLACE INTO standing VALUES (?, ?, ?, ?, ?)", row)

    def __iter__(self) -> Iterator[Verdict]:
        """The standing verdicts, oldest first."""
        return self._read("SELECT verdict FROM standing ORDER BY at, rowid")

    def gravest_first(self) -> Iterator[Verdict]:
        return self._read("SELECT verdict FROM standing ORDER BY gravity, at, rowid")

    def _read(self, query: str) -> Iterator[Verdict]:
        for (verdict,) in self._scratch.execute(query):
            try:
                yield Verdict.model_validate_json(verdict)
            except ValidationError:
                self.unreadable += 1

    def _first_sight(self, id: str) -> bool:
        return self._scratch.execute("INSERT OR IGNORE INTO seen VALUES (?)", (id,)).rowcount > 0

    def _stands(self, digest: str, id: str | None) -> bool:
        query = "SELECT 1 FROM standing WHERE digest = ? AND id = ?"
        return id is not None and self._scratch.execute(query, (digest, id)).fetchone() is not None
