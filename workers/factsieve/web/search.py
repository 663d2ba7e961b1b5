"""Cross-source search: one small interface, and SearXNG behind it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any, Protocol

import httpx
from pydantic import BaseModel, ValidationError

from factsieve.errors import FactsieveError
from factsieve.settings.signals import Search
from factsieve.text.language import language_of
from factsieve.web.fetcher import Fetcher
from factsieve.web.page import NoPage

ENTRY_POINTS = "factsieve.search"

# To SearXNG a word that starts so picks an engine, a redirect, a language or a timeout.
_OPERATOR = re.compile(r"(?<!\S)[!:<-]+")
_STATUS_HINTS = {
    401: ": give user:password@ in search.searxng_url",
    403: ": add json to search.formats in its settings.yml",
    429: ": its limiter allows four JSON requests an hour, so add this worker to pass_ip",
}


@dataclass(frozen=True, slots=True)
class Hit:
    """A lead. Only its page can confirm anything."""

    url: str
    title: str = ""
    snippet: str = ""


class SearchUnavailable(Exception):
    """The search did not work, which is not the same as finding nothing.

    `hits` are those of a search that ran in part. A `lasting` cause needs an operator to end it.
    """

    def __init__(self, cause: str, hits: Sequence[Hit] = (), *, lasting: bool = False) -> None:
        super().__init__(cause)
        self.hits, self.lasting = hits, lasting


class SearchService(Protocol):
    """What a plug-in's entry point returns when it is called with `search.options`."""

    async def search(self, query: str) -> Sequence[Hit]:
        """Hits, the best first. Raises `SearchUnavailable` unless the search really ran."""

    async def aclose(self) -> None: ...


class _Result(BaseModel):
    url: str | None = None
    title: str | None = None
    content: str | None = None


class _Reply(BaseModel):
    results: list[_Result]
    unresponsive_engines: list[Any] = []


class Searxng:
    """The JSON API of the operator's own SearXNG."""

    def __init__(self, url: str, fetcher: Fetcher) -> None:
        self._endpoint = url.rstrip("/").removesuffix("/search") + "/search"
        self._fetcher = fetcher

    async def search(self, query: str) -> Sequence[Hit]:
        language = language_of(query)
        parameters = {
            "q": _OPERATOR.sub("", query),
            "format": "json",
            # Journals and authorities are not among the news.
            "categories": "news,general",
            "language": "all" if language == "other" else language,
        }
        url = httpx.URL(self._endpoint, params=parameters)
        try:
            async with self._fetcher.download(str(url)) as download:
                if (status := download.status) != 200:
                    hint = _STATUS_HINTS.get(status, "")
                    raise SearchUnavailable(
                        f"SearXNG answers {status}{hint}", lasting=status in (401, 403, 404)
                    )
                reply = _Reply.model_validate_json(download.body)
        except NoPage as failure:
            raise SearchUnavailable(f"SearXNG is out of reach: {failure.reason}") from None
        except ValidationError:
            raise SearchUnavailable(
                "search.searxng_url gives no SearXNG results", lasting=True
            ) from None
        hits = [Hit(r.url, r.title or "", r.content or "") for r in reply.results if r.url]
        if silent := len(reply.unresponsive_engines):
            raise SearchUnavailable(f"{silent} of the engines behind SearXNG do not respond", hits)
        return hits

    async def aclose(self) -> None:
        await self._fetcher.aclose()


def plugged_in(settings: Search) -> SearchService:
    """The installed service that `search.service` names."""
    for entry in entry_points(group=ENTRY_POINTS, name=str(settings.service)):
        options = {name: value.get_secret_value() for name, value in settings.options.items()}
        service: SearchService = entry.load()(options)
        return service
    raise FactsieveError(
        f"bad settings: search.service: no installed package has {settings.service!r} "
        f"among its {ENTRY_POINTS} entry points"
    )
