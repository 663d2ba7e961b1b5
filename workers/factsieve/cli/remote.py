"""What the commands that talk to Kafka share."""

from collections import Counter
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any

import typer

from factsieve.cli.terminal import one_line
from factsieve.errors import FactsieveError

if TYPE_CHECKING:
    from factsieve.cli.inputs import Input
    from factsieve_schemas import Verdict


SENT, FAILED = "sent", "failed"
_AT_ONCE = 100
"""Few enough that one worker answers them all within the default timeout."""


class VerdictFormat(StrEnum):
    text = "text"
    jsonl = "jsonl"


Format = Annotated[VerdictFormat, typer.Option(help="For people, or one JSON object a line.")]
Timeout = Annotated[float, typer.Option(min=0, help="Seconds to wait for each verdict.")]


def run[T](main: Coroutine[Any, Any, T]) -> T:
    """Runs a command. Kafka's refusals become one sentence, without its client's own log."""
    import asyncio
    import logging

    from aiokafka.errors import KafkaError

    logging.getLogger("aiokafka").addHandler(logging.NullHandler())
    try:
        return asyncio.run(main)
    except KafkaError as error:
        raise FactsieveError(f"Kafka refused: {error!r}") from error


def print_verdict(verdict: Verdict, format: VerdictFormat, item: Input | None = None) -> None:
    """`item` is where the event was read, if it was read here."""
    from factsieve.cli.formats import as_jsonl
    from factsieve.cli.inputs import Input
    from factsieve.cli.views import show, verdict_view

    item = item or Input(verdict.event_id, b"")
    if format is VerdictFormat.jsonl:
        as_jsonl(item, verdict)
    else:
        hint = f"to review it: factsieve review show {verdict.id}" if verdict.review else ""
        show([verdict_view(verdict, item.place, item.is_file, hint)])


async def report_each(
    ask: Callable[[Input], Awaitable[Verdict | None]],
    inputs: Iterator[Input],
    format: VerdictFormat,
) -> Counter[str]:
    """Prints the verdict that `ask` gets for each input, and counts them by outcome.

    An input that fails is named on standard error, and counted as `FAILED`. The rest go on,
    unless nothing was ever answered. One that asks for no verdict is counted as `SENT`.
    """
    from factsieve.cli.batch import verify_all
    from factsieve.client import NoVerdict

    async def attempt(item: Input) -> Verdict | FactsieveError | None:
        try:
            result = await ask(item)
        except FactsieveError as error:
            return error
        counts[result.outcome if result else SENT] += 1
        return result

    counts: Counter[str] = Counter()
    async for item, result in verify_all(attempt, inputs, _AT_ONCE, format is VerdictFormat.text):
        if isinstance(result, NoVerdict) and counts.total() == counts[FAILED]:
            raise result
        if isinstance(result, FactsieveError):
            counts[FAILED] += 1
            typer.echo(one_line(f"factsieve: {item.place}: {result}"), err=True)
        elif result:
            print_verdict(result, format, item)
    return counts
