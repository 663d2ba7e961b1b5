"""Counts, logs and traces the verdicts that a worker publishes."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from prometheus_client import Counter

from factsieve import __version__, metrics
from factsieve.logs import log
from factsieve_schemas import Verdict

if TYPE_CHECKING:
    from opentelemetry.sdk.trace import TracerProvider

_logger = logging.getLogger("factsieve")


Published = tuple[Verdict, dict[str, str], Sequence[int]]
"""A verdict, its event's headers, and when that was read, begun, judged and acknowledged."""

_STAGES = ("queue", "verify", "publish")


@cache
def _series(kind: str, decision: str) -> tuple[Counter, list[metrics.BulkHistogram]]:
    stages = [metrics.STAGE_SECONDS.labels(kind, stage) for stage in _STAGES]
    return metrics.VERDICTS.labels(kind, decision), stages


class Observer:
    """Only ids, kinds, decisions and finding types leave through it, never an event's text."""

    def __init__(self, traces: TracerProvider | None = None) -> None:
        self._tracer = traces.get_tracer("factsieve", __version__) if traces else None

    def published(self, verdict: Verdict, repeated: dict[str, str], times: Sequence[int]) -> None:
        """`times` are those of `Published`, in epoch nanoseconds."""
        self.published_all([(verdict, repeated, times)])

    def published_all(self, published: Sequence[Published]) -> None:
        alike: defaultdict[tuple[str, str], list[Sequence[int]]] = defaultdict(list)
        debugging = _logger.isEnabledFor(logging.DEBUG)
        for verdict, repeated, times in published:
            decision = verdict.outcome
            alike[verdict.kind or "unknown", decision].append(times)
            for finding in verdict.findings:
                metrics.FINDINGS.labels(finding.type).inc()
            if debugging:
                log.debug("verdict", event_id=verdict.event_id, id=verdict.id, decision=decision)
            if self._tracer:
                self._trace(verdict, decision, repeated, times)
        for labels, rows in alike.items():
            verdicts, stages = _series(*labels)
            verdicts.inc(len(rows))
            for at, stage in enumerate(stages):
                stage.observe_all([(times[at + 1] - times[at]) / 1e9 for times in rows])

    def _trace(
        self, verdict: Verdict, decision: str, repeated: dict[str, str], times: Sequence[int]
    ) -> None:
        from opentelemetry.trace import SpanKind, set_span_in_context
        from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

        assert self._tracer
        attributes = {
            "messaging.system": "kafka",
            "factsieve.event_id": verdict.event_id,
            "factsieve.verdict_id": verdict.id,
            "factsieve.decision": decision,
        }
        parent = TraceContextTextMapPropagator().extract(repeated)
        name = f"verify {verdict.kind or 'record'}"
        span = self._tracer.start_span(name, parent, SpanKind.CONSUMER, attributes, None, times[0])
        within = set_span_in_context(span)
        for stage, start, end in zip(_STAGES, times, times[1:], strict=False):
            self._tracer.start_span(stage, within, start_time=start).end(end)
        span.end(times[-1])


@contextmanager
def observing(otlp_endpoint: str | None) -> Iterator[Observer]:
    """An observer that exports traces if there is an endpoint. Else OpenTelemetry is not loaded."""
    if not otlp_endpoint:
        yield Observer()
        return
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    traces = TracerProvider(resource=Resource.create({"service.name": "factsieve"}))
    traces.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(otlp_endpoint, timeout=2)))
    try:
        yield Observer(traces)
    finally:
        traces.shutdown()
