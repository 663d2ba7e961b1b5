"""Lets aiokafka read past a header whose name is not UTF-8.

Brokers store such a record and C clients can write one, but aiokafka raises on it at every fetch,
which would stop its partition for good. The library has no hook for this, so we replace the class
that its fetcher parses with, and hold its version to one that the tests have seen.
"""

from collections import deque
from typing import Any

from aiokafka.consumer import fetcher
from aiokafka.errors import CorruptRecordException
from aiokafka.record.default_records import _DefaultRecordBatchPy
from aiokafka.record.memory_records import MemoryRecords, _MemoryRecordsPy


def read_any_header_name() -> None:
    """From now on, in this process, the bytes of such a name appear as `\\xff` escapes."""
    fetcher.MemoryRecords = _records


def _records(data: bytes) -> Any:
    trial = MemoryRecords(data)
    try:
        while trial.has_next():
            # Raised any later, an error would also drop sound records of other partitions.
            if not (batch := trial.next_batch()).validate_crc():
                raise CorruptRecordException("a fetched batch fails its checksum")
            deque(batch, maxlen=0)
    except UnicodeDecodeError:
        return _Records(data)
    return MemoryRecords(data)


class _Buffer(bytearray):
    def __getitem__(self, index: Any) -> Any:
        part = super().__getitem__(index)
        return _Buffer(part) if isinstance(index, slice) else part

    def decode(self, encoding: str = "utf-8", errors: str = "backslashreplace") -> str:
        return super().decode(encoding, errors)


class _Batch(_DefaultRecordBatchPy):  # type: ignore[misc]
    _buffer: bytearray

    def _maybe_uncompress(self) -> None:
        super()._maybe_uncompress()
        self._buffer = _Buffer(self._buffer)


class _Records(_MemoryRecordsPy):  # type: ignore[misc]
    def next_batch(self) -> _Batch:
        batch = _Batch(self._next_slice)
        self._cache_next()
        return batch
