"""Sets a signal against one page: by copy where it can, and else through the grounder."""

from dataclasses import replace

from factsieve.grounding import Quote, Source, overlap
from factsieve.signals.account import Account, Standing
from factsieve.signals.article import Article
from factsieve.signals.claims import Claims, Statement
from factsieve.signals.framing import (
    is_filler,
    with_years_spelt,
    without_frame,
    without_implied_dates,
)
from factsieve.signals.meaning import Meaning
from factsieve.signals.publishers import Publisher
from factsieve.signals.shares import with_figures_instead
from factsieve.signals.weighing import Scales
from factsieve.verifier import Toolkit
from factsieve.web import Page

_LONG_PAGE = 10  # in sentences


class Examination:
    """Building one takes the page apart, which blocks. `account` then asks the grounder."""

    def __init__(
        self, page: Page, publisher: Publisher, claims: Claims, toolkit: Toolkit, flagged: bool
    ) -> None:
        self._article, self._publisher = Article(page), publisher
        self._scales, self._headline = Scales(claims, self._article, flagged), claims.headline
        self._grounder, self._lane = toolkit.grounder, toolkit.lanes.for_text(len(page.text))
        every = [statement for statement in (*claims.statements, claims.headline) if statement]
        self._standings = {s: copy for s in every if (copy := self._scales.copy(s))}
        rest = [statement for statement in claims.statements if statement is not claims.lead]
        # Only a summary that was cut from the page brings scraps of the page's furniture with it.
        uncopied = [s for s in rest if s not in self._standings]
        self._scraps = [s for s in uncopied if claims.lead in self._standings and is_filler(s.text)]
        self._stated = [claims.lead, *(s for s in rest if s not in self._scraps)]
        self._open = {
            s: self._in_the_pages_terms(s.text) for s in every if s not in self._standings
        }

    async def account(self, meaning: Meaning) -> Account:
        """What the page makes of the signal."""
        summary = [statement for statement in self._stated if statement in self._open]
        self._standings |= await self._by_page(summary)
        for statement in filter(self._deserves_second_look, summary):
            if standing := await self._by_meaning(statement, meaning):
                self._standings[statement] = standing
        if (headline := self._headline) and headline in self._open:
            self._standings |= await self._by_summary(headline) or await self._by_page([headline])
        return Account(
            self._article,
            self._publisher,
            tuple(self._standings[statement] for statement in self._stated),
            self._standings[headline] if headline else None,
            tuple(self._scraps),
        )

    def _in_the_pages_terms(self, statement: str) -> str:
        bare = without_frame(statement, self._publisher.names)
        return with_figures_instead(with_years_spelt(bare, self._article), self._article.text)

    async def _by_page(self, statements: list[Statement]) -> dict[Statement, Standing]:
        """A date that the page does not state may yet follow from the day of the page."""
        if not statements:
            return {}
        source = await self._lane.run(self._article.source)
        found = await self._judge({s: self._open[s] for s in statements}, source)
        if undated := [s for s in statements if _lacks_only_dates(found[s])]:
            texts = await self._lane.run(
                lambda: {s: without_implied_dates(self._open[s], self._article) for s in undated}
            )
            found |= await self._judge(texts, source)
        return found

    async def _by_summary(self, headline: Statement) -> dict[Statement, Standing]:
        """Most headlines sum up what is backed by now, and need neither page nor model."""
        backed = [self._standings[s] for s in self._stated if self._standings[s].backed]
        if not backed:
            return {}
        summary = Source("summary", "\n".join(standing.statement.text for standing in backed))
        rules_only = await self._lane.run(overlap, headline.text, summary.text) == 1
        found = (await self._judge({headline: self._open[headline]}, summary, rules_only))[headline]
        if found.faults or found.conflicts:
            return {}
        passages = [standing.passage for standing in backed]
        return {headline: await self._lane.run(self._scales.with_excesses, found, passages)}

    def _deserves_second_look(self, statement: Statement) -> bool:
        """Whether a translation may have failed for its words alone.

        They point to the wrong sentences of a long page, and miss 한 번 for "a single".
        """
        standing = self._standings[statement]
        if standing.backed or standing.denied or not self._scales.translated:
            return False
        kinds = {reason.kind for reason in standing.judgement.reasons}
        is_long = len(self._article.sentences) >= _LONG_PAGE
        return is_long or (kinds == {"figure"} and not standing.faults)

    async def _by_meaning(self, statement: Statement, meaning: Meaning) -> Standing | None:
        """Reads the sentences that are nearest in meaning, if the rules find no fault in them."""
        text, sentences = self._open[statement], self._article.sentences
        nearest = await meaning.nearest(text, sentences)
        by_rules = await self._judge({statement: text}, self._article.source(nearest), True)
        if by_rules[statement].faults:
            return None
        if not (premise := await meaning.premise(text, nearest, sentences)):
            return None
        quotes = tuple(Quote(self._article.page.url, sentence) for sentence in premise)
        first = self._standings[statement].judgement
        judgement = replace(first, label="supported", quotes=quotes, reasons=())
        return await self._lane.run(self._scales.weigh, statement, judgement)

    async def _judge(
        self, texts: dict[Statement, str], source: Source, rules_only: bool = False
    ) -> dict[Statement, Standing]:
        claims, threshold = list(texts.values()), self._scales.threshold
        found = await self._grounder.judge(
            claims, [source], strict=True, rules_only=rules_only, threshold=threshold
        )
        standings = await self._lane.run(
            lambda: list(map(self._scales.weigh, texts, found, strict=True))
        )
        return dict(zip(texts, standings, strict=True))


def _lacks_only_dates(standing: Standing) -> bool:
    reasons = standing.judgement.reasons
    return bool(reasons) and all(r.kind == "date" and not r.conflict for r in reasons)
