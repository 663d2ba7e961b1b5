"""Picks the claims that are worth asking about, and asks."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.judge.hearing import Hearing
from factsieve.grounding.judgement import Judgement
from factsieve.grounding.llm.endpoint import Endpoint
from factsieve.grounding.llm.reply import read_reply
from factsieve.grounding.llm.request import excerpt, request
from factsieve.grounding.llm.scrutiny import scrutinised
from factsieve.grounding.wording import pattern
from factsieve.lanes import Lane
from factsieve.settings.models import Llm

# How far the band reaches from the threshold, in log-odds, at a setting of 0.5.
_ABOVE, _BELOW = 0.55, 1.25
_RANKED = 60  # passages for one claim


class Adviser:
    def __init__(self, settings: Llm) -> None:
        self._settings, self.endpoint = settings, Endpoint(settings)

    async def review(
        self, cases: Sequence[Case], found: Mapping[Case, Judgement], hearing: Hearing, lane: Lane
    ) -> dict[Case, Judgement]:
        """New judgements for the claims in the band. An event that is refuted already gets none."""
        if any(j.label == "contradicted" and j.stage == "rules" for j in found.values()):
            return {}
        if any(pattern("planted").search(case.text) for case in cases):
            return {}
        asked = [
            case
            for case in cases
            if is_in_band(found[case], self._settings.band, hearing.threshold)
        ]
        if not asked:
            return {}
        briefs = [await hearing.brief_of(case) for case in asked if case.claim.kind != "reply"]

        def passages() -> list[Passage]:
            ranked = [brief.around(_RANKED) for brief in briefs] or [asked[0].closest[:2]]
            return excerpt(ranked, self._settings.max_evidence_characters)

        sent = await lane.run(passages)
        opinions = await self.endpoint.ask(
            request(asked, cases, sent), partial(read_reply, count=len(asked))
        )
        pairs = zip(asked, opinions, strict=True)
        return await lane.run(lambda: {c: scrutinised(c, found[c], o, sent) for c, o in pairs})


def is_in_band(judgement: Judgement, band: float, threshold: float) -> bool:
    """What an exact check has proved is never asked about, and what one only suspects always."""
    if judgement.stage == "rules":
        return band > 0 and not judgement.sure
    if band == 1:
        return True
    distance, width = _odds(judgement.score) - _odds(threshold), band / (1 - band)
    return -_BELOW * width < distance < _ABOVE * width


def _odds(score: float) -> float:
    return math.log(max(score, 1e-9) / max(1 - score, 1e-9))
