"""Who is asking: tokens, the console's sessions, and the names that the server answers to."""

import hashlib
import hmac
import ipaddress
import re
import time
from typing import NamedTuple

from factsieve.errors import FactsieveError
from factsieve.feedback.desk import login_name
from factsieve.feedback.refusals import Refusal
from factsieve.files import read_text
from factsieve.settings.serve import Role, Serve

SHORTEST_SECRET = 16
_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9._-]+))(?::[0-9]{1,5})?")


class Unknown(Refusal):
    code, status = "unauthorized", 401


class Forbidden(Refusal):
    code, status = "forbidden", 403


class Caller(NamedTuple):
    name: str
    role: Role

    @property
    def reviews(self) -> bool:
        return self.role == "review"

    def require_reviewer(self) -> None:
        if not self.reviews:
            raise Forbidden(f"the token of {self.name} may verify, but not review")


class Access:
    """Without tokens, the server listens on loopback only, and trusts whoever reaches it."""

    def __init__(self, serve: Serve) -> None:
        self._serve = serve
        self._exposed = not _is_loopback(serve.host)
        self._hosts = {host.lower() for host in serve.hosts}
        self._secrets = {name: _secret_of(name, serve) for name in serve.tokens}
        self._by_digest = {_digest(secret): name for name, secret in self._secrets.items()}
        if len(self._by_digest) < len(self._secrets):
            raise FactsieveError("two of serve.tokens have one secret: each holder needs its own")
        if not serve.tokens and (self._exposed or self._hosts):
            where = f"listen on {serve.host}" if self._exposed else "answer to serve.hosts"
            raise FactsieveError(
                f"serve will not {where} without tokens. Give each caller one under serve.tokens, "
                "such as FACTSIEVE_SERVE__TOKENS__DANA__SECRET and ..__DANA__ROLE=review"
            )
        self.anyone = None if serve.tokens else Caller(login_name(), "review")

    def allows_host(self, header: str) -> bool:
        """A foreign page can point a name of its own at this server, but never an address."""
        if not (parts := _AUTHORITY.fullmatch(header.lower())):
            return False
        name = parts[1] or parts[2]
        if _is_loopback(name) or {name, header.lower()} & self._hosts:
            return True
        return self._exposed and _address(name) is not None

    def allows_origin(self, origin: str, host: str) -> bool:
        """Its own pages only, which a proxy may serve under one of `serve.hosts`."""
        scheme, _, authority = origin.lower().partition("://")
        return scheme in ("http", "https") and authority in {host.lower(), *self._hosts}

    def holder_of(self, secret: str) -> Caller | None:
        # Found by digest, so the time that it takes says nothing of any secret.
        name = self._by_digest.get(_digest(secret.strip()))
        return Caller(name, self._serve.tokens[name].role) if name else None

    def new_session(self, caller: Caller) -> str:
        """Signed with the holder's own secret: every gateway honours it, until that changes."""
        ends = int(time.time() + self._serve.session_hours * 3600)
        return self._signed(caller.name, str(ends))

    def caller_of_session(self, session: str) -> Caller | None:
        try:
            holder, ends, _ = session.split(".")
            name = bytes.fromhex(holder).decode()
            sound = hmac.compare_digest(session.encode(), self._signed(name, ends).encode())
            if sound and int(ends) > time.time():
                return Caller(name, self._serve.tokens[name].role)
        except ValueError, KeyError:
            pass
        return None

    def _signed(self, name: str, ends: str) -> str:
        claim = f"{name.encode().hex()}.{ends}"
        return (
            f"{claim}.{hmac.digest(self._secrets[name].encode(), claim.encode(), 'sha256').hex()}"
        )


def _secret_of(name: str, serve: Serve) -> str:
    token = serve.tokens[name]
    secret = token.secret.get_secret_value() if token.secret else ""
    secret = (read_text(token.secret_file) if token.secret_file else secret).strip()
    if not re.fullmatch(f"[!-~]{{{SHORTEST_SECRET},}}", secret):
        raise FactsieveError(
            f"the secret of serve.tokens.{name} needs {SHORTEST_SECRET} or more ASCII characters "
            "and no space: `openssl rand -hex 24` makes one"
        )
    return secret


def _digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    return name in ("127.0.0.1", "localhost") or bool((ip := _address(name)) and ip.is_loopback)
