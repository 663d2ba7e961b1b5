"""Whatever a broker holds is parsed in bounded memory, and nothing sound is lost on the way."""

import pytest
from aiokafka import AIOKafkaConsumer
from aiokafka.consumer import fetcher
from aiokafka.record.default_records import _DefaultRecordBatchBuilderPy
from aiokafka.record.memory_records import MemoryRecords
from hypothesis import given
from hypothesis import strategies as st

from factsieve.kafka.wire import CUT, guard
from factsieve.kafka.wire.batches import Mender, is_plain

CODECS = {"none": 0, "gzip": 1, "snappy": 2, "lz4": 3, "zstd": 4}
LARGEST = 100_000


class Binary(str):
    def encode(self, *_):
        return b"\xff"


def batch(codec, first, values, name="h"):
    builder = _DefaultRecordBatchBuilderPy(2, codec, 0, -1, -1, 0, 2**30)
    for delta, value in enumerate(values):
        builder.append(delta, 1000 + first + delta, b"k", value, [(name, b"v"), ("none", None)])
    return first.to_bytes(8) + bytes(builder.build()[8:])


def consume(batches, room=Mender.ROOM, largest=LARGEST):
    """Fetches as aiokafka does, from a log of (end, batch) pairs. Gives records and fetch sizes."""
    mender, position, records, sizes = Mender(largest), 0, [], []
    while data := b"".join(each for end, each in batches if end > position):
        if not is_plain(data := data + data[:20], largest):
            data = mender.mend(data, "partition", position, room)
        sizes.append(len(data))
        assert len(sizes) < 200
        part = fetcher.PartitionRecords(
            fetcher.TopicPartition("t", 0), MemoryRecords(data), [], position, None, None, True, 1
        )
        records += part
        position = part.next_fetch_offset
    return records, sizes


@given(
    st.lists(
        st.tuples(
            st.sampled_from(list(CODECS.values())),
            st.lists(st.sampled_from([None, 0, 700, 60_000, 150_000]), min_size=1, max_size=5),
            st.sampled_from(["h", Binary()]),
        ),
        max_size=3,
    ),
    st.sampled_from([1, 70_000, Mender.ROOM]),
)
def test_each_record_arrives_once_and_whole_unless_it_is_too_large(log, room):
    batches, sent = [], []
    for codec, sizes, name in log:
        values = [size if size is None else b"%d" % len(sent) * size for size in sizes]
        batches.append((len(sent) + len(values), batch(codec, len(sent), values, name)))
        sent += [(value, name or "\\xff") for value in values]

    records, _ = consume(batches, room)

    assert [(r.offset, r.timestamp) for r in records] == [(n, 1000 + n) for n in range(len(sent))]
    for record, (value, name) in zip(records, sent, strict=True):
        too_large = len(value or b"") > LARGEST
        assert record.value == (value[:65_536] if too_large else value)
        assert record.headers[:2] == ((name, b"v"), ("none", None))
        assert (CUT in dict(record.headers)) == too_large


def test_a_batch_of_many_sound_records_is_expanded_a_part_at_a_time():
    records, sizes = consume([(400, batch(CODECS["zstd"], 0, [b"x" * 50_000] * 400))])
    assert len(records) == 400
    assert max(sizes) < Mender.ROOM + LARGEST


@pytest.mark.parametrize("codec", CODECS.values(), ids=list(CODECS))
def test_each_record_of_a_damaged_batch_gets_a_stand_in(codec):
    damaged = batch(codec, 1, [b"a" * 500, b"b" * 500])[:-1] + b"!"
    log = [(1, batch(0, 0, [b"before"])), (3, damaged), (4, batch(0, 3, [b"after"]))]

    records, _ = consume(log)

    assert [(r.offset, r.value) for r in records] == [*enumerate([b"before", b"", b"", b"after"])]
    assert b"damaged" in dict(records[1].headers)[CUT]


async def test_other_consumers_in_the_process_are_left_alone():
    ours, theirs = AIOKafkaConsumer(), AIOKafkaConsumer()
    guard(ours, LARGEST)
    assert theirs._client.send.__func__ is type(theirs._client).send
    assert fetcher.MemoryRecords is MemoryRecords
    for consumer in (ours, theirs):
        await consumer.stop()
