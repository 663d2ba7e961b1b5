"""Kafka's compression formats as streams, so that a batch is never expanded all at once."""

import gzip
import io
from collections.abc import Buffer, Iterator
from compression import zstd
from typing import Protocol

import cramjam

_XERIAL = b"\x82SNAPPY\0"
_LZ4_BLOCK_CHECKSUM, _LZ4_CONTENT_SIZE, _LZ4_STORED = 0x10, 0x08, 1 << 31


class Stream(Protocol):
    def read(self, size: int, /) -> bytes: ...


def expanding(codec: int, data: bytes) -> Stream:
    """The records of a batch, by the codec's number in its attributes."""
    source = io.BytesIO(data)
    match codec:
        case 0:
            return source
        case 1:
            return gzip.GzipFile(fileobj=source)
        case 2:
            return io.BufferedReader(_Blocks(_snappy(source)))
        case 3:
            return io.BufferedReader(_Blocks(_lz4(source)))
        case 4:
            return zstd.ZstdFile(source)
    raise ValueError(f"unknown codec {codec}")


def _snappy(source: io.BytesIO) -> Iterator[Buffer]:
    """Java writes blocks. C clients write one, which can expand no more than 22 times."""
    if not source.read(16).startswith(_XERIAL):
        yield cramjam.snappy.decompress_raw(source.getvalue())
        return
    while size := int.from_bytes(source.read(4)):
        yield cramjam.snappy.decompress_raw(source.read(size))


def _lz4(source: io.BytesIO) -> Iterator[Buffer]:
    """A frame of independent blocks, the only kind that brokers take."""
    flags, sizes = source.read(6)[4:]
    source.read(9 if flags & _LZ4_CONTENT_SIZE else 1)
    buffer = bytearray(1 << (8 + 2 * (sizes >> 4 & 7)))
    while size := int.from_bytes(source.read(4), "little"):
        block = source.read(size & ~_LZ4_STORED)
        if size & _LZ4_STORED:
            yield block
        else:
            yield buffer[: cramjam.lz4.decompress_block_into(block, buffer, len(buffer))]
        if flags & _LZ4_BLOCK_CHECKSUM:
            source.read(4)


class _Blocks(io.RawIOBase):
    def __init__(self, blocks: Iterator[Buffer]) -> None:
        self._blocks, self._rest = blocks, memoryview(b"")

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer, /) -> int:
        while not self._rest:
            if (block := next(self._blocks, None)) is None:
                return 0
            self._rest = memoryview(block)
        into = memoryview(buffer)
        size = min(len(into), len(self._rest))
        into[:size], self._rest = self._rest[:size], self._rest[size:]
        return size
