"""What every request passes first, and the headers that every response gets."""

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import cookie_parser
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from factsieve.feedback.refusals import Refusal
from factsieve.serve import metrics
from factsieve.serve.access import Access, Caller, Forbidden, Unknown
from factsieve.serve.problems import problem
from factsieve.serve.service import TooLarge

SESSION_COOKIE = "factsieve_session"
_PUBLIC = ("/healthz", "/readyz", "/metrics", "/openapi.json", "/sign-in")
_POLICY = (
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_NO_STORE = (b"cache-control", b"no-store")


def wrapped_limit(event_bytes: int) -> int:
    """The largest body that holds an event in a form or in JSON, where a byte may take three."""
    return 3 * event_bytes + 65_536


def is_for_programs(path: str) -> bool:
    return path.startswith(("/v1/", "/mcp"))


class Guard:
    """Leaves the `Caller` in the request's state, where one is needed."""

    def __init__(self, app: ASGIApp, access: Access, event_bytes: int) -> None:
        self._app, self._access, self._event_bytes = app, access, event_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path, size = scope["path"], 0
        limit = self._event_bytes if path == "/v1/verify" else wrapped_limit(self._event_bytes)
        if path in _PUBLIC:
            limit = 4096

        async def receive_within_limit() -> Message:
            nonlocal size
            message = await receive()
            if (size := size + len(message.get("body", b""))) > limit:
                raise HTTPException(413, str(TooLarge(self._event_bytes)))
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                extra = _HEADERS if path.startswith("/static/") else [*_HEADERS, _NO_STORE]
                message["headers"] = [*message.get("headers", ()), *extra]
                metrics.RESPONSES.labels(message["status"]).inc()
            await send(message)

        try:
            answer: ASGIApp = self._admit(scope, limit) or self._app
        except Refusal as refusal:
            answer = problem(refusal)
        return await answer(scope, receive_within_limit, send_with_headers)

    def _admit(self, scope: Scope, limit: int) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._access.allows_host(host):
            raise Forbidden("this server does not go by that name: add it to serve.hosts")
        if origin is not None and not self._access.allows_origin(origin, host):
            raise Forbidden("requests from the pages of other sites are refused")
        caller = self._access.anyone or self._identify(headers, path)
        if caller is None and not (path in _PUBLIC or path.startswith("/static/")):
            if is_for_programs(path):
                raise Unknown("give a token of serve.tokens, as `Authorization: Bearer SECRET`")
            return _to_sign_in(scope)
        if int(headers.get("content-length", 0)) > limit:
            raise TooLarge(self._event_bytes)
        scope.setdefault("state", {})["caller"] = caller
        return None

    def _identify(self, headers: Headers, path: str) -> Caller | None:
        """A cookie opens only the console, whose forms are guarded against forgery."""
        if is_for_programs(path):
            scheme, _, secret = headers.get("authorization", "").partition(" ")
            return self._access.holder_of(secret) if scheme.lower() == "bearer" else None
        session = cookie_parser(headers.get("cookie", "")).get(SESSION_COOKIE, "")
        return self._access.caller_of_session(session)


def _to_sign_in(scope: Scope) -> Response:
    """A link to a verdict leads back to it afterwards."""
    page, _, id = scope["path"].removeprefix("/").partition("/")
    wanted = page == "verdicts" and id.isascii() and id.isalnum()
    return RedirectResponse(f"/sign-in?verdict={id}" if wanted else "/sign-in", 303)
