"""Sets a signal against one page: by copy, then by the grounder's rules, then by its model."""

from dataclasses import replace

from factsieve.grounding import Judgement, overlap
from factsieve.signals.account import SAME_MATTER, Account, Standing
from factsieve.signals.article import Article
from factsieve.signals.claims import Claims, Statement
from factsieve.signals.excess import find_excesses
from factsieve.signals.framing import is_filler, without_frame, without_implied_dates
from factsieve.signals.publishers import Publisher
from factsieve.signals.shares import with_figures_instead
from factsieve.signals.wording import says
from factsieve.verifier import Toolkit
from factsieve.web import Page

_COPIED = Judgement("supported", 1.0, "rules", 1.0)
_DENIAL_REACH = 2  # in sentences


async def examine(
    page: Page, publisher: Publisher, claims: Claims, toolkit: Toolkit, flagged: bool
) -> Account:
    """What a page makes of a signal. `flagged` asks for a closer look at overstatement."""
    lane = toolkit.lanes.for_text(len(page.text))
    examination = await lane.run(_Examination, page, publisher, claims, flagged)
    if not examination.open:
        return examination.account()
    await examination.judge(toolkit)
    return await lane.run(examination.account)


class _Examination:
    """`open` holds what is to be judged of each statement that does not simply copy the page."""

    def __init__(self, page: Page, publisher: Publisher, claims: Claims, flagged: bool) -> None:
        self._article = article = Article(page)
        self._publisher, self._headline, self._flagged = publisher, claims.headline, flagged
        self._stated = [s for s in claims.statements if not is_filler(s.text)]
        self._stated = self._stated or [claims.statements[0]]
        self._standings: dict[Statement, Standing] = {}
        self._judged: dict[Statement, Judgement] = {}
        self.open: dict[Statement, str] = {}
        for statement in filter(None, (*self._stated, claims.headline)):
            cut_short = statement is claims.statements[-1] and statement.is_cut_short
            if passage := article.copied_by(statement.text, cut_short):
                self._standings[statement] = Standing(statement, _COPIED, passage)
            else:
                bare = without_frame(statement.text, publisher.names)
                self.open[statement] = with_figures_instead(bare, article.text)
        self._source = article.source if self.open else None

    async def judge(self, toolkit: Toolkit) -> None:
        """Asks the rules about all that is open, and the model about what they leave."""
        await self._ask(toolkit, self.open, rules_only=True)
        left = await toolkit.lanes.for_text(len(self._article.text)).run(self._left)
        await self._ask(toolkit, left, rules_only=False)

    def account(self) -> Account:
        standings = self._standings | {s: self._standing(s) for s in self._judged}
        headline = self._headline and standings[self._headline]
        stated = tuple(standings[statement] for statement in self._stated)
        return Account(self._article, self._publisher, stated, headline)

    async def _ask(self, toolkit: Toolkit, texts: dict[Statement, str], rules_only: bool) -> None:
        if texts and self._source:
            found = await toolkit.grounder.judge(
                list(texts.values()), [self._source], strict=True, rules_only=rules_only
            )
            self._judged.update(zip(texts, found, strict=True))

    def _left(self) -> dict[Statement, str]:
        """What the model may yet settle. A headline in known words is not worth its time."""
        left = {}
        known = " ".join(statement.text for statement in self._stated)
        for statement, judgement in self._judged.items():
            kinds = {reason.kind for reason in judgement.reasons if not reason.conflict}
            if judgement.label == "contradicted" or not kinds & {"unsettled", "date"}:
                continue
            passages = " ".join(quote.text for quote in judgement.quotes)
            if (
                statement is not self._headline
                or overlap(statement.text, f"{known} {passages}") < 1
            ):
                left[statement] = without_implied_dates(self.open[statement], self._article)
        return left

    def _standing(self, statement: Statement) -> Standing:
        article, judgement = self._article, self._judged[statement]
        title = article.sentences[0] if article.page.title else ""
        passages = sorted(
            dict.fromkeys(article.quoted_in(judgement)),
            key=lambda text: (-overlap(statement.text, text), text == title),
        )
        standing = Standing(statement, judgement, passages[0] if passages else "")
        if self._is_denied(standing):
            return replace(standing, denied=judgement.relatedness >= SAME_MATTER)
        if any(fault.kind in ("figure", "name", "actor", "direction") for fault in standing.faults):
            return standing
        supported = judgement.label == "supported"
        excesses = find_excesses(statement.text, passages, article, supported, self._flagged)
        return replace(standing, excesses=tuple(excesses))

    def _is_denied(self, standing: Standing) -> bool:
        """Whether the passage denies the statement, or passes it on only for the next to deny."""
        passages = [standing.passage]
        if says(standing.passage, "hearsay"):
            passages += self._article.after(standing.passage, _DENIAL_REACH)
        denied = any(says(passage, "denied") for passage in passages)
        return denied and not any(says(each.text, "denied") for each in self._stated)
