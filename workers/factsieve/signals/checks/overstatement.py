"""Does the signal claim more, or weigh more, than its source?"""

from factsieve.signals.account import Account, Standing
from factsieve.signals.corrections import note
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
    if account.headline and _sweeping_headline(account, flagged):
        notes.append(note("The title claims more than the page.", account.headline, account))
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
    return note(message, standing, account)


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
    standings = list(account.standings)
    if account.headline and not says(account.headline.statement.text, "possible", "cautious"):
        standings.append(account.headline)
    return [
        note(f'This is stated as a fact, where the cited page says "{e.found}".', each, account)
        for each in standings
        for e in each.excesses
        if each is not account.headline or e.kind == "certainty"
    ]
