"""The verdict on a report as a Markdown document, in the report's own language."""

import re
from bisect import bisect_right
from functools import cache

from jinja2 import Environment, StrictUndefined, Template

from factsieve.packaged import CONFIG, packaged
from factsieve_schemas import ReportEvent, Verdict

_MARKUP = re.compile(r"[\\`*\[\]<>|~&#!$]|(?<!\w)_|_(?!\w)|:(?=//)|(?<=www)\.")


def render(event: ReportEvent, verdict: Verdict) -> str:
    """The written report. Whatever it quotes of the event stays text."""
    if verdict.report is None:
        raise ValueError("only the verdict on a checked report has a written form")
    line_starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", event.text))]
    language = verdict.report.language
    return _template().render(
        event=event,
        verdict=verdict,
        report=verdict.report,
        say={key: texts[language] for key, texts in packaged("reports/written.yaml").items()},
        line=lambda offset: bisect_right(line_starts, offset),
    )


def _as_text(value: object) -> str:
    """One line in which nothing is Markdown, HTML or a link."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(str(value).split()))


@cache
def _template() -> Template:
    environment = Environment(
        finalize=_as_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.from_string((CONFIG / "reports/written.md.jinja").read_text("utf-8"))
