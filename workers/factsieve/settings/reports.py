"""Settings of the report verifier."""

from factsieve.settings.base import Section


class ReportSettings(Section):
    """The top-level keys of `config/settings/reports.yaml`."""
