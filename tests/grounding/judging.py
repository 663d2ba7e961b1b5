"""A grounder on scripted models, so that tests of the cascade hang on no trained weights."""

import re
import zlib

import numpy as np

from factsieve.grounding import Grounder, Source
from factsieve.lanes import Lanes
from factsieve.models.models import Marked, Reading, Words
from factsieve.settings import load_settings

WORD = re.compile(r"\w+")


class Literal:
    """Doubts each word of a claim that the passages lack, and finds a word like itself alone."""

    def __init__(self, doubt=5.0, contradiction=0.0):
        self.doubt, self.contradiction = doubt, contradiction
        self.passes, self.versions = [], {}

    async def ready(self, *roles):
        pass

    def length(self, texts):
        return sum(len(text.split()) for text in texts)

    def judge(self, passages, claim):
        self.passes.append((passages, claim))
        known = set(WORD.findall(passages.lower()))
        words = [
            Marked(*word.span(), -12.0 if word[0].lower() in known else self.doubt)
            for word in WORD.finditer(claim)
        ]
        asked = set(WORD.findall(claim.lower().partition("question:")[2]))
        return Reading(float(len(asked & known) > 1), self.contradiction, words)

    def words(self, text):
        found = list(WORD.finditer(text.lower())) or [re.match("", text)]
        seeds = (np.random.default_rng(zlib.crc32(word[0].encode())) for word in found)
        vectors = np.array([seed.standard_normal(256, np.float32) / 16 for seed in seeds])
        return Words([word.span() for word in found], vectors)


def sources(*texts):
    return [Source(f"s{number}", text) for number, text in enumerate(texts, 1)]


async def judge(claims, *texts, models=None, settings=None, **asked):
    grounder = Grounder(load_settings(**settings or {}), Lanes(), models or Literal())
    try:
        return await grounder.judge(claims, sources(*texts), **asked)
    finally:
        await grounder.aclose()


async def ruling(claim, *texts, **asked):
    """The label and the first reason that the exact checks give."""
    [found] = await judge([claim], *texts, rules_only=True, **asked)
    return found.label, found.reasons[0].kind if found.reasons else None
