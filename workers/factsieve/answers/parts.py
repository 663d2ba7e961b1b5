"""Splits an answer into the parts that are judged: sentences, causes and actions."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from factsieve.answers.citations import Citations
from factsieve.answers.phrases import claimed, introduces, phrase
from factsieve.grounding import Claim
from factsieve.text.fold import Folded, fold
from factsieve.text.sentences import Sentence, find_sentences
from factsieve_schemas import AnswerEvent, Span
from factsieve_schemas.answer import Point

Role = Literal["text", "cause", "action"]

_NUMBERED = re.compile(r"\W{0,8}(?:(?i:step) )?[0-9]{1,2}(?:[.):]|단계)")
_CONTEXT = 200


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """A claim where it stands in the event. `marks` are the spans of its inline citations."""

    role: Role
    span: Span
    claim: Claim
    cited: tuple[str, ...] = ()
    marks: tuple[Span, ...] = ()


class Splitter:
    """Reads one event. Sentences that claim nothing give no part."""

    def __init__(self, event: AnswerEvent) -> None:
        self._event = event
        self._question = fold(event.question or "").text
        self._citations = Citations(event.evidence)

    def parts(self) -> list[Part]:
        event = self._event
        return [
            *self._points("cause", event.causes),
            *self._points("action", event.actions),
            *self._text("text", "/text", event.text or ""),
        ]

    def _points(self, role: Role, points: Sequence[str | Point]) -> Iterator[Part]:
        for number, point in enumerate(points):
            if isinstance(point, str):
                yield from self._text(role, f"/{role}s/{number}", point)
                continue
            for part in self._text(role, f"/{role}s/{number}/text", point.text):
                yield replace(part, cited=(*point.citations, *part.cited))

    def _text(self, role: Role, field: str, original: str) -> Iterator[Part]:
        folded = fold(original)
        context = ""
        for sentence in _with_trailing_citations(folded.text, self._citations):
            marks = self._citations.marks(sentence.text)
            cuts = [0, *(at for mark in marks for at in (mark.start, mark.end)), None]
            text = claimed(
                "".join(sentence.text[a:b] for a, b in zip(cuts[::2], cuts[1::2], strict=True))
            )
            lead = folded.text[max(sentence.start - 12, 0) : sentence.start].rpartition("\n")[2]
            is_heading = "#" in lead or (
                sentence.text.startswith("**") and sentence.text.endswith("**")
            )
            if is_heading or text.endswith(":"):
                context = text[:_CONTEXT]
            if not text or (
                role == "text" and introduces(text, self._question, is_heading=is_heading)
            ):
                continue
            in_turn = bool(_NUMBERED.match(lead + sentence.text) or phrase("sequence").search(text))
            yield Part(
                role,
                _span(field, original, folded, sentence.start, sentence.end),
                Claim(text, role != "text", context=context, step=role == "action" or in_turn),
                tuple(chunk for mark in marks for chunk in mark.ids),
                tuple(
                    _span(field, original, folded, sentence.start + m.start, sentence.start + m.end)
                    for m in marks
                    if m.ids
                ),
            )


def _with_trailing_citations(text: str, citations: Citations) -> list[Sentence]:
    """The sentences of a text. A citation that stands alone belongs to the one before."""
    sentences: list[Sentence] = []
    for sentence in find_sentences(text):
        marks = citations.marks(sentence.text)
        if sentences and marks and sum(m.end - m.start for m in marks) >= len(sentence.text) - 1:
            start = sentences.pop().start
            sentence = Sentence(start, sentence.end, text[start : sentence.end])
        sentences.append(sentence)
    return sentences


def _span(field: str, original: str, folded: Folded, start: int, end: int) -> Span:
    return Span.of(field, original, *folded.span(start, end))
