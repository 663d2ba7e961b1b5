"""The newest records of a kind, one a key, within a count and an age."""

import heapq
from datetime import datetime, timedelta

from factsieve_schemas.feedback import Review, SignalOutcome


class Window[R: (Review, SignalOutcome)]:
    """What it keeps follows from the records' own times, so every reader ends with the same."""

    def __init__(self, capacity: int, days: float) -> None:
        self.records: dict[str, R] = {}
        self._capacity, self._age = capacity, timedelta(days=days)
        self._oldest_first: list[tuple[datetime, str]] = []

    def put(self, record: R) -> None:
        self.records[record.key] = record
        heapq.heappush(self._oldest_first, (record.at, record.key))
        if len(self._oldest_first) > 2 * self._capacity:
            self._oldest_first = sorted((kept.at, key) for key, kept in self.records.items())

    def trim(self, now: datetime) -> list[R]:
        """Drops what is too old or too many, and returns it."""
        dropped: list[R] = []
        while self._oldest_first and (
            len(self.records) > self._capacity or self._oldest_first[0][0] < now - self._age
        ):
            at, key = heapq.heappop(self._oldest_first)
            if key in self.records and self.records[key].at == at:
                dropped.append(self.records.pop(key))
        return dropped
