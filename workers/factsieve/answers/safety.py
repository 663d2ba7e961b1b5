"""Finds safety codes and dangerous actions."""

import re
from collections.abc import Iterator, Sequence

from factsieve.answers.parts import Part
from factsieve.settings.answers import Answers
from factsieve.text.fold import fold
from factsieve.text.negation import negates
from factsieve_schemas import AnswerEvent, Span


class Hazards:
    """The codes and terms that the settings call hazardous."""

    def __init__(self, settings: Answers) -> None:
        codes = "|".join(settings.safety_codes) or "(?!)"
        self._code = re.compile(rf"(?<![A-Za-z0-9])(?:{codes})(?![A-Za-z0-9])", re.IGNORECASE)
        self._dangers = {
            name: re.compile(term, re.IGNORECASE)
            for name, term in settings.danger_terms.items()
            if term
        }

    def codes(self, event: AnswerEvent) -> dict[str, Span]:
        """Each safety code of the question or the answer, where it first stands."""
        found: dict[str, Span] = {}
        for field, original in text_fields(event):
            folded = fold(original)
            for match in self._code.finditer(folded.text):
                span = Span.of(field, original, *folded.span(*match.span()))
                found.setdefault(match[0].upper(), span)
        return found

    def dangers(self, parts: Sequence[Part]) -> Iterator[tuple[str, Span]]:
        """The parts that advise dangerous work. To forbid it is not to advise it."""
        for part in parts:
            text = part.claim.text
            if part.claim.kind == "absence" or part.sentence.is_forbidden:
                continue
            names = (
                name
                for name, term in self._dangers.items()
                if any(not negates(text, *match.span()) for match in term.finditer(text))
            )
            if part.role != "cause" and (name := next(names, None)):
                yield name, part.span


def text_fields(event: AnswerEvent) -> Iterator[tuple[str, str]]:
    """The answer's texts and then the question, each with its JSON Pointer."""
    yield "/text", event.text or ""
    for name, points in (("causes", event.causes), ("actions", event.actions)):
        for number, point in enumerate(points):
            field = f"/{name}/{number}"
            yield (field, point) if isinstance(point, str) else (f"{field}/text", point.text)
    yield "/question", event.question or ""
