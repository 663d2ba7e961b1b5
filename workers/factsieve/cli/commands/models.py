"""`factsieve models`."""

import typer

from factsieve.cli.options import Config
from factsieve.cli.terminal import printable

app = typer.Typer(name="models", help="Manage the models.", no_args_is_help=True)


@app.command()
def pull(config: Config = None) -> None:
    """Fetch and build both models now, so that no event waits for them and none needs a network."""
    from factsieve.models import ROLES, Models
    from factsieve.settings import load_settings

    models = Models(load_settings(config))
    for role in ROLES:
        print(printable(f"{role}: {models.load(role).version}"), flush=True)
