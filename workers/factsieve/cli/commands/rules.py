"""`factsieve rules`."""

from typing import Annotated

import typer

from factsieve.cli.options import Config

app = typer.Typer()


@app.command()
def rules(
    type: Annotated[str | None, typer.Argument(help="A finding type to explain.")] = None,
    config: Config = None,
    markdown: Annotated[bool, typer.Option("--markdown", help="Explain them all.")] = False,
) -> None:
    """List the finding types with their severity, or explain one."""
    from factsieve.checks import installed_checks
    from factsieve.cli.reference import explanation, listing, reference
    from factsieve.errors import FactsieveError
    from factsieve.rules import Rules
    from factsieve.settings import load_settings

    known = Rules(load_settings(config).rules, [c.rule for c in installed_checks()]).by_type
    if type is None:
        print(reference(known.values()) if markdown else "\n".join(listing(known.values())))
    elif rule := known.get(type.upper().replace("-", "_")):
        print(explanation(rule))
    else:
        raise FactsieveError(f"there is no finding type {type}: `factsieve rules` lists them")
