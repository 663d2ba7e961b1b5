import asyncio
import base64
import gzip
import logging
import socket
import ssl
import time
import tracemalloc
import zlib
from email.utils import formatdate
from urllib.parse import unquote_to_bytes

import pytest
import trustme
from aiohttp import web as server

from factsieve.headers import retry_after
from factsieve.lanes import deadline
from factsieve.metrics import FETCHES
from tests.web import hostile
from tests.web.site import article, redirect, serving, status

URL = "http://news.example/story"
PAGE = article("The harbour reopened on Monday.")


@pytest.mark.parametrize(
    ("code", "state"),
    [(404, "dead"), (410, "dead"), (401, "paywalled"), (402, "paywalled")]
    + [(code, "unavailable") for code in (400, 403, 429, 451, 500, 503)],
)
async def test_only_404_and_410_prove_a_page_dead(site, make_web, code, state):
    site.pages[URL] = status(code)
    page = await make_web(retries=0).read(URL)
    assert (page.state, page.reason) == (state, f"it answers {code}")


async def test_redirects_are_followed_and_the_last_url_is_recorded(site, make_web):
    site.pages = {"/s": redirect("http://news.example/b", 301), "/b": redirect("story"), URL: PAGE}
    page = await make_web().read("http://short.example/s")
    assert (page.state, page.url) == ("read", URL)


@pytest.mark.parametrize(
    ("target", "state"),
    [
        ("/", "dead"),
        ("/en/index.html?from=404", "dead"),
        ("/?p=4471", "read"),
        ("/account/login?next=story", "paywalled"),
        ("http://news.example:port/", "unavailable"),
    ],
)
async def test_where_a_redirect_ends_tells_the_state(site, make_web, target, state):
    site.pages = {URL: redirect(target)} | dict.fromkeys(("/", "/en/index.html"), PAGE)
    assert (await make_web().read(URL)).state == state


async def test_a_cookie_lives_for_one_fetch(site, make_web):
    def gate(request):
        if "seen" in request.cookies:
            return server.Response(text=PAGE, content_type="text/html")
        return redirect(request.path, **{"Set-Cookie": "seen=1"})(request)

    site.pages = {"/a": gate, "/b": gate}
    web = make_web()
    assert [(await web.read(f"http://news.example/{p}")).state for p in "ab"] == ["read"] * 2
    assert sum(site.asked.values()) == 4


async def test_a_google_news_link_is_unwrapped_or_else_unreadable(site, make_web):
    site.pages = {URL: PAGE, "/articles/AU_yqLnew": PAGE}
    token = base64.urlsafe_b64encode(b'\x08\x13"\x19' + URL.encode() + b"\xd2\x01\x00").decode()
    web = make_web()
    assert (await web.read(f"http://news.google.com/rss/articles/{token}?oc=5")).url == URL
    assert (await web.read("http://news.google.com/articles/AU_yqLnew")).state == "unreadable"


async def test_a_hundred_readers_of_one_url_cause_one_request(site, make_web):
    site.pages[URL] = PAGE
    web, before = make_web(), FETCHES.labels("read")._value.get()
    pages = await asyncio.gather(*(web.read(f"{URL}#part{n}") for n in range(100)))
    await web.read(URL)
    assert {page.state for page in pages} == {"read"}
    assert site.asked[URL] == FETCHES.labels("read")._value.get() - before == 1


async def test_a_reader_who_gives_up_does_not_fail_the_others(site, make_web):
    site.pages[URL] = PAGE
    web = make_web()
    first, second = (asyncio.create_task(web.read(URL)) for _ in range(2))
    await asyncio.sleep(0)
    first.cancel()
    assert (await second).state == "read"


async def test_the_cache_drops_the_least_used_page(site, make_web):
    site.pages = dict.fromkeys(("/a", "/b", "/c"), PAGE)
    web = make_web(cache_bytes=3000)
    for path in "abacab":
        await web.read(f"http://news.example/{path}")
    assert list(site.asked.values()) == [1, 2, 1]


async def test_a_passing_failure_is_retried_and_soon_forgotten(site, make_web):
    site.pages[URL] = status(502)
    web = make_web(retries=1, failure_cache_s=0)
    assert (await web.read(URL)).state == "unavailable"
    assert site.asked[URL] == 2
    site.pages[URL] = PAGE
    assert (await web.read(URL)).state == "read"


async def test_a_short_retry_after_is_waited_out(site, make_web):
    def busy(request):
        site.pages[URL] = PAGE
        return status(429, Retry_After="1")(request)

    site.pages[URL], began = busy, time.monotonic()
    assert (await make_web().read(URL)).state == "read"
    assert time.monotonic() - began >= 0.99


async def test_a_long_retry_after_leaves_that_host_alone_and_no_other(site, make_web):
    site.pages = {URL: status(429, Retry_After="3600"), "/other": PAGE}
    web = make_web()
    assert "pause of 3600 s" in (await web.read(URL)).reason
    assert (await web.read("http://news.example/other")).state == "unavailable"
    assert (await web.read("http://else.example/other")).state == "read"
    assert sum(site.asked.values()) == 2


def test_retry_after_may_be_a_date_or_nonsense():
    assert 55 < retry_after(formatdate(time.time() + 60, usegmt=True)) <= 60
    assert retry_after("soon") == retry_after("") == retry_after("-5") == 0


def test_a_retry_after_date_without_a_zone_is_in_utc(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "KST-9")
        time.tzset()
        wait = retry_after(time.asctime(time.gmtime(time.time() + 600)))
    time.tzset()
    assert 500 < wait <= 600


@pytest.mark.parametrize("encoding", ["cp949", "utf-8", "latin-1"])
async def test_a_redirect_is_followed_with_the_bytes_that_it_gives(make_web, encoding):
    path = ("/caf\xe9?q=\xe9" if encoding == "latin-1" else "/기사?q=항구").encode(encoding)

    async def origin(reader, writer):
        asked = unquote_to_bytes((await reader.readuntil(b"\r\n\r\n")).split()[1])
        found = b"200 OK" if asked.endswith(path) else b"404 Not Found"
        head = b"302 Found\r\nLocation: " + path if asked == URL.encode() else found
        writer.write(b"HTTP/1.0 " + head + b"\r\nServer: \xff\r\n\r\n" + PAGE.encode())
        writer.close()

    async with await asyncio.start_server(origin, "127.0.0.1", 0) as proxy:
        web = make_web(proxy=f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}")
        assert (await web.read(URL)).state == "read"


def coded(body, coding):
    return lambda _: server.Response(
        body=body, content_type="text/html", headers={"Content-Encoding": coding}
    )


LONG = PAGE.replace("<body>", f"<body>{' ' * 200_000}").encode()


@pytest.mark.parametrize(
    ("coding", "body"),
    [
        ("X-Gzip", gzip.compress(LONG)),
        ("gzip", gzip.compress(LONG[:900]) + gzip.compress(LONG[900:]) + b"\n"),
        ("deflate", zlib.compress(LONG)),
        ("deflate", zlib.compress(LONG, wbits=-15)),
        ("utf-8", LONG),
    ],
    ids=["x-gzip", "two members", "zlib", "raw deflate", "no coding"],
)
async def test_a_compressed_body_is_read(site, make_web, coding, body):
    site.pages[URL] = coded(body, coding)
    assert (await make_web().read(URL)).text == "The harbour reopened on Monday."


@pytest.mark.parametrize("body", [gzip.compress(LONG)[:-60], LONG], ids=["cut off", "no gzip"])
async def test_a_broken_gzip_is_not_taken_for_the_page(site, make_web, body):
    site.pages[URL] = coded(body, "gzip")
    assert (await make_web(retries=0).read(URL)).state == "unavailable"


async def test_a_pause_of_our_own_is_no_timeout_of_the_page(site, make_web):
    async def during_a_pause(_):
        time.sleep(1.2)  # noqa: ASYNC251 (it stops the whole process)
        await asyncio.sleep(0.05)
        return server.Response(text=PAGE, content_type="text/html")

    site.pages[URL] = during_a_pause
    assert (await make_web(deadline_s=1).read(URL)).state == "read"


async def test_a_backlog_of_large_pages_at_a_stalled_host_delays_no_other_host(site, make_web):
    large, stalled, go_on = PAGE.encode() + b" " * 600_000, [], asyncio.Event()

    async def stalling(request):
        reply = server.StreamResponse(headers={"Content-Type": "text/html"})
        await reply.prepare(request)
        await reply.write(large)
        stalled.append(request)
        await go_on.wait()
        return reply

    site.pages = {"/slow": stalling, "/fast": large.decode()}
    web = make_web(per_host=20)
    backlog = [asyncio.create_task(web.read(f"http://slow.example/slow?n={n}")) for n in range(30)]
    while len(stalled) < 20:  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    assert (await web.read("http://fast.example/fast")).state == "read"
    assert not any(task.done() for task in backlog)
    go_on.set()
    assert {page.state for page in await asyncio.gather(*backlog)} == {"read"}


async def test_a_backlog_at_a_busy_host_times_nothing_out(site, make_web):
    inside, peak = 0, 0

    async def slow(_):
        nonlocal inside, peak
        inside += 1
        peak = max(peak, inside)
        await asyncio.sleep(0.1)
        inside -= 1
        return server.Response(text=PAGE, content_type="text/html")

    async def event(number):
        async with deadline(0.5):
            return (await web.read(f"{URL}?n={number}")).state

    site.pages["/story"] = slow
    web = make_web(per_host=2, deadline_s=1)
    assert set(await asyncio.gather(*map(event, range(26)))) == {"read"}
    assert peak == 2


async def test_requests_to_one_host_are_spaced(site, make_web):
    web, began = make_web(per_host=1, per_host_per_s=20), time.monotonic()
    await asyncio.gather(*(web.read(f"{URL}?n={n}") for n in range(6)))
    assert time.monotonic() - began >= 0.24


async def test_a_silent_host_is_given_up_on_before_its_whole_backlog(site, make_web):
    site.pages["/story"] = lambda _: asyncio.sleep(60)
    web = make_web(per_host=2, deadline_s=0.2, max_retry_wait_s=0.1)
    pages = await asyncio.gather(*(web.read(f"{URL}?n={n}") for n in range(40)))
    assert {page.state for page in pages} == {"unavailable"}
    assert sum(site.asked.values()) < 15


async def test_a_few_pages_that_hang_do_not_fail_the_others_at_their_host(site, make_web):
    site.pages = {"/hang": lambda _: asyncio.sleep(60), "/story": PAGE}
    web = make_web(per_host=2, deadline_s=0.5, max_retry_wait_s=0.1)
    urls = [f"http://news.example/{path}?n={n}" for path in ("hang", "story") for n in range(4)]
    pages = await asyncio.gather(*map(web.read, urls))
    assert [page.state for page in pages] == ["unavailable"] * 4 + ["read"] * 4


async def test_a_host_that_answers_429_is_asked_more_slowly(site, make_web):
    site.pages = {"/busy": status(429), "/story": PAGE}
    web = make_web(retries=0, per_host_per_s=10)
    await web.read("http://news.example/busy")
    began = time.monotonic()
    await asyncio.gather(*(web.read(f"{URL}?n={n}") for n in range(3)))
    assert time.monotonic() - began >= 0.35


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("drip", "it did not arrive within 1 s"),
        ("loop", "it redirects without end"),
        ("endless", "it is larger than fetch.max_bytes (2,000,000)"),
        ("bomb", "it is larger than fetch.max_bytes (2,000,000)"),
    ],
)
async def test_a_hostile_page_ends_within_the_limits_while_others_flow(
    site, make_web, name, reason
):
    site.pages = {URL: hostile.BY_NAME[name], "/sound": PAGE}
    web = make_web(deadline_s=1, max_bytes=2_000_000)
    await web.read("http://else.example/sound?warm")
    tracemalloc.start()
    try:
        bad, good = await asyncio.gather(web.read(URL), web.read("http://else.example/sound"))
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert (bad.reason, good.state) == (reason, "read")
    assert peak < 12_000_000


async def test_with_the_proxy_down_nothing_is_dead_and_its_password_stays_secret(make_web):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        proxy = f"http://me:hunter2@127.0.0.1:{closed.getsockname()[1]}"
        page = await make_web(proxy=proxy, retries=0).read(URL)
    assert (page.state, page.reason) == ("unavailable", "the proxy cannot be reached")


async def test_certificates_are_checked(make_web, tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    direct = {"proxy": None, "allow_hosts": ["127.0.0.1"], "retries": 0}
    async with serving(tls) as secure:
        secure.pages["/a"] = PAGE
        assert "certificate" in (await make_web(**direct).read(f"{secure.url}/a")).reason
        authority.cert_pem.write_to_path(tmp_path / "ca.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert (await make_web(**direct).read(f"{secure.url}/a")).state == "read"


async def test_urls_stay_out_of_the_log(site, make_web, caplog):
    site.pages[URL] = PAGE
    with caplog.at_level(logging.DEBUG):
        assert (await make_web().read(URL)).state == "read"
    assert "news.example" not in caplog.text


@pytest.mark.parametrize("url", ["", "not a url", "http://", "http://a.example/\r\nX: y", "\ud800"])
async def test_what_is_no_url_is_refused(make_web, url):
    assert (await make_web().read(url)).state == "refused"
