"""`factsieve worker`."""

from typing import Annotated

import typer

from factsieve.cli.options import Config

app = typer.Typer()


@app.command()
def worker(
    config: Config = None,
    processes: Annotated[
        int,
        typer.Option(
            min=0,
            metavar="N",
            help="How many workers to run; 0 is one a core. Their ports count up from http.port.",
        ),
    ] = 1,
) -> None:
    """Consume events and publish verdicts until stopped."""
    from factsieve.cli.supervisor import all_cores, follow_supervisor, supervise
    from factsieve.logs import configure_logging
    from factsieve.settings import load_settings

    settings = load_settings(config)
    if processes != 1:
        configure_logging(settings.logging.level)
        arguments = ["worker", *([f"--config={config}"] if config else [])]
        raise typer.Exit(supervise(arguments, processes or all_cores(), settings.http.port))

    from factsieve.kafka.process import run_worker

    follow_supervisor()
    run_worker(settings)
