"""Publishes ordinary verdicts in bulk, with no task waiting on each."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from time import time_ns

from factsieve.kafka import headers
from factsieve.kafka.jobs import Job
from factsieve.kafka.outbox import Receipt
from factsieve.kafka.outlet import Outlet
from factsieve.kafka.publisher import TOO_LARGE
from factsieve.kafka.shorten import encode


class Dispatch:
    """`singly` is handed the jobs that need more care, and `fail` what ends the session."""

    def __init__(
        self, outlet: Outlet, singly: Callable[[Job], None], fail: Callable[[Exception], None]
    ) -> None:
        self._publisher, self._observer = outlet.publisher, outlet.observer
        self._singly, self._fail = singly, fail
        self._ready: list[Job] = []

    def post(self, job: Job) -> None:
        """Finishes the job once the broker has its verdict."""
        if not self._ready:
            asyncio.get_running_loop().call_soon(self._flush)
        self._ready.append(job)

    def _flush(self) -> None:
        jobs, self._ready, kafka = self._ready, [], self._publisher.kafka
        by_receipt: defaultdict[Receipt, list[Job]] = defaultdict(list)
        try:
            values = [encode(job.verdict, kafka.max_verdict_bytes) for job in jobs]
        except Exception:
            for job in jobs:
                self._singly(job)
            return
        outbox, topic = self._publisher.outbox, kafka.topics.verdicts
        for job, value in zip(jobs, values, strict=True):
            key, head = job.verdict.event_id.encode(), headers.of_verdict(job.verdict, job.repeated)
            by_receipt[outbox(topic, key).put(key, value, head)].append(job)
        for receipt, sent in by_receipt.items():
            receipt.add_done_callback(partial(self._answered, sent))

    def _answered(self, jobs: list[Job], receipt: Receipt) -> None:
        error = receipt.result()
        if error is None:
            now = time_ns()
            for job in jobs:
                job.finish()
            self._observer.published_all([(j.verdict, j.repeated, (*j.times, now)) for j in jobs])
        elif isinstance(error, TOO_LARGE):
            for job in jobs:
                self._singly(job)
        else:
            self._fail(error)
            for job in jobs:
                job.leave()
