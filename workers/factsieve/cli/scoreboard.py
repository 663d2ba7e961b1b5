"""An evaluation as tables for people."""

from collections.abc import Iterator, Mapping, Sequence

from rich.cells import cell_len

from factsieve.cli.terminal import printable
from factsieve.evaluation.scores import Evaluation, Score, Share

_SHOWN = 20
_COLUMNS = ("events", "precision", "recall", "F1", "bad released", "good withheld")


def scoreboard(evaluation: Evaluation) -> str:
    return printable("\n\n".join(_sections(evaluation)))


def _sections(evaluation: Evaluation) -> Iterator[str]:
    overall, kinds = evaluation.overall, evaluation.kinds
    yield _scores("kind", kinds | ({"all": overall} if len(kinds) > 1 else {}))
    yield (
        f"{overall.as_expected:,} of {overall.events:,} as expected, and {overall.held:,} held.\n"
        f"95% intervals: precision {_range(overall.precision)}, recall {_range(overall.recall)}."
    )
    for setting, scores in evaluation.trials.items():
        yield _scores(setting, scores)
    if evaluation.findings:
        rows = [(name, str(on.bad), str(on.good)) for name, on in evaluation.findings.items()]
        yield _table([("finding", "on bad events", "on good events"), *rows])
    yield from _listed(
        "Not as expected",
        [
            f"{m.place} ({m.event_id}): {m.got}, not {m.expected}. {' '.join(m.findings)}"
            for m in evaluation.mistakes
        ],
    )
    yield from _listed(
        "Held unchecked, and so counted as withheld",
        [f"{count:,} × {cause}" for cause, count in evaluation.not_verified.items()],
    )


def _scores(title: str, scores: Mapping[str, Score]) -> str:
    costs = ("requests", "bytes") if any(score.llm for score in scores.values()) else ()
    rows = (
        (name, *_cells(score), *(f"{(score.llm or {}).get(cost, 0):,}" for cost in costs))
        for name, score in scores.items()
    )
    return _table([(title, *_COLUMNS, *costs), *rows])


def _cells(score: Score) -> list[str]:
    shares = (*(share and share.value for share in (score.precision, score.recall)), score.f1)
    counts = (score.bad_released, score.good_withheld)
    percents = ("-" if share is None else f"{share:.1%}" for share in shares)
    return [f"{score.events:,}", *percents, *(f"{count:,}" for count in counts)]


def _range(share: Share | None) -> str:
    return f"{share.low:.0%} to {share.high:.0%}" if share else "unknown"


def _table(rows: Sequence[Sequence[str]]) -> str:
    """Names on the left, figures on the right."""
    first, *widths = (max(map(cell_len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join(
            [name + " " * (first - cell_len(name)), *map(str.rjust, figures, widths, strict=True)]
        )
        for name, *figures in rows
    )


def _listed(title: str, lines: Sequence[str]) -> Iterator[str]:
    if lines:
        shown = [" ".join(line.split()) for line in lines[:_SHOWN]]
        if len(lines) > _SHOWN:
            shown.append(f"and {len(lines) - _SHOWN:,} more, which --format json lists")
        yield "\n  ".join([f"{title}:", *shown])
