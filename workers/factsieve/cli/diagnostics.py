"""Verdicts for people: each finding under its line, with the span underlined."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from rich.cells import cell_len
from rich.text import Text

from factsieve.cli.terminal import one_line
from factsieve.fixes import locate
from factsieve_schemas import Finding, Json, Span, Verdict

_CONTEXT = 60
_SHOWN_UNCHECKED = 5
_FRAME = "bold blue"
_SEVERITY = {
    "critical": "bold red",
    "high": "bold red",
    "medium": "bold yellow",
    "low": "bold cyan",
}
_OUTCOME = {"release": "green", "rewrite": "yellow", "hold": "magenta", "block": "red"}
_COUNTED = {"release": "released", "rewrite": "to rewrite", "hold": "held", "block": "blocked"}


def describe(verdict: Verdict, place: str, is_file: bool = False) -> Text:
    """`place` names the event. With `is_file`, it is the file whose lines the spans count."""
    lines = [line for f in verdict.findings for line in _finding(f, verdict.event, place, is_file)]
    name = place if is_file or place == verdict.event_id else f"{place} ({verdict.event_id})"
    style = f"bold {_OUTCOME[verdict.outcome]}"
    lines.append(Text.assemble((verdict.outcome, style), " ", one_line(name), _summary(verdict)))
    lines += [Text(f"  {one_line(note)}", "dim") for note in _notes(verdict)]
    return Text("\n").join([*lines, Text()] if verdict.findings else lines)


def tally(outcomes: Counter[str]) -> str:
    total = outcomes.total()
    parts = ", ".join(f"{outcomes[o]:,} {word}" for o, word in _COUNTED.items() if outcomes[o])
    return f"Checked {total:,} event{'s' * (total != 1)}{': ' * bool(parts)}{parts}."


def _finding(finding: Finding, event: Json | None, place: str, is_file: bool) -> Iterator[Text]:
    style = _SEVERITY[finding.severity]
    title = one_line(f"{finding.type} ({finding.severity})")
    yield Text.assemble((title, style), " ", (one_line(finding.message), "bold"))
    if finding.span and (text := _field(event, finding.span)):
        field = "" if is_file else f" {finding.span.field}"
        yield from _excerpt(text, finding, finding.span, place + field)
    notes = [f"{item.source}: {_clipped(item.quote)}" for item in finding.evidence[:3]]
    if finding.replacement is not None:
        notes.append(f"fix: {_clipped(finding.replacement) or 'remove it'}")
    notes += [f"then: {edit.span.quote} becomes {edit.replacement}" for edit in finding.follow_ups]
    for note in notes:
        yield Text.assemble(("     = ", _FRAME), one_line(note))
    yield Text()


def _excerpt(text: str, finding: Finding, span: Span, place: str) -> Iterator[Text]:
    starts = _line_starts(text)
    number = bisect_right(starts, span.start)
    first, last = starts[number - 1], starts[number] - 1 if number < len(starts) else len(text)
    end = min(span.end, last, span.start + 2 * _CONTEXT)
    left, right = max(first, span.start - _CONTEXT), min(last, end + _CONTEXT // 2)
    before = "…" * (left > first) + one_line(text[left : span.start])
    marked, after = (
        one_line(text[span.start : end]),
        one_line(text[end:right]) + "…" * (right < last),
    )
    label = f" expected {one_line(finding.expected)}" if finding.expected else ""
    carets = "^" * max(1, cell_len(marked)) + label
    yield Text.assemble(
        ("    --> ", _FRAME), one_line(f"{place}:{number}:{span.start - first + 1}")
    )
    yield Text.assemble((f"{number:4} | ", _FRAME), before, (marked, "bold"), after.rstrip())
    gutter = f"{'':{max(4, len(str(number)))}} | "
    yield Text.assemble(
        (gutter, _FRAME), " " * cell_len(before), (carets, _SEVERITY[finding.severity])
    )


def _summary(verdict: Verdict) -> str:
    parts = []
    if report := verdict.report:
        parts.append(f"score {report.confidence_score}, grade {report.grade}")
    if answer := verdict.answer:
        parts.append(f"{answer.status}, confidence {answer.confidence:.2f}")
    if signal := verdict.signal:
        parts.append(", ".join(dict.fromkeys(signal.verdicts.values())) or signal.action)
    if verdict.fixed:
        parts.append("a corrected version passes")
    return one_line(f": {'; '.join(parts)}") if parts else ""


def _notes(verdict: Verdict) -> Iterator[str]:
    if verdict.answer and verdict.answer.message:
        yield verdict.answer.message
    if verdict.report and verdict.report.report_saved:
        yield f"saved as {verdict.report.report_saved}"
    for item in verdict.unchecked[:_SHOWN_UNCHECKED]:
        yield f"unchecked: {_clipped(item.what)}: {item.reason}"
    if (more := len(verdict.unchecked) - _SHOWN_UNCHECKED) > 0:
        yield f"unchecked: {more} more, which --format jsonl lists"


def _field(event: Json | None, span: Span) -> str | None:
    try:
        parent, key = locate(event or {}, span.field)
        text = parent[key]
    except LookupError, TypeError, ValueError:
        return None
    return text if isinstance(text, str) else None


@lru_cache(maxsize=4)
def _line_starts(text: str) -> list[int]:
    return [0, *(match.end() for match in re.finditer(r"\r\n?|\n", text))]


def _clipped(text: str) -> str:
    return text if len(text) <= 200 else f"{text[:200]}…"
