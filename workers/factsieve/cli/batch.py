"""Works through a stream of inputs, many at once, with no more of them in memory than that."""

import asyncio
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress

from factsieve.cli.inputs import Input
from factsieve.cli.progress import Progress


async def verify_all[T](
    act: Callable[[Input], Awaitable[T]], inputs: Iterator[Input], at_once: int, in_order: bool
) -> AsyncIterator[tuple[Input, T]]:
    """Each result as soon as it is ready or, `in_order`, as soon as those before it are too."""
    loop, progress = asyncio.get_running_loop(), Progress()
    room = threading.Semaphore(at_once)
    ready: asyncio.Queue[asyncio.Task[tuple[Input, T]] | None] = asyncio.Queue()
    running: set[asyncio.Task[tuple[Input, T]]] = set()
    failures: list[Exception] = []

    async def verify(item: Input) -> tuple[Input, T]:
        return item, await act(item)

    def begin(item: Input) -> None:
        progress.read += 1
        running.add(task := loop.create_task(verify(item)))
        if in_order:
            ready.put_nowait(task)
        else:
            task.add_done_callback(ready.put_nowait)

    def read() -> None:
        try:
            for item in inputs:
                room.acquire()
                loop.call_soon_threadsafe(begin, item)
        except Exception as error:
            failures.append(error)
        with suppress(RuntimeError):  # the loop was closed by an interrupt
            loop.call_soon_threadsafe(ready.put_nowait, None)

    # A daemon, since nothing can wake a thread that waits on standard input.
    threading.Thread(target=read, daemon=True).start()
    showing, reading = asyncio.create_task(progress.show()), True
    try:
        while reading or running:
            if (task := await ready.get()) is None:
                reading = False
                continue
            result = await task
            running.remove(task)
            room.release()
            progress.done += 1
            progress.clear()
            yield result
    finally:
        for unfinished in (showing, *running):
            unfinished.cancel()
        progress.clear()
    if failures:
        raise failures[0]
