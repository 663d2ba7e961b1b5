"""The answer verifier: nothing goes out that the retrieved documents do not back."""

from collections.abc import Sequence
from dataclasses import replace

from factsieve.answers.outcome import Assessment, Report
from factsieve.answers.parts import Part, Splitter
from factsieve.answers.safety import Hazards, text_fields
from factsieve.errors import Undecidable
from factsieve.grounding import Claim, Judgement, Source
from factsieve.verifier import Outcome, Toolkit, Verifier
from factsieve_schemas import AnswerEvent


class AnswerVerifier(Verifier[AnswerEvent]):
    def __init__(self, toolkit: Toolkit) -> None:
        super().__init__(toolkit)
        self._settings = toolkit.settings.answers
        self._grounder = toolkit.grounder
        self._hazards = Hazards(self._settings)

    async def verify(self, event: AnswerEvent) -> Outcome:
        size = sum(len(text) for _, text in text_fields(event))
        if size > (limit := self._settings.max_characters):
            raise Undecidable(
                f"{size:,} characters of question and answer are more than "
                f"answers.max_characters ({limit:,})"
            )
        lane = self.toolkit.lanes.for_text(size + sum(len(chunk.text) for chunk in event.evidence))
        parts = await lane.run(lambda: Splitter(event).parts())
        judgements = await self._judge(event, [part.claim for part in parts])
        assessments = list(map(Assessment, parts, judgements, strict=True))
        if self._settings.require_citation:
            await self._check_citations(event, assessments)
        report = Report(event, assessments, self.toolkit.rules)
        outcome = await lane.run(
            report.outcome, self._hazards if self._settings.safety_warning else None
        )
        outcome.versions = self._grounder.versions
        return outcome

    async def _judge(self, event: AnswerEvent, claims: Sequence[Claim]) -> list[Judgement]:
        sources = [Source(chunk.chunk_id, chunk.text) for chunk in event.evidence]
        return await self._grounder.judge(
            claims, sources, question=event.question, threshold=self._settings.min_confidence
        )

    async def _check_citations(self, event: AnswerEvent, assessments: list[Assessment]) -> None:
        """Each cited chunk must exist, and the claim must be backed by the cited ones alone."""
        known = {chunk.chunk_id for chunk in event.evidence}
        doubtful = []
        for one in assessments:
            one.unknown = [chunk for chunk in one.part.cited if chunk not in known]
            backed = one.judgement.label == "supported" and not one.unknown
            if backed and one.part.cited and one.judgement.source not in one.part.cited:
                doubtful.append(one)
        if not doubtful:
            return
        # Prose is judged as a whole, so its other sentences come along.
        prose = [a.part.claim for a in assessments if not a.part.claim.strict and a not in doubtful]
        again = await self._judge(event, [*(_as_cited(one.part) for one in doubtful), *prose])
        for one, judgement in zip(doubtful, again, strict=False):
            if judgement.label == "supported":
                one.judgement = judgement
            else:
                one.miscited = True


def _as_cited(part: Part) -> Claim:
    return replace(part.claim, sources=frozenset(part.cited), step=False)
