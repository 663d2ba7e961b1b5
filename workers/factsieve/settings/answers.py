"""Settings of the answer verifier and the grounding engine."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field, PositiveInt

from factsieve.settings.base import Section


def _compiles(pattern: str) -> str:
    try:
        re.compile(f"(?:{pattern})")
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, Field(min_length=1), AfterValidator(_compiles)]


class Answers(Section):
    min_confidence: float = Field(gt=0, le=1)
    require_citation: bool
    safety_warning: bool
    max_characters: PositiveInt
    safety_codes: list[Pattern]
    danger_terms: dict[str, Pattern | None]


class Grounding(Section):
    code_patterns: list[Pattern]
    max_claims: PositiveInt
    max_claim_characters: PositiveInt
    max_claim_parts: PositiveInt
    max_evidence_characters: PositiveInt


class AnswerSettings(Section):
    """The top-level keys of `config/settings/answers.yaml`."""

    answers: Answers
    grounding: Grounding
