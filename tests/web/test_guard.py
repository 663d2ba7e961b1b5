import ssl
from ipaddress import ip_address

import httpx
import pytest

from factsieve.web.guard import Guard, is_public
from factsieve.web.page import NoPage
from factsieve.web.transport import PrivateAddress, Transport
from tests.web.site import article, redirect, serving

PAGE = article("The harbour reopened on Monday.")


def refused(url, allowed=()):
    try:
        Guard(allowed).vet(httpx.URL(url))
    except NoPage:
        return True
    return False


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.1.2.3", "172.16.0.9", "192.168.1.1", "169.254.0.7", "100.64.0.1"),
        *("0.0.0.0", "224.0.0.1", "192.0.0.192", "::1", "::", "fe80::1", "fd00::1", "fec0::1"),
        *("::ffff:10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "::10.0.0.1", "ff0e::1"),
    ],
)
def test_special_addresses_are_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["93.184.215.14", "2606:2800::1", "64:ff9b::5db8:d70e"])
def test_ordinary_addresses_are_public(address):
    assert is_public(ip_address(address))


@pytest.mark.parametrize(
    "url",
    [
        *("http://localhost/", "http://LOCALHOST./", "http://app.localhost/", "http://wiki/"),
        *("http://2130706433/", "http://0x7f.1/", "http://127.1/", "http://[::1]/", "http://0/"),
        *("http://%31%32%37.0.0.1/", "http://db.internal/", "http://10.0.0.1.:80/"),
        *("ftp://news.example/a", "file:///tmp/a", "news.example/a", "http://me:pw@news.example/"),
    ],
)
def test_only_public_web_addresses_pass(url):
    assert refused(url)


def test_operators_allow_hosts_by_name_wildcard_or_network():
    allowed = ["Wiki", "*.corp.internal", "10.1.0.0/16"]
    for url in ("http://wiki/a", "http://docs.corp.internal/", "http://10.1.2.3/"):
        assert not refused(url, allowed)
    for url in ("http://evilcorp.internal/", "http://10.2.0.1/", "http://wiki2/"):
        assert refused(url, allowed)


async def test_the_socket_itself_is_vetted(site):
    async with Transport(Guard(), ssl.create_default_context()) as transport:
        with pytest.raises(PrivateAddress):
            await transport.handle_async_request(httpx.Request("GET", site.url))
    assert not site.asked


async def test_a_private_address_is_not_asked_for_directly_or_through_the_proxy(site, make_web):
    site.pages["/a"] = PAGE
    for web in (make_web(), make_web(proxy=None)):
        assert (await web.read(f"{site.url}/a")).state == "refused"
    assert not site.asked


async def test_a_redirect_or_refresh_to_a_private_address_is_refused(site, make_web):
    async with serving() as inner:
        site.pages["/moved"] = redirect(f"{inner.url}/secret")
        site.pages["/refresh"] = f'<meta http-equiv="refresh" content="0; url={inner.url}/secret">'
        for path in site.pages:
            assert (await make_web().read(f"http://news.example{path}")).state == "refused"
        assert not inner.asked


async def test_an_allowed_network_is_read(site, make_web):
    site.pages["/a"] = PAGE
    page = await make_web(proxy=None, allow_hosts=["127.0.0.1"]).read(f"{site.url}/a")
    assert page.text == "The harbour reopened on Monday."
