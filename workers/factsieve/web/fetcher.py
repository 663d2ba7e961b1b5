"""Downloads one URL: redirects, retries, one deadline and a cap on the decoded size."""

import asyncio
import logging
import random
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from http.cookiejar import CookieJar

import httpx

from factsieve.headers import retry_after
from factsieve.lanes import Turns, carry, deadline, room
from factsieve.settings.signals import Fetch
from factsieve.web.guard import Guard
from factsieve.web.hosts import Host, Hosts
from factsieve.web.page import NoPage
from factsieve.web.transport import PrivateAddress

_WORTH_A_RETRY = {408, 429, 500, 502, 503, 504}
_FIRST_BACKOFF_S = 0.2
# Only so many bodies may outgrow this size at once, which bounds the memory of all fetches.
_LARGE_BYTES, _LARGE_AT_ONCE = 512 * 1024, 16

# httpx logs every URL, and ours are event content.
_fetching = ContextVar("fetching", default=False)
logging.getLogger("httpx").addFilter(lambda _: not _fetching.get())


@dataclass(slots=True)
class Download:
    """The last reply to a URL. Only a success has a body."""

    url: httpx.URL
    status: int = 0
    content_type: str = ""
    body: bytes = b""


@dataclass(slots=True)
class _Visit:
    """The state of one fetch, across its hops and tries."""

    url: httpx.URL
    held: AsyncExitStack
    host: Host | None = None
    cookies: httpx.Cookies | None = None
    large: bool = False


class _NoCookies(CookieJar):
    """What one event's fetch was given must not be sent with another's."""

    def extract_cookies(self, response: object, request: object) -> None:
        pass


class Fetcher:
    """Fetches politely through a transport. Without a guard, any address is asked for."""

    def __init__(
        self, settings: Fetch, transport: httpx.AsyncBaseTransport, guard: Guard | None
    ) -> None:
        self._settings, self._guard = settings, guard
        self._client = httpx.AsyncClient(transport=transport, cookies=_NoCookies(), trust_env=False)
        self._headers = {
            "User-Agent": settings.user_agent,
            "Accept": "text/html,application/xhtml+xml,application/pdf,*/*;q=0.8",
            "Accept-Encoding": "gzip, deflate",
            "Accept-Language": "ko,en;q=0.9",
        }
        self._hosts = Hosts(settings)
        self._connections = Turns(settings.at_once)
        self._large_bodies = Turns(_LARGE_AT_ONCE)

    async def aclose(self) -> None:
        await self._client.aclose()

    @asynccontextmanager
    async def download(self, url: str) -> AsyncIterator[Download]:
        """The last reply, or `NoPage`. Its body counts against the memory cap until exit."""
        async with AsyncExitStack() as held:
            try:
                visit = _Visit(httpx.URL(url), held)
            except httpx.InvalidURL, ValueError:
                raise NoPage("refused", "it is not a valid address", url) from None
            token = _fetching.set(True)
            try:
                download = await self._within_deadline(visit)
            except NoPage as failure:
                failure.url = str(visit.url)
                raise
            finally:
                _fetching.reset(token)
            yield download

    async def _within_deadline(self, visit: _Visit) -> Download:
        seconds = self._settings.deadline_s
        try:
            async with deadline(seconds):
                for _ in range(self._settings.max_redirects + 1):
                    if self._guard:
                        self._guard.vet(visit.url)
                    if download := await self._with_retries(visit):
                        return download
        except TimeoutError:
            if visit.host:
                visit.host.timed_out()
            raise NoPage("unavailable", f"it did not arrive within {seconds:g} s") from None
        except PrivateAddress as error:
            raise NoPage("refused", str(error)) from None
        except httpx.InvalidURL, httpx.RemoteProtocolError, UnicodeError:
            raise NoPage("unavailable", "it redirects to no valid address") from None
        except httpx.HTTPError as error:
            raise NoPage("unavailable", str(error)) from None
        raise NoPage("unavailable", "it redirects without end")

    async def _with_retries(self, visit: _Visit) -> Download | None:
        for attempt in range(self._settings.retries):
            try:
                download = await self._ask(visit)
                if download is None or download.status not in _WORTH_A_RETRY:
                    return download
            except PrivateAddress:
                raise
            except httpx.NetworkError, httpx.ProxyError:
                pass
            await asyncio.sleep(_FIRST_BACKOFF_S * 2**attempt * random.uniform(0.5, 1.5))
        return await self._ask(visit)

    async def _ask(self, visit: _Visit) -> Download | None:
        """One request. On a redirect, moves the visit on and returns None."""
        request = httpx.Request("GET", visit.url, headers=self._headers, cookies=visit.cookies)
        visit.host = self._hosts[visit.url.netloc]
        async with visit.host.turn(), AsyncExitStack() as place:
            await place.enter_async_context(self._connections)
            await room()
            response = await self._client.send(request, stream=True)
            try:
                download = await self._receive(visit, visit.host, response)
            finally:
                await response.aclose()
            if download and download.body:
                # Until it is read, or bodies would pile up ahead of their reader.
                visit.held.push_async_exit(place.pop_all())
                carry(len(download.body))
            return download

    async def _receive(self, visit: _Visit, host: Host, reply: httpx.Response) -> Download | None:
        status = reply.status_code
        if reply.next_request:
            # Journals send a visitor round a loop until it shows the cookie that they set.
            visit.cookies = visit.cookies or httpx.Cookies()
            visit.cookies.extract_cookies(reply)
            visit.url = reply.next_request.url
            return None
        if status == 429:
            host.slow_down()
        if status in (429, 503) and (wait := retry_after(reply.headers.get("Retry-After", ""))):
            host.rest(wait, f"its host answers {status} and asks for a pause of {wait:.0f} s")
        body = await self._body(visit, host, reply) if reply.is_success else b""
        return Download(visit.url, status, reply.headers.get("Content-Type", ""), body)

    async def _body(self, visit: _Visit, host: Host, reply: httpx.Response) -> bytes:
        chunks, size = [], 0
        async for chunk in reply.aiter_raw():
            chunks.append(chunk)
            size += len(chunk)
            if size > self._settings.max_bytes:
                limit = f"fetch.max_bytes ({self._settings.max_bytes:,})"
                raise NoPage("unreadable", f"it is larger than {limit}")
            if size > _LARGE_BYTES:
                if not visit.large:
                    await visit.held.enter_async_context(host.large_bodies)
                    await visit.held.enter_async_context(self._large_bodies)
                    visit.large = True
                # Decompression needs no I/O, so nothing else would give other events a turn.
                await asyncio.sleep(0)
        return b"".join(chunks)
