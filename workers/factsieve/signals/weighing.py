"""Turns the grounder's judgement of a statement into its standing against a news page."""

from dataclasses import dataclass, replace

from factsieve.grounding import Judgement, Reason, overlap
from factsieve.signals.account import COPIED, SAME_MATTER, Standing
from factsieve.signals.article import Article
from factsieve.signals.bases import changed_base
from factsieve.signals.claims import Claims, Statement
from factsieve.signals.denial import passage_denies
from factsieve.signals.excess import find_excesses
from factsieve.signals.wording import WORDING, phrases, says
from factsieve.text.negation import find_negations

_UNSAID = (Reason("meaning"),)
# The grounder's score that backs a statement, and the share of its words that the page must have.
_PARAPHRASE_SCORE, _PARAPHRASE_WORDS = 0.65, 0.3
_TRANSLATION_SCORE = 0.8
_LITERAL_SCORE, _LITERAL_WORDS = 0.45, 0.75


@dataclass(frozen=True)
class Scales:
    """For one signal and one page. `flagged` asks for a closer look at overstatement."""

    claims: Claims
    article: Article
    flagged: bool

    @property
    def translated(self) -> bool:
        return self.claims.lead.language != self.article.language

    @property
    def threshold(self) -> float:
        return _TRANSLATION_SCORE if self.translated else _PARAPHRASE_SCORE

    def copy(self, statement: Statement) -> Standing | None:
        """The standing of a statement that is in the page word for word, if it is."""
        is_lead, text = statement is self.claims.lead, statement.text
        passage = self.article.copied_by(text)
        if passage is None and statement is self.claims.statements[-1] and statement.is_cut_short:
            passage = self.article.copied_by(text, cut_short=True)
            if passage and is_lead and _may_take_back(passage, text):
                return None
        if passage is None:
            return None
        # A fact check may state a claim baldly before it denies it.
        is_bald = is_lead and not says(passage, "attributed", "hearsay")
        denied = is_bald and self._denies(statement, passage)
        return Standing(statement, COPIED, passage, denied=denied)

    def weigh(self, statement: Statement, judgement: Judgement) -> Standing:
        judgement = self._with_words_counted(judgement)
        passages = sorted(
            dict.fromkeys(self.article.quoted_in(judgement)),
            key=lambda text: (-overlap(statement.text, text), text == self.article.page.title),
        )
        if judgement.label == "supported":
            against = changed_base(statement.text, passages)
        else:
            against = self._drastic_news(statement) if statement is self.claims.headline else None
        if against:
            judgement = replace(judgement, label="contradicted", reasons=(against,))
        standing = Standing(statement, judgement, passages[0] if passages else "")
        if self._denies(statement, standing.passage):
            return replace(standing, denied=judgement.relatedness >= SAME_MATTER)
        return self.with_excesses(standing, passages)

    def with_excesses(self, standing: Standing, passages: list[str]) -> Standing:
        """Adds where it goes beyond these passages, unless it is plainly wrong."""
        if any(fault.kind in ("figure", "name", "actor", "direction") for fault in standing.faults):
            return standing
        text, supported = standing.statement.text, standing.judgement.label == "supported"
        excesses = find_excesses(text, passages, self.article, supported, self.flagged)
        return replace(standing, passage=next(iter(passages), ""), excesses=tuple(excesses))

    def _with_words_counted(self, judgement: Judgement) -> Judgement:
        """The model accepts some loose paraphrases and doubts some literal translations."""
        words = judgement.relatedness
        if not self.translated and judgement.label == "supported" and words < _PARAPHRASE_WORDS:
            return replace(judgement, label="unsupported", reasons=_UNSAID)
        is_literal = judgement.score >= _LITERAL_SCORE and words >= _LITERAL_WORDS
        if self.translated and judgement.reasons == _UNSAID and is_literal:
            return replace(judgement, label="supported", reasons=())
        return judgement

    def _drastic_news(self, headline: Statement) -> Reason | None:
        """A headline may be loose, but may not add a bankruptcy or a death."""
        for kind in WORDING["drastic"]:
            words = phrases("drastic", kind)
            if (told := words.search(headline.text)) and not words.search(self.article.text):
                return Reason("meaning", told[0], conflict=True)
        return None

    def _denies(self, statement: Statement, passage: str) -> bool:
        denied = passage_denies(statement.text, passage, self.article)
        return denied and not says(self.claims.text, "denied")


def _may_take_back(whole: str, start: str) -> bool:
    """Whether the rest of a sentence that a crawler cut may undo what its start says."""
    limited = says(whole, "denied", "possible", "conditional", "not_in_people")
    return limited or bool(find_negations(whole)) or start[-1].isdigit()
