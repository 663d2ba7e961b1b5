"""Keeps URLs that a model wrote away from private addresses."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

import httpx

from factsieve.web.page import NoPage

Address = IPv4Address | IPv6Address

_HOST_NAME = re.compile(r"[a-z0-9_.-]+")
_LOCAL_ZONES = (".localhost", ".localdomain", ".local", ".internal", ".home.arpa")
_NAT64 = ip_network("64:ff9b::/96")
# Older Pythons count most of this block as global.
_PROTOCOL_ASSIGNMENTS = ip_network("192.0.0.0/24")


class Guard:
    """Lets through public addresses, and the names and networks that the operator allows."""

    def __init__(self, allowed: Iterable[str] = ()) -> None:
        self._networks: list[IPv4Network | IPv6Network] = []
        self._names: list[str] = []
        for entry in allowed:
            try:
                self._networks.append(ip_network(entry, strict=False))
            except ValueError:
                self._names.append(entry.lower().rstrip("."))

    def trusts(self, url: httpx.URL) -> bool:
        """Whether the operator allows this host by name, wherever it resolves."""
        host = _host(url)
        return any(
            host.endswith(name[1:]) if name.startswith("*.") else host == name
            for name in self._names
        )

    def admits(self, address: Address) -> bool:
        return is_public(address) or any(address in network for network in self._networks)

    def vet(self, url: httpx.URL) -> None:
        """Raises `NoPage` unless the URL may be asked for, as far as its text can tell."""
        host = _host(url)
        if url.scheme not in ("http", "https") or not host or (url.port or 0) > 65535:
            raise NoPage("refused", "it is not an http or https address")
        if url.userinfo:
            raise NoPage("refused", "it carries a user name")
        if address := _literal(host):
            public = self.admits(address)
        else:
            named = "." in host and _HOST_NAME.fullmatch(host) and not host.endswith(_LOCAL_ZONES)
            public = bool(named) or self.trusts(url)
        if not public:
            raise NoPage("refused", "it is not a public address (see fetch.allow_hosts)")


def is_public(address: Address) -> bool:
    """Whether an address is on the open internet. One that wraps IPv4 is judged by that."""
    if isinstance(address, IPv6Address):
        if address in _NAT64:
            return is_public(IPv4Address(address.packed[-4:]))
        if wrapped := address.ipv4_mapped or address.sixtofour:
            return is_public(wrapped)
        if address.is_site_local:
            return False
    special = address.is_multicast or address.is_reserved or address in _PROTOCOL_ASSIGNMENTS
    return address.is_global and not special


def _host(url: httpx.URL) -> str:
    return url.raw_host.decode("ascii").lower().rstrip(".")


def _literal(host: str) -> Address | None:
    """The address that a host spells, in any form that a resolver takes: `0x7f.1` is 127.0.0.1."""
    try:
        return ip_address(host if ":" in host else socket.inet_aton(host))
    except OSError, ValueError:
        return None
