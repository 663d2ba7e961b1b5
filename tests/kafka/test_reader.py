"""Reading a topic from a moment on."""

from datetime import UTC, datetime, timedelta

from factsieve import load_settings
from factsieve.kafka.embedded import embedded_broker
from factsieve.kafka.publisher import Publisher
from factsieve.kafka.reader import reading


async def values_since(kafka, moment):
    async with reading(kafka, kafka.topics.verdicts) as reader:
        await reader.skip_to(moment)
        return [record.value async for batch in reader.catch_up() for record in batch]


async def test_older_records_are_passed_over(space):
    now = datetime.now(UTC)
    space.create("verdicts")
    space.publish([b"old"], "verdicts", timestamp=int(now.timestamp() - 7200) * 1000)
    space.publish([b"new"], "verdicts")
    kafka = load_settings(**space.settings()).kafka

    assert await values_since(kafka, now - timedelta(hours=1)) == [b"new"]
    assert await values_since(kafka, now + timedelta(hours=1)) == []


async def test_a_broker_without_a_time_index_is_read_whole():
    with embedded_broker() as address:
        kafka = load_settings(kafka={"bootstrap_servers": address}).kafka
        async with Publisher(kafka) as publisher:
            await publisher.send(kafka.topics.verdicts, None, b"new", [])

        assert await values_since(kafka, datetime.now(UTC) - timedelta(hours=1)) == [b"new"]
