"""Judges claims against sources, in Korean and English: supported, contradicted or unsupported."""

from factsieve.grounding.evidence.terms import overlap
from factsieve.grounding.grounder import Grounder
from factsieve.grounding.judgement import Claim, Judgement, Quote, Reason, Source

__all__ = ["Claim", "Grounder", "Judgement", "Quote", "Reason", "Source", "overlap"]
