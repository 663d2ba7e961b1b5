"""`factsieve feedback`."""

from enum import StrEnum
from typing import Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.remote import run
from factsieve.cli.terminal import printable_json

app = typer.Typer()


class Format(StrEnum):
    text = "text"
    json = "json"


@app.command()
def feedback(
    config: Config = None,
    format: Annotated[Format, typer.Option(help="Tables, or the advice record.")] = Format.text,
) -> None:
    """Show what has been learnt: sources' histories, false alarms and pSRT weights."""
    from factsieve.cli.views import advice_view, show
    from factsieve.feedback.advice import advise
    from factsieve.kafka.state import SharedState
    from factsieve.settings import load_settings
    from factsieve_schemas.feedback import Advice

    async def main() -> Advice:
        state = SharedState(load_settings(config))
        async with state.rebuilt():
            return await advise(state)

    advice = run(main())
    if format is Format.json:
        print(printable_json(advice.model_dump_json(indent=2)))
    else:
        show(advice_view(advice))
