"""Works out which verdict stands for each event, in a stream with repeats and stale verdicts."""

import sqlite3
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Self

from pydantic import AwareDatetime, BaseModel, ValidationError

from factsieve.feedback.desk import DRAFT_PREFIX
from factsieve_schemas import Decision, Verdict

_TABLES = """
CREATE TABLE standing (key TEXT UNIQUE, place TEXT, gravity INT, at REAL, verdict BLOB);
CREATE INDEX by_time ON standing (at) WHERE verdict NOT NULL;
CREATE INDEX by_gravity ON standing (gravity, at) WHERE verdict NOT NULL;
"""
_ADD = """
INSERT INTO standing VALUES (?1, ?2, ?3, ?4, ?5)
ON CONFLICT (key) DO UPDATE SET place = ?2, gravity = ?3, at = ?4, verdict = ?5
WHERE ?2 > place
"""
_GRAVEST_FIRST = ("hold", "block", "rewrite", "release")


class _Unread(BaseModel):
    pass


class Head(BaseModel):
    """As much of a verdict as it takes to file it."""

    event_id: str
    event_digest: str
    order: str | None = None
    decision: Decision
    review: bool = False
    findings: list[_Unread] = []
    reviewed_by: str | None = None
    created_at: AwareDatetime

    @property
    def place(self) -> str:
        return self.order or Verdict.model_construct(**vars(self)).place

    @property
    def gravity(self) -> int:
        """The lowest is the gravest. Of one outcome, those with findings come first."""
        outcome = "hold" if self.review else self.decision
        return 2 * _GRAVEST_FIRST.index(outcome) + (not self.findings)


class Standing:
    """Keeps each event's latest verdict in a scratch file, so memory stays flat.

    Verdicts outside the period are passed over. One that is not `wanted` still ends those before.
    Verdicts with one `key` supersede each other, and one without a key is passed over.
    """

    def __init__(
        self,
        since: datetime | None = None,
        until: datetime | None = None,
        wanted: Callable[[Head], object] = lambda _: True,
        key: Callable[[Head], str | None] = lambda head: head.event_id,
    ) -> None:
        self.unreadable = 0
        self._since, self._until, self._wanted, self._key = since, until, wanted, key
        self._scratch = sqlite3.connect("")
        self._scratch.executescript(_TABLES)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.close()

    def add(self, verdict: bytes | str) -> None:
        try:
            head = Head.model_validate_json(verdict)
        except ValidationError:
            self.unreadable += 1
            return
        at = head.created_at
        if head.event_id.startswith(DRAFT_PREFIX) or (key := self._key(head)) is None:
            return
        if (self._since and at < self._since) or (self._until and at >= self._until):
            return
        kept = verdict if self._wanted(head) else None
        self._scratch.execute(_ADD, (key, head.place, head.gravity, at.timestamp(), kept))

    def __iter__(self) -> Iterator[Verdict]:
        """The standing verdicts, oldest first."""
        return self._read("at")

    def gravest_first(self) -> Iterator[Verdict]:
        return self._read("gravity, at")

    def _read(self, order: str) -> Iterator[Verdict]:
        query = f"SELECT verdict FROM standing WHERE verdict NOT NULL ORDER BY {order}, rowid"
        for (verdict,) in self._scratch.execute(query):
            try:
                yield Verdict.model_validate_json(verdict)
            except ValidationError:
                self.unreadable += 1
