"""Turns a reviewer's decision into a superseding verdict and a feedback record."""

from dataclasses import dataclass
from typing import Literal

from factsieve.errors import FactsieveError
from factsieve.feedback.history import cited_page
from factsieve_schemas import Decision, Verdict, verdict_id
from factsieve_schemas.feedback import Review


@dataclass(frozen=True)
class Ruling:
    accepted: bool
    reviewer: str
    note: str | None = None
    source_fault: bool = False
    """The cited page itself is wrong, and not the agent's account of it."""
    overrule: bool = False
    """The verdict need not be a hold."""

    def __post_init__(self) -> None:
        try:
            f"{self.reviewer}{self.note}".encode()
        except UnicodeEncodeError:
            raise FactsieveError("the reviewer's name and the note must be UTF-8") from None


def decide(old: Verdict, ruling: Ruling) -> tuple[Verdict, Review]:
    decision: Decision = "release" if ruling.accepted else "block"
    new_id = verdict_id(old.event_digest, decision, review=False)
    _refuse_if_unsound(old, new_id, ruling)
    page = cited_page(old)
    review = Review(
        event_digest=old.event_digest,
        event_id=old.event_id,
        kind=old.kind,
        verdict_id=old.id,
        accepted=ruling.accepted,
        reviewer=ruling.reviewer,
        note=ruling.note,
        domain=page.domain if page else None,
        url=page.url.partition("#")[0] if page else None,
        page=_said_of_page(old, ruling),
    )
    changes = {
        "id": new_id,
        "order": old.decision_order,
        "decision": decision,
        "review": False,
        "retryable": False,
        "retry_at": None,
        "fixed": None,
        "supersedes": old.id,
        "reviewed_by": ruling.reviewer,
        "created_at": review.at,
    }
    new = old.model_copy(update=changes, deep=True)
    _bring_section_in_line(new, ruling.accepted)
    return new, review


def _bring_section_in_line(verdict: Verdict, accepted: bool) -> None:
    """Some subscribers read only the section, which must not vouch for what was rejected."""
    if signal := verdict.signal:
        signal.action = "flag_cleared" if accepted else "removed"
        if not accepted and signal.psrt_after is not None:
            signal.psrt_after = 0
    if verdict.report and not accepted:
        verdict.report.verified = False
    if answer := verdict.answer:
        if accepted:
            answer.message = None
        elif answer.status == "pass":
            answer.status = "abstain"


def _refuse_if_unsound(old: Verdict, new_id: str, ruling: Ruling) -> None:
    if old.unreadable:
        raise FactsieveError(f"{old.id} is about an unreadable record: see factsieve dead-letter")
    if not old.review and not ruling.overrule:
        raise FactsieveError(f"{old.id} is a {old.decision} and not held: --overrule changes it")
    if new_id in (old.id, old.supersedes):
        raise FactsieveError(
            f"{old.event_id} has had that decision before, so subscribers would drop it as a repeat"
        )


def _said_of_page(old: Verdict, ruling: Ruling) -> Literal["sound", "faulty"] | None:
    """A publisher answers only for a page that exists and that says what the signal says."""
    page = cited_page(old)
    if not ruling.source_fault:
        return "sound" if ruling.accepted and page and page.supports else None
    if page is None:
        raise FactsieveError("--source-fault needs a cited page that was read, and there is none")
    if page.supports is False:
        raise FactsieveError("--source-fault does not apply: the page does not back the signal")
    return "faulty"
