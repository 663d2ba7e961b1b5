"""Is the date right, and is nothing old told as recent?"""

from datetime import date

from factsieve.signals.deciding.rulings import TIME, Note, Ruling, field_span, note, ruling
from factsieve.signals.evidence.account import Account, Standing
from factsieve.signals.evidence.inquiry import Inquiry
from factsieve.signals.reading.specifics import figures
from factsieve.signals.reading.wording import phrases, said
from factsieve.text.dates import Date, find_dates, parse_date
from factsieve.text.fold import fold
from factsieve.web import Page
from factsieve_schemas import Unchecked

_FRESHNESS = ((1, 100), (2, 85), (3, 70), (7, 50), (30, 30))
_STALE = 10
_LATELY_DAYS = 365


def check_time(inquiry: Inquiry, account: Account, swapped: bool) -> Ruling | Unchecked:
    """A source that was swapped in has a date of its own, which may differ a little."""
    signal, page, flagged = inquiry.signal, account.page, TIME in inquiry.flags
    oldest = inquiry.toolkit.settings.signals.outdated_after_days
    claimed, detected = parse_date(signal.published_at or ""), _day(signal.detected_at)
    actual, slack = _own_day(page, claimed), oldest if swapped else 1
    now = detected or (claimed and claimed.date) or actual
    notes = [n for each in account.standings for n in _wrong_period(each, account, now, flagged)]
    if actual and claimed and _is_wrong(claimed, actual, page, slack):
        message = f"The cited page was published on {actual}, not on {signal.published_at}."
        span, right = field_span(signal, "published_at"), actual.isoformat()
        fix = right if page.published else None
        notes.append(Note(message, span, fix, right, (account.quote(page.byline or right),)))
    if actual and now and (age := (now - actual).days) > oldest:
        lists = ["just_now"] + ["lately"] * (flagged or age > _LATELY_DAYS)
        notes += [n for each in account.standings for n in _as_recent(each, account, actual, lists)]
    learnt = {"freshness": freshness((detected - actual).days)} if actual and detected else {}
    if notes:
        return Ruling("CONFIRMED_TEMPORAL_ERROR", notes, changes=learnt, learnt=learnt)
    if actual is None or (claimed and not _near(claimed, actual, slack)):
        if flagged:
            return ruling("INCONCLUSIVE", "The cited page does not say when it was published.")
        return Unchecked(what="date", reason="the page gives no date of publication")
    evidence = account.quote(page.byline or actual.isoformat())
    if detected and (age := (detected - actual).days) > oldest:
        found = ruling("OUTDATED_SIGNAL", f"The cited page was {age} days old.", evidence)
        found.changes = found.learnt = learnt
        return found
    if claimed is None and not flagged:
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


def _own_day(page: Page, claimed: Date | None) -> date | None:
    """The day of publication. An honest agent can give only the day that the page shows it."""
    published = page.published
    shown = find_dates(fold(page.byline).text)
    if claimed and not (published and any(_near(each, published, 1) for each in shown)):
        days = (day for each in shown for day in each.readings)
        if day := next((day for day in days if _near(claimed, day, 1)), None):
            return published if published and _near(claimed, published, 1) else day
    if published and page.date_is_guess and not (claimed and _near(claimed, published, 1)):
        published = None
    return published or page.modified


def _is_wrong(claimed: Date, actual: date, page: Page, slack: int) -> bool:
    """A page that only says when it was changed was published then at the latest."""
    if actual == page.published:
        return not _near(claimed, actual, slack)
    return bool(claimed.date and (claimed.date - actual).days > slack)


def _as_recent(standing: Standing, account: Account, actual: date, lists: list[str]) -> list[Note]:
    statement, right = standing.statement, actual.isoformat()
    return [
        Note(
            f'"{word[0]}" tells as recent what the cited page reported on {actual}.',
            statement.part(*word.span()),
            expected=right,
            evidence=(account.quote(account.page.byline or right),),
        )
        for name in lists
        for word in phrases(name).finditer(statement.text)
    ]


def _wrong_period(
    standing: Standing, account: Account, now: date | None, flagged: bool
) -> list[Note]:
    """Names the judge's fault if it is one of time. Under a flag, looks for a lost year too."""
    text, passage = standing.statement.text, standing.passage
    given = find_dates(passage)
    doubted = [
        each
        for each in find_dates(text)
        if any(start < each.end and each.start < end for start, end in standing.judgement.unbacked)
    ]
    agrees = any(one.agrees_with(other) for one in doubted for other in given)
    if standing.refuted and doubted and given and not agrees:
        found = passage[given[0].start : given[0].end]
        return [note(f'The cited page dates this "{found}".', standing, account)]
    looked_at = text if flagged else standing.doubted if standing.refuted else ""
    as_new = said(looked_at, "just_now", "lately", "now")
    if now and (as_new or (flagged and figures(text))) and not find_dates(text):
        years = [each.year for each in given if each.year and not _is_base(each, passage)]
        is_current = said(passage, "just_now", "lately", "now", "last_year")
        if years and not is_current and max(years) <= now.year - (1 if as_new else 2):
            message = f"The cited page dates this to {max(years)}, which the signal does not say."
            return [note(message, standing, account)]
    return []


def _is_base(year: Date, passage: str) -> bool:
    """Whether a year is only compared with, or counted from."""
    return bool(said(passage[max(year.start - 25, 0) : year.end + 12], "since"))
