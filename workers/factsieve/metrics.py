"""Every Prometheus metric, by name."""

from bisect import bisect_right

from prometheus_client import Counter, Gauge, Histogram


class BulkHistogram(Histogram):
    def observe_all(self, amounts: list[float]) -> None:
        """Takes each lock once, where `observe` takes two for every amount."""
        amounts, counted = sorted(amounts), 0
        self._sum.inc(sum(amounts))
        for bound, bucket in zip(self._upper_bounds, self._buckets, strict=True):
            if (within := bisect_right(amounts, bound)) > counted:
                bucket.inc(within - counted)
                if (counted := within) == len(amounts):
                    break


READY = Gauge("factsieve_ready", "1 while the worker is in its group and Kafka answers")
STUCK = Gauge("factsieve_stuck", "1 while session after session fails at the same record")
TOPIC_FAULTS = Gauge("factsieve_topic_faults", "Properties of a topic that do harm", ["topic"])
LAG = Gauge("factsieve_lag", "Records without a verdict", ["topic", "partition"])
IN_FLIGHT = Gauge("factsieve_in_flight", "Events being checked, less those that wait", ["topic"])
QUEUED = Gauge("factsieve_queued", "Records read and not yet finished", ["topic"])
TASKS = Gauge("factsieve_tasks", "Tasks on the event loop")
VERDICTS = Counter(
    "factsieve_verdicts",
    "Verdicts that the broker acknowledged; the decision is release, rewrite, block or hold",
    ["kind", "decision"],
)
FINDINGS = Counter("factsieve_findings", "Findings in those verdicts", ["type"])
DEAD_LETTERS = Counter("factsieve_dead_letters", "Records that could not be read")
RETRIES = Counter("factsieve_retries", "Held events that were sent in again")
RETRIES_WAITING = Gauge("factsieve_retries_waiting", "Holds that this worker is to retry")
RECONNECTS = Counter("factsieve_reconnects", "Times that the worker connected afresh")
REBALANCES = Counter("factsieve_rebalances", "Times that the worker was assigned partitions")
STAGE_SECONDS = BulkHistogram(
    "factsieve_stage_seconds",
    "Time that an event spent in each stage: queue, verify, publish",
    ["kind", "stage"],
    buckets=(0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60),
)
LOOP_DELAY_SECONDS = Histogram(
    "factsieve_loop_delay_seconds",
    "How late the event loop ran a timer; heartbeats are as late",
    buckets=(0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5),
)
FETCHES = Counter("factsieve_fetches", "Pages asked for, by outcome", ["outcome"])
LLM_REQUESTS = Counter(
    "factsieve_llm_requests",
    "Questions for the LLM; the outcome is answered, cached, throttled or failed",
    ["outcome"],
)
LLM_TOKENS = Counter("factsieve_llm_tokens", "Its tokens: prompt or completion", ["kind"])
LLM_SECONDS = Histogram(
    "factsieve_llm_seconds",
    "Time that the LLM took to answer",
    buckets=(0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60),
)
