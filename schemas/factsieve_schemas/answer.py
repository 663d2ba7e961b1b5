"""Answer events, and the answer section of a verdict."""

import json
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, ConfigDict, Field

from factsieve_schemas.base import BaseEvent, Json, Model, Span
from factsieve_schemas.chunk_shapes import as_chunks

_TURN_KEYS = ("content", "text", "question", "user")


def _as_text(value: Any) -> Any:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else value


def _as_list(value: Any) -> Any:
    return [] if value is None else [value] if isinstance(value, str) else value


class Chunk(Model):
    """A retrieved passage, or a tool's result."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    chunk_id: str
    text: Annotated[
        str, BeforeValidator(_as_text, json_schema_input_type=str | Json | list[Any])
    ] = Field(description="Prose, or JSON: as a value or as text.")
    score: float | None = Field(default=None, description="The retriever's. It is never support.")


class Point(Model):
    """A cause or an action, with the chunks that it cites."""

    model_config = ConfigDict(coerce_numbers_to_str=True)

    text: str
    citations: Annotated[
        list[str], BeforeValidator(_as_list, json_schema_input_type=list[str] | str | None)
    ] = Field(
        default_factory=list,
        validation_alias=AliasChoices("citations", "citation", "chunk_id"),
        description="Chunk ids. Also read from `citation` or `chunk_id`.",
    )


Points = Annotated[list[str | Point], BeforeValidator(lambda value: [] if value is None else value)]


class Turn(Model):
    """An earlier message of the conversation."""

    role: str = "user"
    content: str = ""


def _as_turns(value: Any) -> list[Any]:
    """Histories come in many shapes. One that cannot be read is left out, since it only helps."""
    turns: list[Any] = []
    for turn in value if isinstance(value, list) else [value]:
        if isinstance(turn, list):  # A pair of question and answer.
            turn = turn[0] if turn else None
        if isinstance(turn, Turn):
            turns.append(turn)
        elif isinstance(turn, str):
            turns.append({"content": turn})
        elif isinstance(turn, dict):
            said = next((turn[key] for key in _TURN_KEYS if turn.get(key)), "")
            role = turn.get("role") or turn.get("type") or "user"
            turns.append(turn | {"role": str(role), "content": _as_content(said)})
    return turns


def _as_content(said: Any) -> str:
    if isinstance(said, list):
        return " ".join(_as_content(p.get("text") if isinstance(p, dict) else p) for p in said)
    return said if isinstance(said, str) else ""


class AnswerEvent(BaseEvent):
    """A RAG system's answer, with the evidence that it retrieved."""

    kind: Literal["answer"] = "answer"
    question: str | None = None
    history: Annotated[
        list[Turn], BeforeValidator(_as_turns, json_schema_input_type=list[str | Turn] | None)
    ] = Field(
        default_factory=list,
        description="Earlier turns, oldest first. They explain the question, and are no evidence.",
    )
    text: str | None = None
    causes: Points = Field(default_factory=list)
    actions: Points = Field(default_factory=list)
    evidence: Annotated[
        list[Chunk],
        BeforeValidator(as_chunks, json_schema_input_type=list[Chunk | str | Json] | str | None),
    ] = Field(
        default_factory=list,
        description="Chunks; or plain strings, or LangChain's or LlamaIndex's documents.",
    )

    @property
    def earlier_questions(self) -> list[str]:
        """What the user said in the last few turns of `history`."""
        said = [turn.content for turn in self.history if turn.role.lower() in ("user", "human")]
        return [content[:2000] for content in said[-3:] if content]


class ClaimResult(Model):
    """How one sentence, cause or action stands against the evidence."""

    span: Span
    role: Literal["text", "cause", "action"]
    verdict: Literal["supported", "contradicted", "unsupported"]
    score: float = Field(ge=0, le=1, description="The confidence that it is backed.")
    citations: list[str] = Field(default_factory=list, description="The chunks that back it.")
    passage: str | None = Field(default=None, description="What backs it, or comes closest.")
    decided_by: Literal["rules", "scorer", "model", "llm"] = Field(
        description="`versions` names the models. Only verdicts of release 0.1 have `scorer`."
    )


class AnswerResult(Model):
    """The answer verifier's own result."""

    status: Literal["pass", "abstain", "fail"]
    confidence: float = Field(ge=0, le=1, description="The score of the weakest claims.")
    citations: list[str] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list, description="To publish with the answer.")
    message: str | None = Field(default=None, description="To show in place of a blocked answer.")
    claims: list[ClaimResult] = Field(default_factory=list)
