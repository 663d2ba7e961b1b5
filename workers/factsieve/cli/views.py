"""Terminal views of a summary, the advice and a verdict under review."""

from collections.abc import Iterable, Iterator

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from factsieve.cli.diagnostics import describe
from factsieve.cli.formats import console
from factsieve.cli.terminal import one_line, printable
from factsieve.feedback.marking import chunks_of, describe_source, marked_fields
from factsieve.summary.tally import OUTCOMES, RESULTS, Signals, Tally, percent
from factsieve_schemas import Json, Verdict
from factsieve_schemas.feedback import Advice

_SHOWN_ROWS = 20


def show(parts: Iterable[RenderableType]) -> None:
    for part in parts:
        console().print(part, soft_wrap=not isinstance(part, Table))
        if isinstance(part, Table):
            console().print()


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    """A name and then figures. Every cell is shown as plain text."""
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for number, heading in enumerate(headings):
        grid.add_column(heading, justify="right" if number else "left", overflow="fold")
    for row in rows:
        grid.add_row(*(Text(_cell(value)) for value in row))
    return grid


def _cell(value: object) -> str:
    return "-" if value is None else f"{value:,}" if type(value) is int else one_line(str(value))


def verdict_view(verdict: Verdict, place: str, is_file: bool = False, hint: str = "") -> Text:
    """The diagnostics of `check`, then what the verdict supersedes, then the hint."""
    by = f", decided by {verdict.reviewed_by}" if verdict.reviewed_by else ""
    by += f": {verdict.note}" if verdict.note else ""
    text = describe(verdict, place, is_file)
    text.rstrip()
    for note in filter(None, [verdict.supersedes and f"supersedes {verdict.supersedes}{by}", hint]):
        text.append(f"\n  {one_line(note)}")
    return text + "\n" * bool(verdict.findings)


def summary_view(tally: Tally) -> Iterator[RenderableType]:
    yield Text(f"Verification summary, {tally.period}\n", "bold")
    kinds = [*sorted(tally.by_kind.items()), ("all", tally.outcomes)]
    yield table(
        ("Events", *OUTCOMES, "total"),
        ((kind, *(counts[o] for o in OUTCOMES), counts.total()) for kind, counts in kinds),
    )
    if tally.findings:
        yield table(("Commonest findings", "events"), tally.findings.most_common(10))
    if tally.signals.total:
        yield from _signals_view(tally.signals)


def _signals_view(signals: Signals) -> Iterator[RenderableType]:
    yield Text(f"{signals.total:,} signals, {signals.flagged:,} flagged upstream\n", "bold")
    counts = {label: signals.results[result] for result, label in RESULTS.items()}
    yield table(
        ("Result", "signals", "share"),
        ((label, count, percent(count, signals.total)) for label, count in counts.items()),
    )
    if signals.flags:
        yield table(
            ("Flag", "confirmed", "false alarms", "unsettled"),
            (
                (flag, f"{count.confirmed}/{count.flagged}", count.false_alarms, count.unsettled)
                for flag, count in sorted(signals.flags.items())
            ),
        )
    yield f"Hallucination rate: {signals.hallucination_rate}"
    yield f"False-alarm rate:   {signals.false_alarm_rate}"
    if signals.mean_psrt:
        before, after = signals.mean_psrt
        yield f"Mean pSRT:          {before} → {after} ({after - before:+.1f})"


def advice_view(advice: Advice) -> Iterator[RenderableType]:
    yield Text(f"Recent signals: {advice.outcomes:,}. Reviews: {advice.reviews:,}.\n", "bold")
    yield table(
        ("Source", "cited", "supported", "sound", "faulty", "tiers dropped"),
        (
            (domain, s.cited, s.supported, s.sound, s.faulty, s.tier_shift)
            for domain, s in list(advice.sources.items())[:_SHOWN_ROWS]
        ),
    )
    if (more := len(advice.sources) - _SHOWN_ROWS) > 0:
        yield f"{more:,} more sources, which --format json lists"
    yield table(
        ("Flag", "flagged", "confirmed", "false-alarm rate", "advised threshold"),
        (
            (flag, f.flagged, f.confirmed, _share(f.false_alarm_rate), f.advised_threshold)
            for flag, f in advice.flags.items()
        ),
    )
    if (psrt := advice.psrt) is None:
        yield "There are too few settled outcomes to refit the pSRT weights."
    else:
        yield table(("pSRT component", "weight"), psrt.weights.items())
        yield f"AUROC {psrt.auroc_upstream} upstream, {psrt.auroc_refitted} refitted"


def _share(rate: float | None) -> str | None:
    return None if rate is None else f"{rate:.1%}"


def case_view(verdict: Verdict, event: Json | None) -> Iterator[RenderableType]:
    """The whole content with its spans marked, and then each finding with its evidence."""
    for field, pieces in marked_fields(event or {}, verdict.findings).items():
        yield Text(one_line(field), "bold blue")
        content = Text.assemble(*((printable(p.text), "reverse" * p.marked) for p in pieces))
        # Indented, so that no line of it can pass for one of ours.
        yield Text("\n").join(Text("  ") + line for line in content.split())
    for chunk in chunks_of(event or {}):
        yield Text(one_line(f"evidence {chunk.chunk_id}"), "bold blue")
        yield Text(f"  {one_line(chunk.text)}", "dim")
    yield ""
    yield verdict_view(verdict.model_copy(update={"event": event}), verdict.event_id)
    if signal := verdict.signal:
        if signal.original_flags:
            yield one_line(f"flagged: {', '.join(flag.type for flag in signal.original_flags)}")
        yield from map(one_line, map(describe_source, signal.sources_checked))
