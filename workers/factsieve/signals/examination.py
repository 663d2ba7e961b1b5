"""Sets a signal against one page: by copy, then by the grounder's rules, then by its model."""

from dataclasses import replace
from typing import Any

from factsieve.grounding import Judgement, overlap
from factsieve.grounding.rulings import PASS_MARK
from factsieve.signals.account import SAME_MATTER, Account, Standing
from factsieve.signals.article import Article
from factsieve.signals.claims import Claims, Statement
from factsieve.signals.denial import passage_denies
from factsieve.signals.excess import find_excesses
from factsieve.signals.framing import is_filler, without_frame, without_implied_dates
from factsieve.signals.publishers import Publisher
from factsieve.signals.shares import with_figures_instead
from factsieve.signals.wording import says
from factsieve.verifier import Toolkit
from factsieve.web import Page

_COPIED = Judgement("supported", 1.0, "rules", 1.0)
_PARAPHRASE_MARK, _WORDS_OF_A_TRANSLATION = 0.4, 0.85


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
        self._standings: dict[Statement, Standing] = {}
        self._judged: dict[Statement, Judgement] = {}
        for statement in filter(None, (*claims.statements, claims.headline)):
            cut_short = statement is claims.statements[-1] and statement.is_cut_short
            if passage := article.copied_by(statement.text, cut_short):
                self._standings[statement] = Standing(statement, _COPIED, passage)
        rest = [statement for statement in claims.statements if statement is not claims.lead]
        # Only a summary that was cut from the page brings scraps of the page's furniture with it.
        crawled = claims.lead in self._standings
        self._scraps = [
            s for s in rest if crawled and s not in self._standings and is_filler(s.text)
        ]
        self._stated = [claims.lead, *(s for s in rest if s not in self._scraps)]
        self.open = {
            statement: with_figures_instead(
                without_frame(statement.text, publisher.names), article.text
            )
            for statement in (*self._stated, claims.headline)
            if statement and statement not in self._standings
        }
        self._tells_denial = says(claims.text, "denied")
        self._source = article.source if self.open else None

    async def judge(self, toolkit: Toolkit) -> None:
        """Asks the rules about all that is open, and the model about what they leave."""
        await self._ask(toolkit, self.open, rules_only=True)
        left = await toolkit.lanes.for_text(len(self._article.text)).run(self._left)
        for statement, text in left.items():
            await self._ask(toolkit, {statement: text}, threshold=self._threshold(statement))

    def account(self) -> Account:
        standings = self._standings | {s: self._standing(s) for s in self._judged}
        headline = self._headline and standings[self._headline]
        stated = tuple(standings[statement] for statement in self._stated)
        return Account(self._article, self._publisher, stated, headline, tuple(self._scraps))

    async def _ask(self, toolkit: Toolkit, texts: dict[Statement, str], **options: Any) -> None:
        if texts and self._source:
            found = await toolkit.grounder.judge(
                list(texts.values()), [self._source], strict=True, **options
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

    def _threshold(self, statement: Statement) -> float:
        """The model doubts many a faithful paraphrase, so the page's having its words counts too.

        In one language all of them are needed, since a single changed word can reverse the news.
        """
        translated = statement.language != self._article.language
        needed = _WORDS_OF_A_TRANSLATION if translated else 1
        return _PARAPHRASE_MARK if self._judged[statement].relatedness >= needed else PASS_MARK

    def _standing(self, statement: Statement) -> Standing:
        article, judgement = self._article, self._judged[statement]
        title = article.sentences[0] if article.page.title else ""
        passages = sorted(
            dict.fromkeys(article.quoted_in(judgement)),
            key=lambda text: (-overlap(statement.text, text), text == title),
        )
        standing = Standing(statement, judgement, passages[0] if passages else "")
        if passage_denies(statement.text, standing.passage, article) and not self._tells_denial:
            return replace(standing, denied=judgement.relatedness >= SAME_MATTER)
        if any(fault.kind in ("figure", "name", "actor", "direction") for fault in standing.faults):
            return standing
        supported = judgement.label == "supported"
        excesses = find_excesses(statement.text, passages, article, supported, self._flagged)
        return replace(standing, excesses=tuple(excesses))
