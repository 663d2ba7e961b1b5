"""The summary as one HTML page, which runs no script and loads nothing."""

from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from jinja2 import BaseLoader, ChoiceLoader, Environment, PackageLoader, StrictUndefined

from factsieve.errors import FactsieveError
from factsieve.feedback.marking import describe_source, marked_fields
from factsieve.summary.tally import OUTCOMES, RESULTS, Tally, percent
from factsieve_schemas import Verdict

_CONTEXT = 240
_SHORTEST_FOLD = 400


def templates(*more: BaseLoader) -> Environment:
    """This package's templates, which the console shares, and `more`. All escape what they show."""
    environment = Environment(
        loader=ChoiceLoader([*more, PackageLoader("factsieve.summary", ".")]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        folded=_folded,
        marked_fields=marked_fields,
        describe_source=describe_source,
        percent=percent,
        OUTCOMES=OUTCOMES,
        RESULTS=RESULTS,
    )
    return environment


def write_page(path: Path, tally: Tally, gravest_first: Iterable[Verdict], most: int) -> None:
    """Writes the counts and the first `most` events, with one of them in memory at a time."""
    template = templates().get_template("page.html.jinja")
    page = template.generate(tally=tally, shown=islice(gravest_first, most), most=most)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w", encoding="utf-8") as file:
            file.writelines(page)
    except OSError as error:
        raise FactsieveError(f"cannot write {path}: {error.strerror}") from error


def _folded(text: str, is_first: bool, is_last: bool) -> tuple[str, str, str]:
    """An unmarked stretch as its start, a middle to fold away, and its end.

    The text next to a mark stays in sight, in whole lines where they are short.
    """
    if is_first and not is_last:
        start = 0
    else:
        start = text.find("\n", _CONTEXT, 2 * _CONTEXT) + 1 or _CONTEXT
    end = len(text)
    if not is_last:
        end -= _CONTEXT
        end = text.rfind("\n", max(end - _CONTEXT, 0), max(end, 0)) + 1 or end
    if end - start < _SHORTEST_FOLD:
        return text, "", ""
    return text[:start], text[start:end], text[end:]
