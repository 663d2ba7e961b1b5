"""What a worker knows of a partition that it owns."""

import asyncio
from dataclasses import replace

from factsieve.kafka.ledger import Checkpoint, Ledger
from factsieve.kafka.poison import FEW, Attempts


class Partition:
    def __init__(self, start: Checkpoint, end: int, window: int) -> None:
        self.ledger = Ledger(start)
        finished = sum(stop - first for first, stop in start.finished)
        running = min(window, max(0, end - start.offset - finished))
        self.attempts = Attempts.inherit(start.offset, start.attempts, running)
        self.few_at_a_time, self.one_at_a_time = asyncio.Semaphore(FEW), asyncio.Lock()
        self.last_position = start.offset
        self.committed: Checkpoint | None = None

    def checkpoint(self) -> Checkpoint:
        point = self.ledger.checkpoint()
        return replace(point, attempts=self.attempts.to_commit(point.offset))
