"""Waiting for a turn, which costs an event neither its time nor its place among those that run."""

import asyncio
import heapq
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from itertools import count

from factsieve.lanes.clock import Deadline, innermost

Rank = tuple[int, int]
"""An event's urgency and its number by arrival. The lowest goes first."""

_arrivals = count()
_ANALYSED = 50
"""How many times its own size an event takes once it is analysed, as measured on answers."""


class _Places:
    """A semaphore whose waiters go by rank."""

    def __init__(self, size: int) -> None:
        self.size, self.taken = size, 0
        self.waiting = 0
        self._line: list[tuple[Rank, int, asyncio.Future[None]]] = []

    async def _wait(self, rank: Rank) -> None:
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._line, (rank, next(_arrivals), turn))
        self.waiting += 1
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise
        finally:
            self.waiting -= 1

    def release(self) -> None:
        self.taken -= 1
        while self._line and self.taken < self.size:
            turn = heapq.heappop(self._line)[2]
            if not turn.done():
                self.taken += 1
                turn.set_result(None)


class Turns(_Places):
    """Use it in place of `asyncio.Semaphore`. Waiting is `queued`, and goes by the events' rank.

    The gravest signal goes first, and otherwise the oldest event, so that what was begun is
    finished before more is begun.
    """

    async def acquire(self) -> None:
        if self.taken < self.size:
            self.taken += 1
            return
        run = _run.get()
        with queued():
            await self._wait(run.rank if run else (0, next(_arrivals)))

    async def __aenter__(self) -> None:
        await self.acquire()

    async def __aexit__(self, *_: object) -> None:
        self.release()


class Backlog:
    """The bytes that events `carry` while they wait for a lane. It drains with no one's help."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes, self._left, self.has_room = max_bytes, max_bytes, asyncio.Event()
        self.has_room.set()

    def add(self, size: int) -> None:
        self._left -= size
        if self._left > 0:
            self.has_room.set()
        else:
            self.has_room.clear()


class Slots(_Places):
    """Lets events of one kind begin while fewer than `size` of them run.

    A `queued` event does not run. It goes on without asking again, since it may by then hold what
    the others are waiting for.
    """

    def __init__(self, kind: str, size: int, max_bytes: int) -> None:
        super().__init__(size)
        self.kind, self.backlog = kind, Backlog(max_bytes)

    def run(self, urgency: int = 0, size: int = 0) -> _Run:
        """For `async with`, around all the work on one event of `size` bytes."""
        return _Run(self, (urgency, next(_arrivals)), size)


class _Run:
    __slots__ = ("_stops", "_token", "carried", "rank", "slots", "unread")

    def __init__(self, slots: Slots, rank: Rank, size: int) -> None:
        self.slots, self.rank, self._stops = slots, rank, 0
        self.carried, self.unread = 0, size

    async def __aenter__(self) -> None:
        if self.slots.taken < self.slots.size:
            self.slots.taken += 1
        else:
            await self.slots._wait(self.rank)
        self._token = _run.set(self)

    async def __aexit__(self, *_: object) -> None:
        self.stop()  # for good: tasks that it started may outlive it
        _run.reset(self._token)

    def stop(self) -> None:
        self._stops += 1
        if self._stops == 1:
            self.slots.release()

    def go(self) -> None:
        self._stops -= 1
        if not self._stops:
            self.slots.taken += 1


_run: ContextVar[_Run | None] = ContextVar("run", default=None)


def carry(size: int) -> None:
    """Notes that the current event holds this many more bytes from now on, such as a page."""
    if run := _run.get():
        run.carried += size


async def room() -> None:
    """Await it before fetching what will be carried, so that the network cannot outrun the CPU."""
    if (run := _run.get()) and not run.slots.backlog.has_room.is_set():
        with queued():
            await run.slots.backlog.has_room.wait()


@asynccontextmanager
async def in_line(doors: Mapping[str, Turns]) -> AsyncIterator[str]:
    """Around the wait for a lane. Gives the kind of the current event.

    An event's first job analyses it, so that waits at the door while there is no room.
    """
    if not (run := _run.get()):
        yield ""
        return
    kind, backlog = run.slots.kind, run.slots.backlog
    if run.unread and not run.carried:
        async with doors[kind]:
            await room()
            yield kind
        # One large event must not shut the door by itself.
        carry(min(_ANALYSED * run.unread, backlog.max_bytes // 8))
        run.unread = 0
        return
    backlog.add(size := run.carried)
    try:
        yield kind
    finally:
        backlog.add(-size)


@contextmanager
def queued() -> Iterator[None]:
    """Marks a wait that is sure to end: the event's deadlines stop, and another may have its slot.

    A `deadline` that is opened inside it runs, so that is how to bound a call to a slow service.
    """
    stopped: list[Deadline | _Run] = [run] if (run := _run.get()) else []
    clock = innermost.get()
    while clock:
        stopped.append(clock)
        clock = clock.outer
    for each in stopped:
        each.stop()
    try:
        yield
    finally:
        for each in stopped:
            each.go()
