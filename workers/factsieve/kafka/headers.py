"""The headers that we read from events and put on verdicts and dead letters."""

from collections.abc import Iterable

from factsieve_schemas import Origin, Verdict, verdict_id

Headers = list[tuple[str, bytes | None]]

CARRIED = ("correlation_id", "traceparent", "tracestate", "supersedes")
MAX_CARRIED_BYTES = 1024
DEAD_LETTER_PREFIX = "factsieve_"

_CLOUD_EVENT: Headers = [
    ("content-type", b"application/json"),
    ("ce_specversion", b"1.0"),
    ("ce_source", b"factsieve"),
    ("ce_type", b"factsieve.verdict"),
]


def carried(headers: Iterable[tuple[str, bytes | None]]) -> tuple[dict[str, str], str | None]:
    """The headers that a verdict repeats, and what is wrong with one that it cannot repeat.

    Other headers are none of our business, whatever they hold.
    """
    sound, fault = {}, None
    for name, value in headers:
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


def superseded(verdict: Verdict, repeated: dict[str, str]) -> str | None:
    """Takes out the `supersedes` header of a retry. It counts only for a hold of this event."""
    held = repeated.pop("supersedes", None)
    if held and held != verdict.id and held == verdict_id(verdict.event_digest, "block", True):
        return held
    return None


def of_verdict(verdict: Verdict, repeated: dict[str, str]) -> Headers:
    return [
        *_CLOUD_EVENT,
        ("ce_id", verdict.id.encode()),
        ("ce_subject", verdict.event_id.encode()),
        ("decision", verdict.decision.encode()),
        *((name, value.encode()) for name, value in repeated.items()),
    ]


def of_dead_letter(origin: Origin, **notes: str) -> Headers:
    """`factsieve_topic`, `_partition`, `_offset`, and one header for each note."""
    return [
        (DEAD_LETTER_PREFIX + name, str(value).encode())
        for name, value in (dict(origin) | notes).items()
    ]
