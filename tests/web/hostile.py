"""Replies that would hold a careless fetcher for ever, or fill its memory."""

import asyncio
import zlib
from contextlib import suppress
from functools import cache

from aiohttp import web


async def drip(request):
    return await _without_end(request, b"<p>", pause_s=0.05)


async def loop(request):
    return web.Response(status=302, headers={"Location": request.path})


async def endless(request):
    return await _without_end(request, b"a" * 65536, pause_s=0)


async def bomb(request):
    return web.Response(body=_gigabyte(), headers={"Content-Encoding": "gzip"})


async def _without_end(request, chunk, pause_s):
    response = web.StreamResponse(headers={"Content-Type": "text/html"})
    with suppress(ConnectionError):
        await response.prepare(request)
        while True:
            await response.write(chunk)
            await asyncio.sleep(pause_s)
    return response


@cache
def _gigabyte():
    """A gzip stream of 1 MB that never reaches its end before 1 GB."""
    packer, megabyte = zlib.compressobj(wbits=31), bytes(2**20)
    first, again = (packer.compress(megabyte) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + again * 1023


BY_NAME = {reply.__name__: reply for reply in (drip, loop, endless, bomb)}
