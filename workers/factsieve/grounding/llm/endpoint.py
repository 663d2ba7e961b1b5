"""An OpenAI-compatible chat endpoint, with its limits and its cache."""

import asyncio
import hashlib
import json
from collections import Counter
from collections.abc import Callable
from typing import Any

import httpx
from cachetools import LRUCache
from pydantic import BaseModel, Field, ValidationError

from factsieve import metrics
from factsieve.errors import Unavailable, Undecidable
from factsieve.files import read_text
from factsieve.grounding.llm.budget import Budget
from factsieve.headers import retry_after
from factsieve.lanes import Turns, deadline, own_time, queued
from factsieve.settings.models import Llm

_TRIES, _BACK_OFF_S = 3, 0.5
_PASSING = {408, 409, 429, 500, 502, 503, 504, 529}
_LONGEST_REPLY = 1_000_000  # bytes
_BYTES_A_TOKEN = 3
_SHOWN = 200


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int = Field(default=0, ge=0)
    completion_tokens: int = Field(default=0, ge=0)


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class Endpoint:
    """Raises `Unavailable` for what may pass, and `Undecidable` for what the operator must mend."""

    def __init__(self, settings: Llm) -> None:
        self._settings = settings
        key = settings.api_key.get_secret_value() if settings.api_key else ""
        self._key = (read_text(settings.api_key_file) if settings.api_key_file else key).strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise Undecidable("the LLM's key has a character that no header can hold")
        self._client = httpx.AsyncClient(
            base_url=str(settings.base_url),
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=None,  # `deadline` bounds a request, and knows when this process stood still.
            limits=httpx.Limits(max_connections=None),
        )
        self._turns, self._budget = (
            Turns(settings.max_in_flight),
            Budget(settings.tokens_per_minute),
        )
        self._replies: LRUCache[bytes, str] = LRUCache(settings.cache_size)
        self.sent: Counter[str] = Counter()
        """The `requests` so far that the cache did not answer, and their `bytes`."""

    async def aclose(self) -> None:
        await self._client.aclose()

    async def ask[T](self, request: dict[str, Any], read: Callable[[str], T]) -> T:
        """What `read` makes of the reply, which is remembered only if it could be read."""
        fields = {"model": self._settings.model} | request | self._settings.parameters
        body = json.dumps(
            {key: value for key, value in fields.items() if value is not None}, ensure_ascii=False
        ).encode(errors="replace")
        key = hashlib.sha256(body).digest()
        if (reply := self._replies.get(key)) is not None:
            metrics.LLM_REQUESTS.labels("cached").inc()
            return read(reply)
        self.sent.update(requests=1, bytes=len(body))
        try:
            with queued():
                reply = await self._reply(body)
            found = read(reply)
        except Undecidable:
            metrics.LLM_REQUESTS.labels("failed").inc()
            raise
        metrics.LLM_REQUESTS.labels("answered").inc()
        self._replies[key] = reply
        return found

    async def _reply(self, body: bytes) -> str:
        estimate = len(body) // _BYTES_A_TOKEN
        await self._wait(
            self._budget.wait_for(estimate, own_time()), "llm.tokens_per_minute is spent", estimate
        )
        for attempt in range(1, _TRIES + 1):
            await self._wait(self._budget.resumes_at - own_time(), "the LLM asked us to wait")
            status, wait, content = await self._post(body)
            if status not in _PASSING or b"insufficient_quota" in content:
                break
            if status == httpx.codes.TOO_MANY_REQUESTS:
                metrics.LLM_REQUESTS.labels("throttled").inc()
            if wait:
                self._budget.pause(own_time() + wait)
            elif attempt < _TRIES:
                await asyncio.sleep(_BACK_OFF_S * attempt)
        if status != httpx.codes.OK:
            said = " ".join(content.decode(errors="replace").split())
            said = said.replace(self._key, "…") if self._key else said
            # An answer about a wrong key often shows a part of it.
            cause = f"the LLM answered {status}" + (
                "" if status in (401, 403) else f": {said[:_SHOWN]}"
            )
            raise (Unavailable if status in _PASSING else Undecidable)(cause)
        return self._content(content, estimate)

    async def _wait(self, seconds: float, cause: str, tokens: int = 0) -> None:
        if seconds > self._settings.max_wait_s:
            raise Unavailable(f"{cause}, for longer than llm.max_wait_s")
        self._budget.spend(tokens, own_time())
        if seconds > 0:
            await asyncio.sleep(seconds)

    async def _post(self, body: bytes) -> tuple[int, float, bytes]:
        headers, content = {"Content-Type": "application/json"}, bytearray()
        try:
            async with self._turns, deadline(self._settings.timeout_s):
                with metrics.LLM_SECONDS.time():
                    async with self._client.stream(
                        "POST", "chat/completions", content=body, headers=headers
                    ) as response:
                        async for part in response.aiter_bytes():
                            content += part
                            if len(content) > _LONGEST_REPLY:
                                raise Unavailable("the LLM's reply is too long")
        except TimeoutError:
            raise Unavailable("the LLM took more than llm.timeout_s") from None
        except httpx.HTTPError as error:
            raise Unavailable(f"the LLM could not be reached ({type(error).__name__})") from None
        return (
            response.status_code,
            retry_after(response.headers.get("Retry-After", "")),
            bytes(content),
        )

    def _content(self, body: bytes, estimate: int) -> str:
        try:
            completion = _Completion.model_validate_json(body)
        except ValidationError:
            raise Unavailable("the LLM's reply is no chat completion") from None
        if usage := completion.usage:
            metrics.LLM_TOKENS.labels("prompt").inc(usage.prompt_tokens)
            metrics.LLM_TOKENS.labels("completion").inc(usage.completion_tokens)
            self._budget.spend(usage.prompt_tokens + usage.completion_tokens - estimate, own_time())
        choice = completion.choices[0]
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise Undecidable("the LLM refused to judge it")
        if choice.finish_reason == "length":
            raise Unavailable("the LLM's reply was cut off")
        return choice.message.content or ""
