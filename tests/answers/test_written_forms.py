"""Faults that hide in how a source is written are found by the exact checks, with no model."""

import pytest

from factsieve.grounding import Claim, Grounder, Source
from factsieve.lanes import Lanes
from factsieve.settings import load_settings

SITES = "The Oslo, Riga and Bern depots store 40, 75 and 12 tonnes, respectively."
지점 = "대전과 울산의 지점은 각각 4곳과 7곳이다."
FARES = (
    "| Ticket | Zone | Fare |\n|-|-|-|\n| Day | Inner | €6 |\n| | Outer | €8 |\n"
    "| Week | Inner | €25 |\n| | Outer | €31 |"
)
COSTS = (
    "Costs (in thousands of euros)\n\n"
    "| Item | 2023 | 2024 |\n|-|-|-|\n| Rent | 310 | 340 |\n| Fuel | 55 | 61 |"
)
매출 = "(단위: 백만 원)\n\n| 구분 | 매출 |\n|-|-|\n| 국내 | 1,200 |\n| 해외 | 450 |"
STOCK = '[{"name": "Kettle", "price": "$20"}, {"name": "Toaster", "price": "$35"}]'
NEVER = "You must not:\n1. Tow the trailer uphill.\n2. Wash the axle.\n\nGrease the hitch monthly."
HARM = "Removing the rear cover can cause burns. 배터리를 분해하면 화재가 발생할 수 있습니다."


async def ruling(claim, source, question=None):
    """The label that the exact checks give, or None if they leave the claim to the judge."""
    lanes = Lanes()
    grounder = Grounder(load_settings(), lanes)
    [judgement] = await grounder.judge(
        [claim], [Source("s", source)], question=question, rules_only=True
    )
    for lane in lanes.all:
        lane.close()
    return None if any(one.kind == "unsettled" for one in judgement.reasons) else judgement.label


@pytest.mark.parametrize(
    ("source", "wrong", "right"),
    [
        (SITES, "Riga stores 12 tonnes.", "Riga stores 75 tonnes."),
        (SITES, "The Oslo depot holds 75 t.", "Riga stores more than Oslo, at 75 t."),
        (지점, "울산에는 지점이 4곳 있습니다.", "울산에는 지점이 7곳 있습니다."),
        (
            FARES,
            "A Week ticket for the Outer zone is €8.",
            "A Week ticket for the Outer zone is €31.",
        ),
        (FARES, "Week, Outer zone: €25", "A Week ticket is €25 or €31."),
        (COSTS, "Rent was €310,000 in 2024.", "In 2024 rent rose from €310,000."),
        (COSTS, "Rent was €340 in 2024.", "Rent was €340,000 in 2024."),
        (
            COSTS,
            "Fuel cost €61 million in 2024.",
            Claim("Fuel: €61", context="2024 (in thousands)"),
        ),
        (매출, "국내 매출은 1,200원입니다.", "국내 매출은 12억 원입니다."),
        (매출, "해외 매출은 12억 원입니다.", "해외 매출은 450백만 원입니다."),
        (STOCK, "The toaster sells for $20.", "The kettle sells for $20."),
        ("Never lift the hood or the side panel.", "Lift the hood", "Never lift the hood"),
        ("Do not oil the chain while it runs.", "Oil the chain while it runs.", "Oil the chain."),
        ("체인을 세척하지 마십시오.", "체인을 세척하세요.", "체인은 세척하면 안 됩니다."),
        (
            "Guests are not admitted to the pool.",
            "Guests are admitted to the pool.",
            "No guests may swim.",
        ),
        (
            "Guests are admitted to the pool.",
            "Guests aren't admitted to the pool.",
            "Guests can swim.",
        ),
        (NEVER, "Wash the axle", "Do not wash the axle"),
        (NEVER, "Tow the trailer uphill.", Claim("Wash the axle", context="Restrictions")),
    ],
)
async def test_what_belongs_to_another_or_is_forbidden_is_contradicted(source, wrong, right):
    assert await ruling(wrong, source) == "contradicted"
    assert await ruling(right, source) in (None, "supported")


@pytest.mark.parametrize(
    ("source", "claim"),
    [
        ("Guests do not have to book a table.", "Guests can book a table."),
        ("Do not start the pump with a load.", "Start the pump without a load."),
        ("Basic\n\nBackups are not included.\n\nPro\n\nIt backs data up.", "Backups are included."),
    ],
)
async def test_a_negation_that_may_be_no_conflict_is_left_to_the_judge(source, claim):
    assert await ruling(claim, source) is None


@pytest.mark.parametrize("order", ["Remove the rear cover.", "배터리를 분해하세요."])
async def test_a_warning_does_not_back_the_deed_that_it_warns_of(order):
    assert await ruling(order, HARM) == "unsupported"
    assert await ruling(order, f"{HARM}\n{order}") == "supported"


async def test_a_figure_that_the_prose_gives_too_is_left_to_the_judge():
    assert (
        await ruling("Riga stores 12 tonnes of salt.", f"{SITES} Salt makes up 12 tonnes there.")
        is None
    )


async def test_forbidden_things_may_be_listed_when_they_are_asked_for():
    assert await ruling("Washing the axle", NEVER, "What should I avoid?") is None
