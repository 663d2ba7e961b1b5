"""The `factsieve` command."""

import io
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from factsieve import __version__
from factsieve.cli import commands
from factsieve.cli.terminal import printable
from factsieve.errors import FactsieveError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for module in pkgutil.iter_modules(commands.__path__):
    app.add_typer(import_module(f"{commands.__name__}.{module.name}").app)


@app.callback(invoke_without_command=True)
def _top(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Verifies what agents generate, and answers release, rewrite or block."""
    if version:
        print(f"factsieve {__version__}")
        raise typer.Exit


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # Korean must survive a pipe on Windows
    try:
        app()
    except FactsieveError as error:
        print(f"factsieve: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
