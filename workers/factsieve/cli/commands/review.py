"""`factsieve review`."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.remote import (
    FAILED,
    Format,
    Timeout,
    VerdictFormat,
    print_verdict,
    report_each,
    run,
)
from factsieve.cli.terminal import one_line
from factsieve.errors import FactsieveError

if TYPE_CHECKING:
    from factsieve.feedback.decide import Ruling

app = typer.Typer(name="review", help="Decide on held events.", no_args_is_help=True)

_LISTED_FINDINGS = 2

Id = Annotated[str, typer.Argument(metavar="VERDICT_ID", help="The id, or the start of it.")]
Reviewer = Annotated[
    str | None, typer.Option(envvar="FACTSIEVE_REVIEWER", help="Your login name, unless given.")
]
Note = Annotated[str | None, typer.Option(help="Why, for the feedback record.")]
Overrule = Annotated[bool, typer.Option("--overrule", help="Change a verdict that is not held.")]


@app.command("list")
def list_held(config: Config = None, format: Format = VerdictFormat.text) -> None:
    """List the held verdicts, oldest first."""
    from factsieve.kafka.review import held
    from factsieve.settings import load_settings

    async def main() -> None:
        count = 0
        async for verdict in held(load_settings(config).kafka):
            count += 1
            if format is VerdictFormat.jsonl:
                print_verdict(verdict, format)
                continue
            at = f"{verdict.created_at.astimezone():%Y-%m-%d %H:%M}"
            why = " ".join(finding.message for finding in verdict.findings[:_LISTED_FINDINGS])
            print(one_line(f"{verdict.id}  {at}  {verdict.kind}  {verdict.event_id}  {why}"))
        if format is VerdictFormat.text:
            print(f"{count:,} held.")

    run(main())


@app.command()
def show(id: Id, config: Config = None, format: Format = VerdictFormat.text) -> None:
    """Show an event with its spans marked, its findings and their evidence."""
    from factsieve.cli import views
    from factsieve.kafka.review import event_of, find_case
    from factsieve.settings import load_settings

    kafka = load_settings(config).kafka
    case = run(find_case(kafka, id))
    if format is VerdictFormat.jsonl:
        return print_verdict(case.verdict, format)
    try:
        event = run(event_of(kafka, case.verdict))
    except FactsieveError as error:
        event = None
        print(one_line(f"The content cannot be shown, as {error}."))
    views.show(views.case_view(case.verdict, event))
    if case.superseded:
        print(one_line(case.superseded))
    elif case.verdict.review:
        print(one_line(f"Next: factsieve review accept | reject | retry {case.verdict.id}"))
    return None


@app.command()
def accept(
    id: Id,
    config: Config = None,
    reviewer: Reviewer = None,
    note: Note = None,
    overrule: Overrule = False,
) -> None:
    """Publish a release that supersedes a held verdict."""
    from factsieve.feedback.decide import Ruling

    _rule(config, id, Ruling(True, reviewer or _login(), note, overrule=overrule))


@app.command()
def reject(
    id: Id,
    config: Config = None,
    reviewer: Reviewer = None,
    note: Note = None,
    source_fault: Annotated[
        bool,
        typer.Option("--source-fault", help="The cited page is wrong: count it against its tier."),
    ] = False,
    overrule: Overrule = False,
) -> None:
    """Publish a block that supersedes a held verdict."""
    from factsieve.feedback.decide import Ruling

    _rule(config, id, Ruling(False, reviewer or _login(), note, source_fault, overrule))


@app.command()
def retry(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[VERDICT_ID]...")] = None,
    config: Config = None,
    all: Annotated[bool, typer.Option("--all", help="Every held event.")] = False,
    timeout: Timeout = 120,
    format: Format = VerdictFormat.text,
) -> None:
    """Have held events verified again. Exits 1 if any is still held."""
    from factsieve.cli.inputs import Input
    from factsieve.client import Client
    from factsieve.kafka.review import event_of, holds
    from factsieve.settings import load_settings
    from factsieve_schemas import Verdict

    if bool(ids) == all:
        raise FactsieveError("name the verdicts to retry, or give --all")
    client = Client(settings := load_settings(config))
    old = {verdict.id: verdict for verdict in run(holds(settings.kafka, ids))}

    async def again(item: Input) -> Verdict:
        hold = old[item.place]
        event, headers = await event_of(settings.kafka, hold), {"supersedes": hold.id}
        return await client.verify(event, hold.kind, timeout_s=timeout, headers=headers)

    async def main() -> Counter[str]:
        async with client:
            return await report_each(again, (Input(id, b"") for id in old), format)

    outcomes = run(main())
    still_held = outcomes["hold"] + outcomes[FAILED]
    if format is VerdictFormat.text:
        print(f"{len(old):,} retried, {still_held:,} still held.")
    raise typer.Exit(int(still_held > 0))


def _rule(config: Path | None, id: str, ruling: Ruling) -> None:
    from factsieve.kafka.review import rule
    from factsieve.settings import load_settings

    verdict = run(rule(load_settings(config), id, ruling))
    done = "Released" if ruling.accepted else "Blocked"
    print(one_line(f"{done} {verdict.event_id}: {verdict.id} supersedes {verdict.supersedes}."))


def _login() -> str:
    import getpass

    try:
        return getpass.getuser()
    except KeyError, OSError:  # a container's user may have no name
        return "reviewer"
