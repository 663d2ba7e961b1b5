"""Tokens for SASL/OAUTHBEARER: one that is given, or one from an OAuth 2 token endpoint."""

import time
from collections.abc import Callable
from urllib.parse import quote_plus

from aiokafka.abc import AbstractTokenProvider

from factsieve.errors import FactsieveError
from factsieve.settings.service import Sasl

_TIMEOUT_S = 10
_RENEWED_AT = 0.8
"""Of a token's life."""

_tokens: dict[tuple[str | None, ...], tuple[str, float]] = {}
"""Shared, since a worker has a dozen connections."""


class NoToken(OSError):
    """An `OSError`, which aiokafka takes as a connection to try again."""


class Tokens(AbstractTokenProvider):  # type: ignore[misc]
    def __init__(self, sasl: Sasl, secret: Callable[[], str]) -> None:
        self._sasl, self._secret = sasl, secret

    def extensions(self) -> dict[str, str]:
        return self._sasl.extensions

    async def token(self) -> str:
        """Asked at each new connection, so a file that is rotated takes effect."""
        sasl = self._sasl
        try:
            secret = self._secret()
        except FactsieveError as error:
            raise NoToken(str(error)) from error
        if not sasl.token_url:
            return secret
        key = sasl.token_url, sasl.username, secret, sasl.scope
        if key not in _tokens or _tokens[key][1] < time.time():
            token, seconds = await self._ask(sasl.token_url, secret)
            _tokens[key] = token, time.time() + _RENEWED_AT * seconds
        return _tokens[key][0]

    async def _ask(self, url: str, secret: str) -> tuple[str, float]:
        """The client credentials grant (RFC 6749, 4.4)."""
        import httpx

        sasl = self._sasl
        form = {"grant_type": "client_credentials"} | ({"scope": sasl.scope} if sasl.scope else {})
        login = quote_plus(sasl.username or ""), quote_plus(secret)
        try:
            async with httpx.AsyncClient(timeout=_TIMEOUT_S) as client:
                reply = await client.post(url, data=form, auth=login)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise NoToken(f"kafka.sasl.token_url cannot be reached: {error!r}") from error
        if not reply.is_success:
            raise NoToken(
                f"kafka.sasl.token_url answers {reply.status_code}: "
                "check the username, the password and the scope"
            )
        try:
            grant = reply.json()
            return str(grant["access_token"]), float(grant.get("expires_in", 60))
        except ValueError, KeyError, TypeError:
            raise NoToken("kafka.sasl.token_url answers with no access_token") from None
