"""Options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

Config = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", envvar="FACTSIEVE_CONFIG", help="Settings, in YAML."),
]
