"""How many tokens may be sent, and when. It is plain state, and is told the time."""

_MINUTE = 60


class Budget:
    """A bucket that holds a minute's tokens. Those who wait are in its debt, and so go in turn."""

    def __init__(self, per_minute: int | None) -> None:
        self._per_minute = per_minute
        self._full_at = 0.0
        self.resumes_at = 0.0
        """When the endpoint will take requests again, by its own word."""

    def wait_for(self, tokens: int, now: float) -> float:
        """The seconds until these tokens can be had. More than a minute's need a full bucket."""
        return max(max(self._full_at - now, 0) + min(self._seconds(tokens), _MINUTE) - _MINUTE, 0)

    def spend(self, tokens: int, now: float) -> None:
        """Fewer than none give back what an estimate took too much."""
        self._full_at = max(self._full_at, now) + self._seconds(tokens)

    def pause(self, until: float) -> None:
        self.resumes_at = max(self.resumes_at, until)

    def _seconds(self, tokens: int) -> float:
        return tokens * _MINUTE / self._per_minute if self._per_minute else 0.0
