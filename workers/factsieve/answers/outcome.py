"""Turns the judgements on an answer's parts into findings, a status and a decision."""

from collections.abc import Iterator
from math import ceil
from statistics import fmean
from typing import Literal

from factsieve.answers.findings import Assessment, attach_removal
from factsieve.answers.parts import Answer
from factsieve.answers.removal import plan
from factsieve.answers.safety import Hazards, text_fields
from factsieve.grounding import Judgement
from factsieve.packaged import packaged
from factsieve.rules import Rules
from factsieve.text.fold import fold
from factsieve.text.language import language_of
from factsieve.verifier import Outcome
from factsieve_schemas import AnswerEvent, AnswerResult, Finding

_MISCITED = 0.5
_UNDECIDED = 0.5  # The confidence in a refusal, which is neither backed nor wrong.
_WEAKEST_SHARE = 0.25
_SAMPLE = 2000


class Report:
    """The outcome of one answer. Only critical and high findings keep it from being released.

    `judgements` has one for each part, and then that on the whole reply, if there is a question.
    """

    def __init__(
        self,
        event: AnswerEvent,
        answer: Answer,
        judgements: list[Judgement],
        rules: Rules,
        *,
        checks_citations: bool,
    ) -> None:
        self._event, self._answer, self._rules = event, answer, rules
        self._checks_citations = checks_citations
        self._assessments = list(map(Assessment, answer.parts, judgements, strict=False))
        self._replies = judgements[len(answer.parts) :]
        self._has_actions = any(part.role == "action" for part in answer.parts)
        self._core = [one for one in self._assessments if not self._is_aside(one)]
        *said, question = (text for _, text in text_fields(event))
        sample = (" ".join(part.claim.text for part in answer.parts) or " ".join(said)).strip()
        korean = language_of(fold((sample or question)[:_SAMPLE]).text) == "ko"
        self._messages = packaged("answers/messages.yaml")["ko" if korean else "en"]

    def outcome(self, hazards: Hazards | None) -> Outcome:
        faults = {one: found for one in self._assessments if (found := self._fault(one))}
        grave = {one: finding for one, finding in faults.items() if _is_grave(finding)}
        warnings = list(self._warnings(hazards)) if hazards else []
        whole = [*self._no_answer(), *self._off_question()]
        others = [*self._dangling(), *(finding for finding, _ in warnings)]
        status: Literal["pass", "abstain", "fail"] = "pass"
        if any(finding.type == "CONTRADICTED_CLAIM" for finding in grave.values()):
            status = "fail"
        elif grave or any(map(_is_grave, [*whole, *others])):
            status = "abstain"
        unreadable = any(r.kind == "language" for one in grave for r in one.judgement.reasons)
        cause = "language" if unreadable else "contradicted" if status == "fail" else "unconfirmed"
        section = AnswerResult(
            status=status,
            confidence=round(self._confidence(grave, whole, others), 4),
            citations=list(dict.fromkeys(c for one in self._assessments for c in one.chunks)),
            warnings=list(dict.fromkeys(warning for _, warning in warnings)),
            message=None if status == "pass" else self._messages[cause],
            claims=[one.result for one in self._assessments],
        )
        outcome = Outcome("release" if status == "pass" else "block", section=section)
        outcome.findings = [*faults.values(), *whole, *others]
        outcome.unchecked = self._answer.unchecked
        if status == "abstain" and self._can_be_saved(whole, others):
            outcome.decision = "rewrite"
            if not any(map(_is_grave, others)):
                self._propose_fixes(grave, outcome)
        outcome.review = unreadable and outcome.decision == "block" and status == "abstain"
        return outcome

    def _is_aside(self, one: Assessment) -> bool:
        return self._has_actions and one.part.role == "cause"

    def _can_be_saved(self, whole: list[Finding], others: list[Finding]) -> bool:
        """Whether something sound is left, and the fault is the author's to mend."""
        stops = [one for one in (*whole, *others) if one.type != "CITATION_INVALID"]
        return not any(map(_is_grave, stops)) and any(one.chunks for one in self._core)

    def _confidence(
        self, grave: dict[Assessment, Finding], whole: list[Finding], others: list[Finding]
    ) -> float:
        """The lowest score if anything is amiss, and otherwise the mean of the lowest quarter."""
        if not self._assessments:
            return _UNDECIDED if self._answer.declines else 0.0
        backed = sorted(one.judgement.score for one in self._core if one.is_backed)
        faulty = [one.judgement.score * (_MISCITED if one.is_backed else 1) for one in grave]
        faulty += [reply.score for reply in self._replies if any(map(_is_grave, whole))]
        faulty += [_MISCITED for one in others if one.type == "CITATION_INVALID" and _is_grave(one)]
        if faulty or not backed:
            return min([*faulty, *backed], default=0.0)
        return fmean(backed[: ceil(len(backed) * _WEAKEST_SHARE)])

    def _fault(self, one: Assessment) -> Finding | None:
        judgement, span = one.judgement, one.unbacked
        if judgement.label == "contradicted":
            type, message = "CONTRADICTED_CLAIM", f"Contradicted: {judgement.explanation}."
        elif not one.is_backed:
            type = "UNSUPPORTED_CAUSE" if self._is_aside(one) else "UNSUPPORTED_CLAIM"
            why = judgement.explanation if self._event.evidence else "there is no evidence"
            message = f"Could not be confirmed: {why}."
        elif self._checks_citations and (fault := one.citation_fault):
            type, message, span = "CITATION_INVALID", fault, one.part.span
        else:
            return None
        if not self._rules.enabled(type):
            return None
        return self._rules.finding(
            type, message, span=span, evidence=one.evidence, suggestion=judgement.suggestion
        )

    def _dangling(self) -> Iterator[Finding]:
        if self._checks_citations and self._rules.enabled("CITATION_INVALID"):
            for name, span in self._answer.dangling:
                message = f"{name} is not among the evidence."
                yield self._rules.finding("CITATION_INVALID", message, span=span)

    def _off_question(self) -> Iterator[Finding]:
        if any(reply.label != "supported" for reply in self._replies):
            message = "The answer does not seem to address the question."
            yield self._rules.finding("OFF_QUESTION", message, span=self._answer.parts[0].span)

    def _no_answer(self) -> Iterator[Finding]:
        if not self._assessments and self._rules.enabled("NO_ANSWER"):
            yield self._rules.finding(
                "NO_ANSWER", "The answer claims nothing that could be confirmed."
            )

    def _warnings(self, hazards: Hazards) -> Iterator[tuple[Finding, str]]:
        """Each finding on safety, with its warning for the reader."""
        if self._rules.enabled("SAFETY_CODE"):
            for code, span in hazards.codes(self._event).items():
                message = f"{code} is a safety code: point the reader to the official manual."
                warning = self._messages["safety_code"].format(codes=code)
                yield self._rules.finding("SAFETY_CODE", message, span=span), warning
        if self._rules.enabled("DANGEROUS_ACTION"):
            for name, span in hazards.dangers(self._answer.parts):
                message = f"Dangerous work ({name}): an expert should confirm it."
                warning = self._messages["dangerous_action"]
                yield self._rules.finding("DANGEROUS_ACTION", message, span=span), warning

    def _propose_fixes(self, grave: dict[Assessment, Finding], outcome: Outcome) -> None:
        """Removes what is surely not backed and corrects citations: all of it, or nothing."""
        answer = self._answer
        recited = {one: one.recitation(answer.chunks) for one in grave if one.is_backed}
        if not all(one.judgement.sure for one in grave) or not all(recited.values()):
            return
        unwanted = {one.part: grave[one] for one in grave if not one.is_backed}
        if (recited and answer.lists_sources) or (removal := plan(unwanted, answer)) is None:
            return
        for one, edits in recited.items():
            grave[one].follow_ups = edits or []
        for part, finding in unwanted.items():
            attach_removal(finding, part, removal.changes[part.text])
        outcome.amend = removal.drop_emptied


def _is_grave(finding: Finding) -> bool:
    return finding.severity in ("critical", "high")
