"""A process that serves the pages of `traffic.signal`, as a proxy on loopback."""

import asyncio
import os
import subprocess
import sys
from contextlib import contextmanager

from aiohttp import web

from tests.support import traffic
from tests.support.workers import ROOT


@contextmanager
def newsroom():
    """Yields the URL to use as `fetch.proxy`."""
    command, pipe = [sys.executable, "-m", __name__], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, cwd=ROOT) as process:
        yield process.stdout.readline().strip()


async def _story(request):
    number, size, wait_s = request.path.split("/")[2:]
    await asyncio.sleep(float(wait_s))
    return web.Response(text=traffic.page(int(number), int(size)), content_type="text/html")


async def _serve():
    runner = web.ServerRunner(web.Server(_story, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.to_thread(sys.stdin.read)  # ends with its parent, however that ends
    os._exit(0)


if __name__ == "__main__":
    asyncio.run(_serve())
