"""Is the cited page there, and does it say what the signal says?"""

from dataclasses import replace

from factsieve.grounding import Source
from factsieve.signals.checks.overstatement import Excesses
from factsieve.signals.deciding.figures import corrections
from factsieve.signals.deciding.rulings import Note, Ruling, field_span, note, ruling
from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.signals.evidence.relatedness import is_surely_unrelated, is_unrelated, same_news
from factsieve.web import Page
from factsieve_schemas import Evidence


async def check_page(inquiry: Inquiry, account: Account, beyond: Excesses) -> Ruling:
    """The ruling on a page that could be read. It has what a signal is merely too sure of."""
    if not account.unbacked:
        return Ruling("VERIFIED", evidence=[account.evidence()])
    span, evidence = field_span(inquiry.signal, "url"), account.evidence()
    if any(r.kind == "language" for each in account.unbacked for r in each.judgement.reasons):
        message = "The page and the signal are not both in readable Korean or English."
        return ruling("INCONCLUSIVE", message, evidence, span=span)
    if account.article.partial and not account.conflicts:
        message = "Only part of the cited page could be read, and that part does not say this."
        return ruling("PARTIAL_VERIFICATION", message, evidence, span=span)
    if await is_unrelated(inquiry, account):
        title = account.quote(account.page.title or evidence.quote)
        message = "The cited page is about something else."
        found = ruling("MISATTRIBUTION", message, title, span=span)
        found.instead = "remove" if await is_surely_unrelated(inquiry, account) else "hold"
        return found
    return await inquiry.compute(_unbacked, inquiry, account, beyond)


def _unbacked(inquiry: Inquiry, account: Account, beyond: Excesses) -> Ruling:
    wrong = [each for each in account.unbacked if not (each in beyond and beyond[each].minor)]
    if not wrong:
        return Ruling("VERIFIED", evidence=[account.evidence()])
    fixes, notes = corrections(wrong, inquiry.claims.headline), []
    for standing in wrong:
        sure = standing.refuted or standing in fixes or standing in beyond
        opening = "The cited page does not back this" if sure else "This could not be confirmed"
        found = note(f"{opening}: {standing.judgement.explanation}.", standing, account)
        if fix := fixes.get(standing):
            found = replace(
                found, span=fix.span, replacement=fix.replacement, expected=fix.expected
            )
        notes.append(found)
    is_refuted = bool(beyond) or any(standing.refuted for standing in account.standings)
    return Ruling("MISATTRIBUTION" if is_refuted else "PARTIAL_VERIFICATION", notes)


async def check_unread(inquiry: Inquiry, page: Page) -> Ruling:
    """The ruling on a page that may be there. What the agent saw can still expose its summary."""
    verdict = "PARTIAL_VERIFICATION" if page.state == "paywalled" else "INCONCLUSIVE"
    found = ruling(
        verdict,
        f"The cited page could not be read: {page.reason}.",
        Evidence(source=page.url, quote=page.reason),
        span=field_span(inquiry.signal, "url"),
    )
    found.retryable = page.state == "unavailable"
    if seen := inquiry.signal.original_content:
        statements = inquiry.claims.statements
        most = inquiry.toolkit.settings.grounding.max_evidence_characters
        judgements = await inquiry.toolkit.grounder.judge(
            [statement.text for statement in statements],
            [Source("original_content", seen[:most])],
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
    if other := next((a for a in survey.accounts if a.confirms and not a.unbacked), None):
        return _swap(inquiry, other, dead), other
    gone = Evidence(source=page.url, quote=page.reason)
    if near := await same_news(inquiry):
        message = f"{dead}, and other pages confirm only part of the signal."
        found = ruling("PARTIAL_VERIFICATION", message, gone, near.evidence(), span=span)
    elif survey.outage or survey.unread:
        cause = survey.outage or f"{survey.unread[0].url} may have the news but cannot be read"
        found = ruling("INCONCLUSIVE", f"{dead}, and {cause}.", gone, span=span)
    else:
        others = [account.evidence() for account in survey.accounts if account.same_matter]
        message = f"{dead}, and a search finds no page that confirms the signal."
        found = ruling("CONFIRMED_HALLUCINATION", message, gone, *others, span=span)
    found.retryable = survey.may_improve
    return found, None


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
