"""Tells a verdict that a subscriber must act on from a repeat or a stale one."""

from collections import OrderedDict

from factsieve_schemas import Verdict

REMEMBERED_EVENTS = 100_000


class News:
    """Remembers the latest verdict of the events that were last heard of."""

    def __init__(self) -> None:
        self._latest: OrderedDict[str, tuple[str, str]] = OrderedDict()

    def is_news(self, verdict: Verdict) -> bool:
        """A later verdict that says the same is no news, but it does take the other's place."""
        place, id = self._latest.pop(verdict.event_id, ("", ""))
        later = verdict.place > place
        self._latest[verdict.event_id] = (verdict.place, verdict.id) if later else (place, id)
        if len(self._latest) > REMEMBERED_EVENTS:
            self._latest.popitem(last=False)
        return later and verdict.id != id
