"""A process that serves the pages of `traffic.signal`, as a proxy on loopback."""

import asyncio
import subprocess
import sys
from contextlib import contextmanager

from aiohttp import web

from tests.support import traffic
from tests.support.workers import ROOT


@contextmanager
def newsroom():
    """Yields the URL to use as `fetch.proxy`."""
    with subprocess.Popen(
        [sys.executable, "-m", __name__], stdout=subprocess.PIPE, text=True, cwd=ROOT
    ) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


async def _story(request):
    number, size, wait_s = request.path.split("/")[2:]
    await asyncio.sleep(float(wait_s))
    return web.Response(text=traffic.page(int(number), int(size)), content_type="text/html")


async def _serve():
    runner = web.ServerRunner(web.Server(_story, access_log=None))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, backlog=4096).start()
    print(f"http://127.0.0.1:{runner.addresses[0][1]}", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(_serve())
