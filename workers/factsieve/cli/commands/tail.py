"""`factsieve tail`."""

from typing import Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.remote import Format, VerdictFormat, print_verdict, run
from factsieve.errors import FactsieveError

app = typer.Typer()


@app.command()
def tail(
    config: Config = None,
    from_start: Annotated[bool, typer.Option("--from-start", help="Begin at the oldest.")] = False,
    group: Annotated[
        str | None, typer.Option(help="Resume where this consumer group stopped.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="Stop after this many.")] = None,
    format: Format = VerdictFormat.text,
) -> None:
    """Print verdicts as they are published, without repeats, until interrupted."""
    from contextlib import aclosing

    from factsieve.client import Client
    from factsieve.settings import load_settings

    if group and limit:
        raise FactsieveError("give --group or --limit: a group would get the last verdict again")

    async def main() -> None:
        printed = 0
        async with (
            Client(load_settings(config)) as client,
            aclosing(client.verdicts(group=group, from_start=from_start)) as verdicts,
        ):
            async for verdict in verdicts:
                print_verdict(verdict, format)
                if (printed := printed + 1) == limit:
                    break

    run(main())
