"""The answer verifier: nothing goes out that the retrieved documents do not back."""

from dataclasses import replace
from functools import partial

from factsieve.answers.outcome import Report
from factsieve.answers.parts import Answer, Splitter
from factsieve.answers.safety import Hazards, text_fields
from factsieve.errors import Undecidable
from factsieve.grounding import Judgement, Source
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
        size += sum(map(len, event.earlier_questions))
        if size > (limit := self._settings.max_characters):
            raise Undecidable(
                f"{size:,} characters of questions and answer are more than "
                f"answers.max_characters ({limit:,})"
            )
        lane = self.toolkit.lanes.for_text(size + sum(len(chunk.text) for chunk in event.evidence))
        answer = await lane.run(lambda: Splitter(event).answer())
        report = partial(
            Report,
            event,
            answer,
            await self._judge(event, answer),
            self.toolkit.rules,
            checks_citations=self._settings.require_citation,
        )
        hazards = self._hazards if self._settings.safety_warning else None
        outcome = await lane.run(lambda: report().outcome(hazards))
        outcome.versions = self._grounder.versions
        return outcome

    async def _judge(self, event: AnswerEvent, answer: Answer) -> list[Judgement]:
        claims = [part.claim for part in answer.parts]
        if not self._settings.require_citation:
            claims = [replace(claim, sources=None) for claim in claims]
        is_asked = bool((event.question or "").strip())
        if claims and is_asked and self.toolkit.rules.enabled("OFF_QUESTION"):
            claims.append(answer.reply)
        return await self._grounder.judge(
            claims,
            [Source(chunk.chunk_id, chunk.text) for chunk in event.evidence],
            question=event.question,
            history=event.earlier_questions,
            threshold=self._settings.min_confidence,
        )
