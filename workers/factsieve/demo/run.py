"""Publishes the bundled examples to a worker, and yields each with its verdict."""

import asyncio
from collections.abc import AsyncIterator
from dataclasses import dataclass
from functools import reduce

from factsieve.client import Client
from factsieve.demo.web import read_pages, serving
from factsieve.kafka.embedded import embedded_broker
from factsieve.kafka.worker import Worker
from factsieve.packaged import CONFIG, packaged
from factsieve.settings import Settings, load_settings, merged
from factsieve_schemas import Json, Verdict

DEMO = CONFIG / "demo"
_KINDS = ("reports", "answers", "signals")


@dataclass(frozen=True)
class Example:
    about: str
    expect: str
    event: Json


def examples() -> list[Example]:
    return [Example(**entry) for kind in _KINDS for entry in packaged(f"demo/{kind}/events.yaml")]


def demo_settings(web: str, **sections: object) -> Settings:
    """The examples' own data, and `web` in place of the internet."""
    extras = [packaged(f"demo/{f.parent.name}/{f.name}") for f in DEMO.glob("[as]*/settings.yaml")]
    offline = {"fetch": {"proxy": web}, "search": {"searxng_url": web}}
    overrides = reduce(merged, [*extras, offline, sections])
    return load_settings(DEMO / "reports" / "settings.yaml", **overrides)


async def run(own: Settings) -> AsyncIterator[tuple[Example, Verdict]]:
    """Of the user's settings only `rules` applies: the demo touches none of their services."""
    defaults = packaged("settings/service.yaml")
    with embedded_broker() as address:
        async with serving(read_pages(DEMO / "signals" / "pages")) as web:
            kafka = {"bootstrap_servers": address, "create_topics": False}
            service = merged(defaults, {"kafka": kafka, "http": {"port": 0}, "rules": own.rules})
            settings, stop = demo_settings(web, **service), asyncio.Event()
            async with asyncio.TaskGroup() as tasks, Client(settings) as client:
                tasks.create_task(Worker(settings).run(stop))
                asked = [
                    (each, tasks.create_task(client.verify(each.event))) for each in examples()
                ]
                for example, verdict in asked:
                    yield example, await verdict
                stop.set()
