import asyncio
from base64 import b64encode
from importlib.metadata import EntryPoint

import pytest
from aiohttp import web as server
from httpx import URL

from factsieve.errors import FactsieveError
from factsieve.web import Hit, SearchUnavailable
from tests.web.site import status


def replying(**body):
    return lambda _: server.json_response(body)


class Keyed:
    def __init__(self, options):
        self.key = options["key"]

    async def search(self, query):
        return [Hit(f"http://news.example/{self.key}", query)]

    async def aclose(self):
        pass


async def test_hits_come_in_order_and_a_query_is_asked_once(site, make_web):
    site.hits = [{"url": "http://a.example/1", "title": "A", "content": None}, {"title": "no URL"}]
    web = make_web({"searxng_url": f"{site.url}/"})
    assert await web.search("조력 & 발전") == await web.search("조력 & 발전")
    assert await web.search("조력 & 발전") == [Hit("http://a.example/1", "A")]
    assert site.queries == ["조력 & 발전"]


async def test_a_signal_cannot_steer_the_search_with_operators(site, make_web):
    await make_web({"searxng_url": site.url}).search("!!g :fr <3 -tidal power")
    assert site.queries == ["g fr 3 tidal power"]


@pytest.mark.parametrize(("query", "language"), [("Torvik 조력 발전", "ko"), ("tidal power", "en")])
async def test_a_query_names_its_language_and_the_news(site, make_web, query, language):
    await make_web({"searxng_url": site.url}).search(query)
    [asked] = (URL(path).params for path in site.asked)
    assert (asked["language"], asked["categories"]) == (language, "news,general")


async def test_credentials_in_the_url_are_sent_and_never_shown(site, make_web):
    def guarded(request):
        known = request.headers.get("Authorization") == f"Basic {b64encode(b'me:p@ss').decode()}"
        return replying(results=[])(request) if known else server.Response(status=401)

    site.pages["/search"] = guarded
    assert await make_web({"searxng_url": site.url.replace("//", "//me:p%40ss@")}).search("a") == []
    with pytest.raises(SearchUnavailable, match="401") as refusal:
        await make_web({"searxng_url": site.url.replace("//", "//me:wrong@")}).search("a")
    assert refusal.value.lasting
    assert "wrong" not in str(refusal.value)


async def test_queries_past_the_rate_wait_their_turn(site, make_web):
    web = make_web({"searxng_url": site.url, "per_s": 0.01}, per_host=2)
    searches = [asyncio.create_task(web.search(f"tidal {n}")) for n in range(5)]
    await asyncio.gather(*searches[:2])
    await asyncio.sleep(0.1)
    assert len(site.queries) == 2
    assert not any(search.done() for search in searches[2:])


async def test_a_partial_outage_gives_its_hits_but_is_no_whole_search(site, make_web):
    hits, silent = [{"url": "http://a.example/1"}], [["brave", "timeout"]]
    site.pages["/search"] = replying(results=hits, unresponsive_engines=silent)
    with pytest.raises(SearchUnavailable, match="1 of the engines") as outage:
        await make_web({"searxng_url": site.url}).search("tidal")
    assert (outage.value.hits, outage.value.lasting) == ([Hit("http://a.example/1")], False)


async def test_a_working_search_may_find_nothing(site, make_web):
    assert await make_web({"searxng_url": site.url}).search("tidal") == []


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (status(403), "add json to search.formats"),
        (status(429), "limiter"),
        (status(500), "answers 500"),
        (status(200, "<html>Welcome to nginx</html>"), "no SearXNG results"),
        (replying(error="No query"), "no SearXNG results"),
        (replying(results=[], unresponsive_engines=[["brave", "timeout"]]), "do not respond"),
    ],
)
async def test_an_outage_is_never_taken_for_no_results(site, make_web, reply, cause):
    site.pages["/search"] = reply
    with pytest.raises(SearchUnavailable, match=cause):
        await make_web({"searxng_url": site.url}, retries=0).search("tidal")


async def test_nothing_is_contacted_unless_a_service_is_named(site, make_web):
    with pytest.raises(SearchUnavailable, match="no search service is configured"):
        await make_web().search("tidal")
    assert not site.asked


async def test_another_service_plugs_in_by_entry_point(make_web, monkeypatch):
    entry = EntryPoint("keyed", f"{__name__}:Keyed", "factsieve.search")
    found = lambda group, name: [entry] if (group, name) == (entry.group, entry.name) else []  # noqa: E731
    monkeypatch.setattr("factsieve.web.search.entry_points", found)
    web = make_web({"service": "keyed", "options": {"key": 7}})
    assert await web.search("tidal") == [Hit("http://news.example/7", "tidal")]
    with pytest.raises(FactsieveError, match="no installed package has 'other'"):
        make_web({"service": "other"})
