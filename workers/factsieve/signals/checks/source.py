"""Is the cited page there, and does it say what the signal says?"""

from dataclasses import replace

from factsieve.grounding import Source
from factsieve.signals.account import Account, Standing
from factsieve.signals.claims import is_garbled
from factsieve.signals.corrections import note, right_figure
from factsieve.signals.inquiry import Inquiry
from factsieve.signals.rulings import Note, Ruling, field_span, ruling
from factsieve.signals.specifics import figures, names
from factsieve.web import Page
from factsieve_schemas import Evidence

# By words is the share of the signal's words that a page has, and by meaning a cosine.
_RELATED_BY_WORDS, _SAME_NEWS_BY_WORDS = 0.35, 0.65
_RELATED_BY_MEANING, _SAME_NEWS_BY_MEANING = 0.45, 0.75
# A short page without a date may be a notice in words that we do not know.
_LONGEST_UNKNOWN_NOTICE = 600


async def check_page(inquiry: Inquiry, account: Account) -> Ruling:
    """The ruling on a page that could be read."""
    if account.backs:
        return Ruling("VERIFIED", evidence=[account.evidence()])
    span, evidence = field_span(inquiry.signal, "url"), account.evidence()
    reasons = [reason for standing in account.standings for reason in standing.judgement.reasons]
    if is_garbled(account.article.text[:5000]) or any(
        reason.kind == "language" for reason in reasons
    ):
        message = "The page and the signal are not both in readable Korean or English."
        return ruling("INCONCLUSIVE", message, evidence, span=span)
    if account.page.partial and not account.conflicts:
        message = "Only part of the cited page could be read, and that part does not say this."
        return ruling("PARTIAL_VERIFICATION", message, evidence, span=span)
    if await _is_unrelated(inquiry, account):
        title = account.quote(account.page.title or evidence.quote)
        found = ruling(
            "MISATTRIBUTION", "The cited page is about something else.", title, span=span
        )
        found.instead = "hold" if await _may_be_honest(inquiry, account) else "remove"
        return found
    return Ruling("MISATTRIBUTION", _misattributions(account))


async def check_unread(inquiry: Inquiry, page: Page) -> Ruling:
    """The ruling on a page that may be there. What the agent saw can still expose its summary."""
    verdict = "PARTIAL_VERIFICATION" if page.state == "paywalled" else "INCONCLUSIVE"
    found = ruling(
        verdict,
        f"The cited page could not be read: {page.reason}.",
        Evidence(source=page.url, quote=page.reason),
        span=field_span(inquiry.signal, "url"),
    )
    if seen := inquiry.signal.original_content:
        statements = inquiry.claims.statements
        judgements = await inquiry.toolkit.grounder.judge(
            [statement.text for statement in statements],
            [Source("original_content", seen)],
            strict=True,
            rules_only=True,
        )
        found.notes += [
            Note(
                f"The signal is also at odds with its own original_content: {each.explanation}.",
                statement.span,
                evidence=(Evidence(source="original_content", quote=each.passage or ""),),
            )
            for statement, each in zip(statements, judgements, strict=True)
            if each.label == "contradicted"
        ]
    return found


async def check_dead(inquiry: Inquiry, page: Page) -> tuple[Ruling, Account | None]:
    """The ruling on a dead link, and the page that takes its place, if any."""
    survey, span = await inquiry.survey(), field_span(inquiry.signal, "url")
    dead = f"The link is dead ({page.reason})" if page.url else "The signal cites no page"
    if other := next((a for a in survey.accounts if a.confirms and a.backs), None):
        return _swap(inquiry, other, dead), other
    gone = Evidence(source=page.url, quote=page.reason)
    if near := await _same_news(inquiry):
        message = f"{dead}, and other pages confirm only part of the signal."
        return ruling("PARTIAL_VERIFICATION", message, gone, near.evidence(), span=span), None
    if survey.outage or survey.unread:
        cause = survey.outage or f"{survey.unread[0].url} may have the news but cannot be read"
        return ruling("INCONCLUSIVE", f"{dead}, and {cause}.", gone, span=span), None
    others = [account.evidence() for account in survey.accounts if account.same_matter]
    message = f"{dead}, and a search finds no page that confirms the signal."
    return ruling("CONFIRMED_HALLUCINATION", message, gone, *others, span=span), None


def _swap(inquiry: Inquiry, other: Account, dead: str) -> Ruling:
    page, signal = other.page, inquiry.signal
    name = next(iter(other.publisher.names), other.publisher.domain)
    changes: dict[str, object] = {"url": page.url, "source": name}
    if signal.author:
        changes["author"] = ", ".join(page.authors) or None
    if signal.original_content:
        changes["original_content"] = None
    if page.published:
        changes["published_at"] = page.published.isoformat()
    message = f"{dead}, but {name} confirms the signal."
    found = Note(message, field_span(signal, "url"), None, page.url, (other.evidence(),))
    return Ruling("ALTERNATIVE_VERIFIED", [found], changes=changes, learnt={"new_url": page.url})


async def _same_news(inquiry: Inquiry) -> Account | None:
    """A page that search found and that may well tell the signal's news, in whatever words."""
    for account in (await inquiry.survey()).accounts:
        if account.has_denial:
            continue
        if account.confirms or account.relatedness >= _SAME_NEWS_BY_WORDS:
            return account
        if await inquiry.likeness(account) >= _SAME_NEWS_BY_MEANING:
            return account
    return None


async def _is_unrelated(inquiry: Inquiry, account: Account) -> bool:
    """Words, names and meaning must all tell the page apart from the signal."""
    text = inquiry.claims.text
    return not (
        account.relatedness >= _RELATED_BY_WORDS
        or any(standing.backed for standing in account.standings)
        or any(map(account.article.has, names(text)))
        or await inquiry.likeness(account) >= _RELATED_BY_MEANING
    )


async def _may_be_honest(inquiry: Inquiry, account: Account) -> bool:
    """Whether something other than an invented citation can explain an unrelated page."""
    page = account.page
    if page.published is None and len(page.text) < _LONGEST_UNKNOWN_NOTICE:
        return True
    shown = await inquiry.compute(figures, account.article.text)
    if any(
        one.unit and one.equals(other) for one in figures(inquiry.claims.text) for other in shown
    ):
        return True
    return await _same_news(inquiry) is not None


def _misattributions(account: Account) -> list[Note]:
    wrong = [standing for standing in account.standings if not standing.backed]
    wrong += [account.headline] if account.headline and account.headline_is_wrong else []
    return [_misattribution(standing, account) for standing in wrong]


def _misattribution(standing: Standing, account: Account) -> Note:
    why = "the page denies it" if standing.denied else standing.judgement.explanation
    if standing.excesses:
        why = "the page claims far less"
    message = f"The cited page does not back this: {why}."
    faults = standing.faults
    found = note(message, standing, account)
    if len(faults) == 1 and (exact := right_figure(standing, faults[0])):
        return replace(found, span=exact[0], replacement=exact[1], expected=exact[2])
    return found
