"""What goes into the grounding engine, and what comes out."""

from dataclasses import dataclass
from typing import Literal

from factsieve.text.traced import Range

type Label = Literal["supported", "contradicted", "unsupported"]
type Stage = Literal["rules", "model", "llm"]
type Kind = Literal[
    "figure",  # a number, amount, date or time
    "code",  # a command, flag, identifier or index
    "order",
    "disagreement",  # the sources conflict with each other
    "scope",  # the sources have no entry for the error code in question
    "language",
    "question",  # the answer is about something else
    "present",  # the sources have what they are said to lack
    "meaning",  # the judge finds that the sources do not say it, or deny it
    "unproven",  # the LLM called it backed, and could not show it
    "unsettled",  # only a model could tell, and none was to be asked
]

PASS_MARK = 0.6
"""The score that a claim must reach, unless the caller gives another."""


@dataclass(frozen=True, slots=True)
class Source:
    """A document of any length, in any form that `Document` reads."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Claim:
    """About one sentence, under the heading or lead-in `context`.

    One of the kind `code` is a fenced block. A `reply` is a whole answer, which claims to address
    the question, and an `absence` says that the sources lack something. `sources` are those that
    it cites, `code` the ranges written as code, and a `step` is to be done after those before it.
    """

    text: str
    kind: Literal["statement", "code", "reply", "absence"] = "statement"
    sources: frozenset[str] | None = None
    context: str = ""
    step: bool = False
    code: tuple[Range, ...] = ()


@dataclass(frozen=True, slots=True)
class Reason:
    """One thing that stands against a claim.

    `claimed` is the claim's wording, and `found` what the source has instead, if anything. It is
    `provable` if the two say the same in all else, so that `found` may be put in its place.
    """

    kind: Kind
    claimed: str = ""
    found: str = ""
    conflict: bool = False
    provable: bool = False


@dataclass(frozen=True, slots=True)
class Quote:
    """A passage, with its wrapped lines joined, and the id of its source."""

    source: str
    text: str


@dataclass(frozen=True, slots=True)
class Judgement:
    """How a claim stands against the sources.

    `score` is the confidence that the claim is backed, from 0 to 1, and `relatedness` the share of
    its words that the sources have at all. `quotes` back it or conflict with it, or else are the
    nearest passages. `reasons`, gravest first, is empty only for a supported claim.
    """

    label: Label
    score: float
    stage: Stage
    relatedness: float = 0.0
    quotes: tuple[Quote, ...] = ()
    reasons: tuple[Reason, ...] = ()
    unbacked: tuple[Range, ...] = ()
    """The words of the claim that are not backed."""
    sure: bool = True
    """False if it is merely not confirmed, and may well be sound."""
    miscited: bool = False
    """It is backed, but not by the sources that it cites."""
    suggestion: str | None = None
    """An LLM's correction of the claim, which nothing has verified."""

    @property
    def source(self) -> str | None:
        return self.quotes[0].source if self.quotes else None

    @property
    def passage(self) -> str | None:
        return self.quotes[0].text if self.quotes else None

    @property
    def explanation(self) -> str:
        """The first reason as a clause, such as `it says "9%" where the source has "7%"`."""
        if not self.reasons:
            return "the source says so"
        reason = self.reasons[0]
        if reason.kind in _FIXED_WORDING:
            return _FIXED_WORDING[reason.kind].format(claimed=reason.claimed, found=reason.found)
        if reason.claimed and reason.found:
            return f'it says "{reason.claimed}" where the source has "{reason.found}"'
        if reason.conflict:
            return "the source says otherwise"
        return f'nothing was found that backs "{reason.claimed}"' if reason.claimed else _NOTHING


_NOTHING = "nothing was found that backs it"
_FIXED_WORDING: dict[Kind, str] = {
    "code": 'the sources do not have "{claimed}"',
    "order": "the source has these steps the other way round",
    "disagreement": 'the sources disagree: one has "{claimed}", another "{found}"',
    "scope": "the sources have no entry for {claimed}",
    "language": "only Korean and English can be judged",
    "question": "it does not seem to address the question",
    "present": "the sources do seem to speak of this",
    "unproven": "the LLM showed no passage or sum that backs it",
    "unsettled": "the source does not say it in nearly these words",
}
