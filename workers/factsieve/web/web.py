"""The one way to the web: a URL in, a page out."""

import ssl
from collections.abc import Sequence
from dataclasses import replace

import httpx

from factsieve.lanes import Lanes, deadline
from factsieve.metrics import FETCHES
from factsieve.settings import Settings
from factsieve.web.addresses import is_front_page, is_login, is_wrapper, unwrapped
from factsieve.web.cache import SharedCache
from factsieve.web.fetcher import Download, Fetcher
from factsieve.web.guard import Guard
from factsieve.web.page import NoPage, Page, State
from factsieve.web.reading import Refresh, is_pdf, read_download
from factsieve.web.search import Hit, SearchService, SearchUnavailable, Searxng, plugged_in
from factsieve.web.transport import Transport

_BY_STATUS: dict[int, State] = {404: "dead", 410: "dead", 401: "paywalled", 402: "paywalled"}
_REFRESHES = 3
_SEARCHES_KEPT = 2000
_HEAVY_BYTES = 2_000_000


class Web:
    """Reads pages and searches, many at once. Each page is asked for once while it is cached."""

    def __init__(self, settings: Settings, lanes: Lanes) -> None:
        self._settings, self._lanes = settings.fetch, lanes
        fetch, search = settings.fetch, settings.search
        tls = ssl.create_default_context()
        guard = Guard(fetch.allow_hosts)
        proxy = fetch.proxy and fetch.proxy.get_secret_value()
        self._fetcher = Fetcher(fetch, Transport(guard, tls, proxy or None), guard)
        self._pages = SharedCache(self._visit, self._lifetime, _size, fetch.cache_bytes)
        self._service: SearchService | None = None
        if search.service:
            self._service = plugged_in(search)
        elif search.searxng_url:
            pace = fetch.model_copy(update={"per_host_per_s": search.per_s})
            direct = Fetcher(pace, Transport(None, tls), None)
            self._service = Searxng(search.searxng_url.get_secret_value(), direct)
        self._searches = SharedCache(
            self._ask, lambda _: search.cache_s, lambda _: 1, _SEARCHES_KEPT
        )

    async def read(self, url: str) -> Page:
        """The page at a URL. It raises nothing: a failure is a `Page` in another state."""
        return await self._pages.get(url.strip().partition("#")[0])

    async def search(self, query: str) -> Sequence[Hit]:
        """Hits, the best first. Raises `SearchUnavailable` unless the whole search ran."""
        return await self._searches.get(query)

    async def aclose(self) -> None:
        await self._pages.aclose()
        await self._searches.aclose()
        await self._fetcher.aclose()
        if self._service:
            await self._service.aclose()

    async def _ask(self, query: str) -> Sequence[Hit]:
        if self._service is None:
            raise SearchUnavailable(
                "no search service is configured (search.searxng_url)", lasting=True
            )
        if isinstance(self._service, Searxng):
            return await self._service.search(query)
        try:
            async with deadline(self._settings.deadline_s):
                return await self._service.search(query)
        except TimeoutError:
            raise SearchUnavailable("the search service did not answer in time") from None

    async def _visit(self, url: str) -> Page:
        try:
            page = await self._follow(unwrapped(url))
        except NoPage as failure:
            page = Page(failure.url or url, failure.state, failure.reason)
        FETCHES.labels(page.state).inc()
        return page

    async def _follow(self, url: str) -> Page:
        """Reads a URL, and goes on where its page only forwards to another."""
        target = url
        for _ in range(_REFRESHES):
            async with self._fetcher.download(target) as download:
                _refuse_stand_in(httpx.URL(url), download)
                # A long document must not hold up the articles behind it.
                heavy = is_pdf(download) or len(download.body) > _HEAVY_BYTES
                lane = self._lanes.bulk if heavy else self._lanes.pages
                page = await lane.run(read_download, download, self._settings)
            if isinstance(page, Refresh):
                target = page.url
            elif is_front_page(download.url):
                return replace(page, partial=True)
            else:
                return page
        raise NoPage("unavailable", "it redirects without end", target)

    def _lifetime(self, page: Page) -> float:
        passing = page.state == "unavailable"
        return self._settings.failure_cache_s if passing else self._settings.cache_s


def _refuse_stand_in(asked: httpx.URL, download: Download) -> None:
    """Raises `NoPage` if the reply is not the page that was asked for."""
    last, status = download.url, download.status
    if is_wrapper(last):
        raise NoPage("unreadable", "it is a Google News link that hides its article", str(last))
    if is_login(last) and not is_login(asked):
        raise NoPage("paywalled", "it redirects to a login or subscription page", str(last))
    if not 200 <= status < 300:
        raise NoPage(_BY_STATUS.get(status, "unavailable"), f"it answers {status}", str(last))
    if is_front_page(last) and not is_front_page(asked):
        raise NoPage("dead", "it redirects to the home page", str(last))


def _size(page: Page) -> int:
    texts = (page.url, page.title, page.description, page.text, page.byline, page.imprint)
    return 1000 + 2 * sum(map(len, (*texts, *page.other_titles, *page.publishers, *page.authors)))
