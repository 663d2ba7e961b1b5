"""Takes the claims that the exact checks left open through a first look, and then a second."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import batched, pairwise

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.judge import pertinence
from factsieve.grounding.judge.brief import Brief
from factsieve.grounding.judge.looks import Look, look
from factsieve.grounding.judge.scores import judged, score
from factsieve.grounding.judgement import Judgement
from factsieve.grounding.wording import pattern
from factsieve.lanes import Lane
from factsieve.models import Models, Words

_EMBEDDED_AT_ONCE = 32
_TOGETHER, _PASS_TOKENS = 3, 330
_MARGIN = 0.6  # of doubt. A claim that passes by less gets a second look too.
_LEANS_ON = 200  # characters


class Hearing:
    """Of one event's claims. Each pass is a job of its own, so that it holds up no other event."""

    def __init__(self, models: Models, lane: Lane, cases: Sequence[Case], threshold: float) -> None:
        self._models, self._lane, self.threshold = models, lane, threshold
        self._before = {later: case.text for case, later in pairwise(cases)}
        self._briefs: dict[Case, Brief] = {}
        self._looks: dict[Case, Look] = {}

    async def judge(self, cases: Sequence[Case]) -> dict[Case, Judgement]:
        run, models = self._lane.run, self._models
        await models.ready("entailment")
        stated = [case for case in cases if case.claim.kind in ("statement", "code")]
        for case in cases:
            if case.claim.kind != "reply":
                await self.brief_of(case)
        for group in await run(lambda: list(self._groups(stated))):
            looks = await run(look, models, group, self._lead(group[0][0]))
            self._looks.update(zip((case for case, _ in group), looks, strict=True))
        found = {case: await self._concluded(case) for case in stated}
        for case in cases:
            if case.claim.kind == "absence":
                found[case] = await run(
                    pertinence.on_absence, models, case, self._briefs[case].best(2)
                )
            elif case.claim.kind == "reply":
                backing = [self._looks[other].passages[0] for other in stated[:2]] or case.closest[
                    :2
                ]
                found[case] = await run(pertinence.on_reply, models, case, backing)
        return found

    async def brief_of(self, case: Case) -> Brief:
        if case not in self._briefs:
            self._briefs[case] = await self._brief(case)
        return self._briefs[case]

    async def _brief(self, case: Case, only: frozenset[str] | None = None) -> Brief:
        brief = await self._lane.run(Brief, case, only)
        if texts := brief.to_embed:
            await self._models.ready("embedding")
        vectors: dict[str, Words] = {}
        for some in batched(texts, _EMBEDDED_AT_ONCE, strict=False):
            vectors |= await self._lane.run(case.corpus.embedded, some, self._models.words)
        await self._lane.run(brief.rank, lambda text: vectors.get(text) or self._models.words(text))
        return brief

    def _groups(self, cases: Sequence[Case]) -> Iterator[list[tuple[Case, list[Passage]]]]:
        """Neighbouring claims share a pass, and so the passages that they have in common."""
        group: list[tuple[Case, list[Passage]]] = []
        for case in cases:
            entry = case, self._briefs[case].first()
            texts = {part.text for one, passages in (*group, entry) for part in (one, *passages)}
            is_full = len(group) == _TOGETHER or self._models.length(texts) > _PASS_TOKENS
            if group and (is_full or group[0][0].pool is not case.pool):
                yield group
                group = []
            group.append(entry)
        if group:
            yield group

    def _lead(self, case: Case) -> str:
        leans = case.claim.kind == "code" or pattern("leaning").search(case.text)
        return self._before.get(case, "")[-_LEANS_ON:] if leans else ""

    async def _alone(self, case: Case, passages: list[Passage]) -> Look:
        [found] = await self._lane.run(look, self._models, [(case, passages)], self._lead(case))
        return found

    async def _concluded(self, case: Case) -> Judgement:
        seen = self._looks[case]
        if score(seen.doubt + _MARGIN) < self.threshold:
            passages = await self._lane.run(self._briefs[case].second, seen.marked)
            again = await self._alone(case, passages)
            seen = self._looks[case] = replace(again, doubt=(seen.doubt + again.doubt) / 2)
        judgement = await self._lane.run(judged, case, seen, self.threshold)
        cited = case.claim.sources
        if judgement.label != "supported" or not cited or judgement.source in cited:
            return judgement
        brief = await self._brief(case, cited)
        if brief.candidates:
            as_cited = judged(case, await self._alone(case, brief.first()), self.threshold)
            if as_cited.label == "supported":
                return as_cited
        return replace(judgement, miscited=True)
