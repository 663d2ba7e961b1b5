"""Whether a page is on a signal's matter at all. Its removal hangs on this, so doubt says yes."""

from factsieve.grounding import overlap
from factsieve.signals.evidence.account import Account, Standing
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.signals.reading.specifics import figures, names

# By words is the share of the signal's words that a page has, and by meaning a cosine.
_RELATED = 0.35, 0.35
_SAME_TREND = 0.5, 0.55
_SAME_NEWS = 0.65, 0.75
_TRIED = 4  # sentences, and the headline
# A short page without a date may be a notice in words that we do not know.
_LONGEST_UNKNOWN_NOTICE = 600


async def is_unrelated(inquiry: Inquiry, account: Account) -> bool:
    """The judge, names, words and meaning must all tell the page apart from the signal."""
    if len(account.unbacked) < len(account.standings):
        return False
    named = await inquiry.compute(names, inquiry.claims.text)
    if any(map(account.article.has, named)):
        return False
    for standing in dict.fromkeys((*account.standings[:_TRIED], account.standings[-1])):
        if await _is_like(inquiry, account, _RELATED, standing):
            return False
    return True


async def is_surely_unrelated(inquiry: Inquiry, account: Account) -> bool:
    """Whether nothing but an invented citation explains an unrelated page."""
    return (
        account.lead.refuted
        and not await inquiry.compute(_may_be_misread, inquiry, account)
        and await same_news(inquiry) is None
    )


async def same_news(inquiry: Inquiry) -> Account | None:
    """A page that search found and that may well tell the signal's news, in whatever words."""
    for account in (await inquiry.survey()).accounts:
        bar = _SAME_NEWS if account.lead.refuted else _SAME_TREND
        if not account.has_denial and await _is_like(inquiry, account, bar):
            return account
    return None


async def sees_the_trend(inquiry: Inquiry, account: Account) -> bool:
    return not (account.conflicts or account.has_denial) and await _is_like(
        inquiry, account, _SAME_TREND
    )


async def _is_like(
    inquiry: Inquiry, account: Account, bar: tuple[float, float], standing: Standing | None = None
) -> bool:
    """Whether the page is as close as this to a statement, or to the lead."""
    standing, (by_words, by_meaning) = standing or account.lead, bar
    if standing.backed or standing.judgement.relatedness >= by_words:
        return True
    text, source = standing.statement.text, account.article.source
    return await inquiry.toolkit.grounder.likeness(text, source) >= by_meaning


def _may_be_misread(inquiry: Inquiry, account: Account) -> bool:
    """The text may be a notice, or what stood beside the article, or have the signal's figure."""
    page = account.page
    if page.published is None and len(page.text) < _LONGEST_UNKNOWN_NOTICE:
        return True
    if not overlap(f"{page.title} {page.description}", page.text):
        return True
    shown = figures(account.article.text)
    claimed = (figure for figure in figures(inquiry.claims.text) if figure.unit)
    return any(one.comparable(other) and one.equals(other) for one in claimed for other in shown)
