"""Liveness, readiness and metrics over HTTP."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from factsieve import metrics
from factsieve.engine import Engine
from factsieve.errors import FactsieveError
from factsieve.kafka.setbacks import STUCK, Setbacks
from factsieve.logs import log

_TICK_S = 0.25


class Health:
    """Alive: no check hangs and no record blocks. Ready: in the group, and Kafka answers."""

    def __init__(self, engine: Engine) -> None:
        self.joined = False
        self.setbacks = Setbacks()
        self._engine = engine
        metrics.STUCK.set_function(lambda: bool(self.setbacks.worst(STUCK)))
        metrics.READY.set_function(lambda: self.joined)

    def hanging(self) -> bool:
        """A thread cannot be stopped, so a check far past its deadline blocks its lane for good."""
        lanes, limit = self._engine.toolkit.lanes, 3 * self._engine.settings.limits.deadline_s
        return any(lane.busy_for() > limit for lane in lanes.all)

    async def watch(self) -> None:
        """Measures the loop's delay, and returns once only a new process can help."""
        while not self.hanging():
            due = time.monotonic() + _TICK_S
            await asyncio.sleep(_TICK_S)
            metrics.LOOP_DELAY_SECONDS.observe(max(0, time.monotonic() - due))

    @asynccontextmanager
    async def served(self) -> AsyncIterator[None]:
        http, app = self._engine.settings.http, web.Application()
        routes = {"/healthz": self._live, "/readyz": self._ready, "/metrics": _metrics}
        app.add_routes(web.get(path, handler) for path, handler in routes.items())
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, http.host, http.port).start()
            except OSError as error:
                raise FactsieveError(
                    f"cannot serve health and metrics on {http.host}:{http.port} "
                    f"({error.strerror}): set http.port to another, or to 0 for a free one"
                ) from error
            log.info("serving", host=http.host, port=runner.addresses[0][1])
            yield
        finally:
            await runner.cleanup()

    async def _live(self, _: web.Request) -> web.Response:
        if place := self.setbacks.worst(STUCK):
            return _answer(False, "no progress past {} {}:{}".format(*place))
        return _answer(not self.hanging(), "a check hangs")

    async def _ready(self, _: web.Request) -> web.Response:
        return _answer(self.joined, "not consuming")


def _answer(well: bool, fault: str) -> web.Response:
    return web.Response(text="ok\n" if well else f"{fault}\n", status=200 if well else 503)


async def _metrics(_: web.Request) -> web.Response:
    metrics.TASKS.set(len(asyncio.all_tasks()))
    return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})
