"""Deadlines that count neither time spent queued nor time for which this process stood still."""

import asyncio
import time
from contextvars import Context, ContextVar
from weakref import WeakKeyDictionary

_TICK_S = 0.02
_LONGEST_TICK_S = 0.25
"""What a tick takes beyond this was a pause: a stopped process, a frozen machine, a held loop."""


class _Pulse:
    """One timer for all the deadlines of an event loop. It ticks only while there are any."""

    def __init__(self) -> None:
        self.open = 0
        self.running: set[Deadline] = set()
        self._paused = 0.0
        self._beat: float | None = None

    def now(self) -> float:
        now = time.monotonic()
        if self._beat is not None and now - self._beat > _LONGEST_TICK_S:
            self._paused += now - self._beat - _LONGEST_TICK_S
            self._beat = now - _LONGEST_TICK_S
        return now - self._paused

    def start(self) -> None:
        if self._beat is None:
            self._beat = time.monotonic()
            asyncio.get_running_loop().call_later(_TICK_S, self._tick, context=Context())

    def _tick(self) -> None:
        now, self._beat = self.now(), None
        for late in [clock for clock in self.running if clock.due <= now]:
            late.expire()
        if self.open:
            self.start()


_pulses: WeakKeyDictionary[asyncio.AbstractEventLoop, _Pulse] = WeakKeyDictionary()
innermost: ContextVar[Deadline | None] = ContextVar("deadline", default=None)


def _pulse() -> _Pulse:
    loop = asyncio.get_running_loop()
    return _pulses.get(loop) or _pulses.setdefault(loop, _Pulse())


class Deadline:
    """It cancels its task as `asyncio.Timeout` does, at a third of the cost of wrapping one."""

    __slots__ = (
        "_cancels",
        "_expired",
        "_left",
        "_pulse",
        "_stops",
        "_task",
        "_token",
        "due",
        "outer",
    )

    def __init__(self, seconds: float) -> None:
        self._left, self._stops, self._expired = seconds, 1, False

    async def __aenter__(self) -> None:
        task = asyncio.current_task()
        assert task
        self._task, self._cancels = task, task.cancelling()
        self.outer, self._token = innermost.get(), innermost.set(self)
        self._pulse = pulse = _pulse()
        pulse.open += 1
        pulse.start()
        self.go()

    async def __aexit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self._stops += 1  # for good: tasks that were started within it may outlive it
        self._pulse.running.discard(self)
        self._pulse.open -= 1
        innermost.reset(self._token)
        ours = self._expired and self._task.uncancel() <= self._cancels
        if ours and kind and issubclass(kind, asyncio.CancelledError):
            raise TimeoutError

    def stop(self) -> None:
        self._stops += 1
        if self._stops == 1:
            self._left = self.due - self._pulse.now()
            self._pulse.running.discard(self)

    def go(self) -> None:
        self._stops -= 1
        if not self._stops:
            self.due: float = self._pulse.now() + self._left
            self._pulse.running.add(self)

    def expire(self) -> None:
        self.stop()
        self._expired = True
        self._task.cancel()


def deadline(seconds: float) -> Deadline:
    """Like `asyncio.timeout`, but neither a backlog nor a pause of ours can fail sound events."""
    return Deadline(seconds)


def own_time() -> float:
    """Like `time.monotonic`, less this process's pauses. It sees those during any `deadline`."""
    return _pulse().now()
