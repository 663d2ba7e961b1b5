"""A semaphore that lets the most urgent waiter in first."""

import asyncio
import heapq
from itertools import count


class Slots:
    def __init__(self, size: int) -> None:
        self.size = size
        self.taken = 0
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = count()

    async def acquire(self, urgency: int = 0) -> None:
        """Waiters go by rising `urgency`, and then in the order that they came."""
        if self.taken < self.size:
            self.taken += 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._arrivals), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.release()
            raise

    def release(self) -> None:
        while self._waiting:
            turn = heapq.heappop(self._waiting)[2]
            if not turn.done():
                turn.set_result(None)
                return
        self.taken -= 1
