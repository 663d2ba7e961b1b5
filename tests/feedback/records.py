"""Verdicts and feedback records for tests."""

import hashlib
from datetime import UTC, datetime, timedelta

from factsieve.feedback.history import History, outcome_of
from factsieve.settings import load_settings
from factsieve_schemas import SignalEvent, Verdict, verdict_id
from factsieve_schemas.feedback import Review

NOW = datetime(2031, 5, 6, 12, tzinfo=UTC)


def verdict(event_id, outcome="release", kind="report", **fields):
    digest = hashlib.sha256(event_id.encode()).hexdigest()
    decision, review = ("block", True) if outcome == "hold" else (outcome, False)
    return Verdict(
        id=verdict_id(digest, decision, review),
        event_id=event_id,
        event_digest=digest,
        kind=kind,
        decision=decision,
        review=review,
        **{"created_at": NOW} | fields,
    )


def page(domain="tide.example", path="a", **fields):
    source = {"url": f"http://{domain}/{path}", "domain": domain, "tier": 2, "cited": True}
    return source | {"read": True, "supports": True} | fields


def signal_verdict(event_id, outcome="release", verdicts=None, fields=None, **section):
    """Each of `verdicts` is of a flag that was raised."""
    action = {"release": "flag_cleared", "rewrite": "corrected", "hold": "pending_review"}
    section = {
        "verdicts": verdicts or {},
        "original_flags": list(verdicts or {}),
        "action": action.get(outcome, "removed"),
        "sources_checked": [page()],
    } | section
    return verdict(event_id, outcome, "signal", signal=section, **fields or {})


def outcome(event_id, result="release", verdicts=None, minutes=0, **signal):
    event = SignalEvent(id=event_id, title=event_id, flags=list(verdicts or {}), **signal)
    at = {"created_at": NOW + timedelta(minutes=minutes)}
    return outcome_of(event, signal_verdict(event_id, result, verdicts, at))


def review(event_id, said=None, path=None, minutes=0, domain="tide.example", **fields):
    held = verdict(event_id, "hold")
    return Review(
        at=NOW + timedelta(minutes=minutes),
        event_digest=held.event_digest,
        event_id=event_id,
        kind="signal",
        verdict_id=held.id,
        reviewer="night-desk",
        domain=domain,
        url=f"http://{domain}/{path or event_id}",
        page=said,
        **{"accepted": said == "sound"} | fields,
    )


def history(records=(), **feedback):
    made = History(load_settings(feedback=feedback).feedback)
    made.apply([(record.key, record) for record in records], NOW)
    return made
