"""Settings of review and the feedback loop."""

from factsieve.settings.base import Section


class FeedbackSettings(Section):
    """The top-level keys of `config/settings/feedback.yaml`."""
