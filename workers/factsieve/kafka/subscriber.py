"""The FastStream subscriber, set up to hand over raw batches and to acknowledge nothing."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import Any

from aiokafka import ConsumerRebalanceListener, ConsumerRecord
from faststream import AckPolicy
from faststream.kafka import KafkaBroker
from faststream.message import StreamMessage
from faststream.security import (
    BaseSecurity,
    SASLOAuthBearer,
    SASLPlaintext,
    SASLScram256,
    SASLScram512,
)

from factsieve.kafka.connection import connection_options
from factsieve.settings import Settings

REBALANCE_TIMEOUT_S = 30
_POLL_RECORDS = 500
_SASL = {"PLAIN": SASLPlaintext, "SCRAM-SHA-256": SASLScram256, "SCRAM-SHA-512": SASLScram512}


def group_of(settings: Settings) -> str:
    """A worker that passes over reports or answers needs offsets of its own."""
    shared = settings.worker.kinds & {"report", "answer"}
    return ".".join([settings.kafka.group, *(shared if len(shared) == 1 else ())])


def subscribe(
    settings: Settings,
    topics: Iterable[str],
    listener: ConsumerRebalanceListener,
    handler: Callable[[Sequence[ConsumerRecord]], Awaitable[None]],
) -> tuple[KafkaBroker, Any]:
    """A broker that is yet to be started, and its subscriber, whose `consumer` then exists."""
    kafka, options = settings.kafka, connection_options(settings.kafka)
    broker = KafkaBroker(
        options["bootstrap_servers"],
        client_id=options["client_id"],
        security=_security(options),
        sasl_oauth_token_provider=options.get("sasl_oauth_token_provider"),
        consumer_only=True,
        logger=None,
        apply_types=False,
        graceful_timeout=1,
    )
    subscriber = broker.subscriber(
        *topics,
        group_id=group_of(settings),
        batch=True,
        max_records=_POLL_RECORDS,
        batch_timeout_ms=10,  # also how long FastStream sleeps after an empty poll
        ack_policy=AckPolicy.MANUAL,
        no_reply=True,
        auto_offset_reset="earliest",
        isolation_level="read_committed",
        listener=listener,
        parser=_as_read,
        decoder=_records,
        fetch_max_wait_ms=100,
        fetch_max_bytes=4 * 1024 * 1024,
        session_timeout_ms=kafka.session_timeout_ms,
        heartbeat_interval_ms=min(1000, kafka.session_timeout_ms // 3),
        rebalance_timeout_ms=REBALANCE_TIMEOUT_S * 1000,
    )

    @subscriber
    async def handle(records: Any) -> None:
        await handler(records)

    return broker, subscriber


async def _as_read(records: Any) -> StreamMessage[Any]:
    """The stock parser drops a whole batch over one binary or null header."""
    return StreamMessage(raw_message=records, body=b"")


async def _records(message: StreamMessage[Any]) -> Any:
    return message.raw_message


def _security(options: dict[str, Any]) -> BaseSecurity:
    tls = {"ssl_context": options["ssl_context"], "use_ssl": options["ssl_context"] is not None}
    if (mechanism := options.get("sasl_mechanism")) == "OAUTHBEARER":
        return SASLOAuthBearer(**tls)
    if mechanism:
        login = options["sasl_plain_username"], options["sasl_plain_password"]
        return _SASL[mechanism](*login, **tls)
    return BaseSecurity(**tls)
