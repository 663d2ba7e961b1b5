"""What one page makes of a signal."""

from dataclasses import dataclass
from functools import cached_property

from factsieve.grounding import Judgement, Reason
from factsieve.signals.article import Article
from factsieve.signals.claims import Statement
from factsieve.signals.denial import page_denies
from factsieve.signals.excess import Excess
from factsieve.signals.publishers import Publisher
from factsieve.signals.specifics import figures
from factsieve.signals.wording import says
from factsieve.web import Page
from factsieve_schemas import Evidence

COPIED = Judgement("supported", 1.0, "rules", 1.0)
SAME_MATTER = 0.5
_LONGEST_QUOTE = 500


@dataclass(frozen=True, slots=True)
class Standing:
    """How one statement stands against a page. `passage` is the page's nearest sentence."""

    statement: Statement
    judgement: Judgement
    passage: str = ""
    excesses: tuple[Excess, ...] = ()
    denied: bool = False

    @property
    def faults(self) -> list[Reason]:
        """What is exactly wrong or missing, as against differently worded."""
        return [
            reason
            for reason in self.judgement.reasons
            if reason.kind in ("name", "date")
            or (reason.kind == "figure" and self._is_telling(reason.claimed))
            or (reason.conflict and reason.kind not in ("meaning", "bound"))
        ]

    def _is_telling(self, figure: str) -> bool:
        """False for a number that is only a way of speaking: "one day", 한 번, 1인 가구."""
        text = self.statement.text
        shown = [text[found.start : found.end] for found in figures(text)]
        return figure not in text or any(figure in each or each in figure for each in shown)

    @property
    def backed(self) -> bool:
        """Whether the page says this, if perhaps more cautiously."""
        if self.denied or not all(excess.minor for excess in self.excesses):
            return False
        return self.judgement.label == "supported" or (bool(self.excesses) and not self.faults)

    @property
    def conflicts(self) -> bool:
        return self.denied or (self.judgement.label == "contradicted" and not self.backed)


@dataclass(frozen=True)
class Account:
    """`standings` has the lead first. `scraps` are lines of the summary that state nothing."""

    article: Article
    publisher: Publisher
    standings: tuple[Standing, ...]
    headline: Standing | None
    scraps: tuple[Statement, ...] = ()

    @property
    def lead(self) -> Standing:
        return self.standings[0]

    @property
    def page(self) -> Page:
        return self.article.page

    @property
    def headline_is_wrong(self) -> bool:
        """A headline may be a loose paraphrase. It may not conflict, or add a figure or name."""
        return self.headline is not None and (
            self.headline.judgement.label == "contradicted"
            or any(fault.kind != "date" for fault in self.headline.faults)
        )

    @property
    def backs(self) -> bool:
        return all(standing.backed for standing in self.standings) and not self.headline_is_wrong

    @cached_property
    def confirms(self) -> bool:
        """Whether it states the signal's lead as a fact, and is at odds with nothing."""
        lead = self.lead
        passed_on = says(lead.passage, "hearsay") and not says(lead.statement.text, "hearsay")
        doubts = lead.excesses or passed_on or self.conflicts
        return lead.backed and not doubts and not self.has_denial

    @property
    def conflicts(self) -> bool:
        return any(standing.conflicts for standing in self.standings)

    @cached_property
    def has_denial(self) -> bool:
        return self.lead.denied or page_denies(self.lead.statement.text, self.article)

    @property
    def relatedness(self) -> float:
        return max(standing.judgement.relatedness for standing in self.standings)

    @property
    def same_matter(self) -> bool:
        return self.relatedness >= SAME_MATTER

    def evidence(self, standing: Standing | None = None) -> Evidence:
        """The passage nearest to a statement, or to the lead."""
        return self.quote((standing or self.lead).passage or self.page.title)

    def quote(self, text: str) -> Evidence:
        cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
        return Evidence(source=self.page.url, quote=cut)
