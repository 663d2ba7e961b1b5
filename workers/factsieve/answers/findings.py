"""Words the findings on a claim, and the fixes that go with them."""

import re
from dataclasses import dataclass

from factsieve.answers.citations import Chunks
from factsieve.answers.parts import Part
from factsieve.grounding import Judgement
from factsieve.text.traced import Change
from factsieve_schemas import Edit, Evidence, Finding, Span
from factsieve_schemas.answer import ClaimResult

_SIMPLE_MARK = re.compile(r"\[[^\[\]^:]+\]")
_SAFE_ID = re.compile(r"[\w.#/-]+")


@dataclass(frozen=True, slots=True, eq=False)
class Assessment:
    """A part and its judgement."""

    part: Part
    judgement: Judgement

    @property
    def is_backed(self) -> bool:
        return self.judgement.label == "supported"

    @property
    def chunks(self) -> list[str]:
        backs = self.is_backed and self.part.claim.kind != "absence"
        return list(dict.fromkeys(quote.source for quote in self.judgement.quotes if backs))

    @property
    def evidence(self) -> list[Evidence]:
        return [Evidence(source=quote.source, quote=quote.text) for quote in self.judgement.quotes]

    @property
    def unbacked(self) -> Span:
        """From the first to the last word that is not backed, or else the whole claim."""
        if not (places := self.judgement.unbacked):
            return self.part.span
        start, end = min(place[0] for place in places), max(place[1] for place in places)
        return self.part.text.span(self.part.words.span(start, end))

    @property
    def result(self) -> ClaimResult:
        return ClaimResult(
            span=self.part.span,
            role=self.part.role,
            verdict=self.judgement.label,
            score=round(self.judgement.score, 4),
            citations=self.chunks,
            passage=" … ".join(quote.text for quote in self.judgement.quotes) or None,
            decided_by=self.judgement.stage,
        )

    @property
    def citation_fault(self) -> str | None:
        """What is wrong with the citations of a claim that is backed."""
        advice = f": cite {', '.join(self.chunks)}" if self.chunks else ""
        if self.part.unknown:
            return f"{', '.join(self.part.unknown)} is not among the evidence{advice}."
        if self.judgement.miscited:
            return f"{', '.join(sorted(self.part.claim.sources or ()))} does not say this{advice}."
        return None

    def recitation(self, chunks: Chunks) -> list[Edit] | None:
        """Edits that cite the one chunk which backs the claim, in the style of its marks."""
        marks, text = self.part.marks, self.part.text
        spans = [text.span((mark.start, mark.end)) for mark in marks]
        if len(self.chunks) != 1 or len(marks) != 1 or not _SIMPLE_MARK.fullmatch(spans[0].quote):
            return None
        by_number = all(map(str.isdecimal, marks[0].names))
        name = chunks.number(self.chunks[0]) if by_number else self.chunks[0]
        if name is None or not _SAFE_ID.fullmatch(name):
            return None
        return [Edit(span=spans[0], replacement=f"[{name}]")]


def attach_removal(finding: Finding, part: Part, changes: list[Change]) -> None:
    """Makes the changes to a text the fix of the finding on one of its parts.

    A finding's `replacement` stands for its span, so the span becomes the cut that holds the part.
    """
    place = part.words.span(0, 1)[0]
    for start, end, replacement in changes:
        span = part.text.span((start, end))
        if not replacement and start <= place < end:
            finding.span, finding.replacement = span, ""
        elif replacement:
            finding.follow_ups.append(Edit(span=span, replacement=replacement))
