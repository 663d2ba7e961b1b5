"""A stand-in for the web: a proxy that serves the demo's pages and forwards nothing."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web


def read_pages(folder: Path) -> dict[str, bytes]:
    """`folder/HOST/PATH.html` is the page `HOST/PATH`."""
    files = folder.rglob("*.html")
    return {f.relative_to(folder).as_posix().removesuffix(".html"): f.read_bytes() for f in files}


@asynccontextmanager
async def serving(pages: dict[str, bytes]) -> AsyncIterator[str]:
    """Yields the URL to use as `fetch.proxy`, and as a search service that finds nothing."""

    async def answer(request: web.BaseRequest) -> web.Response:
        if request.path == "/search":
            return web.json_response({"results": [], "unresponsive_engines": []})
        if page := pages.get(f"{request.url.host}{request.path}"):
            return web.Response(body=page, content_type="text/html", charset="utf-8")
        return web.Response(status=404, text="Not found")

    runner = web.ServerRunner(web.Server(answer, access_log=None), shutdown_timeout=1)
    await runner.setup()
    try:
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        await runner.cleanup()
