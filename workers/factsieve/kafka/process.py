"""The worker as a process: its signals, its event loop, and several of it on one machine."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Coroutine
from typing import Any

from factsieve.engine import Engine
from factsieve.kafka.worker import EngineMaker, Hanging, Worker
from factsieve.logs import configure_logging, log
from factsieve.settings import Settings

STOP_MARGIN_S = 15
"""What stopping may take beyond `worker.drain_s`: last verdicts, the commit, leaving the group."""


def run_worker(settings: Settings, make_engine: EngineMaker = Engine) -> None:
    """Runs one worker on this thread until SIGTERM or SIGINT."""
    configure_logging(settings.logging.level)
    # A thread that computes keeps the interpreter for this long while the loop waits for it.
    sys.setswitchinterval(0.001)
    # Each event makes many short-lived objects and next to no cycles.
    gc.set_threshold(20_000, 10, 10)
    _run(_until_signalled(Worker(settings, make_engine), settings.worker.drain_s))


async def _until_signalled(worker: Worker, drain_s: float) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    last_resort = threading.Timer(drain_s + STOP_MARGIN_S, _abandon)
    last_resort.daemon = True

    def begin_stopping(*_: object) -> None:
        if last_resort.ident is None:
            last_resort.start()
            if not loop.is_closed():
                loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, begin_stopping)
    try:
        await worker.run(stop)
    except Hanging:
        _abandon("a check hangs far past limits.deadline_s")
    finally:
        begin_stopping()


def _abandon(cause: str = "stopping took too long") -> None:
    """Exits without waiting for threads."""
    log.error("exiting", cause=cause)
    logging.shutdown()
    os._exit(1)


def _run(main: Coroutine[Any, Any, None]) -> None:
    if sys.platform == "win32":
        asyncio.run(main)
    else:
        import uvloop

        uvloop.run(main)
