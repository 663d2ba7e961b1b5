"""Is the date right, and is nothing old told as recent?"""

from datetime import date

from factsieve.grounding import overlap
from factsieve.signals.account import COPIED, Account, Standing
from factsieve.signals.claims import Statement
from factsieve.signals.corrections import note
from factsieve.signals.inquiry import Inquiry
from factsieve.signals.rulings import TIME, Note, Ruling, field_span, ruling
from factsieve.signals.specifics import figures
from factsieve.signals.wording import phrases, says
from factsieve.text.dates import Date, find_dates, parse_date
from factsieve_schemas import Unchecked

_FRESHNESS = ((1, 100), (2, 85), (3, 70), (7, 50), (30, 30))
_STALE = 10


def check_time(inquiry: Inquiry, account: Account, swapped: bool) -> Ruling | Unchecked:
    """A source that was swapped in has a date of its own, which may differ a little."""
    signal, page = inquiry.signal, account.page
    oldest = inquiry.toolkit.settings.signals.outdated_after_days
    claimed, detected = parse_date(signal.published_at or ""), _day(signal.detected_at)
    actual = page.published or page.modified
    now = detected or (claimed and claimed.date) or actual
    notes = [n for standing in account.standings for n in _wrong_period(standing, account, now)]
    if actual and claimed and _is_wrong(claimed, account, slack=oldest if swapped else 1):
        message = f"The cited page was published on {actual}, not on {signal.published_at}."
        span, right = field_span(signal, "published_at"), actual.isoformat()
        notes.append(Note(message, span, right, right, (account.quote(page.byline or right),)))
    if actual and now and (now - actual).days > oldest:
        statements = (inquiry.claims.headline, *inquiry.claims.statements)
        notes += [n for s in statements if s for n in _told_as_recent(s, account, actual)]
    learnt = {"freshness": freshness((detected - actual).days)} if actual and detected else {}
    if notes:
        return Ruling("CONFIRMED_TEMPORAL_ERROR", notes, changes=learnt, learnt=learnt)
    if actual is None or (claimed and not page.published and not _near(claimed, actual, 1)):
        if TIME in inquiry.flags:
            return ruling("INCONCLUSIVE", "The cited page does not say when it was published.")
        return Unchecked(what="date", reason="the page gives no date of publication")
    evidence = account.quote(page.byline or actual.isoformat())
    if detected and (age := (detected - actual).days) > oldest:
        found = ruling("OUTDATED_SIGNAL", f"The cited page was {age} days old.", evidence)
        found.changes = found.learnt = learnt
        return found
    if claimed is None and TIME not in inquiry.flags:
        return Unchecked(what="date", reason="the signal gives no date of publication")
    return Ruling("DATE_VERIFIED", evidence=[evidence], learnt=learnt)


async def newer_account(inquiry: Inquiry, account: Account) -> dict[str, str] | None:
    """The latest page on the same matter that search shows, if it is later than the cited one."""
    dated = [
        (other.page.published, other.page.url)
        for other in (await inquiry.survey()).accounts
        if other.same_matter and other.page.published
    ]
    published, url = max(dated, default=(date.min, ""))
    later = (published - (account.page.published or date.max)).days > 1
    return {"url": url, "published_at": published.isoformat()} if later else None


def freshness(days: int) -> int:
    return next((points for most, points in _FRESHNESS if days <= most), _STALE)


def _day(value: str | None) -> date | None:
    parsed = parse_date(value or "")
    return parsed.date if parsed else None


def _near(claimed: Date, actual: date, slack: int) -> bool:
    """A day either way allows for time zones. "2026-early" is judged by the parts that it gives."""
    if claimed.readings:
        return any(abs((day - actual).days) <= slack for day in claimed.readings)
    return claimed.agrees_with(Date(0, 0, actual.year, actual.month, actual.day))


def _is_wrong(claimed: Date, account: Account, slack: int) -> bool:
    """A page that only says when it was changed was published then at the latest."""
    page = account.page
    if page.published:
        return not _near(claimed, page.published, slack)
    return bool(page.modified and claimed.date and (claimed.date - page.modified).days > slack)


def _told_as_recent(statement: Statement, account: Account, actual: date) -> list[Note]:
    notes = []
    for word in phrases("recent").finditer(statement.text):
        message = f'"{word[0]}" tells as recent what the cited page reported on {actual}.'
        span, right = statement.part(*word.span()), actual.isoformat()
        notes.append(
            Note(message, span, None, right, (account.quote(account.page.byline or right),))
        )
    return notes


def _wrong_period(standing: Standing, account: Account, now: date | None) -> list[Note]:
    """A date that differs from the page's, or an old event or statistic that has lost its year."""
    text = standing.statement.text
    if wrong := next((f for f in standing.faults if f.kind == "date" and f.conflict), None):
        message = f'The cited page dates this "{wrong.found}", not "{wrong.claimed}".'
    elif now and (year := _old_year(standing, account, now)) and str(year) not in text:
        message = f"The cited page dates this to {year}, which the signal does not say."
    else:
        return []
    return [note(message, standing, account)]


def _old_year(standing: Standing, account: Account, now: date) -> int | None:
    """The past year in which the page places a statement, if leaving it out misleads."""
    text, passage = standing.statement.text, standing.passage
    as_new = says(text, "recent", "current") and not says(passage, "recent", "current")
    is_statistic = bool(figures(text))
    if standing.judgement is COPIED or not (as_new or is_statistic):
        return None
    latest = now.year - (1 if as_new and now.month > 2 else 2)
    nearby = [passage] if as_new or says(passage, "statistic") else []
    if is_statistic and not find_dates(passage):
        nearby += [s for s in account.article.sentences[:12] if _dates_the_figures(s, text)]
    for sentence in nearby:
        years = _periods(sentence)
        if years and max(years) <= latest and not says(sentence, "last_year", "this_year"):
            return max(years)
    return None


def _dates_the_figures(sentence: str, statement: str) -> bool:
    """A sentence such as "The data are from 2019", with no figures or subject of its own."""
    return says(sentence, "statistic") and (
        not figures(sentence) or overlap(sentence, statement) > 0.5
    )


def _periods(sentence: str) -> list[int]:
    since = phrases("since")
    return [
        found.year
        for found in find_dates(sentence)
        if found.year
        and not since.search(sentence[max(found.start - 40, 0) : found.start])
        and not since.match(sentence[found.end : found.end + 20])
    ]
