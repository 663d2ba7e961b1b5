"""What one page makes of a signal."""

from dataclasses import dataclass, replace
from functools import cached_property

from factsieve.grounding import Judgement, Reason, Source, overlap
from factsieve.signals.article import Article
from factsieve.signals.claims import Claims, Statement
from factsieve.signals.excess import Excess, find_excesses
from factsieve.signals.framing import is_filler, without_frame, without_implied_dates
from factsieve.signals.publishers import Publisher
from factsieve.signals.wording import says
from factsieve.text.sentences import find_sentences
from factsieve.verifier import Toolkit
from factsieve.web import Page
from factsieve_schemas import Evidence

_COPIED = Judgement("supported", 1.0, "rules", 1.0)
_LOOSE_HEADLINE = 0.5
_SAME_MATTER = 0.5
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
            if reason.kind in ("figure", "name", "date")
            or (reason.conflict and reason.kind not in ("meaning", "bound"))
        ]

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
    article: Article
    publisher: Publisher
    standings: tuple[Standing, ...]
    headline: Standing | None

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
        lead = self.standings[0]
        return lead.backed and not lead.excesses and not self.conflicts and not self.has_denial

    @property
    def conflicts(self) -> bool:
        return any(standing.conflicts for standing in self.standings)

    @cached_property
    def has_denial(self) -> bool:
        """Whether the page denies the matter anywhere, and the signal does not say so."""
        lead = self.standings[0].statement.text
        return not says(lead, "denied") and any(
            says(sentence, "denied") and overlap(sentence, lead) >= 0.2
            for sentence in self.article.sentences
        )

    @property
    def relatedness(self) -> float:
        return max(standing.judgement.relatedness for standing in self.standings)

    @property
    def same_matter(self) -> bool:
        return self.relatedness >= _SAME_MATTER

    def evidence(self, standing: Standing | None = None) -> Evidence:
        """The passage nearest to a statement, or to the lead."""
        return self.quote((standing or self.standings[0]).passage or self.page.title)

    def quote(self, text: str) -> Evidence:
        cut = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
        return Evidence(source=self.page.url, quote=cut)


async def examine(
    page: Page, publisher: Publisher, claims: Claims, toolkit: Toolkit, flagged: bool
) -> Account:
    """Sets a signal against a page. `flagged` asks for a closer look at overstatement."""
    lane = toolkit.lanes.for_text(len(page.text))
    article, open_claims = await lane.run(_unsettled, page, publisher, claims)
    judged = await _judge(open_claims, claims, article, toolkit) if open_claims else {}

    def stand(statement: Statement) -> Standing:
        if statement not in judged:
            return Standing(statement, _COPIED, statement.text)
        return _standing(statement, judged[statement], article, flagged)

    def account() -> Account:
        stated = [s for s in claims.statements if not is_filler(s.text)] or claims.statements[:1]
        headline = claims.headline and stand(claims.headline)
        return Account(article, publisher, tuple(map(stand, stated)), headline)

    return await lane.run(account) if judged else account()


def _unsettled(
    page: Page, publisher: Publisher, claims: Claims
) -> tuple[Article, dict[Statement, str]]:
    """The page, and what is to be judged of each statement that does not simply copy it."""
    article, last = Article(page), claims.statements[-1]
    needless = not all(is_filler(statement.text) for statement in claims.statements)
    return article, {
        statement: without_frame(statement.text, publisher.names)
        for statement in (*claims.statements, claims.headline)
        if statement
        and not (needless and statement is not claims.headline and is_filler(statement.text))
        and not article.copies(statement.text, cut_short=statement is last)
    }


async def _judge(
    texts: dict[Statement, str], claims: Claims, article: Article, toolkit: Toolkit
) -> dict[Statement, Judgement]:
    sources = [Source(article.page.url, article.text)]

    async def judge(some: dict[Statement, str], rules_only: bool) -> dict[Statement, Judgement]:
        if not some:
            return {}
        texts = list(some.values())
        found = await toolkit.grounder.judge(texts, sources, strict=True, rules_only=rules_only)
        return dict(zip(some, found, strict=True))

    judged = await judge(texts, rules_only=True)
    again = {}
    for statement, judgement in judged.items():
        kinds = {reason.kind for reason in judgement.reasons if not reason.conflict}
        if statement is claims.headline:
            summary = " ".join(each.text for each in claims.statements)
            covered = max(judgement.relatedness, overlap(statement.text, summary))
            if "unsettled" in kinds and covered < _LOOSE_HEADLINE:
                again[statement] = texts[statement]
        elif kinds & {"unsettled", "date"} and judgement.label != "contradicted":
            again[statement] = without_implied_dates(texts[statement], article)
    return judged | await judge(again, rules_only=False)


def _standing(
    statement: Statement, judgement: Judgement, article: Article, flagged: bool
) -> Standing:
    quoted = [s.text for quote in judgement.quotes for s in find_sentences(quote.text)]
    title = article.sentences[0] if article.page.title else ""
    passages = sorted(
        dict.fromkeys(quoted), key=lambda text: (-overlap(statement.text, text), text == title)
    )
    standing = Standing(statement, judgement, passages[0] if passages else "")
    if says(standing.passage, "denied") and not says(statement.text, "denied"):
        return replace(standing, denied=judgement.relatedness >= _SAME_MATTER)
    if any(fault.kind in ("figure", "name", "actor", "direction") for fault in standing.faults):
        return standing
    supported = judgement.label == "supported"
    excesses = find_excesses(statement.text, passages, article, supported, flagged)
    return replace(standing, excesses=tuple(excesses))
