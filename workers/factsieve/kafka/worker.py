"""The worker: one session after another, until it is stopped."""

import asyncio
import gc
import time
from collections.abc import Callable
from contextlib import nullcontext

from aiokafka.admin import AIOKafkaAdminClient
from aiokafka.errors import KafkaError

from factsieve import __version__, metrics
from factsieve.engine import Engine
from factsieve.errors import FactsieveError
from factsieve.kafka.connection import Unreachable
from factsieve.kafka.health import Health
from factsieve.kafka.observe import Observer, observing
from factsieve.kafka.outlet import Outlet
from factsieve.kafka.pipeline import topics_of
from factsieve.kafka.publisher import Publisher
from factsieve.kafka.retries import keep_retrying
from factsieve.kafka.session import Session
from factsieve.kafka.state import SharedState, feedback_topics
from factsieve.kafka.topics import (
    admin_client,
    check_topics,
    count_partitions,
    ensure_topics,
    event_topics,
)
from factsieve.kafka.watchdog import Stalled
from factsieve.logs import log
from factsieve.settings import Settings

EngineMaker = Callable[..., Engine]


class Hanging(Exception):
    """A check will not end, and only a new process frees its thread."""


class Worker:
    """Consumes events and publishes their verdicts, at least once each."""

    def __init__(self, settings: Settings, make_engine: EngineMaker = Engine) -> None:
        self._state = SharedState(settings) if "signal" in settings.worker.kinds else None
        self._engine = make_engine(settings, experience=self._state)
        self._health = Health(self._engine)
        self._has_connected = False

    async def run(self, stop: asyncio.Event) -> None:
        """Works until `stop` is set, and then drains. Raises `Hanging` after the same drain."""
        settings = self._engine.settings
        log.info("starting", version=__version__, kinds=sorted(settings.worker.kinds))
        with observing(settings.tracing.otlp_endpoint) as observer:
            async with self._engine, self._health.served():
                working = asyncio.create_task(self._keep_working(observer))
                watching = asyncio.create_task(self._health.watch())
                tasks = (working, watching, asyncio.create_task(stop.wait()))
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                log.info("stopping")
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
        if working in done:
            working.result()
        if watching in done:
            raise Hanging
        log.info("stopped")

    async def _keep_working(self, observer: Observer) -> None:
        settings = self._engine.settings
        for kind in sorted(settings.worker.kinds):
            await self._engine.verifier(kind)
        gc.freeze()  # a full collection stops every thread, and need not visit all that is loaded
        give_up = time.monotonic() + settings.kafka.connect_timeout_s
        while True:
            try:
                await self._session(observer)
            except (Unreachable, Stalled, KafkaError, TimeoutError) as error:
                if not self._has_connected and time.monotonic() > give_up:
                    raise FactsieveError(str(error)) from error
                log.error("reconnecting", cause=str(error) or "Kafka does not answer")
            metrics.RECONNECTS.inc()
            await asyncio.sleep(1)

    async def _session(self, observer: Observer) -> None:
        settings = self._engine.settings
        async with admin_client(settings.kafka) as admin, Publisher(settings.kafka) as publisher:
            await self._prepare_topics(admin)
            await publisher.open(settings.kafka.topics.verdicts)
            async with self._state.following(publisher) if self._state else nullcontext():
                self._has_connected = True
                outlet = Outlet(publisher, observer, self._state)
                chores = [keep_retrying(publisher)] if settings.worker.retry_after_s else []
                await Session(self._engine, admin, outlet, self._health).run(*chores)

    async def _prepare_topics(self, admin: AIOKafkaAdminClient) -> None:
        settings = self._engine.settings
        names = settings.kafka.topics
        topics = [*event_topics(settings), *(feedback_topics(settings) if self._state else ())]
        await ensure_topics(admin, settings.kafka, topics)
        unread = {names.outputs, names.signals} - set(topics_of(settings))
        used = [topic for topic in topics if topic.name not in unread]
        await count_partitions(admin, *(topic.name for topic in used))
        for topic, faults in (await check_topics(admin, used)).items():
            metrics.TOPIC_FAULTS.labels(topic).set(faults)
