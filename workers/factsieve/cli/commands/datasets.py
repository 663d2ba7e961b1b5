"""`factsieve datasets`."""

from typing import Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.terminal import printable
from factsieve.errors import FactsieveError

app = typer.Typer(name="datasets", help="Look at the tables of record.", no_args_is_help=True)


@app.command()
def show(
    name: Annotated[
        str | None, typer.Argument(help="The dataset; all of them if left out.")
    ] = None,
    config: Config = None,
) -> None:
    """Print what was understood of each dataset, as a profile to copy and adjust."""
    from factsieve.reports.data.dataset import Dataset
    from factsieve.reports.data.summary import describe
    from factsieve.settings import load_settings

    settings = load_settings(config)
    if not settings.datasets or name not in (None, *settings.datasets):
        known = ", ".join(settings.datasets) or "none"
        raise FactsieveError(f"no such dataset: the settings have {known}")
    for at, each in enumerate([name] if name else settings.datasets):
        data = Dataset(settings.datasets[each], settings.reports.reload_s).current()
        if cause := data.missing.get("data"):
            raise FactsieveError(f"the dataset {each} cannot be used: {cause}")
        lines = ["---"] * bool(at) + describe(each, data).splitlines()
        print("\n".join(map(printable, lines)))
