"""`factsieve schemas`."""

from pathlib import Path
from typing import Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.terminal import one_line
from factsieve.errors import FactsieveError

app = typer.Typer()


@app.command()
def schemas(
    folder: Annotated[Path, typer.Argument(help="Where to write them.")] = Path("schemas"),
    config: Config = None,
) -> None:
    """Write the JSON Schemas, and the AsyncAPI document with your topics' names."""
    from factsieve.files import write_atomically
    from factsieve.kafka.asyncapi import documents
    from factsieve.settings import load_settings

    for name, text in documents(load_settings(config)).items():
        try:
            write_atomically(folder / name, text)
        except OSError as error:
            raise FactsieveError(f"cannot write {folder / name}: {error.strerror}") from error
        print(one_line(f"Wrote {folder / name}"))
