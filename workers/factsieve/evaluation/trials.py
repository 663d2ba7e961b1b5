"""Verifies labelled events under the user's settings, and again under each change to try."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import reduce
from typing import Any

from factsieve.engine import Engine
from factsieve.errors import FactsieveError
from factsieve.evaluation.cases import Case
from factsieve_schemas import Verdict

USUAL_TRIALS = ("answers.min_confidence=0.3,0.4,0.5,0.6,0.7,0.8,0.9",)
LLM_TRIALS = ("llm.band=0,0.5,0.8,0.9,1",)
_KIND_OF_SECTION = {"answers": "answer", "reports": "report", "signals": "signal"}
_AT_ONCE = 16


@dataclass(frozen=True)
class Trial:
    """One setting, such as `answers.min_confidence`, at one value."""

    setting: str
    value: str

    @property
    def overrides(self) -> dict[str, Any]:
        *sections, key = self.setting.split(".")
        inmost: dict[str, Any] = {key: self.value}
        return reduce(lambda inner, section: {section: inner}, reversed(sections), inmost)

    def concerns(self, case: Case) -> bool:
        return _KIND_OF_SECTION.get(self.setting.partition(".")[0], case.kind) == case.kind


@dataclass(frozen=True, slots=True)
class Result:
    """A case's verdict, and its outcome under each trial that concerns it."""

    case: Case
    verdict: Verdict
    tried: dict[Trial, str]


def read_trials(text: str) -> list[Trial]:
    """The trials of `SETTING=VALUE,VALUE`."""
    setting, _, listed = text.partition("=")
    values = [value.strip() for value in listed.split(",")]
    if not setting.strip() or not all(values):
        raise FactsieveError(f"cannot try {text!r}: write it as {USUAL_TRIALS[0]}")
    return [Trial(setting.strip(), value) for value in values]


async def run_cases(
    cases: Sequence[Case],
    engine: Engine,
    trials: Mapping[Trial, Engine],
    done: Callable[[], None] = lambda: None,
) -> list[Result]:
    """The results in the cases' order. The engines are closed afterwards.

    A case goes through all its trials at once, while the models still remember its text.
    """
    room = asyncio.Semaphore(_AT_ONCE)

    async def run(case: Case) -> Result:
        async with room:
            verdict = await engine.verify(case.event, case.kind)
            tried = {
                trial: (await other.verify(case.event, case.kind)).outcome
                for trial, other in trials.items()
                if trial.concerns(case)
            }
        done()
        return Result(case, verdict, tried)

    async with AsyncExitStack() as stack:
        for each in (engine, *trials.values()):
            await stack.enter_async_context(each)
        return await asyncio.gather(*map(run, cases))
