"""What the exact rules settle, even against a model that agrees with anything."""

import json

import pytest

from factsieve.grounding import Claim
from tests.grounding.judging import DOUBTS, ScriptedModels, judge, judge_all

SHOP = json.dumps(
    {
        "name": "Fern Books",
        "hours": {"Monday": "9:0-17:0", "Tuesday": "9:0-17:0", "Saturday": "10:0-14:0"},
        "services": {"wifi": False, "parking": True, "giftCards": None, "delivery": False},
    }
)
TABLE = "Bolt\nSize\nTorque\nHinge bolts\nM5\n6 Nm\nFrame bolts\nM10\n45 Nm\nSeat bolts\nM6\n10 Nm"
SALES = (
    "| Model | 2023 units | 2024 units |\n|---|---|---|\n| Wren | 410 | 520 |\n| Lark | 9 | 75 |"
)


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Empty the drip tray", "Empty the drip tray. Dry the lid."),
        ("Set the pause to 250 ms", "Set the pause to 0.25 s."),
        ("식대는 매월 100,000원까지 지원됩니다.", "식대는 매월 10만 원까지 지원됩니다."),
        ("Replace the gasket", "Replace the gas-\nket"),
        ("Open the hatch after the drum stops", "Do not open the hatch before the drum stops."),
        ("모터가 멈춘 후에 덮개를 여세요", "모터가 멈추기 전에는 덮개를 열지 마십시오."),
    ],
)
def test_a_copy_is_supported_without_a_model(claim, source):
    models = ScriptedModels(DOUBTS)
    judgement = judge(claim, source, models)
    assert (judgement.label, judgement.stage, models.pairs) == ("supported", "rules", [])


@pytest.mark.parametrize(
    ("claim", "source", "kind"),
    [
        ("Drain the tank while it is hot", "Do not drain the tank while it is hot.", "polarity"),
        ("Never oil the chain", "Oil the chain.", "polarity"),
        ("체인에 기름을 바르세요", "체인에 기름을 바르지 마십시오.", "polarity"),
        ("체인에 윤활제를 바르지 마세요", "Apply lubricant to the chain.", "polarity"),
        ("Turn the knob clockwise", "Turn the knob counterclockwise.", "direction"),
        ("밸브를 여세요", "Close the valve.", "direction"),
        ("Set the pause to 3 s", "Set the pause to 2 s.", "figure"),
        ("Set the pause to 2 ms", "Set the pause to 2 s.", "figure"),
        ("Set the pause to ３ s", "Set the pause to 2 s.", "figure"),
        ("Tighten the hinge bolts to 45 Nm", TABLE, "figure"),
        ("Wren sold 75 units in 2024.", SALES, "figure"),
        ("Wren sold 410 units in 2024.", SALES, "figure"),
        ("The fee is $9 for children.", "The fee is $4 for children and $9 for adults.", "figure"),
        ("Rent rose from $900 to $800.", "Rent rose from $800 to $900.", "figure"),
        ("Wait at most 5 minutes", "Wait at least 5 minutes.", "bound"),
        ("The depot opened on 3 May 2021.", "The depot opened on 3 June 2021.", "date"),
        ("Save the file after closing the app", "Save the file before closing the app.", "order"),
        ("Norvik bought Aldane.", "Aldane bought Norvik.", "actor"),
        ("Fit a CR2016 cell in the remote", "Fit a CR2032 cell in the remote.", "name"),
        ("The shop has wifi.", SHOP, "field"),
        ("The shop offers no wifi, delivery or parking.", SHOP, "field"),
        ("It is open from 9 am to 5 pm on Saturday.", SHOP, "hours"),
    ],
)
def test_a_conflict_is_contradicted(claim, source, kind):
    judgement = judge(claim, source)
    assert judgement.label == "contradicted"
    assert kind in [reason.kind for reason in judgement.reasons]
    assert judgement.source == "s0"


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Clean the fuse", "Replace the fuse."),
        ("퓨즈를 점검하세요", "Replace the fuse."),
        ("로봇을 교체하세요", "Replace the bearing."),
        ("가속도를 줄이세요", "Reduce the speed."),
        ("전원 케이블을 교체하세요", "Replace the signal cable."),
        ("Replace the sensor", "Replace the sensor cable."),
        ("Replace the hose", "Check the hose for cracks. Replace the nozzle."),
        ("The frame bolts are size M5.", TABLE),
        ("Oil the chain for 5 minutes", "Oil the chain."),
        ("Replace the belt", "Replace the belt only if it is frayed."),
        ("Breakfast is included.", "Breakfast is included for members only."),
        ("완전한 백업을 수행하세요", "Conduct a complete restart."),
        ("통신 설정을 확인하세요", "Check the communication cables."),
        ("It goes from Oslo to Riga.", '{"from": "Riga", "to": "Oslo"}'),
        ("시스템을 백업하세요", "Restore the system from a backup."),
        ("halt 명령을 사용하세요", "Use the abort command to stop."),
        ("방열판을 분리하세요", "Clean the heatsink."),
        ("로그 파일을 두드리세요", "Delete the log files."),
        ("단락 여부를 확인하세요", "Verify the tool weight. The arm may move."),
        ("시스템을 백업하세요", "They are accurate with the pickup time."),
        ("공기 필터를 청소하세요", "Clean the air scoop."),
        ("The shop sells gift cards.", SHOP),
        ("Vaciar la bandeja de goteo antes de guardar la máquina", "Empty the drip tray."),
    ],
)
def test_what_the_model_would_wave_through_is_not_supported(claim, source):
    assert judge(claim, source).label != "supported"


@pytest.mark.parametrize(
    ("claim", "source"),
    [
        ("Tighten the frame bolts to 45 Nm", TABLE),
        ("Wren sold 520 units in 2024.", SALES),
        ("The shop has parking, but no wifi or delivery.", SHOP),
        ("It is open from 9 am to 5 pm on Monday and Tuesday.", SHOP),
        ("The dam cost 23억 달러.", "The dam cost $2.3 billion."),
        ("More than 3,000 people came.", "In all, 3,140 people came."),
        ("회원이 많다.", "회원이 35만 명으로 많다."),
        ("Flood damage is not covered.", "The plan covers fire damage, but not from floods."),
        ("A court halted work on the tin mine.", "Work at the tin mine was halted by a court."),
        ("The mill closed in the 1980s.", "The mill closed in 1987."),
        ("The call is at 2:20 pm EDT.", "The call starts at 2:20 p.m. EDT."),
        ("Check the valve every 12 months", "Check the valve once a year."),
        ("Tea is free, but iced tea is not.", "Tea is free. Iced tea is not free."),
    ],
)
def test_no_rule_objects_to_a_sound_rewording(claim, source):
    assert judge(claim, source).label == "supported"


def test_a_reason_has_both_wordings():
    judgement = judge("Set the pause to 3 s", "Set the pause to 2 s.")
    assert judgement.explanation == 'it says "3 s" where the source has "2 s"'


def test_sources_that_disagree_back_neither_figure():
    sources = ["Inflate the rear tyre to 2.4 bar.", "Inflate the rear tyre to 2.8 bar."]
    judgement = judge("Inflate the rear tyre to 2.4 bar", sources)
    assert (judgement.label, judgement.reasons[0].kind) == ("unsupported", "disagreement")


def test_a_figure_of_the_question_is_no_evidence():
    judgement = judge("Set the pause to 9 s", "Set the pause to 2 s.", question="Can it be 9 s?")
    assert judgement.label == "contradicted"


def test_steps_out_of_their_numbered_order_conflict():
    source = "1. Stop the pump motor.\n2. Open the drain valve.\n3. Start the pump motor."
    steps = [Claim(text, step=True) for text in ("Open the drain valve", "Stop the pump motor")]
    assert [one.label for one in judge_all(steps, source)] == ["supported", "contradicted"]
    assert {one.label for one in judge_all(steps[::-1], source)} == {"supported"}


def test_the_model_reads_a_figure_as_the_source_spells_it():
    models = ScriptedModels(DOUBTS)
    judge("댐 건설 비용은 23억 달러였다.", "The dam cost $2.3 billion.", models)
    assert models.pairs[0][1] == "댐 건설 비용은 $2.3 billion였다."


@pytest.mark.parametrize(
    ("claim", "source", "is_backed"),
    [
        ("한 번 충전으로 90km를 달립니다.", "It runs 90 km on a single charge.", True),
        ("세 번째로 더운 여름이었습니다.", "It was the third-hottest summer.", True),
        ("네 번째로 더운 여름이었습니다.", "It was the third-hottest summer.", False),
        ("버튼을 한 번 누르세요", "Press the button twice.", False),
        ("메뉴에서 밝기를 낮추세요", "Lower the brightness in the menu.", True),
        ("메뉴에서 채도를 낮추세요", "Lower the brightness in the menu.", False),
        ("코일의 극성을 확인하세요", "Check the impedance of the coil.", False),
        ("고무호스를 교체하세요", "Replace the rubber hose.", True),
        ("고무호스를 교체하세요", "Replace the metal hose.", False),
    ],
)
def test_a_translation_keeps_the_figures_and_things_of_its_source(claim, source, is_backed):
    assert (judge(claim, source).label == "supported") == is_backed


@pytest.mark.parametrize(
    ("source", "label"),
    [("Grease the disk.", "supported"), ("Grease on the disk lowers the grip.", "unsupported")],
)
def test_a_subject_that_looks_like_an_action_is_no_instruction(source, label):
    assert judge("디스크에 그리스를 바르세요", source, ScriptedModels(DOUBTS)).label == label
