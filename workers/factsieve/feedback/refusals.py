"""Why a reviewer's request is refused. Each has the `code` and `status` that HTTP gives it."""

from factsieve.errors import FactsieveError
from factsieve_schemas import Verdict


class Refusal(FactsieveError):
    code, status = "bad_request", 400

    def __init__(self, message: str, verdict: Verdict | None = None) -> None:
        super().__init__(message)
        self.verdict = verdict


class NotFound(Refusal):
    code, status = "not_found", 404


class Conflict(Refusal):
    """The action does not apply to this verdict."""

    code, status = "conflict", 409


class Superseded(Conflict):
    """Another verdict stands by now, which is `verdict`."""

    code = "superseded"

    @classmethod
    def by(cls, old: Verdict, now: Verdict) -> Superseded:
        by = f" by {now.reviewed_by}" if now.reviewed_by else ""
        draft = " of a later draft" if now.event_digest != old.event_digest else ""
        return cls(f"{old.id} was superseded: {now.id} is a {now.outcome}{by}{draft}", now)


class NeedsOverrule(Conflict):
    code = "needs_overrule"


class DraftWithheld(Conflict):
    """An edit did not pass the checks. `verdict` is the draft's."""

    code = "draft_withheld"


class Expired(Refusal):
    """The event's content is no longer kept anywhere."""

    code, status = "expired", 410
