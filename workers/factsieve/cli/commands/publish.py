"""`factsieve publish`."""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from factsieve.cli.options import Config, Dataset, Scores
from factsieve.cli.remote import FAILED, SENT, Format, Timeout, VerdictFormat, report_each, run

app = typer.Typer()


@app.command()
def publish(
    paths: Annotated[list[Path], typer.Argument(help="Whatever `check` takes, or -.")],
    config: Config = None,
    wait: Annotated[bool, typer.Option(help="Await and print the verdicts.")] = True,
    format: Format = VerdictFormat.text,
    timeout: Timeout = 120,
    dataset: Dataset = None,
    scores: Scores = None,
) -> None:
    """Send events to the workers. Exits 0 if all is released, 1 if not, 2 on a failure."""
    from factsieve.cli.diagnostics import tally
    from factsieve.cli.inputs import Input, Reader, read_scores
    from factsieve.client import Client
    from factsieve.settings import load_settings
    from factsieve_schemas import Verdict

    client = Client(settings := load_settings(config))
    reader = Reader(settings.limits.event_bytes, dataset, read_scores(scores) if scores else None)
    inputs = reader.read(paths)

    async def send(item: Input) -> Verdict | None:
        if wait:
            return await client.verify(item.record, item.kind, timeout_s=timeout)
        await client.publish(item.record, item.kind)
        return None

    async def main() -> Counter[str]:
        async with client:
            return await report_each(send, inputs, format)

    outcomes = run(main())
    failed, sent = outcomes.pop(FAILED, 0), outcomes.pop(SENT, 0)
    if format is VerdictFormat.text:
        print(tally(outcomes) if wait else f"Published {sent:,} event{'s' * (sent != 1)}.")
    raise typer.Exit(2 if failed else int(outcomes["release"] < outcomes.total()))
