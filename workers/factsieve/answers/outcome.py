"""Turns the judgements on an answer's parts into findings, a status and a decision."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from factsieve.answers.parts import Part
from factsieve.answers.phrases import phrase
from factsieve.answers.removal import can_remove, tidy
from factsieve.answers.safety import Hazards, text_fields
from factsieve.grounding import Judgement
from factsieve.packaged import packaged
from factsieve.rules import Rules
from factsieve.text.fold import fold
from factsieve.text.language import language_of
from factsieve.verifier import Outcome
from factsieve_schemas import AnswerEvent, AnswerResult, Decision, Edit, Evidence, Finding
from factsieve_schemas.answer import ClaimResult

_MISCITED = 0.5
_UNDECIDED = 0.5  # The confidence in a refusal, which is neither backed nor wrong.
_SAMPLE = 2000


@dataclass(slots=True, eq=False)
class Assessment:
    """A part and its judgement. `unknown` are the chunks that it cites and that do not exist."""

    part: Part
    judgement: Judgement
    unknown: list[str] = field(default_factory=list)
    miscited: bool = False

    @property
    def is_backed(self) -> bool:
        return self.judgement.label == "supported"

    @property
    def chunks(self) -> list[str]:
        quotes = self.judgement.quotes if self.is_backed else ()
        return list(dict.fromkeys(quote.source for quote in quotes))

    @property
    def result(self) -> ClaimResult:
        return ClaimResult(
            span=self.part.span,
            role=self.part.role,
            verdict=self.judgement.label,
            score=round(self.judgement.score, 4),
            citations=self.chunks,
            passage=" … ".join(quote.text for quote in self.judgement.quotes) or None,
            decided_by=self.judgement.stage,
        )


class Report:
    """The outcome of one answer. Only critical and high findings keep it from being released."""

    def __init__(self, event: AnswerEvent, assessments: list[Assessment], rules: Rules) -> None:
        self._event, self._assessments, self._rules = event, assessments, rules
        self._has_actions = any(one.part.role == "action" for one in assessments)
        self._core = [a for a in assessments if not (self._has_actions and a.part.role == "cause")]
        *answer, question = (text for _, text in text_fields(event))
        sample = (" ".join(answer).strip() or question)[:_SAMPLE]
        korean = language_of(fold(sample).text) == "ko"
        self._messages = packaged("answers/messages.yaml")["ko" if korean else "en"]

    def outcome(self, hazards: Hazards | None) -> Outcome:
        faults = {one: found for one in self._assessments if (found := self._fault(one))}
        grave = {one: finding for one, finding in faults.items() if _is_grave(finding)}
        warnings = list(self._warnings(hazards)) if hazards else []
        others = [*self._no_answer(), *(finding for finding, _ in warnings)]
        status: Literal["pass", "abstain", "fail"] = "pass"
        if any(finding.type == "CONTRADICTED_CLAIM" for finding in grave.values()):
            status = "fail"
        elif grave or any(map(_is_grave, others)):
            status = "abstain"
        decision = self._decision(status, grave)
        unreadable = any(r.kind == "language" for one in grave for r in one.judgement.reasons)
        cause = "language" if unreadable else "contradicted" if status == "fail" else "unconfirmed"
        section = AnswerResult(
            status=status,
            confidence=self._confidence(grave),
            citations=list(dict.fromkeys(c for one in self._assessments for c in one.chunks)),
            warnings=list(dict.fromkeys(warning for _, warning in warnings)),
            message=None if status == "pass" else self._messages[cause],
            claims=[one.result for one in self._assessments],
        )
        outcome = Outcome(decision, findings=[*faults.values(), *others], section=section)
        outcome.review = unreadable and decision == "block" and status == "abstain"
        if decision == "rewrite" and self._propose_fixes(grave):
            outcome.amend = partial(tidy, original=self._event.text or "")
        return outcome

    def _decision(self, status: str, grave: dict[Assessment, Finding]) -> Decision:
        if status == "pass":
            return "release"
        can_be_saved = status == "abstain" and grave and any(one.is_backed for one in self._core)
        return "rewrite" if can_be_saved else "block"

    def _confidence(self, grave: dict[Assessment, Finding]) -> float:
        scores = [
            one.judgement.score * (_MISCITED if one.is_backed and one in grave else 1)
            for one in self._assessments
            if one in grave or (one.is_backed and one in self._core)
        ]
        declines = not self._assessments and phrase("refusals").search(self._event.text or "")
        return round(min(scores, default=_UNDECIDED if declines else 0.0), 4)

    def _fault(self, one: Assessment) -> Finding | None:
        judgement = one.judgement
        if judgement.label == "contradicted":
            type, message = "CONTRADICTED_CLAIM", f"Contradicted: {judgement.explanation}."
        elif not one.is_backed:
            aside = self._has_actions and one.part.role == "cause"
            type = "UNSUPPORTED_CAUSE" if aside else "UNSUPPORTED_CLAIM"
            why = judgement.explanation if self._event.evidence else "there is no evidence"
            message = f"Not backed: {why}."
        elif one.unknown or one.miscited:
            cited = ", ".join(one.unknown or one.part.cited)
            fault = "is not among the evidence" if one.unknown else "does not say this"
            type, message = "CITATION_INVALID", f"{cited} {fault}: cite {', '.join(one.chunks)}."
        else:
            return None
        if not self._rules.enabled(type):
            return None
        evidence = [Evidence(source=quote.source, quote=quote.text) for quote in judgement.quotes]
        return self._rules.finding(type, message, span=one.part.span, evidence=evidence)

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
            for name, span in hazards.dangers([one.part for one in self._assessments]):
                message = f"Dangerous work ({name}): an expert should confirm it."
                warning = self._messages["dangerous_action"]
                yield self._rules.finding("DANGEROUS_ACTION", message, span=span), warning

    def _propose_fixes(self, grave: dict[Assessment, Finding]) -> bool:
        """Removes what is not backed and corrects citations, unless a removal is unsafe."""
        unwanted = {one.part for one in grave if not one.is_backed}
        if not can_remove(unwanted, [one.part for one in self._assessments]):
            return False
        for one, finding in grave.items():
            if one.is_backed:
                right = [f" [{', '.join(one.chunks)}]", *[""] * len(one.part.marks)]
                finding.follow_ups = [
                    Edit(span=mark, replacement=text)
                    for mark, text in zip(one.part.marks, right, strict=False)
                ]
            else:
                finding.replacement = ""
        return True


def _is_grave(finding: Finding) -> bool:
    return finding.severity in ("critical", "high")
