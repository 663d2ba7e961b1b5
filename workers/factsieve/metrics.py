"""Every Prometheus metric, by name."""

from prometheus_client import Counter

FETCHES = Counter("factsieve_fetches", "Pages asked for, by outcome", ["outcome"])
