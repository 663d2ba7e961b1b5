"""Settings of the entailment and embedding models."""

from factsieve.settings.base import Section


class ModelSettings(Section):
    """The top-level keys of `config/settings/models.yaml`."""
