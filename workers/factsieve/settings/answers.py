"""Settings of the answer verifier and the grounding engine."""

from factsieve.settings.base import Section


class AnswerSettings(Section):
    """The top-level keys of `config/settings/answers.yaml`."""
