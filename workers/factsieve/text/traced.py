"""Text that was made from other text, and knows the way back to it."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from operator import itemgetter

type Range = tuple[int, int]
type Change = tuple[int, int, str]
type _Origin = Range | Traced | None


class Traced:
    """A text in pieces, each of which is copied from its source, stands for some of it, or is new.

    Without a source it is an original. `code` holds the ranges that were written as inline code.
    """

    __slots__ = ("_origins", "_source", "_starts", "code", "text")

    def __init__(
        self,
        text: str,
        source: Traced | None = None,
        starts: Sequence[int] = (),
        origins: Sequence[_Origin] = (),
        code: Sequence[Range] = (),
    ) -> None:
        self.text, self.code = text, code
        self._source, self._starts, self._origins = source, starts, origins

    @property
    def original(self) -> str:
        return self._source.original if self._source else self.text

    def span(self, start: int, end: int) -> Range:
        """Where `text[start:end]` stands in the original."""
        if self._source is None:
            return start, end
        return self._source.span(*self._in_source(start, end))

    def _in_source(self, start: int, end: int) -> Range:
        starts, origins = self._starts, self._origins
        first = max(bisect_right(starts, start, hi=len(origins)) - 1, 0)
        last = max(bisect_left(starts, end, hi=len(origins)) - 1, first)
        while first < len(origins) and origins[first] is None:
            first += 1  # New words, such as a column's title, stand for what follows them.
        while last > first and origins[last] is None:
            last -= 1
        if first == len(origins):
            last = next((piece for piece in reversed(range(first)) if origins[piece]), -1)
            at = self._within(last, starts[last], starts[last + 1])[1] if last >= 0 else 0
            return at, at
        if last < first:
            return self._within(first, starts[first], starts[first + 1])
        low = self._within(first, start, end)[0]
        return low, max(self._within(last, start, end)[1], low) if end > start else low

    def _within(self, piece: int, start: int, end: int) -> Range:
        origin = self._origins[piece] or (0, 0)
        at, stop = self._starts[piece : piece + 2]
        if isinstance(origin, Traced):
            return origin.span(max(start - at, 0), min(end, stop) - at)
        low, high = origin
        if high - low != stop - at:
            return (high if start >= stop else low), high
        return low + max(start - at, 0), low + min(end, stop) - at

    def code_within(self, start: int, end: int) -> list[Range]:
        """The inline code in a range, cut to it."""
        first = bisect_right(self.code, start, key=itemgetter(1))
        last = bisect_left(self.code, end, key=itemgetter(0))
        return [(max(low, start), min(high, end)) for low, high in self.code[first:last]]

    def changed(self, changes: Iterable[Change]) -> Traced:
        """This text with changes, which are in order and do not overlap."""
        writer, done = Writer(self), 0
        for start, end, text in changes:
            writer.copy(done, start)
            writer.put(text, start, end)
            done = end
        if not done:
            return self
        writer.copy(done, len(self.text))
        return writer.done()

    def part(self, start: int, end: int) -> Traced:
        if end - start == len(self.text):
            return self
        code = (
            [(a - start, b - start) for a, b in self.code_within(start, end)] if self.code else ()
        )
        return Traced(self.text[start:end], self, (0, end - start), ((start, end),), code)


class Writer:
    """Writes a `Traced` from the pieces of a source, in the source's order."""

    def __init__(self, source: Traced) -> None:
        self.source, self.size = source, 0
        self._texts: list[str] = []
        self._starts: list[int] = []
        self._origins: list[_Origin] = []
        self._code: list[Range] = []

    def copy(self, start: int, end: int, *, as_code: bool = False) -> None:
        if start >= end:
            return
        if as_code or self.source.code:
            code = [(start, end)] if as_code else self.source.code_within(start, end)
            self._code += [(a - start + self.size, b - start + self.size) for a, b in code]
        self._write(self.source.text[start:end], (start, end))

    def put(self, text: str, start: int, end: int) -> None:
        """Writes something in place of a range of the source."""
        if text:
            self._write(text, (start, end))

    def add(self, text: str) -> None:
        """Writes something that has no place of its own in the source."""
        if text:
            self._write(text, None)

    def take(self, other: Traced) -> None:
        """Writes another text of the same original. The writer's own source must be an original."""
        self._code += [(start + self.size, end + self.size) for start, end in other.code]
        if other.text:
            self._write(other.text, other)

    def _write(self, text: str, origin: _Origin) -> None:
        self._texts.append(text)
        self._starts.append(self.size)
        self._origins.append(origin)
        self.size += len(text)

    def done(self) -> Traced:
        starts = [*self._starts, self.size]
        return Traced("".join(self._texts), self.source, starts, self._origins, self._code)


def between(start: int, end: int, gaps: Iterable[Range]) -> list[Range]:
    """What is left of a range around gaps, which are in order."""
    edges = [(start, start), *gaps, (end, end)]
    return [(one[1], other[0]) for one, other in pairwise(edges)]


def trimmed(text: str, start: int, end: int, characters: str | None = None) -> Range:
    piece = text[start:end].lstrip(characters)
    start = end - len(piece)
    return start, start + len(piece.rstrip(characters))
