"""Reading a topic from a moment on."""

from datetime import UTC, datetime, timedelta

from confluent_kafka import TopicPartition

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


async def test_a_reader_resumes_at_offsets_and_knows_what_has_expired(space):
    space.create("verdicts")
    for partition in range(3):
        space.publish(
            [b"%d:%d" % (partition, n) for n in range(2)], "verdicts", partition=partition
        )
    kafka, emptied = load_settings(**space.settings()).kafka, (space.topics["verdicts"], 2, 2)
    next(iter(space.admin.delete_records([TopicPartition(*emptied)]).values())).result()

    async with reading(kafka, kafka.topics.verdicts) as reader:
        await reader.seek({0: 1, 1: 99, 2: 1, 7: 0})
        values = {record.value async for batch in reader.catch_up() for record in batch}
        assert values == {b"0:1", b"1:0", b"1:1"}
        assert await reader.record_at(2, 0) is None
    async with reading(kafka, kafka.topics.verdicts) as reader:
        assert (await reader.record_at(1, 0)).value == b"1:0"


async def test_a_broker_without_a_time_index_is_read_whole():
    with embedded_broker() as address:
        kafka = load_settings(kafka={"bootstrap_servers": address}).kafka
        async with Publisher(kafka) as publisher:
            await publisher.send(kafka.topics.verdicts, None, b"new", [])

        assert await values_since(kafka, datetime.now(UTC) - timedelta(hours=1)) == [b"new"]
