"""Finds an event that kills its worker, from how often workers died without getting past an offset.

A worker that takes over a backlog first commits one more attempt, and takes it back when it hands
the partition on in good order. After two deaths the partition's events run one at a time, each
announced by a commit. One that was running at a further death runs once more, with no other suspect
beside it, and if that kills the worker too, it is held unchecked.
"""

from dataclasses import dataclass

SUSPICIOUS = 2
RUN_ALONE = 3
GUILTY = 4


@dataclass(slots=True)
class Attempts:
    """The deaths counted at `offset`, and whether this worker is trying it now."""

    offset: int
    deaths: int
    trying: bool = False
    suspects: int = 0
    """How many more events are to run one at a time."""

    @classmethod
    def inherit(cls, offset: int, deaths: int, backlog: bool, window: int) -> "Attempts":
        if deaths >= SUSPICIOUS:
            return cls(offset, deaths, suspects=window)
        return cls(offset, deaths, trying=backlog)

    def at(self, offset: int) -> int:
        """The deaths that count against an offset."""
        if offset == self.offset:
            return self.deaths
        return SUSPICIOUS if self.suspects else 0

    def begin(self, offset: int) -> None:
        """Notes that a suspect is about to run."""
        self.offset, self.deaths, self.trying = offset, self.at(offset), True

    def to_commit(self, offset: int) -> int:
        """The count that a successor is to find, should this worker die."""
        return self.at(offset) + (self.trying and offset == self.offset)
