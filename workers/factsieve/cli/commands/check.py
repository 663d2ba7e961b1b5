"""`factsieve check`."""

import gc
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from factsieve.cli.options import Config, Dataset, Scores
from factsieve.cli.terminal import one_line
from factsieve.errors import FactsieveError

app = typer.Typer()


class Format(StrEnum):
    text = "text"
    jsonl = "jsonl"
    markdown = "markdown"


@app.command()
def check(
    paths: Annotated[
        list[Path],
        typer.Argument(help="Events (JSON, JSON Lines), Markdown reports, signals, folders, or -."),
    ],
    config: Config = None,
    format: Annotated[
        Format, typer.Option(help="Diagnostics, one verdict a line, or the written report.")
    ] = Format.text,
    dataset: Dataset = None,
    scores: Scores = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Write each verified correction into its file.")
    ] = False,
) -> None:
    """Verify events with no broker. Exits 0 if all is released or fixed, else 1; 2 on misuse."""
    gc.set_threshold(100_000)  # starting up makes many objects and no garbage
    import asyncio

    from factsieve.cli.batch import verify_all
    from factsieve.cli.fixing import Fixes
    from factsieve.cli.formats import FORMATS
    from factsieve.cli.inputs import Reader, read_scores
    from factsieve.engine import Engine
    from factsieve.settings import load_settings

    if fix and (scores or any(str(path) == "-" for path in paths)):
        raise FactsieveError("--fix rewrites files, so it takes neither - nor --scores")
    settings, fixes = load_settings(config), Fixes()
    reader = Reader(settings.limits.event_bytes, dataset, read_scores(scores) if scores else None)
    inputs = reader.read(paths)
    outcomes: Counter[str] = Counter()

    async def run() -> None:
        async with Engine(settings) as engine:
            results = verify_all(
                lambda item: engine.verify(item.record, item.kind),
                inputs,
                at_once=settings.worker.max_in_flight,
                in_order=format is not Format.jsonl,
            )
            async for item, verdict in results:
                outcomes[verdict.outcome] += 1
                FORMATS[format](item, verdict)
                if fix and verdict.fixed:
                    fixes.add(item, verdict.fixed)

    asyncio.run(run())
    if format is Format.text:
        from factsieve.cli.diagnostics import tally

        print(tally(outcomes))
    fixed = 0
    for path, count in fixes.write():
        fixed += count
        said = f"Fixed {count:,} event{'s' * (count != 1)} in {path}."
        typer.echo(one_line(said), err=format is not Format.text)
    raise typer.Exit(int(outcomes["release"] + fixed < outcomes.total()))
