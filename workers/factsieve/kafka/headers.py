"""The headers that we read from events and put on verdicts and dead letters."""

import re
from collections.abc import Iterable

from factsieve.kafka.wire import CUT
from factsieve_schemas import Origin, Verdict, order

Headers = list[tuple[str, bytes | None]]

CARRIED = ("correlation_id", "traceparent", "tracestate", "supersedes", "retry")
MAX_CARRIED_BYTES = 1024
DEAD_LETTER_PREFIX = "factsieve_"
RETRY_DUE = ("retry_due", b"true")
"""On a hold that has `retry_at`, so that workers need not parse other verdicts to find those."""

_RETRY = re.compile(rf"([0-9]{{1,4}}) ({order.SENDING})")

_CLOUD_EVENT: Headers = [
    ("content-type", b"application/json"),
    ("ce_specversion", b"1.0"),
    ("ce_source", b"factsieve"),
    ("ce_type", b"factsieve.verdict"),
]


def carried(headers: Iterable[tuple[str, bytes | None]]) -> tuple[dict[str, str], str | None]:
    """The headers that a verdict repeats, and what is wrong with them or with their record.

    Other headers are none of our business, whatever they hold.
    """
    sound: dict[str, str] = {}
    fault = None
    for name, value in headers:
        if name == CUT:
            fault = cut([(name, value)]) or fault
        if name not in CARRIED or value is None:
            continue
        if len(value) > MAX_CARRIED_BYTES:
            fault = f"The header {name} has more than {MAX_CARRIED_BYTES} bytes."
            continue
        try:
            sound[name] = value.decode()
        except UnicodeDecodeError:
            fault = f"The header {name} is not UTF-8 text."
    return sound, fault


def cut(headers: Iterable[tuple[str, bytes | None]]) -> str | None:
    """Why only the start of a record was read, if so."""
    why = dict(headers).get(CUT)
    return why[:MAX_CARRIED_BYTES].decode(errors="replace") if why else None


def retry_of(repeated: dict[str, str], sent: str) -> tuple[str, str | None, int]:
    """Takes out a retry's headers. Gives its sending, the id of its hold, and which try it is.

    A worker's own retry keeps the place of the first sending, and a person's is a new one.
    """
    held, automatic = repeated.pop("supersedes", None), repeated.pop("retry", None)
    if held and automatic and (match := _RETRY.fullmatch(automatic)):
        return min(match[2], sent), held, int(match[1])
    return sent, held, 0


def of_retry(hold: Verdict, repeated: dict[str, str]) -> Headers:
    retry = {"supersedes": hold.id, "retry": f"{hold.retries + 1} {order.sending_of(hold.place)}"}
    return [(name, value.encode()) for name, value in (repeated | retry).items()]


def of_verdict(verdict: Verdict, repeated: dict[str, str]) -> Headers:
    head = [
        *_CLOUD_EVENT,
        ("ce_id", verdict.id.encode()),
        ("ce_subject", verdict.event_id.encode()),
        ("decision", verdict.decision.encode()),
    ]
    if verdict.retry_at:
        head.append(RETRY_DUE)
    for name, value in repeated.items():
        head.append((name, value.encode()))
    return head


def of_dead_letter(origin: Origin, **notes: str) -> Headers:
    """`factsieve_topic`, `_partition`, `_offset`, and one header for each note."""
    return [
        (DEAD_LETTER_PREFIX + name, str(value).encode())
        for name, value in (dict(origin) | notes).items()
    ]
