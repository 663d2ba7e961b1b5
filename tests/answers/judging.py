"""Verdicts on answers, from a grounder that only knows copies, so that no model is needed."""

from factsieve.engine import Engine
from factsieve.grounding import Judgement, Quote, Reason
from factsieve.settings import load_settings

EVIDENCE = [
    {
        "chunk_id": "care_1",
        "text": "Empty the drip tray. Rinse the milk jug. Dry the lid. Scale blocks the nozzle. "
        "Release the motor brake with the lever. The tank holds 2 litres of fresh water. "
        "The grinder has twelve settings for coarse and fine coffee.",
    },
    {"chunk_id": "care_2", "text": "Descale the boiler every 8 weeks. 물통은 매일 비우십시오."},
]


class Copies:
    """`rulings` gives the judgement on any claim that has some words in it, or is of some kind."""

    def __init__(self, rulings):
        self.rulings, self.calls, self.versions = rulings, [], {}

    async def judge(self, claims, sources, **asked):
        self.calls.append((claims, asked))
        return [self._judge(claim, sources) for claim in claims]

    async def aclose(self):
        pass

    def _judge(self, claim, sources):
        for key, judgement in self.rulings.items():
            if key == claim.kind or (claim.kind != "reply" and key in claim.text):
                return judgement
        if claim.kind in ("reply", "absence"):
            return Judgement("supported", 0.9, "model")
        said = claim.text.rpartition(": ")[2].rstrip(".").lower()
        for source in sources:
            if said in source.text.lower():
                miscited = claim.sources is not None and source.id not in claim.sources
                quotes = (Quote(source.id, claim.text),)
                return Judgement("supported", 0.95, "rules", quotes=quotes, miscited=miscited)
        return Judgement("unsupported", 0.05, "model", reasons=(Reason("meaning"),))


async def verify(settings=None, rulings=None, grounder=None, rules=None, **fields):
    async with Engine(load_settings(answers=settings or {}, rules=rules or {})) as engine:
        engine.toolkit.grounder = grounder or Copies(rulings or {})
        return await engine.verify({"id": "a", "kind": "answer", "evidence": EVIDENCE} | fields)


def types(verdict):
    return [finding.type for finding in verdict.findings]
