"""`factsieve publish`."""

from pathlib import Path
from typing import Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.remote import Format, Timeout, VerdictFormat, print_verdict, run

app = typer.Typer()


@app.command()
def publish(
    paths: Annotated[list[Path], typer.Argument(help="Whatever `check` takes, or -.")],
    config: Config = None,
    wait: Annotated[bool, typer.Option(help="Await and print the verdicts.")] = True,
    format: Format = VerdictFormat.text,
    timeout: Timeout = 120,
    dataset: Annotated[str | None, typer.Option(help="The dataset of Markdown reports.")] = None,
) -> None:
    """Send events to the workers. Exits 0 if all is released, 1 if not, 2 on misuse."""
    from factsieve.cli.batch import verify_all
    from factsieve.cli.inputs import Input, Reader
    from factsieve.client import Client
    from factsieve.settings import load_settings
    from factsieve_schemas import Verdict

    settings = load_settings(config)
    inputs = Reader(settings.limits.event_bytes, dataset).read(paths)
    client = Client(settings)

    async def send(item: Input) -> Verdict | None:
        if wait:
            return await client.verify(item.record, item.kind, timeout_s=timeout)
        await client.publish(item.record, item.kind)
        return None

    async def main() -> bool:
        sent, all_released = 0, True
        async with client:
            async for _, verdict in verify_all(send, inputs, settings.worker.max_in_flight, False):
                sent += 1
                if verdict:
                    all_released &= verdict.decision == "release"
                    print_verdict(verdict, format)
        if not wait:
            print(f"Published {sent:,} event{'s' * (sent != 1)}.")
        return all_released

    raise typer.Exit(0 if run(main()) else 1)
