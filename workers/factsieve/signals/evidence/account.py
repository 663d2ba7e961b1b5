"""What one page makes of a signal."""

from dataclasses import dataclass
from functools import cached_property

from factsieve.grounding import Judgement, overlap
from factsieve.signals.evidence.publishers import Publisher
from factsieve.signals.reading.article import Article
from factsieve.signals.reading.claims import Statement
from factsieve.signals.reading.wording import said
from factsieve.web import Page
from factsieve_schemas import Evidence

_SAME_MATTER = 0.5  # The share of a statement's words that a page, or a sentence, has.
_LONGEST_QUOTE = 500


@dataclass(frozen=True, slots=True)
class Standing:
    """How one statement stands against a page: backed, refuted, or neither."""

    statement: Statement
    judgement: Judgement

    @property
    def backed(self) -> bool:
        return self.judgement.label == "supported"

    @property
    def refuted(self) -> bool:
        """Whether the page surely says otherwise, or surely does not say it."""
        return not self.backed and self.judgement.sure

    @property
    def conflicts(self) -> bool:
        return self.refuted and self.judgement.label == "contradicted"

    @property
    def passage(self) -> str:
        """The page's nearest sentence."""
        quotes = [quote.text for quote in self.judgement.quotes]
        return max(quotes, key=lambda text: overlap(self.statement.text, text), default="")

    @property
    def doubted(self) -> str:
        """The words that are not backed."""
        return " ".join(self.statement.text[start:end] for start, end in self.judgement.unbacked)


@dataclass(frozen=True)
class Account:
    """`standings` has the lead first and the headline last. `scraps` state nothing."""

    article: Article
    publisher: Publisher
    standings: tuple[Standing, ...]
    scraps: tuple[Statement, ...] = ()

    @property
    def lead(self) -> Standing:
        return self.standings[0]

    @property
    def page(self) -> Page:
        return self.article.page

    @property
    def unbacked(self) -> list[Standing]:
        return [standing for standing in self.standings if not standing.backed]

    @property
    def conflicts(self) -> bool:
        return any(standing.conflicts for standing in self.standings)

    @cached_property
    def confirms(self) -> bool:
        """Whether it is a witness: it states the lead as a fact, and is at odds with nothing."""
        text, passage = self.lead.statement.text, self.lead.passage
        passed_on = said(passage, "hearsay") and not said(text, "hearsay")
        return self.lead.backed and not (passed_on or self.conflicts or self.has_denial)

    @cached_property
    def has_denial(self) -> bool:
        text = self.lead.statement.text
        return not said(text, "denial") and any(
            said(sentence, "denies_it") or overlap(text, sentence) >= _SAME_MATTER
            for sentence in self.article.sentences
            if said(sentence, "denial")
        )

    @property
    def relatedness(self) -> float:
        return self.lead.judgement.relatedness

    @property
    def same_matter(self) -> bool:
        return self.lead.backed or self.relatedness >= _SAME_MATTER

    def evidence(self, standing: Standing | None = None) -> Evidence:
        """The passage nearest to a statement, or to the lead."""
        return self.quote((standing or self.lead).passage or self.page.title)

    def quote(self, text: str) -> Evidence:
        cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
        return Evidence(source=self.page.url, quote=cut)
