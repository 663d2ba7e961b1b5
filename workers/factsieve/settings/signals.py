"""Settings of the signal verifier, fetching and search."""

from factsieve.settings.base import Section


class SignalSettings(Section):
    """The top-level keys of `config/settings/signals.yaml`."""
