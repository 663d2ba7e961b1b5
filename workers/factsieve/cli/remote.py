"""What the commands that talk to Kafka share."""

from collections.abc import Coroutine
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from factsieve.errors import FactsieveError

if TYPE_CHECKING:
    from factsieve_schemas import Verdict

T = TypeVar("T")


class VerdictFormat(StrEnum):
    text = "text"
    jsonl = "jsonl"


Format = Annotated[VerdictFormat, typer.Option(help="For people, or one JSON object a line.")]
Timeout = Annotated[float, typer.Option(min=0, help="Seconds to wait for each verdict.")]


def run(main: Coroutine[Any, Any, T]) -> T:
    """Runs a command. Kafka's refusals become one sentence, without its client's own log."""
    import asyncio
    import logging

    from aiokafka.errors import KafkaError

    logging.getLogger("aiokafka").addHandler(logging.NullHandler())
    try:
        return asyncio.run(main)
    except KafkaError as error:
        raise FactsieveError(f"Kafka refused: {error!r}") from error


def print_verdict(verdict: "Verdict", format: VerdictFormat) -> None:
    from factsieve.cli.formats import FORMATS
    from factsieve.cli.inputs import Input

    FORMATS[format](Input(verdict.event_id, b""), verdict)
