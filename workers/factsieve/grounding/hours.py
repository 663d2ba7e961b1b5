"""Checks days and hours against a weekly schedule in JSON, such as `"monday": "9:00-17:00"`."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby

from factsieve.grounding.case import Case
from factsieve.grounding.judgement import Reason
from factsieve.grounding.lexicon import pattern
from factsieve.grounding.passages import Objection, Passage
from factsieve.grounding.statement import Statement
from factsieve.grounding.values import Value
from factsieve.packaged import packaged
from factsieve.text.dates import Time

Days = list[int]


@cache
def _weekdays() -> list[str]:
    return [f"#{day}" for day in packaged("grounding/glossary.yaml")["alternatives"]["weekday"]]


def schedule(case: Case) -> dict[int, Passage]:
    """Each day's field, if the sources hold exactly one weekly schedule."""
    week: dict[int, Passage] = {}
    for passage in case.corpus.fields:
        terms = passage.field.terms if passage.field and case.allows(passage) else []
        for day, sense in enumerate(_weekdays() if len(terms) == 1 else ()):
            if sense in terms[0].word.senses and week.setdefault(day, passage) is not passage:
                return {}
    return week if any(len(_times(passage.statement)) == 2 for passage in week.values()) else {}


def hours_objections(case: Case) -> Iterator[Objection]:
    claim = case.statement
    stated = list(_stated(claim))
    if not stated or not (week := schedule(case)):
        return
    if _is_told_in_prose(case):
        return
    # In `daily from 9 to 5, and until 7 on Fridays` the last word on a day counts.
    hours = {day: (times, closed) for days, times, closed in stated for day in days}
    is_outline = pattern("schedule.varying").search(claim.text) is not None
    for day, (times, closed) in sorted(hours.items()):
        found = _times(week[day].statement) if day in week else []
        is_open = len({value.text for value in found}) > 1
        if len(found) > 1 and not is_open and not times:
            continue  # 0:00-0:00 may mean closed or always open.
        if times and is_open:
            wrong = not is_outline and not all(any(map(t.backed_by, found)) for t in times)
        else:
            wrong = is_open == closed
        if wrong:
            claimed = "–".join(time.text for time in times) or _weekdays()[day][1:].title()
            passage = week.get(day)
            yield Objection(
                Reason("hours", claimed, passage.text if passage else "", True), passage
            )
            return


def _is_told_in_prose(case: Case) -> bool:
    """Whether the times are those of something else that the sources tell of, such as an offer."""
    holders = [case.holders[time] for time in _times(case.statement)]
    return bool(holders) and all(any(not one.field for one in found) for found in holders)


def _times(statement: Statement) -> list[Value]:
    return [value for value in statement.values if isinstance(value.reading, Time)]


def _stated(claim: Statement) -> Iterator[tuple[Days, list[Value], bool]]:
    """Each run of days, with the times that go with it and whether it is said to be closed."""
    times = _times(claim)
    if not times and not {"#open", "#close"} & claim.offers:
        return
    marks: list[tuple[int, Days | Value]] = [*_days(claim), *((t.start, t) for t in times)]
    marks.sort(key=lambda mark: mark[0])
    closed = [(at, days) for at, days in marks if isinstance(days, list) and _is_closed(claim, at)]
    runs = [
        [mark for _, mark in run]
        for _, run in groupby(
            (mark for mark in marks if mark not in closed), lambda mark: isinstance(mark[1], list)
        )
    ]
    for at in range(0, len(runs), 2):
        pair = [mark for run in runs[at : at + 2] for mark in run]
        days = [day for mark in pair if isinstance(mark, list) for day in mark]
        yield days, [mark for mark in pair if isinstance(mark, Value)], False
    yield from ((days, [], True) for _, days in closed)


def _is_closed(claim: Statement, at: int) -> bool:
    return pattern("schedule.closed").search(claim.text, max(at - 40, 0), at) is not None


def _days(claim: Statement) -> Iterator[tuple[int, Days]]:
    for name, days in (("week", range(7)), ("weekdays", range(5)), ("weekend", range(5, 7))):
        yield from (
            (match.start(), list(days))
            for match in pattern(f"schedule.{name}").finditer(claim.text)
        )
    last: tuple[int, int] | None = None
    for token in claim.tokens:
        for day, sense in enumerate(_weekdays()):
            if sense in token.word.senses:
                joined = last and pattern("schedule.through").fullmatch(
                    claim.text, last[1], token.start
                )
                first = last[0] if last and joined else day
                yield token.start, [(first + n) % 7 for n in range((day - first) % 7 + 1)]
                last = day, token.end
