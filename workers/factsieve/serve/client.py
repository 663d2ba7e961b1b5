"""A client of `factsieve serve` for programs that do not use asyncio."""

import os
import time
from collections.abc import Iterator, Mapping
from typing import Any, Self
from urllib.parse import quote

import httpx
from pydantic import ValidationError
from pydantic_core import from_json, to_json

from factsieve.errors import FactsieveError
from factsieve.feedback import refusals
from factsieve.intake import Record, as_bytes
from factsieve.serve.shapes import Audit, CaseFile, Entry, Page, Problem
from factsieve_schemas import Json, Verdict

_REFUSALS = {
    kind.code: kind
    for kind in vars(refusals).values()
    if isinstance(kind, type) and issubclass(kind, refusals.Refusal)
}
_LAG_S = 10
_LONG_POLL_S = 25
"""Shorter than the time for which proxies let a request stand idle."""


class Unanswered(FactsieveError, TimeoutError):
    """No verdict came in time, or a hold did not end. The event is not released."""


class _Unreachable(FactsieveError):
    pass


class BlockingClient:
    """One client serves any number of threads. Close it, or use it with `with`.

    The address and the token default to `FACTSIEVE_SERVER` and `FACTSIEVE_TOKEN`.
    """

    def __init__(self, url: str | None = None, token: str | None = None) -> None:
        self.url = url or os.environ.get("FACTSIEVE_SERVER") or "http://127.0.0.1:8400"
        token = (token or os.environ.get("FACTSIEVE_TOKEN", "")).strip()
        if not self.url.startswith(("http://", "https://")) or not token.isascii():
            raise FactsieveError("give the server as http://HOST:PORT, and a token in ASCII")
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        try:
            local = httpx.URL(self.url).host in ("127.0.0.1", "localhost", "::1")
        except httpx.InvalidURL as error:
            raise FactsieveError(f"the server's address is no URL: {error}") from error
        self._http = httpx.Client(base_url=self.url, headers=headers, trust_env=not local)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._http.close()

    def verify(
        self, event: Record, *, timeout_s: float = 120, headers: Mapping[str, str] | None = None
    ) -> Verdict:
        """The verdict on a dict, a model or JSON text. It waits its turn at a busy server."""
        return _verdict(
            self._ask("POST", "verify", timeout_s, content=as_bytes(event), headers=headers)
        )

    def wait(self, held: Verdict | str, *, timeout_s: float = 3600) -> Verdict:
        """The verdict that ends a hold, given that hold or its event's id.

        It goes on waiting while the server restarts. Given the hold, it also waits for a gateway
        that has yet to hear of it, and never takes an earlier verdict for the answer.
        """
        event_id, place = (held, "") if isinstance(held, str) else (held.event_id, held.place)
        path, begun = f"events/{_segment(event_id)}", time.monotonic()
        while True:
            left, cause = begun + timeout_s - time.monotonic(), "the event is still held"
            seconds = min(max(left, 0), _LONG_POLL_S)
            try:
                verdict = _verdict(self._ask("GET", path, seconds + 10, params={"wait": seconds}))
                if not verdict.review and verdict.place >= place:
                    return verdict
            except refusals.NotFound:
                if not place or time.monotonic() > begun + _LAG_S:
                    raise
            except (_Unreachable, Unanswered) as error:
                cause = str(error)
            if time.monotonic() >= begun + timeout_s:
                raise Unanswered(f"after {timeout_s:g} s, {cause}")
            time.sleep(min(seconds, 0.5))

    def verdict(self, id: str) -> Verdict:
        """A verdict by its id."""
        return _verdict(self._ask("GET", f"verdicts/{_segment(id)}"))

    def standing(self, event_id: str) -> Verdict:
        """The verdict that stands for an event."""
        return _verdict(self._ask("GET", f"events/{_segment(event_id)}"))

    def queue(self, **selection: str) -> Iterator[Entry]:
        """The open events, or those of a `status`, `kind`, `finding` or search `q`."""
        while True:
            page = Page.model_validate_json(self._ask("GET", "verdicts", params=selection))
            yield from page.entries
            if page.next is None:
                return
            selection["after"] = page.next

    def case(self, id: str) -> CaseFile:
        return CaseFile.model_validate_json(self._ask("GET", f"verdicts/{_segment(id)}/case"))

    def decide(self, id: str, action: str, *, timeout_s: float = 120, **body: Any) -> Verdict:
        """`accept`, `reject`, `accept-fix`, `edit` or `retry`, with a `note` and the like."""
        path = f"verdicts/{_segment(id)}/{_segment(action)}"
        return _verdict(self._ask("POST", path, timeout_s, content=to_json(body)))

    def audit(self, event_id: str) -> Audit:
        return Audit.model_validate_json(self._ask("GET", f"audit/{_segment(event_id)}"))

    def export(self) -> Iterator[Json]:
        """Decided events as labelled cases."""
        return map(from_json, self._ask("GET", "export").splitlines())

    def _ask(self, method: str, path: str, timeout_s: float = 120, **request: Any) -> bytes:
        end = time.monotonic() + timeout_s
        while True:
            left = max(end - time.monotonic(), 0.001)
            try:
                response = self._http.request(method, f"/v1/{path}", timeout=left, **request)
            except httpx.TimeoutException:
                raise Unanswered(f"{self.url} did not answer within {timeout_s:g} s") from None
            except httpx.RequestError as error:
                raise _Unreachable(f"cannot reach factsieve at {self.url}: {error}") from error
            if response.status_code == 200:
                return response.content
            after = response.headers.get("Retry-After", "")
            pause = int(after) if after.isdecimal() else 1
            if response.status_code != 429 or time.monotonic() + pause > end:
                raise _failure(response)
            time.sleep(pause)


def _verdict(content: bytes) -> Verdict:
    try:
        return Verdict.model_validate_json(content)
    except ValidationError:
        raise FactsieveError("the server's answer is no verdict: is it factsieve?") from None


def _segment(text: str) -> str:
    return quote(text, safe="", errors="replace").replace(".", "%2E")


def _failure(response: httpx.Response) -> FactsieveError:
    try:
        problem = Problem.model_validate_json(response.content)
    except ValidationError:
        problem = Problem(code="", detail=f"the server answered {response.status_code}")
    if response.status_code in (429, 504):
        return Unanswered(problem.detail)
    if response.status_code in (502, 503):
        return _Unreachable(problem.detail)
    return _REFUSALS.get(problem.code, refusals.Refusal)(problem.detail, problem.verdict)
