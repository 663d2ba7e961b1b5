"""An httpx transport on aiohttp, whose pool stays fast with hundreds of connections."""

import re
import socket
import ssl
from collections.abc import AsyncIterator
from ipaddress import ip_address

import aiohttp
import httpx
import yarl

from factsieve.web.codings import decoded
from factsieve.web.guard import Guard

_AUTHORITY = re.compile(rb"(?:(?:[a-z]+:)?//[^/?#]*)?", re.I)
_NOT_ASCII = re.compile(rb"[\x80-\xff]")


class PrivateAddress(httpx.ConnectError):
    """A host name resolved to an address that the guard does not admit."""


class _NotAdmitted(OSError):
    """aiohttp goes on to a host's next address only after an `OSError`."""


class Transport(httpx.AsyncBaseTransport):
    """Vets each address as its socket is made, so that a name cannot resolve anew in between.

    Bodies come already decompressed, in bounded chunks: read them with `aiter_raw`. With a proxy
    the only socket is the proxy's, and the proxy resolves names.
    """

    def __init__(self, guard: Guard | None, tls: ssl.SSLContext, proxy: str | None = None) -> None:
        self._guard, self._tls, self._proxy = guard, tls, proxy
        self._sessions: dict[bool, aiohttp.ClientSession] = {}

    async def handle_async_request(self, request: httpx.Request) -> httpx.Response:
        vetted = bool(self._guard and not self._proxy and not self._guard.trusts(request.url))
        try:
            reply = await self._session(vetted).request(
                request.method,
                # httpx has made a header of any credentials.
                yarl.URL(str(request.url.copy_with(userinfo=b"")), encoded=True),
                headers=request.headers.multi_items(),
                allow_redirects=False,
                proxy=self._proxy,
            )
        except (aiohttp.ClientError, OSError, ValueError) as error:
            raise _translated(error) from error
        headers = [
            (name, _escaped(value) if name.lower() == b"location" else value)
            for name, value in reply.raw_headers
        ]
        return httpx.Response(reply.status, headers=headers, stream=_Body(reply))

    async def aclose(self) -> None:
        while self._sessions:
            await self._sessions.popitem()[1].close()

    def _session(self, vetted: bool) -> aiohttp.ClientSession:
        if vetted not in self._sessions:
            self._sessions[vetted] = aiohttp.ClientSession(
                connector=aiohttp.TCPConnector(
                    limit=0, ssl=self._tls, socket_factory=self._socket if vetted else None
                ),
                auto_decompress=False,
                cookie_jar=aiohttp.DummyCookieJar(),
                timeout=aiohttp.ClientTimeout(total=None),
                # Content security policies of news sites outgrow the default 8 KiB.
                max_field_size=65536,
            )
        return self._sessions[vetted]

    def _socket(self, address: aiohttp.AddrInfoType) -> socket.socket:
        family, kind, protocol, _, target = address
        if self._guard and not self._guard.admits(ip_address(target[0])):
            raise _NotAdmitted
        return socket.socket(family, kind, protocol)


class _Body(httpx.AsyncByteStream):
    def __init__(self, reply: aiohttp.ClientResponse) -> None:
        self._reply = reply

    async def __aiter__(self) -> AsyncIterator[bytes]:
        try:
            coding = self._reply.headers.get("Content-Encoding", "")
            async for chunk in decoded(self._reply.content.iter_any(), coding):
                yield chunk
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError) as error:
            raise httpx.ReadError("its reply broke off") from error

    async def aclose(self) -> None:
        self._reply.release()


def _escaped(location: bytes) -> bytes:
    """As a browser does, gives a server back the bytes that it sent, whatever their encoding."""
    host = authority.end() if (authority := _AUTHORITY.match(location)) else 0
    return location[:host] + _NOT_ASCII.sub(lambda byte: b"%%%02X" % byte[0][0], location[host:])


def _translated(error: Exception) -> httpx.TransportError:
    """The failure in our own words: aiohttp's may quote the proxy's credentials."""
    match error:
        case aiohttp.ClientProxyConnectionError():
            return httpx.ProxyError("the proxy cannot be reached")
        case aiohttp.ClientHttpProxyError():
            return httpx.ProxyError(f"the proxy answers {error.status}")
        case aiohttp.ClientConnectorDNSError():
            return httpx.ConnectError("its host name does not resolve")
        case aiohttp.ClientSSLError():
            return httpx.ConnectError("its certificate or TLS handshake is not accepted")
        case aiohttp.ClientConnectorError(os_error=_NotAdmitted()):
            return PrivateAddress("it resolves to a private address (see fetch.allow_hosts)")
        case aiohttp.ClientConnectorError():
            return httpx.ConnectError("its server takes no connection")
    return httpx.ReadError("its server gives no valid reply")
