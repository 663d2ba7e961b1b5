"""The usual ways to write this worker, at-least-once, with no check at all."""

import asyncio
import json
import sys
from pathlib import Path

import uvloop
from faststream import AckPolicy, FastStream
from faststream.kafka import KafkaBroker


def application(style, settings):
    kafka = settings["kafka"]
    broker = KafkaBroker(kafka["bootstrap_servers"], acks="all", logger=None)
    options = {"group_id": kafka["group"], "auto_offset_reset": "earliest"}
    hooks = {}
    if style == "concurrent":
        import faststream_concurrent_aiokafka as package

        broker.add_middleware(package.KafkaConcurrentProcessingMiddleware)

        async def start():
            await package.initialize_concurrent_processing(broker.context, concurrency_limit=500)

        hooks = {"on_startup": [start]}
    policy = AckPolicy.MANUAL if style == "concurrent" else AckPolicy.NACK_ON_ERROR

    @broker.subscriber(kafka["topics"]["outputs"], ack_policy=policy, **options)
    async def handle(event: dict):
        verdict = {"event_id": event["id"], "decision": "release"}
        await broker.publish(verdict, kafka["topics"]["verdicts"], key=event["id"].encode())

    return FastStream(broker, logger=None, **hooks)


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
        runner.run(application(sys.argv[1], json.loads(Path(sys.argv[-1]).read_text())).run())
