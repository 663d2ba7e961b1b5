import re

from factsieve import Problem, check
from factsieve_schemas import Span


@check("PLACEHOLDER", kind="report", severity="high")
def placeholder(report):
    """A draft's placeholder was left in the text."""
    for match in re.finditer(r"\b(TODO|TBD)\b", report.text):
        span = Span.of("/text", report.text, *match.span())
        yield Problem(f"Replace {match[0]} with the finished text.", span)
