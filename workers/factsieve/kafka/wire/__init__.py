"""Makes what a broker sends safe for aiokafka to parse, on our own consumers alone.

aiokafka expands a compressed batch whole, on the event loop, and raises at every fetch of a header
name that is not UTF-8 or of a damaged batch. Brokers store all three, and each would stop its
partition for good. The library has no hook for this, so we wrap one method of one consumer's
client, and hold its version to one that the tests have seen.
"""

import asyncio
from typing import Any

from aiokafka import AIOKafkaConsumer
from aiokafka.protocol.fetch import FetchRequest

from factsieve.kafka.wire.batches import CUT, Mender, is_plain

__all__ = ["CUT", "guard"]


def guard(consumer: AIOKafkaConsumer, largest: int) -> None:
    """From now on, a record past `largest` bytes or beyond repair arrives cut, with `CUT` set.

    The bytes of a header name that is not text appear as `\\xff` escapes.
    """
    client, mender = consumer._client, Mender(largest)
    if "send" in vars(client):
        return
    send = client.send

    async def guarded(node: int, request: Any, **options: Any) -> Any:
        response = await send(node, request, **options)
        if isinstance(request, FetchRequest) and not all(
            is_plain(part[-1], largest) for _, parts in response.topics for part in parts
        ):
            response.topics = await asyncio.to_thread(_mended, mender, request, response)
        return response

    client.send = guarded


def _mended(mender: Mender, request: FetchRequest, response: Any) -> list[Any]:
    """Each partition's part begins with its number and ends with its records."""
    asked = {(topic, p): offset for topic, parts in request.topics for p, offset, _ in parts}
    topics, room = [], mender.ROOM
    for topic, parts in response.topics:
        mended = []
        for number, *middle, data in parts:
            data = mender.mend(data or b"", (topic, number), asked[topic, number], room)
            room -= len(data)
            mended.append((number, *middle, data))
        topics.append((topic, mended))
    return topics
