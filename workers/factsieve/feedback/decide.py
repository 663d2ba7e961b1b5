"""Turns a reviewer's decision into a superseding verdict and a feedback record."""

from dataclasses import dataclass
from typing import Literal

from factsieve.feedback.history import cited_page
from factsieve.feedback.refusals import Conflict, NeedsOverrule, Refusal
from factsieve_schemas import Decision, Finding, Json, Verdict, verdict_id
from factsieve_schemas.feedback import Review

Action = Literal["accept", "reject", "accept-fix"]
LONGEST_NOTE = 4000

_DECISIONS: dict[Action, Decision] = {
    "accept": "release",
    "reject": "block",
    # Never a release: whoever kept the event as it was sent would publish that.
    "accept-fix": "rewrite",
}
_DOUBTS = {
    "NOT_VERIFIED",
    "INCONCLUSIVE",
    "PARTIAL_VERIFICATION",
    "HIGH_FABRICATION_RISK",
    "LOW_VALUE_VAGUE",
    "UNVERIFIED_FROM_LOW_SOURCE",
    "OUTDATED_SIGNAL",
    "DATA_MISSING",
}
"""Findings that say what could not be established, which is what a reviewer is there to settle."""
_NAMED_FAULTS = 3


@dataclass(frozen=True)
class Ruling:
    action: Action
    reviewer: str
    note: str | None = None
    source_fault: bool = False
    """The cited page itself is wrong, and not the agent's account of it."""
    overrule: bool = False
    """The reviewer knows that this goes against the checks, or against another's decision."""

    def __post_init__(self) -> None:
        try:
            f"{self.reviewer}{self.note}".encode()
        except UnicodeEncodeError:
            raise Refusal("the reviewer's name and the note must be UTF-8") from None
        if len(self.note or "") > LONGEST_NOTE:
            raise Refusal(f"a note may have {LONGEST_NOTE:,} characters at most")


def known_faults(verdict: Verdict) -> list[Finding]:
    """What the checks found to be wrong, as against what they could not confirm."""
    return [
        finding
        for finding in verdict.findings
        if finding.expected is not None
        or (finding.type not in _DOUBTS and finding.severity in ("critical", "high"))
    ]


def is_open(verdict: Verdict) -> bool:
    """Whether it is a hold or a rewrite that no person has decided."""
    return verdict.outcome in ("hold", "rewrite") and verdict.reviewed_by is None


def decide(old: Verdict, ruling: Ruling, edited: Json | None = None) -> tuple[Verdict, Review]:
    """`edited` is a draft that has passed the checks, to be accepted in place of `old.fixed`."""
    decision, accepted = _DECISIONS[ruling.action], ruling.action == "accept"
    fixed = (edited or old.fixed) if decision == "rewrite" else None
    if decision == "rewrite" and fixed is None:
        raise Conflict(f"{old.id} has no fix to accept: edit the event instead")
    refuse_if_unsound(old, ruling, fixed)
    page = cited_page(old)
    review = Review(
        event_digest=old.event_digest,
        event_id=old.event_id,
        kind=old.kind,
        verdict_id=old.id,
        accepted=accepted,
        corrected=fixed is not None,
        reviewer=ruling.reviewer,
        note=ruling.note,
        domain=page.domain if page else None,
        url=page.url.partition("#")[0] if page else None,
        page=_said_of_page(old, ruling),
    )
    changes = {
        "id": verdict_id(old.event_digest, decision, False, fixed),
        "order": old.decision_order,
        "decision": decision,
        "review": False,
        "retryable": False,
        "retry_at": None,
        "fixed": fixed,
        "supersedes": old.id,
        "reviewed_by": ruling.reviewer,
        "note": ruling.note,
        "created_at": review.at,
    }
    new = old.model_copy(update=changes, deep=True)
    _bring_section_in_line(new)
    return new, review


def refuse_if_unsound(old: Verdict, ruling: Ruling, fixed: Json | None = None) -> None:
    if old.unreadable:
        raise Conflict(f"{old.id} is about a record that is no event: mend it and send it again")
    same = (old.outcome, old.fixed) == (_DECISIONS[ruling.action], fixed)
    # A person may confirm what the checks decided, which makes it a labelled case.
    if same and old.reviewed_by:
        raise Conflict(f"{old.id} is already a {old.outcome} by {old.reviewed_by}")
    if ruling.overrule:
        return
    if ruling.action == "accept" and old.outcome != "release" and (faults := known_faults(old)):
        named = " ".join(finding.message for finding in faults[:_NAMED_FAULTS])
        more = f" And {len(faults) - _NAMED_FAULTS} more." * (len(faults) > _NAMED_FAULTS)
        raise NeedsOverrule(f"accepting {old.id} would release known faults: {named}{more}")
    if not (old.review or (is_open(old) and ruling.action != "accept")):
        by = f" by {old.reviewed_by}" if old.reviewed_by else ""
        raise NeedsOverrule(f"{old.id} is a {old.decision}{by} and not held.")


def _bring_section_in_line(verdict: Verdict) -> None:
    """Some subscribers read only the section, which must not vouch for what was not accepted."""
    accepted = verdict.decision == "release"
    if signal := verdict.signal:
        if verdict.decision != "rewrite":
            signal.action = "flag_cleared" if accepted else "removed"
        elif signal.action not in ("enriched", "downgraded"):
            signal.action = "corrected"
        if verdict.decision == "block" and signal.psrt_after is not None:
            signal.psrt_after = 0
    if verdict.report and not accepted:
        verdict.report.verified = False
    if answer := verdict.answer:
        if verdict.decision != "block":
            answer.message = None
        if not accepted and answer.status == "pass":
            answer.status = "abstain"


def _said_of_page(old: Verdict, ruling: Ruling) -> Literal["sound", "faulty"] | None:
    """A publisher answers only for a page that exists and that says what the signal says."""
    page = cited_page(old)
    if not ruling.source_fault:
        return "sound" if ruling.action == "accept" and page and page.supports else None
    if page is None:
        raise Conflict("blaming the source needs a cited page that was read, and there is none")
    if page.supports is False:
        raise Conflict("the source cannot be blamed: the page does not back the signal")
    return "faulty"
