"""The ways in which `check` prints a verdict."""

import sys
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from factsieve.cli.inputs import Input
from factsieve.cli.terminal import printable, printable_json
from factsieve.intake import as_bytes
from factsieve_schemas import ReportEvent, Verdict

if TYPE_CHECKING:
    from rich.console import Console


@cache
def console() -> Console:
    from rich.console import Console

    return Console(soft_wrap=True, highlight=False, markup=False, emoji=False)


def as_text(item: Input, verdict: Verdict) -> None:
    from factsieve.cli.diagnostics import describe

    console().print(describe(verdict, item.place, item.is_file))


def as_jsonl(_: Input, verdict: Verdict) -> None:
    sys.stdout.buffer.write(printable_json(verdict.model_dump_json()).encode() + b"\n")
    sys.stdout.buffer.flush()


def as_markdown(item: Input, verdict: Verdict) -> None:
    """Only a checked report has a written form; anything else is shown as diagnostics."""
    if not verdict.report:
        return as_text(item, verdict)
    from factsieve.reports.written import render

    event = ReportEvent.model_validate_json(as_bytes(item.record).decode("utf-8-sig"))
    return print(printable(render(event, verdict)), flush=True)


FORMATS: dict[str, Callable[[Input, Verdict], None]] = {
    "text": as_text,
    "jsonl": as_jsonl,
    "markdown": as_markdown,
}
