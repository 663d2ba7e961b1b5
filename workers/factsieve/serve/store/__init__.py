"""Verdicts and decisions in SQLite."""

from factsieve.serve.store.arrival import Arrival
from factsieve.serve.store.store import Store

__all__ = ["Arrival", "Store"]
