"""Keeps several worker processes running on one machine."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence

from factsieve.logs import log

_MISUSE = 2


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def supervise(arguments: Sequence[str], processes: int, first_port: int) -> int:
    """Runs `factsieve ARGUMENTS` that many times until signalled, and returns the exit status.

    A worker that dies is replaced. One that refuses to start, as for bad settings, ends them all.
    """

    def start(number: int) -> subprocess.Popen[bytes]:
        port = {"FACTSIEVE_HTTP__PORT": str(first_port and first_port + number)}
        parent = {"FACTSIEVE_SUPERVISED": "1"}
        command = [sys.executable, "-m", "factsieve", *arguments]
        return subprocess.Popen(command, env=os.environ | port | parent, stdin=subprocess.PIPE)

    stop = threading.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda *_: stop.set())
    workers = [start(number) for number in range(processes)]
    while not stop.is_set() and all(worker.poll() != _MISUSE for worker in workers):
        for index, worker in enumerate(workers):
            if worker.returncode is not None:
                log.error("worker_died", pid=worker.pid, status=worker.returncode)
                workers[index] = start(index)
        time.sleep(0.5)
    for worker in workers:
        worker.terminate()
    return max(0, *(worker.wait() for worker in workers))


def follow_supervisor() -> None:
    """In a supervised worker, stops when the supervisor is gone: that closes standard input."""

    def wait() -> None:
        os.read(0, 1)
        os.kill(os.getpid(), signal.SIGTERM)

    if os.environ.get("FACTSIEVE_SUPERVISED"):
        threading.Thread(target=wait, daemon=True).start()
