"""Custom checks: functions that operators add through the `factsieve.checks` entry point."""

import inspect
from collections.abc import AsyncIterable, Callable, Iterable
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any

from factsieve.errors import FactsieveError
from factsieve.lanes import Lane
from factsieve.rules import Rule, Rules
from factsieve_schemas import Event, Finding, Kind, Severity, Span

ENTRY_POINT = "factsieve.checks"


@dataclass(frozen=True, slots=True)
class Problem:
    """What a custom check yields for each fault that it finds."""

    message: str
    span: Span | None = None
    expected: str | None = None
    replacement: str | None = None


CheckFunction = Callable[[Any], Iterable[Problem] | AsyncIterable[Problem]]


@dataclass(frozen=True, slots=True)
class Check:
    """A custom check: its rule, the kind of event that it reads, and its function."""

    rule: Rule
    kind: Kind
    function: CheckFunction

    async def run(self, event: Event, rules: Rules, lane: Lane) -> list[Finding]:
        """An async generator runs on the event loop, and any other function on the lane."""
        function: Callable[[Event], Any] = self.function
        if inspect.isasyncgenfunction(function):
            problems = [problem async for problem in function(event)]
        else:
            problems = await lane.run(lambda: list(function(event)))
        return [
            rules.finding(
                self.rule.type,
                problem.message,
                span=problem.span,
                expected=problem.expected,
                replacement=problem.replacement,
            )
            for problem in problems
        ]


def check(type: str, kind: Kind, severity: Severity = "high") -> Callable[[CheckFunction], Check]:
    """Makes a check of a function from an event to its problems. Its docstring explains it."""

    def make(function: CheckFunction) -> Check:
        summary, _, why = (inspect.getdoc(function) or type).partition("\n\n")
        return Check(Rule(type.upper(), "custom", severity, summary, why), kind, function)

    return make


def installed_checks() -> list[Check]:
    """The checks that installed packages offer. One that does not load stops the start."""
    checks = []
    for entry in entry_points(group=ENTRY_POINT):
        try:
            loaded = entry.load()
        except Exception as error:
            raise FactsieveError(f"cannot load the check {entry.value}: {error}") from error
        if not isinstance(loaded, Check):
            raise FactsieveError(f"{entry.value} needs the decorator factsieve.check")
        checks.append(loaded)
    return checks
