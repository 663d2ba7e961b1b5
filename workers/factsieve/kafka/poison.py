"""Finds an event that kills its worker, from how often workers died without getting past an offset.

A worker that takes over a backlog first commits one more attempt, and takes it back when it hands
the partition on in good order. The deaths may as well be an operator's doing, so the net closes
step by step:

- `WARY`: the events that may have been running go `FEW` at a time, which hardly slows them.
- `SUSPICIOUS`: those few go one at a time, each announced by a commit.
- `RUN_ALONE`: the one that was running goes once more, with no other suspect beside it.
- `GUILTY`: it is held unchecked.
"""

from dataclasses import dataclass

WARY, SUSPICIOUS, RUN_ALONE, GUILTY = 2, 3, 4, 5
FEW = 32


@dataclass(slots=True)
class Attempts:
    """The deaths counted at `offset`, and whether this worker is trying it now."""

    offset: int
    deaths: int
    trying: bool = False
    doubted: int = 0
    """How many more events are to run a few at a time."""
    suspects: int = 0
    """How many more events are to run one at a time."""

    @classmethod
    def inherit(cls, offset: int, deaths: int, running: int) -> Attempts:
        """`running` is the most events that the last owner can have been working on."""
        if deaths >= SUSPICIOUS:
            return cls(offset, deaths, suspects=min(FEW, running))
        return cls(offset, deaths, trying=running > 0, doubted=running if deaths == WARY else 0)

    @property
    def wary(self) -> bool:
        return bool(self.suspects or self.doubted)

    def at(self, offset: int) -> int:
        """The deaths that count against an offset."""
        if offset == self.offset:
            return self.deaths
        return SUSPICIOUS if self.suspects else WARY if self.doubted else 0

    def begin(self, offset: int) -> None:
        """Notes that a suspect is about to run."""
        self.offset, self.deaths, self.trying = offset, self.at(offset), True

    def to_commit(self, offset: int) -> int:
        """The count that a successor is to find, should this worker die."""
        return self.at(offset) + (self.trying and (offset == self.offset or self.doubted > 0))
