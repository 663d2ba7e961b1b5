from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.text.figures import format_like, round_half_up
from factsieve.text.quantities import find_quantities, parse_quantity

seeded = settings(derandomize=True, max_examples=150, deadline=None)


def read(text):
    return " | ".join(
        f"{found.value.normalize():f} {found.symbol}".strip() for found in find_quantities(text)
    )


def one(text):
    (found,) = find_quantities(text)
    return found


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("식대는 12만 원입니다", "120000 KRW"),
        ("120,000원까지", "120000 KRW"),
        ("순자산 1조 2,345억원", "1234500000000 KRW"),
        ("1조2천억 원", "1200000000000 KRW"),
        ("3천5백만원", "35000000 KRW"),
        ("12만 5000원", "125000 KRW"),
        ("1.5만 명", "15000 count"),
        ("5만 3개월", "50000 | 3 month"),
        ("3억 5억", "300000000 | 500000000"),
        ("삼십만 원", "300000 KRW"),
        ("$2.3 billion, $2.3B, US$2.3bn", "2300000000 USD | 2300000000 USD | 2300000000 USD"),
        ("$5m for 5m of cable", "5000000 USD | 5 m"),
        ("KRW 341.5 billion", "341500000000 KRW"),
        ("-$40 and $-40", "-40 USD | -40 USD"),
        ("1.45 trillion won", "1450000000000 KRW"),
        ("수익률-3.2%, 차이 +0.4%p, ▼1.1%", "-3.2 % | 0.4 %p | -1.1 %"),
        ("이전 세대 대비 반대 의견, 차 세 대", "3 count"),
        ("▲ 2.0%, ▼ 1.1%, △0.5%", "2 % | -1.1 % | -0.5 %"),
        ("영하 17도", "-17 °"),
        ("- 5% of it", "5 %"),
        ("2 percentage points, 25bp", "2 %p | 25 bp"),
        ("7.4%포인트 높고 2% 포인트 낮다", "7.4 %p | 2 %p"),
        ("6 bar로, 24 N·m, 95 °C, 400V", "6 bar | 24 Nm | 95 °C | 400 V"),
        ("a 90-second swap", "90 s"),
        ("wait 30\nseconds", "30 s"),
        ("M6\n9\nA bolt", "9"),
        ("1시간 30분", "90 min"),
        ("0,5 s or .25 inches", "0.5 s | 0.25 inch"),
        ("1,2위", "1 | 2 th"),
        ("10 000 km", "10000 km"),
        ("1 1/2 turns, 4분의 1", "1.5 turn | 0.25"),
        ("5 조치, 10초과", "5 | 10"),
        ("1.5e3 W", "1500 W"),
        ("Hold for eight seconds, twice", "8 s | 2 times"),
        ("two thousand three hundred and five", "2305"),
        ("twenty-four hours or half an hour", "24 h | 0.5 h"),
        ("wait for an hour", "1 h"),
        ("a million dollars", "1000000 USD"),
        ("두 번 누르고 열두 시간 뒤, 이틀 동안", "2 times | 12 h | 2 day"),
    ],
)
def test_figures_are_read_with_their_sign_scale_and_unit(text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "E210 S&P500 KOSPI200 v1.2.3 KF-118 COVID-19 5G L1~L3 C-P2e kp_faults_07",
        "나스닥100 지수, 코로나-19, 제3조",
        "10.0.0.12 and 2.14.1 and 010-1234-5678",
        "2026-03-10, 2028년 말, March 10, 오후 2시 30분, 14:05, by 2030, the 1970s, Jan 6-9",
        "https://news.example/2026/story?id=881&n=5",
        "1. Open it\n2) Close it\n### 3.4. Faults",
        "one of them, a second time",
        "한 대학의 세 번역가와 사원, 공원, 구조 원칙",
    ],
)
def test_codes_dates_addresses_and_ordinary_words_are_no_figures(text):
    assert read(text) == ""


@pytest.mark.parametrize(
    ("text", "bound", "approximate"),
    [
        ("at least 5 minutes", "min", False),
        ("no more than 5 kg", "max", False),
        ("must not exceed 8 bar", "max", False),
        ("Up to about **5%**", "max", True),
        ("8 bar를 넘지 마세요", "max", False),
        ("7일 이내에", "max", False),
        ("최소 3회 이상", "min", False),
        ("약 30명", None, True),
        ("30여 명", None, True),
        ("~0.3%", None, True),
        ("계약 30건", None, False),
        ("turnover 5%", None, False),
        ("> 5% is quoted", None, False),
        ("load > 5%", "min", False),
    ],
)
def test_words_around_a_figure_bound_it_or_make_it_rough(text, bound, approximate):
    assert (one(text).bound, one(text).approximate) == (bound, approximate)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("-15%~-5%", "-15 % | -5 %"),
        ("5-10%", "5 % | 10 %"),
        ("5%–10%", "5 % | 10 %"),
        ("between 5 and 8 bar", "5 bar | 8 bar"),
        ("3~5억 원", "300000000 KRW | 500000000 KRW"),
        ("5000~1만 원", "5000 KRW | 10000 KRW"),
        ("$22-24B", "22000000000 USD | 24000000000 USD"),
        ("3%에서 5% 사이", "3 % | 5 %"),
    ],
)
def test_both_ends_of_a_range_share_its_unit_and_scale(text, expected):
    assert read(text) == expected
    assert [(end.bound, end.approximate) for end in find_quantities(text)] == [
        ("from", False),
        ("to", False),
    ]


@pytest.mark.parametrize("text", ["from 5% to 8%", "5% and 8%", "3%에서 5%로", "1년 - 5%"])
def test_a_change_or_a_pair_is_no_range(text):
    assert [end.in_range for end in find_quantities(text)] == [False, False]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("CES 2026", True),
        ("10일 밝혔다", True),
        ("10일 동안", False),
        ("2,026", False),
        ("2000 km", False),
    ],
)
def test_a_figure_says_when_it_may_be_a_date(text, expected):
    assert one(text).may_be_date is expected


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("0.5 s", "500 ms"),
        ("2분", "120 seconds"),
        ("$2.3 billion", "23억 달러"),
        ("212 °F", "100 °C"),
        ("95도", "95 °C"),
        ("0.6 MPa", "6 bar"),
        ("1년", "12 months"),
        ("두 바퀴", "2 turns"),
        ("0.25%p", "25 bp"),
    ],
)
def test_one_amount_in_two_units_is_equal(first, second):
    assert one(first).comparable(one(second))
    assert one(first).equals(one(second))


@pytest.mark.parametrize(
    ("shown", "source", "expected"),
    [
        ("187억 달러", "$18.66 billion", True),
        ("230억 달러", "$2.3 billion", False),
        ("23억 원", "$2.3 billion", False),
        ("1.3%", "1.25%", True),
        ("1.2%", "1.25%", False),
        ("-1.3%", "-1.25%", True),
        ("0.5 ms", "0.5 s", False),
        ("5%p", "5%", False),
        ("about 60,000", "61,200", True),
        ("60,000", "61,200", False),
    ],
)
def test_a_figure_agrees_with_a_source_that_rounds_to_it(shown, source, expected):
    assert one(shown).agrees_with(one(source)) is expected


def test_a_bound_admits_the_values_on_its_side():
    assert one("more than 1 km").admits(one("1,040 m"))
    assert not one("under 1 km").admits(one("1,040 m"))


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ("-6.46", "-6.46"),
        (" **0.40%** ", "0.40"),
        ("１２．５％", "12.5"),
        ("−1,250", "-1250"),
        ("1\u202f250", "1250"),
        ("1.250,5", "1250.5"),
        ("0,45%", "0.45"),
        ("△3.1", "-3.1"),
        ("- 3.1%", "-3.1"),
        ("약 3,482억원", "348200000000"),
        ("4.37E+11", "437000000000"),
        ("2015", "2015"),
    ],
)
def test_a_cell_gives_its_one_value(cell, value):
    assert parse_quantity(cell).value == Decimal(value)


@pytest.mark.parametrize(
    "cell", ["", "-", "미확인", "3~5%", "2026-03-10", "5% fee", "1,2,3", "NaN"]
)
def test_a_cell_without_exactly_one_figure_gives_nothing(cell):
    assert parse_quantity(cell) is None


@pytest.mark.parametrize(
    ("value", "shown", "expected"),
    [
        ("1.255", "3.10%", "1.26%"),
        ("-1.255", "+3.10%", "-1.26%"),
        ("2", "-3.1%", "2.0%"),
        ("-0.001", "-3.1%", "0.0%"),
        ("-2", "▲3.1%", "▼2.0%"),
        ("437000000000", "348억원", "4,370억원"),
        ("437000000000", "3482억 원", "4370억 원"),
        ("1234567000000", "1조 1,926억원", "1조 2,346억원"),
        ("934567000000", "1조 1,926억원", "9,346억원"),
        ("1250000000000", "1.1조", "1.3조"),
        ("437000000000", "KRW 341.5 billion", "KRW 437.0 billion"),
        ("0.75", "0,5 s", "0,8 s"),
    ],
)
def test_a_value_is_written_in_the_style_of_the_figure_that_it_replaces(value, shown, expected):
    assert format_like(Decimal(value), shown) == expected


@seeded
@given(
    st.decimals(-(10**14), 10**14, places=3),
    st.sampled_from(
        ["3.10%", "+1,200", "$2.35B", "1조 2,345억원", "12만 5000원", "3천억", "7.5 mm"]
    ),
)
def test_a_written_value_reads_back_as_its_rounding(value, shown):
    assert parse_quantity(format_like(value, shown)).value == round_half_up(value, one(shown).step)


PIECES = [
    *"0123456789,.-~/% \n$조억만천원여()eBK:",
    "분의",
    "two ",
    "두 ",
    "bar",
    "년",
    "월",
    "약 ",
    "a ",
    "half ",
]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text())
def test_figures_of_any_text_are_in_order_and_never_overlap(text):
    at = 0
    for found in find_quantities(text):
        assert at <= found.start < found.end <= len(text)
        assert found.step > 0
        at = found.end
    cell = parse_quantity(text)
    assert cell is None or cell.end <= len(text)
