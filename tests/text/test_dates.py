import datetime as dt

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.text.dates import find_dates, find_times, parse_date

seeded = settings(derandomize=True, max_examples=200, deadline=None)

SPELLINGS = [
    "{:%Y-%m-%d}",
    "{:%Y/%m/%d}",
    "{:%Y.%m.%d}",
    "{0.year}. {0.month}. {0.day}.",
    "{0.year}년 {0.month}월 {0.day}일",
    "{0.year}년{0.month}월{0.day}일",
    "{0:%B} {0.day}, {0.year}",
    "{0:%b}. {0.day} {0.year}",
    "{0.day} {0:%B} {0.year}",
    "{0.day}th of {0:%B}, {0.year}",
    "{:%d-%b-%Y}",
    "{:%a, %d %b %Y} 10:00:00 GMT",
]


@seeded
@given(st.dates(dt.date(1950, 1, 1), dt.date(2099, 12, 31)), st.sampled_from(SPELLINGS))
def test_every_spelling_gives_the_same_day(day, spelling):
    written = spelling.format(day)
    assert [found.date for found in find_dates(f"기준 {written}, 끝")] == [day]
    assert parse_date(written).date == day


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("2028년 말", (2028, None, None)),
        ("by 2030.", (2030, None, None)),
        ("2026년 3월", (2026, 3, None)),
        ("2026-03 기준", (2026, 3, None)),
        ("until May 2027", (2027, 5, None)),
        ("in May", (None, 5, None)),
        ("3월 10일", (None, 3, 10)),
        ("지난 10일", (None, None, 10)),
        ("Jan 10-12, 2026", (2026, 1, 10)),
        ("26.03.10 입력", (2026, 3, 10)),
        ("13/02/2024", (2024, 2, 13)),
    ],
)
def test_a_date_has_only_the_parts_that_are_written(text, parts):
    assert [(found.year, found.month, found.day) for found in find_dates(text)] == [parts]


@pytest.mark.parametrize(
    "text",
    [
        "You may 10 times",
        "3년 수익률",
        "30일 이내",
        "by 2000 km",
        "v1.2.3",
        "2026-02-30",
        "May I?",
        "12.5%",
    ],
)
def test_durations_amounts_and_impossible_days_are_no_dates(text):
    assert find_dates(text) == []


def test_day_and_month_that_could_be_swapped_are_reported_as_ambiguous():
    date = parse_date("01/02/2024")
    assert date.ambiguous
    assert date.date is None
    assert date.readings == [dt.date(2024, 1, 2), dt.date(2024, 2, 1)]


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("March 10", "2026년 3월 10일", True),
        ("March 2025", "2026년 3월 10일", False),
        ("Q1 2026", "2026-03-10", True),
        ("2026년 2분기", "2026-03-10", False),
        ("01/02/2024", "1 February 2024", True),
        ("2026-early", "20260310", True),
    ],
)
def test_dates_agree_when_no_part_that_both_give_differs(first, second, expected):
    assert parse_date(first).agrees_with(parse_date(second)) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2026-03-10T10:20:00+09:00", "10:20:00+09:00"),
        ("2026-03-10T22:40:05.120Z", "22:40:05+00:00"),
        ("2026-03-10T10:20-05:00", "10:20:00-05:00"),
        ("2026-03-10 09:00-11:00", "09:00:00"),
        ("2026. 3. 10. 오후 2:30", "14:30:00"),
        ("2026년 3월 10일(화) 오전 12시 5분", "00:05:00"),
        ("March 10, 2026 at 4 p.m. EST", "16:00:00-05:00"),
    ],
)
def test_a_date_takes_the_time_and_zone_that_follow_it(text, expected):
    assert parse_date(text).time.isoformat() == expected


def test_clock_times_are_found_and_durations_are_not():
    times = find_times("9:00-17:30, 오후 2시 반, 11 PM, 3시간, 16:9, 5 amps")
    assert [f"{found.time:%H:%M}" for found in times] == ["09:00", "17:30", "14:30", "23:00"]


PIECES = [*"0123-./: 년월일시TQZ+", "2026", "12", "May", "Sept", "in ", "오후", "pm", "KST"]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=20).map("".join) | st.text())
def test_dates_and_times_of_any_text_are_in_order(text):
    for found in (find_dates(text), find_times(text)):
        edges = [edge for item in found for edge in (item.start, item.end)]
        assert edges == sorted(edges)
    date = parse_date(text)
    assert date is None or len(date.readings) <= 2
