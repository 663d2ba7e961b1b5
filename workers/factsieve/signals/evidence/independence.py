"""Tells separate witnesses from copies of one story."""

from factsieve.signals.evidence.account import Account
from factsieve.signals.evidence.credits import is_named_in


def independent(accounts: list[Account]) -> list[Account]:
    """Leaves out each that has the publisher or the text of an earlier one, or only quotes it."""
    kept: list[Account] = []
    for account in accounts:
        if not any(_depends(account, earlier) for earlier in kept):
            kept.append(account)
    return kept


def quotes(account: Account, other: Account) -> bool:
    """Whether a page has the news from another's publisher, or from the other's agency."""
    names = filter(None, (*other.publisher.names, other.article.wire))
    passage, lead = account.lead.passage, account.lead.statement.text
    return any(is_named_in(name, passage) and not is_named_in(name, lead) for name in names)


def _depends(account: Account, on: Account) -> bool:
    return (
        account.publisher.domain == on.publisher.domain
        or account.article.is_copy_of(on.article)
        or quotes(account, on)
        or quotes(on, account)
    )
