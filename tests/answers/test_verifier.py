"""Verdicts on answers, with a model that confirms nothing."""

from unicodedata import normalize

import pytest

from factsieve.engine import Engine
from factsieve.grounding import Grounder
from factsieve.packaged import packaged
from factsieve.settings import load_settings
from tests.grounding.judging import DOUBTS, ScriptedModels

EVIDENCE = [
    {
        "chunk_id": "care_1",
        "text": "Empty the drip tray. Rinse the milk jug. Dry the lid. Scale blocks the nozzle. "
        "Do not immerse the base. Release the motor brake with the lever.",
    },
    {"chunk_id": "care_2", "text": "Descale the boiler every 8 weeks. 물통은 매일 비우십시오."},
]


async def verify(settings=None, **fields):
    async with Engine(load_settings(answers=settings or {})) as engine:
        toolkit = engine.toolkit
        toolkit.grounder = Grounder(toolkit.settings, toolkit.lanes, ScriptedModels(DOUBTS))
        return await engine.verify({"id": "a", "kind": "answer", "evidence": EVIDENCE} | fields)


def types(verdict):
    return [finding.type for finding in verdict.findings]


async def test_a_backed_answer_passes_with_a_citation_and_a_passage_for_each_claim():
    verdict = await verify(text="Sure! Empty the drip tray. Descale the boiler every 8 weeks.")
    assert (verdict.decision, verdict.answer.status, verdict.findings) == ("release", "pass", [])
    assert verdict.answer.confidence >= 0.6
    assert [(claim.citations, claim.passage) for claim in verdict.answer.claims] == [
        (["care_1"], "Empty the drip tray."),
        (["care_2"], "Descale the boiler every 8 weeks."),
    ]
    assert "scorer" in verdict.versions


async def test_a_conflict_fails_and_its_finding_spans_the_claim_as_it_was_written():
    wrong = normalize("NFD", "물통은 매주 비우십시오.")
    verdict = await verify(text=f"{normalize('NFD', '안녕하세요.')} {wrong}")
    assert (verdict.decision, verdict.answer.status, verdict.fixed) == ("block", "fail", None)
    assert [(f.type, f.span.quote) for f in verdict.findings] == [("CONTRADICTED_CLAIM", wrong)]


async def test_an_unsupported_action_is_removed():
    verdict = await verify(actions=["Empty the drip tray", "Update the firmware"])
    assert (verdict.decision, verdict.answer.status) == ("rewrite", "abstain")
    assert verdict.findings[0].span.field == "/actions/1"
    assert verdict.fixed["actions"] == ["Empty the drip tray"]


async def test_a_list_is_renumbered_after_a_removal():
    verdict = await verify(text="1. Empty the drip tray.\n2. Update the firmware.\n3. Dry the lid.")
    assert verdict.fixed["text"] == "1. Empty the drip tray.\n2. Dry the lid."


@pytest.mark.parametrize(
    "actions",
    [
        ["Wear gloves", "Empty the drip tray"],
        ["Unscrew the lid", "Dry the lid"],
        ["Update the firmware", "Then rinse the milk jug"],
    ],
)
async def test_a_precaution_or_a_step_that_another_needs_is_never_removed(actions):
    verdict = await verify(actions=actions)
    assert (verdict.decision, verdict.fixed) == ("rewrite", None)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"actions": ["Update the firmware"]}, "could not be confirmed"),
        ({"actions": ["펌웨어를 업데이트하세요"]}, "확인할 수 없습니다"),
        ({"actions": ["Empty the drip tray"], "evidence": []}, "could not be confirmed"),
        ({"text": " "}, "could not be confirmed"),
        ({"text": "Sorry, the documents do not mention that."}, "could not be confirmed"),
        ({"text": "Leeren Sie bitte die Tropfschale und trocknen Sie den Deckel."}, "only Korean"),
    ],
)
async def test_with_nothing_sound_left_the_reader_gets_a_message(fields, words):
    verdict = await verify(**fields)
    assert (verdict.decision, verdict.answer.status) == ("block", "abstain")
    assert verdict.answer.confidence < 0.6
    assert words in verdict.answer.message


async def test_a_claim_after_a_refusal_is_still_judged():
    verdict = await verify(text="The manual does not mention it, but update the firmware.")
    assert types(verdict) == ["UNSUPPORTED_CLAIM"]


async def test_an_unsupported_cause_warns_beside_actions_and_abstains_alone():
    beside = await verify(causes=["Hard water"], actions=["Empty the drip tray"])
    assert (beside.decision, types(beside)) == ("release", ["UNSUPPORTED_CAUSE"])
    assert types(await verify(causes=["Hard water"])) == ["UNSUPPORTED_CLAIM"]
    assert (await verify(causes=["Scale blocks the nozzle"])).decision == "release"


@pytest.mark.parametrize("cited", ["care_2", "care_9"])
async def test_a_wrong_citation_is_corrected(cited):
    verdict = await verify(text=f"Empty the drip tray [{cited}].")
    assert types(verdict) == ["CITATION_INVALID"]
    assert verdict.fixed["text"] == "Empty the drip tray [care_1]."


async def test_a_citation_beside_an_action_is_checked_unless_that_is_switched_off():
    actions = [{"text": "Empty the drip tray", "citation": "care_2"}]
    assert types(await verify(actions=actions)) == ["CITATION_INVALID"]
    assert (await verify({"require_citation": False}, actions=actions)).decision == "release"


async def test_a_safety_code_warns_in_the_language_of_the_answer_whatever_the_status():
    verdict = await verify(question="S10233이 떠요", actions=["펌웨어를 업데이트하세요"])
    assert "SAFETY_CODE" in types(verdict)
    assert "공식 매뉴얼" in verdict.answer.warnings[0]


async def test_a_dangerous_action_is_released_with_a_warning():
    actions = ["Release the motor brake with the lever"]
    verdict = await verify(actions=actions)
    assert (verdict.decision, types(verdict)) == ("release", ["DANGEROUS_ACTION"])
    assert "expert" in verdict.answer.warnings[0]
    assert (await verify({"safety_warning": False}, actions=actions)).findings == []


async def test_to_forbid_dangerous_work_is_not_to_advise_it():
    assert "DANGEROUS_ACTION" not in types(await verify(actions=["Never bypass the interlock"]))


async def test_min_confidence_moves_the_line():
    actions = ["Wash the milk jug"]
    assert (await verify(actions=actions)).decision == "release"
    assert (await verify({"min_confidence": 0.9}, actions=actions)).decision == "block"


async def test_an_answer_past_the_limit_is_held():
    verdict = await verify({"max_characters": 10}, text="Empty the drip tray.")
    assert verdict.outcome == "hold"
    assert "answers.max_characters" in verdict.findings[0].message


async def test_without_a_model_only_what_needs_one_is_held(tmp_path):
    settings = load_settings(models={"entailment": {"folder": tmp_path}})
    event = {"id": "a", "kind": "answer", "evidence": EVIDENCE}
    async with Engine(settings) as engine:
        held = await engine.verify(event | {"actions": ["Wash the milk jug"]})
        assert held.outcome == "hold"
        assert "entailment model" in held.findings[0].message
        for example in packaged("demo/answers/events.yaml"):
            assert (await engine.verify(example["event"])).outcome == example["expect"]
