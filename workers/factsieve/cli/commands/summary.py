"""`factsieve summary`."""

import sys
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.remote import run
from factsieve.cli.terminal import one_line, printable_json
from factsieve.errors import FactsieveError

if TYPE_CHECKING:
    from factsieve.feedback.standing import Standing
    from factsieve.settings.service import Kafka

app = typer.Typer()


class Format(StrEnum):
    text = "text"
    json = "json"
    log = "log"


@app.command()
def summary(
    file: Annotated[
        Path | None, typer.Argument(help="Verdicts as JSON Lines, or -. The topic, unless given.")
    ] = None,
    config: Config = None,
    on: Annotated[
        datetime | None,
        typer.Option("--date", formats=["%Y-%m-%d"], help="A local day. For the topic: today."),
    ] = None,
    all: Annotated[bool, typer.Option("--all", help="The whole topic.")] = False,
    format: Annotated[Format, typer.Option(help="Tables, JSON, or a text log.")] = Format.text,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page.")] = None,
) -> None:
    """Sum up a day's verdicts, counting each event once, by the verdict that stands."""
    from factsieve.cli.views import show, summary_view
    from factsieve.feedback.standing import Standing
    from factsieve.settings import load_settings
    from factsieve.summary.records import json_lines, log_lines
    from factsieve.summary.tally import Tally, bounds

    if on and all:
        raise FactsieveError("give --date or --all, not both")
    settings = load_settings(config)
    day = on.date() if on else None if all or file else date.today()
    since, until = bounds(day) if day else (None, None)
    with Standing(since, until) as standing:
        if file:
            _read_file(file, standing)
        else:
            run(_read_topic(settings.kafka, since, standing))
        tally = Tally(standing, day)
        if standing.unreadable and not tally.by_kind:
            raise FactsieveError(f"{file or 'the topic'} holds no verdicts as JSON, one a line")
        if standing.unreadable:
            typer.echo(f"Left out {standing.unreadable:,} records that are no verdicts.", err=True)
        if html:  # first, as a reader such as `head` may cut the output short
            from factsieve.summary.page import write_page

            write_page(html, tally, standing.gravest_first(), settings.summary.page_events)
        if format is Format.json:
            sys.stdout.writelines(
                f"{printable_json(line)}\n" for line in json_lines(tally, standing)
            )
        elif format is Format.log:
            sys.stdout.writelines(f"{one_line(line)}\n" for line in log_lines(standing))
        else:
            show(summary_view(tally))


def _read_file(path: Path, standing: Standing) -> None:
    from contextlib import nullcontext

    from factsieve.files import decode

    try:
        with nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as lines:
            for number, line in enumerate(lines, 1):
                if verdict := decode(line, f"{path}:{number}").strip():
                    standing.add(verdict)
    except OSError as error:
        raise FactsieveError(f"cannot read {path}: {error.strerror}") from error


async def _read_topic(kafka: Kafka, since: datetime | None, standing: Standing) -> None:
    from factsieve.kafka.reader import reading

    async with reading(kafka, kafka.topics.verdicts) as reader:
        if since:
            await reader.skip_to(since)
        async for batch in reader.catch_up():
            for record in batch:
                standing.add(record.value or b"")
