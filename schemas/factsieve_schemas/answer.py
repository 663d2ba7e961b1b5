"""Answer events, and the answer section of a verdict."""

from typing import Literal

from pydantic import Field

from factsieve_schemas.base import BaseEvent, Model


class Chunk(Model):
    """A retrieved passage."""

    chunk_id: str
    text: str
    score: float | None = None


class AnswerEvent(BaseEvent):
    """A RAG system's answer, with the evidence that it retrieved."""

    kind: Literal["answer"] = "answer"
    question: str | None = None
    text: str | None = None
    causes: list[str] = Field(default_factory=list)
    actions: list[str] = Field(default_factory=list)
    evidence: list[Chunk] = Field(default_factory=list)


class AnswerResult(Model):
    """The answer verifier's own result."""

    status: Literal["pass", "abstain", "fail"]
    confidence: float = Field(ge=0, le=1)
    citations: list[str] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list)
    message: str | None = None
