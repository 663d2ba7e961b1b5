"""Settings of the engine and the worker."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, PositiveFloat, PositiveInt

from factsieve.settings.base import Section

# YAML reads a bare `off` as false.
RuleLevel = Annotated[
    Literal["critical", "high", "medium", "low", "off"],
    BeforeValidator(lambda level: "off" if level is False else str(level).lower()),
]


class Limits(Section):
    event_bytes: PositiveInt
    nesting: PositiveInt
    deadline_s: PositiveFloat


class ServiceSettings(Section):
    limits: Limits
    rules: dict[Annotated[str, BeforeValidator(str.upper)], RuleLevel]
