"""Rewrites fetched record batches (format 2) as uncompressed ones that are bounded and parse."""

import struct
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from aiokafka.errors import CorruptRecordException
from aiokafka.record.default_records import DefaultRecordBatchBuilder
from aiokafka.record.memory_records import MemoryRecords
from aiokafka.record.util import calc_crc32c

from factsieve.kafka.wire.codecs import Stream, expanding

CUT = "factsieve_cut"
"""The header of a record that did not arrive whole. Its value says why."""

_HEAD = struct.Struct(">qiibIhiqqqhii")
_LENGTH_ENDS, _CHECKED_FROM = 12, 21
_CODEC = 0x07
_KEPT_BYTES, _KEPT_HEADERS, _KEPT_HEADER_BYTES = 65_536, 64, 2048
_TRIES = 3


class _Head(NamedTuple):
    base_offset: int
    length: int
    leader_epoch: int
    magic: int
    crc: int
    attributes: int
    last_delta: int
    first_timestamp: int
    max_timestamp: int
    producer: int
    producer_epoch: int
    sequence: int
    records: int


class _Record(NamedTuple):
    delta: int
    timestamp: int
    key: bytes | None
    value: bytes | None
    headers: list[tuple[str, bytes | None]]


def is_plain(data: bytes | None, largest: int) -> bool:
    """Whether aiokafka can take these batches as they are."""
    if not data:
        return True
    try:
        batches = MemoryRecords(data)
        while batches.has_next():
            batch = batches.next_batch()
            if len(data) > largest or batch.attributes & _CODEC or not batch.validate_crc():
                return False
            deque(batch, maxlen=0)
    except CorruptRecordException, ValueError, AttributeError:  # the last is an older format
        return False
    return True


class Mender:
    ROOM = 8 * 1024 * 1024
    """What one fetch may expand to, and one record more. The rest is fetched again."""

    def __init__(self, largest: int) -> None:
        self._largest = largest
        self._damaged: dict[object, tuple[int, int]] = {}

    def mend(self, data: bytes, partition: object, offset: int, room: int) -> bytes:
        """The batches of a partition that was fetched from `offset`, as far as there is room."""
        mended: list[bytes] = []
        for batch in _split(data):
            if room <= 0:
                break
            if batch[16] < 2:  # nobody can write these any more
                mended.append(batch)
                continue
            head = _Head._make(_HEAD.unpack_from(batch))
            try:
                mended.append(self._mend(head, batch, offset, room))
            except Exception:  # each codec has errors of its own
                return b"".join(mended) or self._pass_over(head, partition, offset)
            room -= len(mended[-1])
            if _Head._make(_HEAD.unpack_from(mended[-1])).last_delta != head.last_delta:
                break  # it ends early, and is fetched again from there
        return b"".join(mended)

    def _mend(self, head: _Head, batch: bytes, offset: int, room: int) -> bytes:
        if calc_crc32c(batch[_CHECKED_FROM:]) != head.crc:
            raise CorruptRecordException
        codec, body = head.attributes & _CODEC, batch[_HEAD.size :]
        head = head._replace(attributes=head.attributes & ~_CODEC)
        most = min(self.ROOM, self._largest - _HEAD.size)
        if len(whole := expanding(codec, body).read(most + 1)) <= most and is_plain(
            plain := _sealed(head, whole), self._largest
        ):
            return plain
        del whole
        stream, records = expanding(codec, body), []
        for _ in range(head.records):
            size = _varint(stream)
            record = _record(stream, head, size if size > self._largest else None)
            if head.base_offset + record.delta >= offset:
                records.append(record)
                if (room := room - min(size, self._largest)) <= 0:
                    return _built(head._replace(last_delta=record.delta), records)
        return _built(head, records)

    def _pass_over(self, head: _Head, partition: object, offset: int) -> bytes:
        """Damage may be the network's. If it stays, one offset at a time gets a stand-in.

        Nothing that the checksum covers can be trusted, the number of records included.
        """
        at, tries = self._damaged.get(partition, (0, 0))
        tries = tries + 1 if at == head.base_offset else 1
        self._damaged[partition] = head.base_offset, tries
        if tries < _TRIES:
            return b""
        head = head._replace(base_offset=max(offset, head.base_offset), attributes=0, last_delta=0)
        why = b"The record lies in a batch that is damaged on the broker."
        return _built(head, [_Record(0, 0, None, b"", [(CUT, why)])])


def _split(data: bytes) -> Iterator[bytes]:
    """The whole batches. A broker may cut the last one short."""
    at = 0
    while (end := at + _LENGTH_ENDS + int.from_bytes(data[at + 8 : at + 12])) <= len(data):
        yield data[at:end]
        at = end


def _record(stream: Stream, head: _Head, excess: int | None) -> _Record:
    """Of a record of `excess` size, only enough is kept to say whose it is."""
    stream.read(1)
    timestamp, delta = head.first_timestamp + _varint(stream), _varint(stream)
    keep, keep_header = (_KEPT_BYTES, _KEPT_HEADER_BYTES) if excess else (None, None)
    key, value, headers = _field(stream, keep), _field(stream, keep), []
    for number in range(_varint(stream)):
        name, content = _field(stream, keep_header) or b"", _field(stream, keep_header)
        if not excess or number < _KEPT_HEADERS:
            headers.append((name.decode(errors="backslashreplace"), content))
    if excess:
        why = f"The record has {excess:,} bytes, far more than limits.event_bytes."
        headers.append((CUT, why.encode()))
    return _Record(delta, timestamp, key, value, headers)


def _field(stream: Stream, keep: int | None) -> bytes | None:
    if (size := _varint(stream)) < 0:
        return None
    kept = stream.read(size if keep is None else min(size, keep))
    size -= len(kept)
    while size:
        if not (passed := len(stream.read(min(size, 1 << 20)))):
            raise EOFError
        size -= passed
    return kept


def _varint(stream: Stream) -> int:
    value = 0
    for shift in range(0, 70, 7):
        byte = stream.read(1)[0]
        value |= (byte & 0x7F) << shift
        if byte < 0x80:
            return (value >> 1) ^ -(value & 1)
    raise CorruptRecordException


def _built(head: _Head, records: list[_Record]) -> bytes:
    builder = DefaultRecordBatchBuilder(2, 0, 0, -1, -1, 0, 2**31 - 1)
    for record in records:
        builder.append(*record)
    built = bytes(builder.build())
    first_timestamp = _Head._make(_HEAD.unpack_from(built)).first_timestamp
    head = head._replace(first_timestamp=first_timestamp, records=len(records))
    return _sealed(head, built[_HEAD.size :])


def _sealed(head: _Head, body: bytes) -> bytes:
    head = head._replace(length=_HEAD.size - _LENGTH_ENDS + len(body))
    checked = _HEAD.pack(*head)[_CHECKED_FROM:] + body
    return _HEAD.pack(*head._replace(crc=calc_crc32c(checked)))[:_CHECKED_FROM] + checked
