"""Which offsets of one partition are finished. Plain state, with no Kafka in it.

A commit holds the first unfinished offset. Its metadata adds the finished ranges beyond it, so that
one slow event does not make a successor repeat all that finished behind it:

    factsieve/1 OFFSET ATTEMPTS OPEN,DONE,OPEN,DONE,...

The runs are lengths, counted from OFFSET. ATTEMPTS is how many workers began at OFFSET and did not
hand the partition back; see `poison.py`. Runs that would not fit are written as `factsieve/2`,
where the same text is deflated and in Base64.
"""

import re
import zlib
from base64 import b64decode, b64encode
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

MAX_METADATA = 4000
"""Brokers refuse more than `offset.metadata.max.bytes`, 4096 by default."""

_FORMAT = re.compile(r"factsieve/1 (\d{1,19}) (\d{1,9}) (\d{1,19}(?:,\d{1,19})*|)", re.ASCII)
_PACKED = re.compile(r"factsieve/2 (\d+ \d+) (\S+)", re.ASCII)
_MOST_RUN_CHARACTERS = 200_000


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """What a commit says: where to resume, and the half-open ranges beyond it to pass over."""

    offset: int
    attempts: int = 0
    finished: tuple[tuple[int, int], ...] = ()

    @classmethod
    def parse(cls, offset: int, metadata: str | None) -> Checkpoint:
        """Metadata that another program wrote, or that was written for another offset, is void."""
        match = _FORMAT.fullmatch(_unpacked(metadata or ""))
        if not match or int(match[1]) != offset:
            return cls(offset)
        runs = [int(run) for run in match[3].split(",") if run]
        finished, at = [], offset
        for open_, done in zip(runs[::2], runs[1::2], strict=False):
            finished.append((at + open_, at := at + open_ + done))
        return cls(offset, int(match[2]), tuple(finished))

    def metadata(self, limit: int = MAX_METADATA) -> str:
        """Ranges that do not fit are left out, which can repeat verdicts but lose none."""
        runs, at, head = [], self.offset, f"{self.offset} {self.attempts}"
        for start, end in self.finished:
            runs.append(f"{start - at},{end - start}")
            at = end
        while True:
            plain = ",".join(runs)
            if len(text := f"factsieve/1 {head} {plain}") <= limit:
                return text
            if not runs:
                return ""
            text = f"factsieve/2 {head} {b64encode(zlib.compress(plain.encode(), 1)).decode()}"
            if (share := min(limit / len(text), _MOST_RUN_CHARACTERS / len(plain))) >= 1:
                return text
            del runs[int(0.95 * share * len(runs)) :]


def _unpacked(metadata: str) -> str:
    if not (match := _PACKED.fullmatch(metadata)):
        return metadata
    try:
        inflating = zlib.decompressobj()
        runs = inflating.decompress(b64decode(match[2]), _MOST_RUN_CHARACTERS + 1).decode()
    except ValueError, zlib.error:
        return ""
    return f"factsieve/1 {match[1]} {runs}" if inflating.eof else ""


class Ledger:
    """Offsets are taken in rising order and finished in any."""

    def __init__(self, start: Checkpoint) -> None:
        self._next = start.offset
        self._open: dict[int, None] = {}
        self._inherited = deque(start.finished)

    def take(self, offset: int) -> bool:
        """Notes a record that was read. False if an earlier worker finished it.

        Offsets that never come (compacted, or transaction markers) count as finished.
        """
        if offset < self._next:
            # The log was cut back and written again, so what was known of it is void.
            self._inherited.clear()
            self._open = dict.fromkeys(o for o in self._open if o < offset)
        self._next = offset + 1
        while self._inherited and self._inherited[0][1] <= offset:
            self._inherited.popleft()
        if self._inherited and self._inherited[0][0] <= offset:
            return False
        self._open[offset] = None
        return True

    def reach(self, position: int) -> None:
        """Notes that nothing before `position` is left to be read."""
        self._next = max(self._next, position)

    def finish(self, offset: int) -> None:
        self._open.pop(offset, None)

    def is_unfinished(self, offset: int) -> bool:
        return offset >= self._next or offset in self._open

    def checkpoint(self) -> Checkpoint:
        offset = next(iter(self._open), self._next)
        finished = tuple(self._finished(offset))
        if finished and finished[0][0] == offset:
            return Checkpoint(finished[0][1], finished=finished[1:])
        return Checkpoint(offset, finished=finished)

    def lag(self, end: int) -> int:
        """How many records before `end` are unread or unfinished."""
        done = sum(
            stop - max(start, self._next) for start, stop in self._inherited if stop > self._next
        )
        return max(0, end - self._next - done) + len(self._open)

    def _finished(self, at: int) -> Iterator[tuple[int, int]]:
        for offset in self._open:
            if offset > at:
                yield at, offset
            at = offset + 1
        end = self._next
        for start, stop in self._inherited:
            if start > end:
                if end > at:
                    yield at, end
                at = start
            end = max(end, stop)
        if end > at:
            yield at, end
