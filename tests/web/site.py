"""A loopback stand-in for the web: an origin, a forward proxy and a SearXNG in one."""

import inspect
import json
from collections import Counter
from contextlib import asynccontextmanager

from aiohttp import web


def article(
    *paragraphs,
    title="A headline",
    publisher="Lantern Review",
    published="2026-04-14",
    author="",
):
    """A small news page, with the usual things around its text."""
    data = {"@type": "NewsArticle", "headline": title, "datePublished": published}
    data |= {"author": {"@type": "Person", "name": author}} if author else {}
    return f"""<!doctype html><html><head><title>{title} | {publisher}</title>
    <meta property="og:site_name" content="{publisher}">
    <script type="application/ld+json">{json.dumps(data)}</script></head><body>
    <header><a href="/">{publisher}</a><nav><a href="/login">Sign in</a></nav></header>
    <article><h1>{title}</h1>{"".join(f"<p>{text}</p>" for text in paragraphs)}</article>
    <aside><a href="/9">Bus fares rise 9% in the spring</a></aside>
    <footer>Since 1987</footer></body></html>"""


def redirect(to, status=302, **headers):
    return lambda _: web.Response(status=status, headers={"Location": to, **headers})


def status(code, text="", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return lambda _: web.Response(status=code, text=text, headers=headers, content_type="text/html")


class Site:
    """Serves `pages`, by whole URL or by path: HTML, or a function of the request. Else 404."""

    def __init__(self):
        self.url = ""
        self.pages = {}
        self.hits = []
        self.queries = []
        self.asked = Counter()

    def publish(self, url, html):
        """Serves a page, and lets the search find it."""
        self.pages[url] = html
        self.hits.append({"url": url, "title": "", "content": ""})

    async def handle(self, request):
        key = request.raw_path if request.raw_path in self.pages else request.path
        self.asked[request.raw_path] += 1
        page = self.pages.get(key)
        if page is None and request.path == "/search":
            self.queries.append(request.query["q"])
            return web.json_response({"results": self.hits, "unresponsive_engines": []})
        if page is None:
            return web.Response(status=404)
        if isinstance(page, str):
            return web.Response(text=page, content_type="text/html")
        reply = page(request)
        return await reply if inspect.isawaitable(reply) else reply


@asynccontextmanager
async def serving(tls=None):
    site = Site()
    server = web.Server(site.handle, handler_cancellation=True, access_log=None)
    runner = web.ServerRunner(server, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=tls, backlog=1024).start()
    site.url = f"{'https' if tls else 'http'}://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield site
    finally:
        await runner.cleanup()
