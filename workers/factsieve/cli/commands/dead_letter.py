"""`factsieve dead-letter`."""

import json
from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.remote import Format, VerdictFormat, run
from factsieve.cli.terminal import one_line, printable_json
from factsieve.errors import FactsieveError

if TYPE_CHECKING:
    from factsieve.kafka.dead_letters import Letter

app = typer.Typer(name="dead-letter", help="Records that could not be read.", no_args_is_help=True)

_PREVIEW_BYTES = 200


@app.command("list")
def list_letters(config: Config = None, format: Format = VerdictFormat.text) -> None:
    """List each record's position, origin and cause. As JSON, each has its value in Base64."""
    from factsieve.kafka.dead_letters import letters
    from factsieve.settings import load_settings

    async def main() -> None:
        count = 0
        async for letter in letters(load_settings(config).kafka):
            count += 1
            print(_described(letter) if format is VerdictFormat.text else _as_json(letter))
        if format is VerdictFormat.text:
            print(f"{count:,} dead letter{'s' * (count != 1)}.")

    run(main())


@app.command()
def replay(
    positions: Annotated[list[str] | None, typer.Argument(help="As `list` shows them.")] = None,
    config: Config = None,
    all: Annotated[bool, typer.Option("--all", help="Every distinct record, once.")] = False,
    corrected: Annotated[
        Path | None, typer.Option("--with", metavar="FILE", help="Send this in one record's place.")
    ] = None,
) -> None:
    """Publish records again to the topics that they came from."""
    from factsieve.files import read_text
    from factsieve.kafka.dead_letters import replay
    from factsieve.settings import load_settings

    if bool(positions) == all:
        raise FactsieveError("name the positions to replay, or give --all")
    if corrected and len(positions or ()) != 1:
        raise FactsieveError("--with takes the place of one record: name one position")
    value = read_text(corrected).encode() if corrected else None

    async def main() -> bool:
        failed = False
        async for position, fault in replay(load_settings(config).kafka, positions, value):
            print(one_line(f"{position} {f'not replayed: {fault}' if fault else 'replayed'}"))
            failed |= bool(fault)
        return failed

    raise typer.Exit(int(run(main())))


def _described(letter: Letter) -> str:
    value, notes = letter.record.value or b"", letter.notes
    head = f"{letter.position}  {letter.key}  from {notes.get('topic')}  {notes.get('cause')}"
    preview = notes.get("omitted") or value[:_PREVIEW_BYTES].decode(errors="replace")
    return f"{one_line(head)}\n    {one_line(preview)}{'…' * (len(value) > _PREVIEW_BYTES)}"


def _as_json(letter: Letter) -> str:
    value = b64encode(letter.record.value or b"").decode()
    entry = letter.notes | {"position": letter.position, "key": letter.key, "value": value}
    return printable_json(json.dumps(entry, ensure_ascii=False))
