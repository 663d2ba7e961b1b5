"""The metrics that only `serve` has."""

from prometheus_client import CollectorRegistry, Counter, Gauge

OWN = CollectorRegistry()
RESPONSES = Counter("factsieve_http_responses", "HTTP responses", ["status"], registry=OWN)
PENDING = Gauge("factsieve_http_pending", "Events that await their verdict", registry=OWN)
DECISIONS = Counter("factsieve_decisions", "Reviewers' decisions", ["action"], registry=OWN)
OPEN = Gauge("factsieve_open", "Events that await a reviewer", ["status"], registry=OWN)
