"""A `fixed` answer is whole, valid and still an answer. In doubt there is none."""

import json

import pytest

from factsieve.grounding import Judgement, Reason
from tests.answers.judging import types, verify

TANK = "The tank holds 2 litres of fresh water."
GRINDER = "The grinder has twelve settings for coarse and fine coffee."
BOILER = "Descale the boiler every 8 weeks."
SOUND, MADE_UP = f"{TANK} {GRINDER}", "Delivery is free."


async def fixed(text, **fields):
    verdict = await verify(text=text, **fields)
    assert verdict.decision == "rewrite"
    return verdict.fixed and verdict.fixed["text"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{TANK} {MADE_UP} {GRINDER}", SOUND),
        (f"{SOUND} **{MADE_UP}** [2]", SOUND),
        (f"{TANK}\n\n{MADE_UP}\n\n{GRINDER}", f"{TANK}\n\n{GRINDER}"),
        (f"{SOUND}\r\n\r\n{MADE_UP}", SOUND),
        (f"- {TANK}\n- {MADE_UP}\n- {GRINDER}\n", f"- {TANK}\n- {GRINDER}\n"),
        (f"1. {TANK}\n2. {MADE_UP}\n3. {GRINDER}", f"1. {TANK}\n2. {GRINDER}"),
        (f"|Fact|\n|-|\n|{TANK}|\n|{MADE_UP}|\n|{GRINDER}|", f"|Fact|\n|-|\n|{TANK}|\n|{GRINDER}|"),
        (json.dumps({"answer": f"{SOUND} {MADE_UP}"}), json.dumps({"answer": SOUND})),
        (f"<think>Hm.</think>{SOUND} {MADE_UP}", f"<think>Hm.</think>{SOUND}"),
    ],
)
async def test_a_small_unsupported_sentence_is_removed_and_the_markup_stays_valid(text, expected):
    assert await fixed(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(f"{BOILER} {MADE_UP}", id="too much"),
        pytest.param(f"{MADE_UP} {SOUND}", id="the opening"),
        pytest.param(f"{SOUND} Never use vinegar.", id="a precaution"),
        pytest.param(f"{SOUND}\n\n## Warning\n\n{MADE_UP} {BOILER}", id="under a warning"),
        pytest.param(f"{SOUND}\n\n## Shipping\n\n{MADE_UP}", id="a dangling heading"),
        pytest.param(f"{SOUND}\n\nExtras:\n- {MADE_UP}", id="a dangling lead-in"),
        pytest.param(f"{SOUND}\n\n- {MADE_UP}\n  - {BOILER}", id="an orphaned item"),
        pytest.param(f"{SOUND}\n\n|Fact|\n|-|\n|{MADE_UP}|", id="an empty table"),
        pytest.param(f"Three things:\n- {TANK}\n- {MADE_UP}\n- {GRINDER}", id="a counted list"),
        pytest.param(f"{SOUND} {MADE_UP} However, dry the lid.", id="a sequel"),
        pytest.param(f"{TANK} **{GRINDER} {MADE_UP}**", id="half of an emphasis"),
        pytest.param(f"{SOUND}\n\n```\nbrew --now\n```", id="code"),
        pytest.param(json.dumps({"answer": SOUND, "extra": MADE_UP}), id="a JSON string"),
        pytest.param(json.dumps({"answer": SOUND, "cups": 4}), id="a JSON field"),
        pytest.param(f"<ul><li>{SOUND}</li><li>{MADE_UP}</li></ul>", id="an HTML item"),
    ],
)
async def test_there_is_no_fix_where_a_removal_would_do_harm(text):
    assert await fixed(text) is None


async def test_what_was_asked_is_not_removed():
    assert (
        await fixed(f"{SOUND} {MADE_UP}", question="How big is the tank, and is delivery free?")
        is None
    )


async def test_what_is_merely_not_confirmed_is_not_removed():
    unsure = {
        MADE_UP: Judgement("unsupported", 0.4, "model", reasons=(Reason("meaning"),), sure=False)
    }
    assert await fixed(f"{SOUND} {MADE_UP}", rulings=unsure) is None


async def test_an_unsupported_action_is_removed():
    actions = ["Update the firmware", {"text": "Empty the drip tray"}, {"text": "Oil the hinge"}]
    verdict = await verify(actions=actions)
    assert [(f.span.field, f.replacement) for f in verdict.findings] == [
        ("/actions/0", ""),
        ("/actions/2/text", ""),
    ]
    assert verdict.fixed["actions"] == [{"text": "Empty the drip tray"}]


@pytest.mark.parametrize(
    "actions",
    [
        ["Wear gloves", "Empty the drip tray"],
        ["Unscrew the lid", "Dry the lid"],
        ["물통을 분리하세요", "물통은 매일 비우십시오"],
    ],
)
async def test_a_precaution_or_a_step_that_another_needs_is_never_removed(actions):
    verdict = await verify(actions=actions)
    assert (verdict.decision, verdict.fixed) == ("rewrite", None)


@pytest.mark.parametrize(
    ("cited", "right"), [("care_2", "care_1"), ("care_9", "care_1"), ("2", "1"), ("7", "1")]
)
async def test_a_wrong_citation_is_corrected_in_its_own_style(cited, right):
    verdict = await verify(text=f"Empty the drip tray [{cited}].")
    assert types(verdict) == ["CITATION_INVALID"]
    assert verdict.fixed["text"] == f"Empty the drip tray [{right}]."


@pytest.mark.parametrize("rest", ["[[2]](https://a.example/2).", "[2].\n\nSources:\n[2] Manual"])
async def test_a_citation_with_an_address_or_an_entry_is_left_to_the_author(rest):
    assert await fixed(f"Empty the drip tray {rest}") is None
