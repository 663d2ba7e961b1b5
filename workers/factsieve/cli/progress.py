"""A count of finished events on standard error, for runs that take a while."""

import asyncio
import sys
import time


class Progress:
    """On a terminal, one line that is redrawn. Elsewhere, a line now and then."""

    def __init__(self) -> None:
        self.read = self.done = 0
        self._live = sys.stderr.isatty()
        self._drawn = False

    async def show(self) -> None:
        began = time.monotonic()
        await asyncio.sleep(1)
        while True:
            await asyncio.sleep(0.2 if self._live else 10)
            if self.done < self.read:
                seconds = time.monotonic() - began
                line = f"Checked {self.done:,} of {self.read:,} read so far, in {seconds:.0f} s"
                self.clear()
                print(line, end="" if self._live else "\n", file=sys.stderr, flush=True)
                self._drawn = self._live

    def clear(self) -> None:
        if self._drawn:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)
            self._drawn = False
