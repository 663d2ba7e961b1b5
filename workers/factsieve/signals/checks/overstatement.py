"""Does the signal claim more, or weigh more, than its source?

The judge finds nearly every fault, and word lists tell whether "overstated" is the right name.
"""

from typing import NamedTuple

from factsieve.signals.deciding.rulings import OVERSTATEMENT, Note, Ruling, note
from factsieve.signals.evidence.account import Account, Standing
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.signals.reading.wording import said
from factsieve.text.quantities import find_quantities

_GREATEST_WEIGHT, _WEIGHT_OF_A_LEAD = 5, 3


class Excess(NamedTuple):
    """A `minor` one has the page's news, and is only surer of it."""

    message: str
    minor: bool


type Excesses = dict[Standing, Excess]


def excesses(inquiry: Inquiry, account: Account) -> Excesses:
    """The unbacked statements that overstate. Where the judge is unsure, it takes a flag."""
    flagged = OVERSTATEMENT in inquiry.flags
    surer = [standing for standing in account.standings if flagged and _is_surer(standing)]
    return {
        standing: excess
        for standing in (*account.unbacked, *surer)
        if (standing.refuted or flagged) and (excess := _excess(standing, account, flagged))
    }


def check_overstatement(inquiry: Inquiry, account: Account, found: Excesses) -> Ruling | None:
    """No ruling if the signal is simply wrong, or unconfirmed: the check of its source says so."""
    notes = [note(excess.message, standing, account) for standing, excess in found.items()]
    if found and all(excess.minor for excess in found.values()):
        return Ruling("MINOR_OVERINTERPRETATION", notes)
    if notes := notes or _too_weighty(inquiry, account):
        ruling = Ruling("CONFIRMED_OVERINTERPRETATION", notes)
        if before := inquiry.signal.significance:
            after = max(1, min(int(before) - 1, _WEIGHT_OF_A_LEAD))
            ruling.changes, ruling.learnt = {"significance": after}, {"significance": after}
        return ruling
    if account.unbacked:
        return None
    return Ruling("INTERPRETATION_VALID", evidence=[account.evidence()])


def _excess(standing: Standing, account: Account, flagged: bool) -> Excess | None:
    text, passage = standing.statement.text, standing.passage
    if any(reason.provable for reason in standing.judgement.reasons):
        return None
    limit = "" if said(text, "limited") else said(account.article.text, "limited")
    sweep = said(text if flagged else standing.doubted, "sweeping")
    if sweep and (limit or not said(passage, "sweeping")):
        but = f', which says "{limit}"' if limit else ""
        return Excess(f'"{sweep}" goes far beyond the cited page{but}.', minor=False)
    hedge = "" if said(text, "hedge") else said(passage, "hedge")
    if hedge and _has_its_figures(text, passage) and (flagged or said(standing.doubted, "certain")):
        return Excess(f'This is stated as a fact, where the cited page says "{hedge}".', minor=True)
    if flagged and (limit or standing.refuted):
        but = f', which says "{limit}"' if limit else ""
        return Excess(f"This goes beyond the cited page{but}.", minor=False)
    return None


def _is_surer(standing: Standing) -> bool:
    """Whether it has "will" where its passage has only "may", which the judge often lets pass."""
    text, passage = standing.statement.text, standing.passage
    is_hedged = said(passage, "possible") and not said(passage, "future")
    return bool(is_hedged and said(text, "future") and not said(text, "hedge"))


def _has_its_figures(text: str, passage: str) -> bool:
    given = find_quantities(passage)
    return all(any(map(claimed.agrees_with, given)) for claimed in find_quantities(text))


def _too_weighty(inquiry: Inquiry, account: Account) -> list[Note]:
    """Under a flag, the greatest significance needs more than a narrow or early finding."""
    weight, limit = inquiry.signal.significance or 0, said(account.lead.passage, "limited")
    if OVERSTATEMENT not in inquiry.flags or weight < _GREATEST_WEIGHT or not limit:
        return []
    message = f'A significance of {weight:g} is too much for a narrow or early finding ("{limit}").'
    return [Note(message, evidence=(account.evidence(),))]
