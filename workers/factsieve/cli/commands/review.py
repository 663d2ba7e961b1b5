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
from factsieve.cli.terminal import one_line, printable_json
from factsieve.errors import FactsieveError

if TYPE_CHECKING:
    from factsieve.feedback.decide import Action, Ruling
    from factsieve_schemas import Json, Verdict

app = typer.Typer(name="review", help="Decide on held events.", no_args_is_help=True)

_LISTED_FINDINGS = 2

Id = Annotated[str, typer.Argument(metavar="VERDICT_ID", help="The id, or the start of it.")]
Server = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="FACTSIEVE_SERVER",
        help="Ask a `factsieve serve`, with FACTSIEVE_TOKEN, in place of reading the topics.",
    ),
]
Reviewer = Annotated[
    str | None, typer.Option(envvar="FACTSIEVE_REVIEWER", help="Your login name, unless given.")
]
Note = Annotated[str | None, typer.Option(help="Why. It is published with the decision.")]
Overrule = Annotated[
    bool,
    typer.Option("--overrule", help="Release known faults, or change a verdict that is settled."),
]


@app.command("list")
def list_held(
    config: Config = None, server: Server = None, format: Format = VerdictFormat.text
) -> None:
    """List the held verdicts, oldest first."""
    from factsieve.cli.reviewing import desk_at

    async def main() -> None:
        count = 0
        async with desk_at(server, config) as desk:
            async for verdict in desk.held():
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
def show(
    id: Id, config: Config = None, server: Server = None, format: Format = VerdictFormat.text
) -> None:
    """Show an event with its spans marked, its findings and their evidence."""
    from factsieve.cli import views
    from factsieve.cli.reviewing import desk_at

    async def main() -> None:
        async with desk_at(server, config) as desk:
            case = await desk.find(id)
            if format is VerdictFormat.jsonl:
                return print_verdict(case.verdict, format)
            try:
                event = await desk.event_of(case)
            except FactsieveError as error:
                event = None
                print(one_line(f"The content cannot be shown, as {error}."))
        views.show(views.case_view(case.verdict, event))
        if case.superseded:
            print(one_line(str(case.superseded)))
        elif case.verdict.review:
            print(f"Next: factsieve review accept | reject | retry | edit {one_line(id)}")
        return None

    run(main())


@app.command()
def accept(
    id: Id,
    config: Config = None,
    server: Server = None,
    reviewer: Reviewer = None,
    note: Note = None,
    fix: Annotated[
        bool, typer.Option("--fix", help="Approve the verdict's correction, not the original.")
    ] = False,
    overrule: Overrule = False,
) -> None:
    """Publish a release that supersedes a held verdict."""
    _rule(server, config, id, _ruling("accept-fix" if fix else "accept", reviewer, note, overrule))


@app.command()
def reject(
    id: Id,
    config: Config = None,
    server: Server = None,
    reviewer: Reviewer = None,
    note: Note = None,
    source_fault: Annotated[
        bool,
        typer.Option("--source-fault", help="The cited page is wrong: count it against its tier."),
    ] = False,
    overrule: Overrule = False,
) -> None:
    """Publish a block that supersedes a hold or a rewrite."""
    _rule(server, config, id, _ruling("reject", reviewer, note, overrule, source_fault))


@app.command()
def edit(
    id: Id,
    file: Annotated[Path, typer.Argument(help="The corrected event as JSON, or else its text.")],
    config: Config = None,
    server: Server = None,
    reviewer: Reviewer = None,
    note: Note = None,
    overrule: Overrule = False,
) -> None:
    """Verify a correction and, if it passes, publish it as `fixed`. Exits 1 if it does not."""
    from factsieve.cli.inputs import parsed
    from factsieve.files import read_text

    text = read_text(file)
    draft = parsed(text) if file.suffix.lower() == ".json" else text
    if draft is not text and not isinstance(draft, dict):
        raise FactsieveError(f"{file} must hold one event, as a JSON object")
    _rule(server, config, id, _ruling("accept-fix", reviewer, note, overrule), draft)


@app.command()
def retry(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[VERDICT_ID]...")] = None,
    config: Config = None,
    server: Server = None,
    all: Annotated[bool, typer.Option("--all", help="Every held event.")] = False,
    timeout: Timeout = 120,
    format: Format = VerdictFormat.text,
) -> None:
    """Have held events verified again. Exits 1 if any is still held."""
    from factsieve.cli.inputs import Input
    from factsieve.cli.reviewing import desk_at
    from factsieve.feedback.desk import Case, login_name

    if bool(ids) == all:
        raise FactsieveError("name the verdicts to retry, or give --all")

    async def main() -> Counter[str]:
        async with desk_at(server, config, timeout) as desk:
            cases = await desk.find_all(ids) if ids else [Case(v, v) async for v in desk.held()]
            for case in cases:
                case.require_hold()
            by_id = {case.verdict.id: case for case in cases}
            return await report_each(
                lambda item: desk.retry(by_id[item.place], login_name()),
                (Input(id, b"") for id in by_id),
                format,
            )

    outcomes = run(main())
    still_held = outcomes["hold"] + outcomes[FAILED]
    if format is VerdictFormat.text:
        print(f"{outcomes.total():,} retried, {still_held:,} still held.")
    raise typer.Exit(int(still_held > 0))


@app.command()
def export(config: Config = None, server: Server = None) -> None:
    """Print the decided events as labelled cases for `factsieve eval`, one a line."""
    import json

    from factsieve.cli.reviewing import desk_at

    async def main() -> None:
        async with desk_at(server, config) as desk:
            async for case in desk.export():
                print(printable_json(json.dumps(case, ensure_ascii=False)))

    run(main())


def _ruling(
    action: Action, reviewer: str | None, note: str | None, overrule: bool, blame: bool = False
) -> Ruling:
    from factsieve.feedback.decide import Ruling
    from factsieve.feedback.desk import login_name

    return Ruling(action, reviewer or login_name(), note, blame, overrule)


def _rule(
    server: str | None,
    config: Path | None,
    id: str,
    ruling: Ruling,
    draft: Json | str | None = None,
) -> None:
    from factsieve.cli.reviewing import desk_at
    from factsieve.feedback.decide import known_faults
    from factsieve.feedback.refusals import DraftWithheld, NeedsOverrule

    async def main() -> Verdict:
        async with desk_at(server, config) as desk:
            case = await desk.find(id)
            if draft is None:
                return await desk.rule(case, ruling)
            if not isinstance(draft, str):
                return await desk.edit(case, draft, ruling)
            if case.verdict.kind == "signal":
                raise FactsieveError("a signal has several texts: give all of it, in a .json file")
            return await desk.edit(case, await desk.event_of(case) | {"text": draft}, ruling)

    try:
        verdict = run(main())
    except NeedsOverrule as refusal:
        raise FactsieveError(f"{refusal} To do it all the same, add --overrule.") from refusal
    except DraftWithheld as refusal:
        assert refusal.verdict
        print_verdict(refusal.verdict.model_copy(update={"event_id": "draft"}), VerdictFormat.text)
        print("The edit was not released, so nothing has changed.")
        raise typer.Exit(1) from refusal
    done = {"release": "Released", "block": "Blocked", "rewrite": "Corrected"}[verdict.decision]
    print(one_line(f"{done} {verdict.event_id}: {verdict.id} supersedes {verdict.supersedes}."))
    for fault in known_faults(verdict) if verdict.decision == "release" else []:
        print(one_line(f"  released with a known fault: {fault.message}"))
