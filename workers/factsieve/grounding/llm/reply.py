"""The form of the LLM's reply."""

import re
from typing import Any, Literal, get_args

from pydantic import BaseModel, ValidationError

from factsieve.errors import Unavailable

Word = Literal["backed", "unsupported", "contradicted", "no_claim"]

# Servers with no structured output pass on a model's thinking and its fences.
_WRAPPING = re.compile(r"\A\s*(?:<think>.*?</think>\s*)?(?:```(?:json)?)?|```\s*\Z", re.DOTALL)


class Opinion(BaseModel):
    id: int
    quotes: list[str] = []
    calculation: str | None = None
    verdict: Word
    unbacked: str | None = None
    correction: str | None = None


class _Reply(BaseModel):
    claims: list[Opinion]


def _object(**properties: dict[str, Any]) -> dict[str, Any]:
    """Strict structured output wants every property required, and no others allowed."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


_TEXT = {"type": "string"}
_OPINION = _object(
    id={"type": "integer"},
    quotes={"type": "array", "items": _TEXT},
    calculation=_TEXT,
    verdict=_TEXT | {"enum": list(get_args(Word))},
    unbacked=_TEXT,
    correction=_TEXT,
)
SCHEMA = _object(claims={"type": "array", "items": _OPINION})


def read_reply(text: str, count: int) -> list[Opinion]:
    """One opinion for each of the claims 1 to `count`."""
    try:
        opinions = _Reply.model_validate_json(_WRAPPING.sub("", text)).claims
    except ValidationError:
        raise Unavailable("the LLM's reply is not the JSON that was asked for") from None
    opinions.sort(key=lambda opinion: opinion.id)
    if [opinion.id for opinion in opinions] != list(range(1, count + 1)):
        raise Unavailable("the LLM's reply does not judge each claim once")
    return opinions
