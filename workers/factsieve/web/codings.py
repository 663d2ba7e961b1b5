"""Undoes a body's content coding. aiohttp knows no `x-gzip`, and takes half a gzip for all."""

import zlib
from collections.abc import AsyncIterator

import httpx

_CHUNK_BYTES = 65536
_GZIP_MAGIC = b"\x1f\x8b"
_GZIP_OR_ZLIB, _RAW_DEFLATE = 47, -15


async def decoded(chunks: AsyncIterator[bytes], coding: str) -> AsyncIterator[bytes]:
    """The body in bounded chunks. As in a browser, an unknown coding is taken for none."""
    coding = coding.strip().lower()
    if coding in ("br", "zstd"):
        raise httpx.DecodingError(f"its reply is compressed with {coding}, which was not offered")
    if coding in ("gzip", "x-gzip", "deflate"):
        chunks = _inflated(chunks, coding == "deflate")
    try:
        async for chunk in chunks:
            yield chunk
    except zlib.error:
        raise httpx.ReadError("its reply is damaged") from None


async def _inflated(chunks: AsyncIterator[bytes], may_be_raw: bool) -> AsyncIterator[bytes]:
    stream = None
    async for data in chunks:
        if stream is None:
            is_raw = may_be_raw and data[0] & 0xF != zlib.DEFLATED
            stream = zlib.decompressobj(_RAW_DEFLATE if is_raw else _GZIP_OR_ZLIB)
        while data:
            if stream.eof:
                if not _GZIP_MAGIC.startswith(data[:2]):
                    return  # Padding after the last member.
                stream = zlib.decompressobj(_GZIP_OR_ZLIB)
            yield stream.decompress(data, _CHUNK_BYTES)
            data = stream.unused_data if stream.eof else stream.unconsumed_tail
    if stream:
        yield stream.flush()
        if not stream.eof:
            raise httpx.ReadError("its reply broke off")
