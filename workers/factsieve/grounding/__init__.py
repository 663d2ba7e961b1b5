"""Judges claims against sources, in Korean and English: supported, contradicted or unsupported."""

from factsieve.grounding.grounder import Grounder
from factsieve.grounding.judgement import Claim, Judgement, Quote, Reason, Source
from factsieve.grounding.statement import overlap

__all__ = ["Claim", "Grounder", "Judgement", "Quote", "Reason", "Source", "overlap"]
