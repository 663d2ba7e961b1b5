"""Sets a signal against one page: by copy where it can, and else through the grounder."""

from dataclasses import replace

from factsieve.grounding import Judgement, Quote, Reason, Source, overlap
from factsieve.signals.account import SAME_MATTER, Account, Standing
from factsieve.signals.article import Article
from factsieve.signals.bases import changed_base
from factsieve.signals.claims import Claims, Statement
from factsieve.signals.denial import passage_denies
from factsieve.signals.excess import find_excesses
from factsieve.signals.framing import (
    is_filler,
    with_years_spelt,
    without_frame,
    without_implied_dates,
)
from factsieve.signals.meaning import Meaning
from factsieve.signals.publishers import Publisher
from factsieve.signals.shares import with_figures_instead
from factsieve.signals.wording import says
from factsieve.verifier import Toolkit
from factsieve.web import Page

_COPIED = Judgement("supported", 1.0, "rules", 1.0)
_LONG_PAGE = 10  # in sentences
# The grounder's score that backs a statement, and the share of its words that the page must have.
_PARAPHRASE_SCORE, _PARAPHRASE_WORDS = 0.65, 0.3
_TRANSLATION_SCORE = 0.8
_LITERAL_SCORE, _LITERAL_WORDS = 0.45, 0.75


async def examine(
    page: Page,
    publisher: Publisher,
    claims: Claims,
    toolkit: Toolkit,
    meaning: Meaning,
    flagged: bool,
) -> Account:
    """What a page makes of a signal. `flagged` asks for a closer look at overstatement."""
    lane = toolkit.lanes.for_text(len(page.text))
    examination = await lane.run(_Examination, page, publisher, claims, toolkit, flagged)
    if examination.open:
        await examination.judge_summary(meaning)
        await examination.judge_headline()
    return examination.account()


class _Examination:
    """`open` holds the text to be judged of each statement that does not simply copy the page."""

    def __init__(
        self, page: Page, publisher: Publisher, claims: Claims, toolkit: Toolkit, flagged: bool
    ) -> None:
        self._article = article = Article(page)
        self._publisher, self._claims, self._flagged = publisher, claims, flagged
        self._grounder, self._lane = toolkit.grounder, toolkit.lanes.for_text(len(page.text))
        self._standings: dict[Statement, Standing] = {}
        for statement in filter(None, (*claims.statements, claims.headline)):
            cut_short = statement is claims.statements[-1] and statement.is_cut_short
            if passage := article.copied_by(statement.text, cut_short):
                self._standings[statement] = Standing(statement, _COPIED, passage)
        rest = [statement for statement in claims.statements if statement is not claims.lead]
        # Only a summary that was cut from the page brings scraps of the page's furniture with it.
        uncopied = [s for s in rest if s not in self._standings]
        self._scraps = [s for s in uncopied if claims.lead in self._standings and is_filler(s.text)]
        self._stated = [claims.lead, *(s for s in rest if s not in self._scraps)]
        self.open = {
            s: self._in_the_pages_terms(s.text)
            for s in (*self._stated, claims.headline)
            if s and s not in self._standings
        }

    @property
    def _translated(self) -> bool:
        return self._claims.lead.language != self._article.language

    def account(self) -> Account:
        headline = self._standings[self._claims.headline] if self._claims.headline else None
        stated = tuple(self._standings[statement] for statement in self._stated)
        return Account(self._article, self._publisher, stated, headline, tuple(self._scraps))

    async def judge_summary(self, meaning: Meaning) -> None:
        statements = [statement for statement in self._stated if statement in self.open]
        await self._judge_by_page(statements)
        for statement in filter(self._deserves_second_look, statements):
            await self._look_again(statement, meaning)

    async def judge_headline(self) -> None:
        """Most headlines sum up what is backed by now, and need neither page nor model."""
        if (headline := self._claims.headline) is None or headline not in self.open:
            return
        backed = [self._standings[s] for s in self._stated if self._standings[s].backed]
        if backed:
            text = "\n".join(standing.statement.text for standing in backed)
            rules_only = await self._lane.run(overlap, headline.text, text) == 1
            await self._judge({headline: self.open[headline]}, Source("summary", text), rules_only)
            found = self._standings[headline]
            if not (found.faults or found.conflicts):
                passages = [standing.passage for standing in backed]
                self._standings[headline] = await self._lane.run(
                    self._with_excesses, found, passages
                )
                return
        await self._judge_by_page([headline])

    async def _judge_by_page(self, statements: list[Statement]) -> None:
        """A date that the page does not state may yet follow from the day of the page."""
        if not statements:
            return
        source = await self._lane.run(self._article.source)
        await self._judge({statement: self.open[statement] for statement in statements}, source)
        if undated := [s for s in statements if _lacks_only_dates(self._standings[s])]:
            await self._judge(await self._lane.run(self._without_dates, undated), source)

    def _in_the_pages_terms(self, statement: str) -> str:
        bare = without_frame(statement, self._publisher.names)
        return with_figures_instead(with_years_spelt(bare, self._article), self._article.text)

    def _deserves_second_look(self, statement: Statement) -> bool:
        """Across languages, shared words lead to the wrong sentences of a long page, and the rules
        miss small numbers that a translation words otherwise: 한 번 for "a single"."""
        standing, article = self._standings[statement], self._article
        if not self._translated or standing.backed or standing.denied:
            return False
        kinds = {reason.kind for reason in standing.judgement.reasons}
        return len(article.sentences) >= _LONG_PAGE or (kinds == {"figure"} and not standing.faults)

    async def _look_again(self, statement: Statement, meaning: Meaning) -> None:
        """Reads the sentences that are nearest in meaning, if the rules find no fault in them."""
        first, text, page = (
            self._standings[statement],
            self.open[statement],
            self._article.sentences,
        )
        nearest = await meaning.nearest(text, page)
        await self._judge({statement: text}, self._article.source(nearest), rules_only=True)
        second, self._standings[statement] = self._standings[statement], first
        if not second.faults and (premise := await meaning.premise(text, nearest, page)):
            quotes = tuple(Quote(self._article.page.url, sentence) for sentence in premise)
            found = replace(first.judgement, label="supported", quotes=quotes, reasons=())
            self._standings[statement] = await self._lane.run(self._standing, statement, found)

    async def _judge(
        self, texts: dict[Statement, str], source: Source, rules_only: bool = False
    ) -> None:
        found = await self._grounder.judge(
            list(texts.values()),
            [source],
            strict=True,
            rules_only=rules_only,
            threshold=_TRANSLATION_SCORE if self._translated else _PARAPHRASE_SCORE,
        )
        standings = await self._lane.run(lambda: list(map(self._standing, texts, found)))
        self._standings.update(zip(texts, standings, strict=True))

    def _without_dates(self, statements: list[Statement]) -> dict[Statement, str]:
        return {s: without_implied_dates(self.open[s], self._article) for s in statements}

    def _standing(self, statement: Statement, judgement: Judgement) -> Standing:
        article = self._article
        judgement = _with_words_counted(judgement, self._translated)
        title = article.sentences[0] if article.page.title else ""
        passages = sorted(
            dict.fromkeys(article.quoted_in(judgement)),
            key=lambda text: (-overlap(statement.text, text), text == title),
        )
        if not judgement.reasons and (base := changed_base(statement.text, passages)):
            judgement = replace(judgement, label="contradicted", reasons=(base,))
        standing = Standing(statement, judgement, passages[0] if passages else "")
        denied = passage_denies(statement.text, standing.passage, article)
        if denied and not says(self._claims.text, "denied"):
            return replace(standing, denied=judgement.relatedness >= SAME_MATTER)
        return self._with_excesses(standing, passages)

    def _with_excesses(self, standing: Standing, passages: list[str]) -> Standing:
        if any(fault.kind in ("figure", "name", "actor", "direction") for fault in standing.faults):
            return standing
        supported = standing.judgement.label == "supported"
        text = standing.statement.text
        excesses = find_excesses(text, passages, self._article, supported, self._flagged)
        return replace(standing, passage=next(iter(passages), ""), excesses=tuple(excesses))


def _with_words_counted(judgement: Judgement, translated: bool) -> Judgement:
    """The model accepts some loose paraphrases and doubts some literal translations."""
    words, unsaid = judgement.relatedness, (Reason("meaning"),)
    if not translated and judgement.label == "supported" and words < _PARAPHRASE_WORDS:
        return replace(judgement, label="unsupported", reasons=unsaid)
    is_literal = judgement.score >= _LITERAL_SCORE and words >= _LITERAL_WORDS
    if translated and judgement.reasons == unsaid and is_literal:
        return replace(judgement, label="supported", reasons=())
    return judgement


def _lacks_only_dates(standing: Standing) -> bool:
    reasons = standing.judgement.reasons
    return bool(reasons) and all(r.kind == "date" and not r.conflict for r in reasons)
