"""The shared state: what the feedback records add up to."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime
from itertools import islice

from factsieve.feedback.duplicates import RecentSignals, fingerprint
from factsieve.feedback.sources import Pages
from factsieve.feedback.window import Window
from factsieve.settings.feedback import Feedback
from factsieve.verifier import Experience
from factsieve_schemas import SignalEvent, Verdict
from factsieve_schemas.feedback import Advice, FeedbackRecord, Review, SignalOutcome
from factsieve_schemas.signal import SourceChecked

# An outcome stays small whatever a signal calls its flags and components.
_LONGEST_NAME, _MOST_NAMES = 64, 32

Change = tuple[str, FeedbackRecord | None]
"""A key and its new record. None withdraws the key."""


class History(Experience):
    """Applying a record again changes nothing. Only `tier_shift` may be called off the loop."""

    def __init__(self, settings: Feedback) -> None:
        self.settings = settings
        self.reviews: Window[Review] = Window(settings.max_reviews, settings.review_days)
        self.outcomes: Window[SignalOutcome] = Window(settings.max_outcomes, settings.outcome_days)
        self.advice: Advice | None = None
        self.pages: dict[str, Pages] = {}
        self._reviews_of: defaultdict[str, set[str]] = defaultdict(set)
        self._recent = RecentSignals(settings.duplicates, settings.max_outcomes)

    def tier_shift(self, domain: str) -> int:
        pages = self.pages.get(domain)
        return pages.tier_shift(self.settings.tiers) if pages else 0

    def earlier_signal(self, signal: SignalEvent) -> str | None:
        # Remembered at once, since the next signal may not wait for this one's outcome to return.
        self._recent.add(signal.id, fingerprint(signal), datetime.now(UTC))
        return self._recent.original_of(signal.id)

    def apply(self, changes: Iterable[Change], now: datetime) -> None:
        """Takes records in their topic's order, and forgets what is past the limits."""
        touched: list[Review] = []
        for key, record in changes:
            if replaced := self.reviews.records.pop(key, None):
                touched.append(replaced)
            self.outcomes.records.pop(key, None)
            if isinstance(record, Review):
                self.reviews.put(record)
                touched.append(record)
            elif isinstance(record, SignalOutcome):
                self.outcomes.put(record)
                self._recent.add(record.event_id, record.fingerprint, record.at)
            elif record:
                self.advice = record
        self.outcomes.trim(now)
        self._recount(touched + self.reviews.trim(now))

    def _recount(self, touched: list[Review]) -> None:
        for review in touched:
            if review.domain:
                self._reviews_of[review.domain].add(review.key)
        for domain in {review.domain for review in touched if review.domain}:
            kept = map(self.reviews.records.get, self._reviews_of.pop(domain))
            if reviews := [review for review in kept if review and review.domain == domain]:
                self._reviews_of[domain] = {review.key for review in reviews}
                self.pages[domain] = Pages.of(reviews)
            else:
                self.pages.pop(domain, None)


def cited_page(verdict: Verdict) -> SourceChecked | None:
    """The page that a signal cites, if it was there to be read."""
    checked = verdict.signal.sources_checked if verdict.signal else []
    return next((source for source in checked if source.cited and source.read), None)


def outcome_of(signal: SignalEvent, verdict: Verdict) -> SignalOutcome:
    page = cited_page(verdict)
    verdicts = verdict.signal.verdicts if verdict.signal else {}
    return SignalOutcome(
        at=verdict.created_at,
        event_digest=verdict.event_digest,
        event_id=verdict.event_id,
        decision=verdict.decision,
        review=verdict.review,
        flags=sorted({flag.type[:_LONGEST_NAME] for flag in signal.flags})[:_MOST_NAMES],
        verdicts=dict(islice(verdicts.items(), _MOST_NAMES)),
        psrt=signal.psrt,
        psrt_components={
            name[:_LONGEST_NAME]: part
            for name, part in sorted(signal.psrt_components.items())[:_MOST_NAMES]
        },
        domain=page.domain if page else None,
        supported=page.supports if page else None,
        fingerprint=fingerprint(signal),
    )
