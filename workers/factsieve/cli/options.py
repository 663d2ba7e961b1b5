"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", envvar="FACTSIEVE_CONFIG", help="Settings, in YAML."),
]
Dataset = Annotated[
    str | None, typer.Option(help="The dataset of Markdown reports, if there are several.")
]
Scores = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Scores and flags for a file of signals.")
]
