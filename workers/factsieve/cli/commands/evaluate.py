"""`factsieve eval`."""

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from factsieve.cli.options import Config
from factsieve.cli.terminal import printable_json

if TYPE_CHECKING:
    from factsieve.evaluation.scores import Evaluation

app = typer.Typer()


class Format(StrEnum):
    text = "text"
    json = "json"


Floor = Annotated[float, typer.Option(min=0, max=1, help="Exit with 1 below this.")]


@app.command("eval")
def evaluate(
    paths: Annotated[list[Path], typer.Argument(help="Events with `expect`, in JSON Lines, or -.")],
    config: Config = None,
    tries: Annotated[
        list[str] | None,
        typer.Option(
            "--try",
            metavar="SETTING=A,B",
            help="Score these too; repeatable. By default, answers.min_confidence or llm.band.",
        ),
    ] = None,
    format: Annotated[Format, typer.Option(help="Tables, or everything as JSON.")] = Format.text,
    min_precision: Floor = 0,
    min_recall: Floor = 0,
) -> None:
    """Measure precision, recall and the effect of each threshold on your own labelled events."""
    import asyncio
    from tempfile import TemporaryDirectory

    from factsieve.cli.scoreboard import scoreboard

    with TemporaryDirectory() as scratch:  # so that a trial overwrites no saved report
        evaluation = asyncio.run(_evaluate(paths, config, tries, scratch))
    if format is Format.text:
        print(scoreboard(evaluation))
    else:
        print(printable_json(evaluation.model_dump_json(indent=2)))
    if shortfalls := evaluation.shortfalls(min_precision, min_recall):
        print(f"factsieve: {'; '.join(shortfalls)}", file=sys.stderr)
        raise typer.Exit(1)


async def _evaluate(
    paths: list[Path], config: Path | None, tries: list[str] | None, scratch: str
) -> Evaluation:
    import asyncio

    from factsieve.cli.inputs import Reader
    from factsieve.cli.progress import Progress
    from factsieve.engine import Engine
    from factsieve.errors import FactsieveError
    from factsieve.evaluation.cases import read_case
    from factsieve.evaluation.scores import Evaluation
    from factsieve.evaluation.trials import LLM_TRIALS, USUAL_TRIALS, read_trials, run_cases
    from factsieve.settings import load_settings, merged

    unsaved = {"reports": {"folder": scratch}}
    settings, progress = load_settings(config, **unsaved), Progress()
    usual = LLM_TRIALS if settings.llm.base_url else USUAL_TRIALS
    trials = [trial for text in tries or usual for trial in read_trials(text)]
    engines = {t: Engine(load_settings(config, **merged(unsaved, t.overrides))) for t in trials}
    inputs = Reader(settings.limits.event_bytes).read(paths)
    cases = [read_case(each.place, each.record, each.kind, settings.limits) for each in inputs]
    if not cases:
        raise FactsieveError("there are no events to evaluate")

    def count() -> None:
        progress.done += 1

    progress.read = len(cases)
    showing = asyncio.create_task(progress.show())
    try:
        results = await run_cases(cases, Engine(settings), engines, count)
    finally:
        showing.cancel()
        progress.clear()
    sent = {t: e.toolkit.grounder.sent for t, e in engines.items() if e.settings.llm.base_url}
    return Evaluation.of(results, sent)
