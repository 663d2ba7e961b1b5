"""How events share one process: threads for CPU work, turns at what is scarce, and deadlines."""

from factsieve.lanes.clock import deadline, own_time
from factsieve.lanes.threads import BULK_CHARACTERS, Lane, Lanes
from factsieve.lanes.turns import Slots, Turns, carry, queued, room

__all__ = [
    "BULK_CHARACTERS",
    "Lane",
    "Lanes",
    "Slots",
    "Turns",
    "carry",
    "deadline",
    "own_time",
    "queued",
    "room",
]
