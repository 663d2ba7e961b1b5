"""Does the signal claim more, or weigh more, than its source?"""

from factsieve.signals.account import Account, Standing
from factsieve.signals.corrections import (
    note,
    page_headline,
    page_sentence,
    softened,
    with_ceiling,
)
from factsieve.signals.excess import Excess, limit_in
from factsieve.signals.inquiry import Inquiry
from factsieve.signals.rulings import OVERSTATEMENT, Note, Ruling
from factsieve.signals.specifics import figures
from factsieve.signals.wording import says

_GREATEST_WEIGHT, _WEIGHT_OF_A_LEAD = 5, 3


def check_overstatement(inquiry: Inquiry, account: Account) -> Ruling | None:
    """No ruling if the signal is unflagged and simply wrong: the check of its source says so."""
    flagged = OVERSTATEMENT in inquiry.flags
    beyond = [
        standing
        for standing in account.standings
        if not all(excess.minor for excess in standing.excesses)
        or (flagged and not standing.backed)
    ]
    notes = [_too_sweeping(standing, account) for standing in beyond]
    if account.lead in beyond or _sweeping_headline(account, flagged):
        notes += page_headline(account, "The title claims more than the page.")
    if notes or (flagged and (notes := _too_weighty(inquiry, account))):
        return _downgrade(inquiry, notes)
    if notes := _too_sure(account):
        return Ruling("MINOR_OVERINTERPRETATION", notes)
    return Ruling("INTERPRETATION_VALID", evidence=[account.evidence()]) if account.backs else None


def _downgrade(inquiry: Inquiry, notes: list[Note]) -> Ruling:
    found = Ruling("CONFIRMED_OVERINTERPRETATION", notes)
    if before := inquiry.signal.significance:
        after = max(1, min(int(before) - 1, _WEIGHT_OF_A_LEAD))
        found.changes, found.learnt = {"significance": after}, {"significance": after}
    return found


def _too_sweeping(standing: Standing, account: Account) -> Note:
    excess = next(iter(standing.excesses), None)
    excess = excess or Excess("scope", found=limit_in(account.article.text))
    claimed = f'"{excess.claimed}"' if excess.claimed else "This"
    found = f', which says "{excess.found}"' if excess.found else ""
    message = f"{claimed} goes far beyond the cited page{found}."
    return note(message, standing, account, page_sentence(standing, account))


def _sweeping_headline(account: Account, flagged: bool) -> bool:
    """Headlines are loose by trade, so it takes a flag, or a page that calls itself early."""
    excesses = account.headline.excesses if account.headline else ()
    return any(not e.minor and e.claimed and (flagged or e.found) for e in excesses)


def _too_weighty(inquiry: Inquiry, account: Account) -> list[Note]:
    """The greatest significance needs data or a named voice, and more than an early result."""
    text = account.article.text
    if (inquiry.signal.significance or 0) < _GREATEST_WEIGHT:
        return []
    if limit := limit_in(account.lead.passage):
        lack = f'whose finding is narrow or early ("{limit}")'
    elif not figures(text) and not says(text, "attributed") and says(text, "possible"):
        lack = "which has no data, precedent or expert"
    else:
        return []
    message = f"A significance of {_GREATEST_WEIGHT} is too much for the cited page, {lack}."
    return [Note(message, evidence=(account.evidence(),))]


def _too_sure(account: Account) -> list[Note]:
    notes = [found for standing in account.standings for found in _softening(standing, account)]
    headline = account.headline
    if headline is None or says(headline.statement.text, "possible", "cautious"):
        return notes
    lead_too_sure = any(excess.kind == "certainty" for excess in account.lead.excesses)
    sure = lead_too_sure or any(excess.kind == "certainty" for excess in headline.excesses)
    message = "The title is surer than the page."
    if sure and (fix := softened(headline.statement)):
        notes.append(note(message, account.lead, account, fix))
    elif lead_too_sure:
        return notes + page_headline(account, message)
    ceilings = (e for e in account.lead.excesses if e.kind == "ceiling")
    return notes + [
        note(message, headline, account, with_ceiling(headline.statement, excess.claimed))
        for excess in ceilings
        if excess.claimed in headline.statement.text
    ]


def _softening(standing: Standing, account: Account) -> list[Note]:
    notes = []
    for excess in standing.excesses:
        message = f'This is stated as a fact, where the cited page says "{excess.found}".'
        if excess.kind == "ceiling":
            fix = with_ceiling(standing.statement, excess.claimed)
            notes.append(note(message, standing, account, fix))
        else:
            softer = softened(standing.statement) or page_sentence(standing, account)
            notes.append(note(message, standing, account, softer))
    return notes
