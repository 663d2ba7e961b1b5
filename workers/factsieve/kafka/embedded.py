"""A broker inside this process: the mock cluster of librdkafka, which keeps 5 MiB a partition."""

from collections.abc import Iterator
from contextlib import contextmanager

from confluent_kafka import Producer


@contextmanager
def embedded_broker() -> Iterator[str]:
    """Yields its loopback address. For demos and tests, never for anyone's data."""
    host = Producer({"test.mock.num.brokers": 1, "enable.metrics.push": False, "log_level": 3})
    (broker,) = host.list_topics(timeout=10).brokers.values()
    yield f"{broker.host}:{broker.port}"
    del host
