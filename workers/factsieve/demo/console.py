"""`serve --demo`: the real server, with the bundled examples and a web of its own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from factsieve.demo import web
from factsieve.demo.run import DEMO, demo_settings, examples
from factsieve.engine import Engine
from factsieve.serve.server import Server, serving
from factsieve.settings import Settings


@asynccontextmanager
async def demo_server(own: Settings) -> AsyncIterator[Server]:
    """Of the user's settings, `serve` and `rules` apply. Examples that need a model come later."""
    with TemporaryDirectory() as folder:
        serve = own.serve.model_dump() | {"store": Path(folder, "demo.db")}
        async with web.serving(web.read_pages(DEMO / "signals" / "pages")) as address:
            reports = {"folder": Path(folder, "reports")}
            settings = demo_settings(address, serve=serve, reports=reports, rules=own.rules)
            async with serving(Engine(settings)) as server:
                events = [example.event for example in examples()]
                tasks = [asyncio.create_task(server.service.verify(e, "demo")) for e in events]
                await asyncio.wait(tasks, timeout=3)
                try:
                    yield server
                finally:
                    for task in tasks:
                        task.cancel()
                    await asyncio.wait(tasks)
