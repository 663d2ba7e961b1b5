"""The usual ways to write this worker on FastStream, at-least-once, with the same verdicts as ours.

They check nothing, validate nothing and count nothing. They only do what an event's `script` says.
"""

import asyncio
import hashlib
import json
import sys
from collections import defaultdict
from datetime import UTC, datetime
from pathlib import Path

import uvloop
from aiokafka.partitioner import murmur2
from faststream import AckPolicy, FastStream
from faststream.kafka import KafkaBroker, KafkaPublishMessage
from faststream.kafka.annotations import KafkaMessage
from pydantic_core import to_json

from factsieve import Engine, load_settings
from factsieve_schemas import Verdict, order, verdict_id

CLOUD_EVENT = {
    "content-type": "application/json",
    "ce_specversion": "1.0",
    "ce_source": "factsieve",
    "ce_type": "factsieve.verdict",
    "decision": "release",
}
canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


def verdict_maker(settings):
    """Gives the id and the bytes of a release: ours, but for the clock."""
    blank = {"id": "", "event_id": "", "event_digest": "", "kind": "report", "decision": "release"}
    template = Verdict(**blank, versions=Engine(settings).versions).model_dump()

    def verdict(event, record):
        digest, now = hashlib.sha256(canonical(event).encode()).hexdigest(), datetime.now(UTC)
        sent = order.sending(record.timestamp, record.partition, record.offset)
        own = {
            "id": verdict_id(digest, "release", False),
            "order": order.of_checks(sent, False, now),
            "event_id": event["id"],
            "event_digest": digest,
            "origin": {
                "topic": record.topic,
                "partition": record.partition,
                "offset": record.offset,
            },
            "created_at": now,
        }
        return own["id"], to_json(template | own)

    return verdict


async def check(events):
    """All of a batch's checks run at once."""
    if sleeps := [event["script"]["sleep"] for event in events if "script" in event]:
        await asyncio.gather(*map(asyncio.sleep, sleeps))


def application(style, settings):
    kafka, verdict = settings.kafka, verdict_maker(settings)
    broker = KafkaBroker(kafka.bootstrap_servers, acks="all", max_batch_size=2**18, logger=None)
    options = {"group_id": kafka.group, "auto_offset_reset": "earliest"}
    options["ack_policy"] = AckPolicy.NACK_ON_ERROR  # commits after each call of the handler
    if style != "sequential":
        options |= {"batch": True, "max_records": 250}
    subscriber, topic = broker.subscriber(kafka.topics.outputs, **options), kafka.topics.verdicts

    def publish(event, record):
        id, value = verdict(event, record)
        headers = CLOUD_EVENT | {"ce_id": id, "ce_subject": event["id"]}
        key = event["id"].encode()
        return broker.publish(value, topic, key=key, headers=headers, no_confirm=True)

    async def sequential(event: dict, message: KafkaMessage):
        await check([event])
        await (await publish(event, message.raw_message))

    async def batch(events: list, message: KafkaMessage):
        await check(events)
        pairs = zip(events, message.raw_message, strict=True)
        await asyncio.gather(*[await publish(*pair) for pair in pairs])

    async def publish_batch(events: list, message: KafkaMessage):
        """The fastest. A batch shares its headers, so these lack `ce_id` and `ce_subject`."""
        await check(events)
        by_partition = defaultdict(list)
        for event, record in zip(events, message.raw_message, strict=True):
            key = event["id"].encode()
            sent = KafkaPublishMessage(verdict(event, record)[1], key=key)
            by_partition[(murmur2(key) & 0x7FFFFFFF) % kafka.partitions].append(sent)
        await asyncio.gather(
            *(
                broker.publish_batch(*sent, topic=topic, partition=number, headers=CLOUD_EVENT)
                for number, sent in by_partition.items()
            )
        )

    subscriber({"sequential": sequential, "batch": batch, "publish_batch": publish_batch}[style])
    return FastStream(broker, logger=None)


if __name__ == "__main__":
    uvloop.run(application(sys.argv[1], load_settings(Path(sys.argv[-1]))).run())
