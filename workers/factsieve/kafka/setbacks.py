"""Counts the sessions in a row that failed at a record, so that it is got past, or else named."""

from collections.abc import Callable, Iterable

Place = tuple[str, int, int]
"""A record's topic, partition and offset."""

GO_SMALL = 2
"""From now on its verdict is kept short, and its dead letter is only a note."""
NO_COPY = 3
"""From now on it gets no dead letter."""
STUCK = 5


class Setbacks:
    """While Kafka is away no session gets as far as a record, so an outage counts once."""

    def __init__(self) -> None:
        self.counts: dict[Place, int] = {}

    def failed_at(self, places: Iterable[Place]) -> None:
        self.counts = {place: self.counts.get(place, 0) + 1 for place in places}

    def keep(self, unfinished: Callable[[Place], bool | None]) -> None:
        """None is for a partition that is another's now. It may come back as it was."""
        self.counts = {
            place: count if still else min(count, STUCK - 1)
            for place, count in self.counts.items()
            if (still := unfinished(place)) is not False
        }

    def worst(self, at_least: int) -> Place | None:
        """The record at which the most sessions failed, if that many did."""
        place = max(sorted(self.counts), key=self.counts.__getitem__, default=None)
        return place if place and self.counts[place] >= at_least else None
