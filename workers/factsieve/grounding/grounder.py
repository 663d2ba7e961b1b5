"""The cascade: exact rules, then a learned scorer for long prose, then the entailment model."""

from collections.abc import Sequence
from dataclasses import replace

from factsieve.grounding import prose
from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Claim, Judgement, Source
from factsieve.grounding.lexicon import lexicon
from factsieve.grounding.reader import Inference, Reader
from factsieve.grounding.rulings import PASS_MARK, unsettled
from factsieve.grounding.scorer import Scorer, packaged_scorer
from factsieve.grounding.triage import Item, require_within, triage
from factsieve.lanes import Lanes
from factsieve.models import Models
from factsieve.settings import Settings

_EMBEDDED_AT_ONCE = 32
_WORDS_SUFFICE = 0.5


class Grounder:
    """Judges claims against sources. It loads a model only when a claim needs one."""

    def __init__(
        self,
        settings: Settings,
        lanes: Lanes,
        models: Inference | None = None,
        scorer: Scorer | None = None,
    ) -> None:
        self._settings, self._lanes = settings.grounding, lanes
        self._models = models or Models(settings)
        self._scorer = scorer or packaged_scorer()
        lexicon()

    @property
    def versions(self) -> dict[str, str]:
        """The scorer, and the models loaded so far."""
        return {"scorer": self._scorer.version} | self._models.versions

    async def judge(
        self,
        claims: Sequence[str | Claim],
        sources: Sequence[Source],
        *,
        question: str | None = None,
        strict: bool = False,
        rules_only: bool = False,
        threshold: float = PASS_MARK,
    ) -> list[Judgement]:
        """One judgement for each claim, in order.

        A strict claim is supported only if a passage has it in nearly the same words, or the
        entailment model says so. Other claims are taken as parts of one text, and most are left to
        the scorer. With `rules_only`, a claim that needs a model is unsupported as `unsettled`.
        Raises `Undecidable` past a limit, or if a model is needed and cannot be had.
        """
        whole = [Claim(claim) if isinstance(claim, str) else claim for claim in claims]
        whole = [replace(claim, strict=True) for claim in whole] if strict else whole
        lane = self._lanes.for_text(self._size(whole, sources, question or ""))
        settled = await lane.run(self._settle, whole, sources, question or "", threshold)
        undecided = [item for item, judgement in settled.items() if judgement is None]
        doubtful = prose.doubtful([item for item in undecided if item.is_prose])
        reader = Reader(self._models, threshold)
        for item in undecided:
            if item.is_prose and item not in doubtful and not prose.is_disputed(item):
                settled[item] = prose.from_words(item, threshold)
            elif rules_only:
                settled[item] = unsettled(item.case)
            elif item.is_prose:
                settled[item] = await self._reconsider(item, item in doubtful, threshold)
            else:
                settled[item] = prose.graded(item, await self._read(reader, item.case), threshold)
        return [judgement for judgement in settled.values() if judgement]

    def _settle(
        self, claims: Sequence[Claim], sources: Sequence[Source], question: str, threshold: float
    ) -> dict[Item, Judgement | None]:
        items = triage(claims, sources, question, self._settings)
        prose.rate(items, self._scorer)
        return {item: item.settled(threshold) for item in items}

    async def _reconsider(self, item: Item, is_doubtful: bool, threshold: float) -> Judgement:
        lane = self._lanes.model
        await self._models.ready("entailment")
        if conflict := await lane.run(prose.upheld, item, self._models):
            return conflict
        if is_doubtful:
            return await lane.run(prose.from_reading, item, self._scorer, self._models, threshold)
        return prose.from_words(item, threshold)

    def _size(self, claims: Sequence[Claim], sources: Sequence[Source], question: str) -> int:
        evidence = len(question) + sum(len(source.text) for source in sources)
        longest = max((len(claim.text) for claim in claims), default=0)
        require_within(self._settings, "max_claims", len(claims), "claims")
        require_within(self._settings, "max_claim_characters", longest, "characters in one claim")
        require_within(
            self._settings, "max_evidence_characters", evidence, "characters of evidence"
        )
        return evidence + sum(len(claim.text) for claim in claims)

    async def _read(self, reader: Reader, case: Case) -> Judgement:
        """Each claim is a job of its own, so that a long answer holds up no other."""
        lane = self._lanes.model
        await self._models.ready("entailment")
        judgement = await lane.run(reader.judge, case)
        if judgement.label != "unsupported" or case.share(case.cover) > _WORDS_SUFFICE:
            return judgement
        if not case.foreign:
            return judgement
        await self._models.ready("embedding")
        for start in range(0, len(case.foreign), _EMBEDDED_AT_ONCE):
            await lane.run(reader.remember, case.foreign[start : start + _EMBEDDED_AT_ONCE])
        return await lane.run(lambda: reader.judge(case, reader.similar(case, case.foreign)))
