"""Figures keep their sign, scale, unit and owner."""

from decimal import Decimal

import pytest

from factsieve.text.dates import find_dates
from factsieve.text.document import Document


def figures(text):
    return [one for one in Document(text).sentences if one.kind != "lead_in"][-1].quantities


@pytest.mark.parametrize(
    ("text", "value", "symbol"),
    [
        ("Store it at −20 °C.", -20, "°C"),
        ("영하 5도에서 보관", -5, "°"),
        ("It holds 12 500 litres.", 12500, "L"),
        ("It holds 12\u202f500\u202f000.", 12500000, ""),
        ("It has 10<sup>5</sup> cells.", 10**5, ""),
        (r"It moves at $3 \times 10^{8}$ m/s.", 3 * 10**8, "m/s"),
        ("계약금은 일금 삼백오십만원정으로 한다.", 3500000, "KRW"),
        ("금삼백만 오천 원을 낸다.", 3005000, "KRW"),
        ("이십사 시간 운영한다.", 24, "h"),
        ("It is the twenty-first round.", 21, "th"),
        ("제2차 회의", 2, "th"),
        ("It is their second round.", 2, "th"),
        ("Sales doubled.", 2, "times"),
        (
            "Results (in millions of dollars)\n\n|Item|2025|\n|-|-|\n|Loss|(380)|",
            -380 * 10**6,
            "USD",
        ),
        ("매출 현황\n(단위: 백만 원)\n\n|구분|매출|\n|-|-|\n|국내|1,200|", 12 * 10**8, "KRW"),
        ("In thousands of dollars:\n\n|Item|Now|\n|-|-|\n|Profit per share|$2|", 2, "USD"),
        ("|구분|매출|\n|-|-|\n|국내|12|\n\n(단위: 억 원)", 12 * 10**8, "KRW"),
        ("|Part|Weight (kg)|\n|-|-|\n|Lid|2|", 2, "kg"),
        ("|Item|2025|\n|-|-|\n|Sales ($m)|3|", 3 * 10**6, "USD"),
        ("|Firm|EUR bn|\n|-|-|\n|Orvo|5|", 5 * 10**9, "EUR"),
        ('{"timeoutMs": 500}', 500, "ms"),
    ],
)
def test_a_figure_is_read_whole(text, value, symbol):
    assert [(one.value, one.symbol) for one in figures(text)] == [(value, symbol)]


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("Top 10 500 ml bottles", [10, 500]),
        ("Rows 10 200 30 400", [10, 200, 30, 400]),
        ("First, wait.", []),
    ],
)
def test_neighbours_are_not_joined(text, values):
    assert [one.value for one in figures(text)] == values


@pytest.mark.parametrize(
    ("text", "owned"),
    [
        (
            "The Oslo, Riga and Bern sites have 2, 3 and 9 kg, respectively.",
            {"Oslo": 2, "Riga": 3, "Bern": 9},
        ),
        (
            "Sales in New York and San Jose rose 3 and 5 percent, respectively.",
            {"New York": 3, "San Jose": 5},
        ),
        (
            "It made $1 and $2 million in 2023 and 2024, respectively.",
            {"2023": 10**6, "2024": 2 * 10**6},
        ),
        ("대전과 울산의 지점은 각각 4곳과 7곳이다.", {"대전": 4, "울산": 7}),
        ("올해 가온, 나래, 다솜은 각각 3%, 4%, 5% 올랐다.", {"가온": 3, "나래": 4, "다솜": 5}),
    ],
)
def test_respectively_gives_each_figure_its_owner_and_unit(text, owned):
    found = [one for one in figures(text) if one.owner]
    assert {one.owner: one.value for one in found} == owned
    assert len({one.symbol for one in found}) == 1


@pytest.mark.parametrize(
    ("words", "percent"),
    [("Half of it", 50), ("절반이다", 50), ("4분의 3.", 75), ("two-fifths of it", 40)],
)
def test_a_fraction_compares_with_a_percentage(words, percent):
    [part], [share] = figures(words), figures(f"{percent}%")
    assert part.comparable(share)
    assert part.value_in(share) == Decimal(percent)


@pytest.mark.parametrize(
    "text",
    ["in Q3", "3분기에", "the third quarter", "3Q sales", "2025년 3분기", "third-quarter 2025"],
)
def test_a_quarter_is_a_date_in_any_spelling(text):
    assert [date.quarter for date in find_dates(text)] == [3]
    assert figures(text) == []
