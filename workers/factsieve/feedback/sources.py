"""What reviewers' decisions make of a source's tier."""

from collections.abc import Iterable
from typing import NamedTuple

from factsieve.settings.feedback import Tiers
from factsieve_schemas.feedback import Review

_MOST_DROPPED = 2


class Pages(NamedTuple):
    """A source's reviewed pages."""

    sound: int = 0
    faulty: int = 0

    @classmethod
    def of(cls, reviews: Iterable[Review]) -> Pages:
        """Each page counts once, by its latest review, however many signals cite it."""
        in_order = sorted(reviews, key=lambda review: (review.at, review.key))
        latest = {review.url: review.page for review in in_order if review.page}
        faulty = sum(page == "faulty" for page in latest.values())
        return cls(len(latest) - faulty, faulty)

    def tier_shift(self, tiers: Tiers) -> int:
        accuracy = self.sound / max(self.sound + self.faulty, 1)
        if accuracy < tiers.drop_below:
            return min(self.faulty // tiers.faults_to_drop, _MOST_DROPPED)
        return -1 if self.sound >= tiers.sound_to_rise and accuracy >= tiers.rise_from else 0
