"""Event in, verdict out: the one path behind the worker, the command line and the library."""

import asyncio
import hashlib
import time
import traceback
from collections.abc import Callable, Iterable, Mapping
from datetime import UTC, datetime
from pkgutil import resolve_name
from typing import Any, Self

from factsieve import __version__
from factsieve.checks import Check, installed_checks
from factsieve.errors import FactsieveError, Unavailable
from factsieve.fixes import apply_fixes
from factsieve.intake import Received, Record, Unreadable, read_record
from factsieve.lanes import BULK_CHARACTERS, Slots, Turns, deadline, queued
from factsieve.rules import Rules
from factsieve.settings import Settings, load_settings
from factsieve.verifier import Experience, Outcome, Toolkit, Verifier
from factsieve_schemas import (
    AnswerResult,
    Json,
    Kind,
    ReportResult,
    Verdict,
    order,
    verdict_id,
)

VERIFIERS: dict[Kind, str] = {
    "report": "factsieve.reports.verifier:ReportVerifier",
    "answer": "factsieve.answers.verifier:AnswerVerifier",
    "signal": "factsieve.signals.verifier:SignalVerifier",
}
_OUTSIDE_POLICY = {"kafka", "worker", "http", "logging", "tracing", "serve"}


class Engine:
    """Verifies events, many at once, on one event loop. Close it, or use it with `async with`."""

    def __init__(
        self,
        settings: Settings | None = None,
        *,
        checks: Iterable[Check] = (),
        experience: Experience | None = None,
        verifiers: Mapping[Kind, Callable[[Toolkit], Verifier[Any]]] | None = None,
    ) -> None:
        self.settings = settings or load_settings()
        checks = [*installed_checks(), *checks]
        self.rules = Rules(self.settings.rules, [check.rule for check in checks])
        self.toolkit = Toolkit(self.settings, self.rules, experience=experience or Experience())
        self._checks = [check for check in checks if self.rules.enabled(check.rule.type)]
        self._makers = dict(verifiers or {})
        self._verifiers: dict[Kind, Verifier[Any]] = {}
        self._building = {kind: asyncio.Lock() for kind in VERIFIERS}
        worker = self.settings.worker
        self.slots = {
            kind: Slots(kind, worker.max_in_flight, worker.max_queued_bytes) for kind in VERIFIERS
        }
        # Events that come back from a wait can outnumber the slots, and must not flood a service.
        self._checking = Turns(worker.max_in_flight)
        self.policy: Json = self.settings.model_dump(mode="json", exclude=_OUTSIDE_POLICY)
        """The settings that `versions["policy"]` is a digest of, with secrets masked."""
        policy = self.settings.model_dump_json(exclude=_OUTSIDE_POLICY) + repr(self.rules.by_type)
        self.versions = {
            "factsieve": __version__,
            "policy": hashlib.sha256(policy.encode()).hexdigest()[:12],
        }

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        await self.toolkit.aclose()

    async def verify(self, event: Record, kind: Kind | None = None) -> Verdict:
        """The verdict on a dict, a model or JSON text. It raises nothing: failures are verdicts."""
        sent = _sent_now()
        reading = await self.read(event, kind)
        if isinstance(reading, Received):
            return await self.judge(reading, sent)
        return self.refuse(reading, sent=sent)

    async def read(self, record: Record, kind: Kind | None = None) -> Received | Unreadable:
        """Parses a record: a large one off the event loop."""
        if isinstance(record, bytes | str) and len(record) > BULK_CHARACTERS:
            return await asyncio.to_thread(read_record, record, self.settings.limits, kind)
        return read_record(record, self.settings.limits, kind)

    async def judge(
        self, received: Received, sent: str | None = None, begun: Callable[[], None] | None = None
    ) -> Verdict:
        """The verdict on a readable event.

        `sent` names its sending, if that is not now. `begun` is called once it has a slot.
        """
        event, seconds = received.event, self.settings.limits.deadline_s
        sent = sent or _sent_now()
        urgency = event.urgency if event.kind == "signal" else 0
        try:
            verifier = self._verifiers.get(event.kind) or await self.verifier(event.kind)
            async with self.slots[event.kind].run(urgency, received.size), deadline(seconds):
                if begun:
                    begun()
                outcome = await self._assess(verifier, received)
                fixed = None
                if outcome.decision == "rewrite":
                    fixed = await self._fixed(verifier, received, outcome)
                verdict = self._verdict(received, outcome, sent, fixed)
                await verifier.conclude(event, verdict)
                return verdict
        except FactsieveError as error:
            cause, retryable = str(error), isinstance(error, Unavailable)
        except TimeoutError:
            cause, retryable = f"the checks took more than limits.deadline_s ({seconds:g} s)", True
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            cause, retryable = "something that a check awaited was cancelled", True
        except Exception as error:
            cause, retryable = report_crash(received, error), isinstance(error, ConnectionError)
        return self.hold(received, cause, sent, retryable=retryable)

    def hold(
        self, received: Received, cause: str, sent: str | None = None, *, retryable: bool = False
    ) -> Verdict:
        """The verdict on an event whose checks could not finish."""
        finding = self.rules.finding("NOT_VERIFIED", f"Not verified: {cause.rstrip('.')}.")
        outcome = Outcome("block", review=True, findings=[finding], retryable=retryable)
        return self._verdict(received, outcome, sent or _sent_now())

    def refuse(
        self, record: Unreadable, key: str | None = None, sent: str | None = None
    ) -> Verdict:
        """The verdict on a record that is no event: under its id, else `key`, else its digest."""
        event_id = record.event_id or key or record.digest[:32]
        # Two senders of the same broken bytes under different keys each need their own verdict.
        digest = hashlib.sha256(f"{event_id} {record.digest}".encode()).hexdigest()
        return Verdict(
            id=verdict_id(digest, "block", False),
            order=order.of_checks(sent or _sent_now(), False, datetime.now(UTC)),
            event_id=event_id,
            event_digest=digest,
            kind=record.kind,
            decision="block",
            findings=[self.rules.finding("INVALID_EVENT", record.cause)],
            metadata=record.metadata,
            versions=self.versions,
        )

    async def verifier(self, kind: Kind) -> Verifier[Any]:
        """The verifier of a kind, imported and built on first need."""
        if kind not in self._verifiers:
            with queued():
                async with self._building[kind]:
                    if kind not in self._verifiers:
                        self._verifiers[kind] = await asyncio.to_thread(self._build, kind)
        return self._verifiers[kind]

    def _build(self, kind: Kind) -> Verifier[Any]:
        make = self._makers.get(kind) or resolve_name(VERIFIERS[kind])
        return make(self.toolkit)

    async def _assess(self, verifier: Verifier[Any], received: Received) -> Outcome:
        """The verifier's outcome with the custom checks added. A grave finding stops a release."""
        event = received.event
        outcome = await verifier.verify(event)
        for check in self._checks:
            if check.kind == event.kind:
                async with self._checking:
                    found = await check.run(event, self.rules, self.toolkit.lanes.checks)
                outcome.findings += found
                if found and found[0].severity in ("critical", "high"):
                    _withhold(outcome)
        return outcome

    async def _fixed(
        self, verifier: Verifier[Any], received: Received, outcome: Outcome
    ) -> Json | None:
        """The corrected event, if there is one and it would be released."""
        draft = apply_fixes(received.raw, outcome.findings)
        if outcome.amend:
            outcome.amend(draft)
        if draft == received.raw:
            return None
        draft.setdefault("kind", received.event.kind)
        again = await self.read(draft)
        if isinstance(again, Unreadable):
            return None
        try:
            return draft if (await self._assess(verifier, again)).decision == "release" else None
        except FactsieveError:
            return None

    def _verdict(
        self, received: Received, outcome: Outcome, sent: str, fixed: Json | None = None
    ) -> Verdict:
        event, now = received.event, datetime.now(UTC)
        plain_release = outcome.decision == "release" and not outcome.findings
        fields = {
            "id": verdict_id(received.digest, outcome.decision, outcome.review, fixed),
            "order": order.of_checks(sent, outcome.review, now),
            "event_id": event.id,
            "event_digest": received.digest,
            "kind": event.kind,
            "decision": outcome.decision,
            "review": outcome.review,
            "retryable": outcome.review and outcome.retryable,
            "findings": outcome.findings,
            "fixed": fixed,
            "unchecked": outcome.unchecked,
            event.kind: outcome.section,
            "event": None if plain_release else received.raw,
            "metadata": event.metadata,
            "versions": self.versions | outcome.versions,
            "created_at": now,
        }
        return Verdict.model_validate(fields)


def _sent_now() -> str:
    """The sending of an event that came through no topic."""
    milliseconds, nanoseconds = divmod(time.time_ns(), 1_000_000)
    return order.sending(milliseconds, offset=nanoseconds)


def _withhold(outcome: Outcome) -> None:
    if outcome.decision == "release":
        outcome.decision = "rewrite"
        if isinstance(outcome.section, ReportResult):
            outcome.section.verified = False
        elif isinstance(outcome.section, AnswerResult):
            outcome.section.status = "abstain"


def report_crash(received: Received, error: Exception) -> str:
    """Logs where a check crashed. Its message may quote the event, so only the verdict has it."""
    from factsieve.logs import log

    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("check_crashed", event_id=received.event.id, error=type(error).__name__, stack=stack)
    return f"a check crashed with {type(error).__name__}: {str(error)[:200]}"
