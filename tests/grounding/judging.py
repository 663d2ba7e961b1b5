"""Judges claims with a scripted model, so that a test shows what the rest of the cascade does."""

import asyncio

import numpy as np

from factsieve.grounding import Grounder, Source
from factsieve.lanes import Lanes
from factsieve.settings import load_settings

SETTINGS = load_settings()
AGREES, DOUBTS, DENIES = (0.999, 0.001, 0.0), (0.01, 0.98, 0.01), (0.0, 0.01, 0.99)


class ScriptedModels:
    """Gives the same reply to every pair, and keeps the pairs."""

    def __init__(self, reply):
        self.reply, self.pairs, self.versions = reply, [], {}

    async def ready(self, *roles):
        pass

    def entail(self, pairs):
        self.pairs += pairs
        return np.array([self.reply] * len(pairs))

    def embed(self, texts):
        return np.ones((len(texts), 1))


def judge_all(claims, sources, models=None, settings=SETTINGS, **options):
    """By default the model agrees with anything, so whatever is refused is refused by a rule."""
    texts = [sources] if isinstance(sources, str) else sources
    sources = [Source(f"s{number}", text) for number, text in enumerate(texts)]

    async def run():
        lanes = Lanes()
        try:
            grounder = Grounder(settings, lanes, models or ScriptedModels(AGREES))
            return await grounder.judge(claims, sources, **options)
        finally:
            for lane in lanes.all:
                lane.close()

    return asyncio.run(run())


def judge(claim, sources, models=None, **options):
    return judge_all([claim], sources, models, strict=True, **options)[0]
