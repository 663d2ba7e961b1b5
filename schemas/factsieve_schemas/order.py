"""The order of one event's verdicts, as text that sorts: `SENT.PARTITION.OFFSET.STAGE.STEP`.

The first three parts name a *sending*: one time that the event was sent. Whatever is said of a
later sending comes after all that is said of an earlier one, whenever it was said. Within one
sending, holds come first, then what the checks settled, then what people decided. So a redelivery
or a retry never undoes a decision, and a hold never undoes a result.
"""

from datetime import datetime

SENDING = r"[0-9]{13}\.[0-9]{5}\.[0-9]{15}"
PATTERN = rf"^{SENDING}\.[012]\.[0-9]{{16}}$"

_SENDING, _ORDER = "%013d.%05d.%015d", "%s.%s.%016d"
_HELD, _SETTLED, _DECIDED = "012"
_SENDING_LENGTH = 35


def sending(epoch_ms: int, partition: int = 0, offset: int = 0) -> str:
    """Names the sending of an event by its record's timestamp and place."""
    return _SENDING % (epoch_ms if 0 <= epoch_ms < 10**13 else 0, partition, offset)


def sending_of(order: str) -> str:
    return order[:_SENDING_LENGTH]


def of_checks(sent: str, held: bool, made: datetime) -> str:
    """The order of a verdict that the checks gave. Of two at one stage, the newer is the later."""
    return _ORDER % (sent, _HELD if held else _SETTLED, round(made.timestamp() * 1e6))


def of_decision(reviewed: str) -> str:
    """The order of a person's decision on the verdict whose order is `reviewed`.

    It holds no time, so two rival decisions tie, and the first to be published stands.
    """
    sent, stage, step = reviewed.rsplit(".", 2)
    return _ORDER % (sent, _DECIDED, int(step) + 1 if stage == _DECIDED else 1)
