"""The store's threads: one that writes, and a few that read."""

import asyncio
import json
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from itertools import batched, chain
from pathlib import Path
from typing import Concatenate, Self

from factsieve.errors import FactsieveError
from factsieve.serve.store.arrival import Arrival, milliseconds
from factsieve.serve.store.schema import connect, prepare
from factsieve_schemas import Json

_ROWS_AT_ONCE = 100
_READERS = 4
_POLL_S = 1.0
"""Another process may write to the same file, and wakes nobody here."""
_DAY_MS = 86_400_000

_EXPIRED = """
SELECT key, event_id FROM standing AS s WHERE key > :after AND key < max(:plain, :decided) << 20
AND status != 'hold' AND key < iif(
    EXISTS (SELECT 1 FROM verdicts WHERE event_id = s.event_id AND status = 'decided'),
    :decided, :plain
) << 20 ORDER BY key LIMIT 200
"""


class Store:
    """Use it with `async with`. A failure of the disk raises `FactsieveError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._writer = ThreadPoolExecutor(1, "factsieve-store")
        self._readers = ThreadPoolExecutor(_READERS, "factsieve-query")
        self._own = threading.local()
        self._connections: list[sqlite3.Connection] = []
        self._pending: list[tuple[list[Arrival], asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._watchers: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    async def __aenter__(self) -> Self:
        try:
            await asyncio.to_thread(prepare, self.path)
        except (sqlite3.Error, OSError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise FactsieveError(f"cannot open {self.path} ({cause}): see serve.store") from error
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._flushing:
            await self._flushing
        for pool in (self._writer, self._readers):
            await asyncio.to_thread(pool.shutdown, cancel_futures=True)
        for connection in self._connections:
            connection.close()

    async def read[**P, T](
        self,
        query: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Runs one of `queries`."""
        return await self._run(self._readers, lambda database: query(database, *args, **kwargs))

    async def add(self, *arrivals: Arrival, linger_s: float = 0) -> None:
        """Returns once they outlast the process; a decision, once it outlasts a power cut.

        Callers that come within `linger_s`, or while a write is under way, share one write.
        """
        done = asyncio.get_running_loop().create_future()
        self._pending.append(([*arrivals], done))
        self._flushing = self._flushing or asyncio.create_task(self._flush(linger_s))
        await done

    async def until[T](
        self, event_id: str, look: Callable[[], Awaitable[T | None]], seconds: float
    ) -> T | None:
        """Looks now and after each verdict on an event, until it finds something or time is up."""
        changed, clock = asyncio.Event(), asyncio.get_running_loop().time
        end = clock() + seconds
        self._watchers[event_id].add(changed)
        try:
            while (found := await look()) is None and clock() < end:
                with suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), min(_POLL_S, end - clock()))
                changed.clear()
            return found
        finally:
            self._watchers[event_id].discard(changed)
            if not self._watchers[event_id]:
                del self._watchers[event_id]

    async def note_policy(self, hash: str, settings: Json) -> None:
        await self._write("REPLACE INTO policies VALUES (?, ?)", [(hash, json.dumps(settings))])

    async def note_offsets(self, topic: str, offsets: Mapping[int, int]) -> None:
        rows = [(topic, *offset) for offset in offsets.items()]
        await self._write("REPLACE INTO offsets VALUES (?, ?, ?)", rows)

    async def keep_event(self, event_id: str, digest: str, event: bytes) -> None:
        query = "UPDATE verdicts SET event = ? WHERE event_id = ? AND digest = ?"
        await self._write(query, [(event, event_id, digest)])

    async def expire(self, now: datetime, days: float | None, decided_days: float | None) -> int:
        """Forgets events whose last verdict is too old, a few at a time. Returns how many."""

        def before(kept: float | None) -> int:
            return 0 if kept is None else max(milliseconds(now) - int(kept * _DAY_MS), 0)

        def forget_some(database: sqlite3.Connection) -> list[tuple[int, str]]:
            database.execute("BEGIN IMMEDIATE")
            try:
                rows = database.execute(_EXPIRED, limits).fetchall()
                for table in ("standing", "verdicts"):
                    query = f"DELETE FROM {table} WHERE event_id IN ({', '.join('?' * len(rows))})"
                    database.execute(query, [event_id for _, event_id in rows])
                database.execute("COMMIT")
            finally:
                if database.in_transaction:
                    database.execute("ROLLBACK")
            return rows

        limits, count = {"after": -1, "plain": before(days), "decided": before(decided_days)}, 0
        while forgotten := await self._run(self._writer, forget_some):
            limits["after"], count = forgotten[-1][0], count + len(forgotten)
        return count

    async def _write(self, statement: str, rows: Iterable[tuple[object, ...]]) -> None:
        await self._run(
            self._writer, lambda database: database.executemany(statement, rows).close()
        )

    async def _flush(self, linger_s: float) -> None:
        while self._pending:
            await asyncio.sleep(linger_s)
            taken, self._pending = self._pending, []
            arrivals = [arrival for some, _ in taken for arrival in some]
            failure = None
            try:
                await self._run(self._writer, _insert, arrivals)
            except Exception as error:
                failure = error
            for _, done in taken:
                if not done.done():
                    done.set_exception(failure) if failure else done.set_result(None)
            for arrival in arrivals:
                for watcher in self._watchers.get(arrival.verdict.event_id, ()):
                    watcher.set()
        self._flushing = None

    async def _run[T, *A](
        self, pool: ThreadPoolExecutor, job: Callable[[sqlite3.Connection, *A], T], *args: *A
    ) -> T:
        def on_thread() -> T:
            if not hasattr(self._own, "database"):
                self._own.database = connect(self.path)
                self._connections.append(self._own.database)
            return job(self._own.database, *args)

        try:
            return await asyncio.get_running_loop().run_in_executor(pool, on_thread)
        except sqlite3.Error as error:
            raise FactsieveError(f"the store failed: {error}") from error


def _insert(database: sqlite3.Connection, arrivals: list[Arrival]) -> None:
    decided = any(arrival.verdict.reviewed_by for arrival in arrivals)
    if decided:
        database.execute("PRAGMA synchronous = FULL")
    for rows in batched(map(Arrival.row, arrivals), _ROWS_AT_ONCE, strict=False):
        values = ", ".join([f"({', '.join('?' * len(rows[0]))})"] * len(rows))
        database.execute(f"INSERT INTO arrivals VALUES {values}", [*chain(*rows)])
    if decided:
        database.execute("PRAGMA synchronous = NORMAL")
