"""The cascade: exact checks, then the trained judge, and then the LLM if there is one."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from factsieve.errors import Undecidable
from factsieve.grounding.evidence.codes import Codes
from factsieve.grounding.evidence.corpus import Case, Corpus
from factsieve.grounding.exact import rulings
from factsieve.grounding.exact.order import late_steps
from factsieve.grounding.judge.hearing import Hearing
from factsieve.grounding.judgement import PASS_MARK, Claim, Judgement, Reason, Source
from factsieve.lanes import Lanes, carry
from factsieve.models import Models
from factsieve.settings import Settings

if TYPE_CHECKING:
    from factsieve.grounding.llm.adviser import Adviser

_LIKENED = 40  # passages
_BYTES_A_CHARACTER = 100  # of a text that has been analysed


class Grounder:
    """Judges claims against sources. It loads a model only when a claim needs one."""

    def __init__(self, settings: Settings, lanes: Lanes, models: Models | None = None) -> None:
        self._settings, self._lanes = settings.grounding, lanes
        self._models = models or Models(settings)
        self._codes = Codes(self._settings.code_patterns)
        self._llm = settings.llm
        self._adviser: Adviser | None = None
        if self._llm.base_url:
            from factsieve.grounding.llm import adviser

            self._adviser = adviser.Adviser(self._llm)

    async def aclose(self) -> None:
        if self._adviser:
            await self._adviser.endpoint.aclose()

    @property
    def sent(self) -> Counter[str]:
        """The `requests` that have gone to the LLM, and their `bytes`."""
        return self._adviser.endpoint.sent if self._adviser else Counter()

    @property
    def versions(self) -> dict[str, str]:
        """The models loaded so far, and the LLM."""
        return self._models.versions | ({"llm": str(self._llm.model)} if self._adviser else {})

    async def judge(
        self,
        claims: Sequence[str | Claim],
        sources: Sequence[Source],
        *,
        question: str | None = None,
        history: Sequence[str] = (),
        threshold: float = PASS_MARK,
        rules_only: bool = False,
        ask: bool = True,
    ) -> list[Judgement]:
        """One judgement for each claim, in order. `history` has the user's earlier turns.

        With `rules_only`, a claim that needs a model is unsupported as `unsettled`. Without `ask`,
        no LLM is asked. Raises `Undecidable` past a limit, or if a model cannot be had.
        """
        whole = [Claim(claim) if isinstance(claim, str) else claim for claim in claims]
        turns = [*history, question or ""]
        size = self._size(whole, sources, turns)
        carry(size * _BYTES_A_CHARACTER)
        lane = self._lanes.for_text(size)
        cases = await lane.run(self._cases, whole, sources, turns)
        ruled = dict(zip(cases, await lane.run(rulings.rule, cases), strict=True))
        found = {case: judgement for case, judgement in ruled.items() if judgement}
        hearing = Hearing(self._models, self._lanes.model, cases, threshold)
        if (rest := [case for case in cases if case not in found]) and rules_only:
            found |= await lane.run(lambda: {case: rulings.unsettled(case) for case in rest})
        elif rest:
            found |= await hearing.judge(rest)
        if self._adviser and ask and not rules_only:
            found |= await self._adviser.review(cases, found, hearing, lane)
        return await lane.run(_in_order, cases, found)

    async def likeness(self, text: str, source: Source) -> float:
        """The greatest cosine between a text and a source's opening or closest passages."""

        def passages() -> list[str]:
            [case] = self._cases([Claim(text)], [source], [""])
            near = dict.fromkeys([*case.closest, *case.pool.passages])
            return [passage.own for passage in near][:_LIKENED]

        texts = await self._lanes.for_text(len(source.text)).run(passages)
        await self._models.ready("embedding")
        vectors = await self._lanes.model.run(self._models.embed, [text, *texts])
        return float(max(vectors[1:] @ vectors[0], default=0))

    def _cases(
        self, claims: Sequence[Claim], sources: Sequence[Source], turns: Sequence[str]
    ) -> list[Case]:
        corpus = Corpus(sources, self._codes, turns)
        cases = [Case(claim, corpus) for claim in claims]
        stated = (len(case.values) for case in cases if case.claim.kind == "statement")
        self._require("max_claim_parts", max(stated, default=0), "figures in one claim")
        return cases

    def _size(
        self, claims: Sequence[Claim], sources: Sequence[Source], turns: Sequence[str]
    ) -> int:
        evidence = sum(map(len, turns)) + sum(len(source.text) for source in sources)
        longest = max((len(c.text) for c in claims if c.kind not in ("code", "reply")), default=0)
        self._require("max_claims", len(claims), "claims")
        self._require("max_claim_characters", longest, "characters in one claim")
        self._require("max_evidence_characters", evidence, "characters of evidence")
        return evidence + sum(len(claim.text) for claim in claims)

    def _require(self, name: str, size: int, what: str) -> None:
        if size > (limit := getattr(self._settings, name)):
            raise Undecidable(f"{size:,} {what} are more than grounding.{name} ({limit:,})")


def _in_order(cases: Sequence[Case], found: dict[Case, Judgement]) -> list[Judgement]:
    """The judgements as the claims stand, with a step that comes too late contradicted."""
    steps = [
        (case, passage)
        for case in cases
        if case.claim.step and found[case].label == "supported"
        for passage in case.closest[:1]
        if passage.quote in found[case].quotes[:1]
    ]
    for number in late_steps([passage for _, passage in steps]):
        case, passage = steps[number]
        found[case] = rulings.against(case, Reason("order", conflict=True), [passage])
    return [found[case] for case in cases]
