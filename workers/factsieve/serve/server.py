"""`serve` as a process: its socket, its signals and its log."""

import asyncio
import gc
import signal
import socket
import ssl
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any

import uvicorn

from factsieve.engine import Engine
from factsieve.errors import FactsieveError
from factsieve.kafka.observe import observing
from factsieve.logs import log
from factsieve.metrics import READY
from factsieve.serve.access import Access
from factsieve.serve.app import make_app
from factsieve.serve.service import Local, Service
from factsieve.settings.serve import Serve

_KEEP_ALIVE_S = 75
"""Longer than load balancers keep an idle connection, so that they never reuse a closed one."""


class Server(uvicorn.Server):
    """Made by `serving`. Set `should_exit` to stop it."""

    def __init__(self, service: Service, access: Access, listener: socket.socket) -> None:
        serve, self.service, self._listener = service.settings.serve, service, listener
        super().__init__(
            uvicorn.Config(
                make_app(service, access),
                lifespan="on",
                ws="none",
                log_config=None,
                access_log=False,  # a query may quote an event
                server_header=False,
                proxy_headers=False,
                timeout_keep_alive=_KEEP_ALIVE_S,
                timeout_graceful_shutdown=round(service.settings.worker.drain_s),
                ssl_certfile=serve.cert_file,
                ssl_keyfile=serve.key_file,
            )
        )
        try:
            self.config.load()
        except (OSError, ssl.SSLError) as error:
            raise FactsieveError(f"cannot load serve.cert_file and key_file: {error}") from error
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(serve.host, serve.host)
        host, port = f"[{host}]" if ":" in host else host, listener.getsockname()[1]
        self.url = f"{'https' if serve.cert_file else 'http'}://{host}:{port}"

    async def until_stopped(self) -> None:
        log.info("serving", url=self.url, port=self._listener.getsockname()[1])
        await self.serve([self._listener])

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        log.info("stopping")
        self.service.stopping = True
        await super().shutdown(sockets)


@asynccontextmanager
async def serving(engine: Engine, kafka: bool = False) -> AsyncIterator[Server]:
    """A server that has its port and its store, and is yet to be run."""
    settings = engine.settings
    access = Access(settings.serve)
    with _listen(settings.serve) as listener, observing(settings.tracing.otlp_endpoint) as observer:
        if kafka:
            from factsieve.serve.gateway import Gateway

            service: Service = Gateway(engine)
        else:
            service = Local(engine, observer)
        READY.set_function(lambda: service.trouble is None)
        async with service.running():
            yield Server(service, access, listener)


def _listen(serve: Serve) -> socket.socket:
    family = socket.AF_INET6 if ":" in serve.host else socket.AF_INET
    try:
        listener = socket.create_server((serve.host, serve.port), family=family, backlog=2048)
    except OSError as error:
        raise FactsieveError(
            f"cannot listen on {serve.host}:{serve.port} ({error.strerror}): "
            "give another --port or serve.port, or 0 for a free one"
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run_server(main: Callable[[], Coroutine[Any, Any, None]]) -> None:
    """Runs `main`, which runs a server, on this thread."""
    sys.setswitchinterval(0.001)  # as in a worker: the loop must not wait long for a check
    gc.set_threshold(20_000, 10, 10)
    # Once it has drained, uvicorn raises the signal again, and the store is still to be closed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    factory = uvicorn.Config("", log_config=None).get_loop_factory()
    with suppress(KeyboardInterrupt):
        asyncio.run(main(), loop_factory=factory)
