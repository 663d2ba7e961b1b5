"""Settings of review, the feedback loop and the summary."""

from typing import Annotated

from pydantic import Field, PositiveFloat, PositiveInt

from factsieve.settings.base import Section

Share = Annotated[float, Field(gt=0, le=1)]


class Tiers(Section):
    faults_to_drop: PositiveInt
    drop_below: Share
    sound_to_rise: PositiveInt
    rise_from: Share


class Duplicates(Section):
    days: PositiveFloat
    similarity: Share


class Advising(Section):
    every_s: PositiveFloat
    min_flag_outcomes: PositiveInt
    keep_confirmed: Share
    min_weight_outcomes: PositiveInt


class Feedback(Section):
    outcomes_topic: str | None
    review_days: PositiveFloat
    max_reviews: PositiveInt
    outcome_days: PositiveFloat
    max_outcomes: PositiveInt
    tiers: Tiers
    duplicates: Duplicates
    advice: Advising


class Summary(Section):
    page_events: PositiveInt


class FeedbackSettings(Section):
    """The top-level keys of `config/settings/feedback.yaml`."""

    feedback: Feedback
    summary: Summary
