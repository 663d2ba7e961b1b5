"""What goes into the grounding engine, and what comes out."""

from dataclasses import dataclass
from typing import Literal

Label = Literal["supported", "contradicted", "unsupported"]
Stage = Literal["rules", "scorer", "model"]
Kind = Literal[
    "figure",  # a number, amount or measure
    "bound",  # the same figure as another kind of limit
    "date",
    "name",  # a person, organisation, product, part number or command
    "actor",  # the same parties in each other's roles
    "polarity",
    "direction",  # an opposite: rose and fell, open and close
    "order",
    "condition",
    "field",  # a JSON field that is false or null
    "hours",  # days or times against a weekly schedule
    "disagreement",  # the sources conflict with each other
    "scope",  # the sources have no entry for the code in question
    "neighbour",  # the sources say it of another code
    "language",
    "meaning",  # nothing exact is amiss, but the sources do not say it, or deny it
    "unsettled",  # only a model could tell, and none was to be asked
]


@dataclass(frozen=True, slots=True)
class Source:
    """A document of any length: prose, text extracted from a PDF, or JSON."""

    id: str
    text: str


@dataclass(frozen=True, slots=True)
class Claim:
    """About one sentence. `sources` names the only sources that may back it.

    `context` is the heading that it stands under, and a `step` is to be done after those before it.
    """

    text: str
    strict: bool = False
    sources: frozenset[str] | None = None
    context: str = ""
    step: bool = False


@dataclass(frozen=True, slots=True)
class Reason:
    """One thing that stands against a claim.

    `claimed` is the claim's wording, and `found` what the source has instead, if anything.
    """

    kind: Kind
    claimed: str = ""
    found: str = ""
    conflict: bool = False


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
        if reason.claimed:
            return f'the source does not have "{reason.claimed}" there'
        return "the source says otherwise" if reason.conflict else "the source does not say so"


_FIXED_WORDING: dict[Kind, str] = {
    "actor": 'the source has "{claimed}" and "{found}" the other way round',
    "order": "the source has these steps the other way round",
    "condition": 'it leaves out the condition "{found}"',
    "disagreement": 'the sources disagree: one has "{claimed}", another "{found}"',
    "scope": "the sources have no entry for {claimed}",
    "neighbour": "the source says this of {found}, not of {claimed}",
    "language": "only Korean and English can be judged",
    "unsettled": "the source does not say it in nearly these words",
}
