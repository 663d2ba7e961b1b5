"""The summary as one HTML page, which runs no script and loads nothing."""

import heapq
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from factsieve.errors import FactsieveError
from factsieve.feedback.marking import marked_fields
from factsieve.files import write_atomically
from factsieve.summary.tally import OUTCOMES, RESULTS, Tally, percent
from factsieve_schemas import Verdict

_GRAVEST_FIRST = ("hold", "block", "rewrite", "release")


def write_page(path: Path, tally: Tally, verdicts: Iterable[Verdict], most_events: int) -> None:
    shown = heapq.nsmallest(
        most_events, verdicts, key=lambda v: (_GRAVEST_FIRST.index(v.outcome), not v.findings)
    )
    environment = Environment(
        loader=PackageLoader("factsieve.summary", "."),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    page = environment.get_template("page.html.jinja").render(
        tally=tally,
        signals=tally.signals,
        outcomes=tally.outcomes,
        shown=shown,
        marked_fields=marked_fields,
        percent=percent,
        OUTCOMES=OUTCOMES,
        RESULTS=RESULTS,
    )
    try:
        write_atomically(path, page)
    except OSError as error:
        raise FactsieveError(f"cannot write {path}: {error.strerror}") from error
