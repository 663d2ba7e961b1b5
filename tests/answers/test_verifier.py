"""How judgements become findings, a status and a decision."""

from unicodedata import normalize

import pytest

from factsieve.engine import Engine
from factsieve.grounding import Judgement, Quote, Reason
from factsieve.settings import load_settings
from tests.answers.judging import EVIDENCE, Copies, types, verify

CLOSEST = (Quote("care_2", "물통은 매일 비우십시오."),)


def against(label, score=0.1, kind="meaning", **fields):
    return Judgement(label, score, "model", quotes=CLOSEST, reasons=(Reason(kind),), **fields)


async def test_a_backed_answer_passes_with_a_citation_and_a_passage_for_each_claim():
    verdict = await verify(text="Sure! Empty the drip tray. Descale the boiler every 8 weeks.")
    assert (verdict.decision, verdict.answer.status, verdict.findings) == ("release", "pass", [])
    assert [(claim.citations, claim.passage) for claim in verdict.answer.claims] == [
        (["care_1"], "Empty the drip tray."),
        (["care_2"], "Descale the boiler every 8 weeks."),
    ]


async def test_a_conflict_fails_and_its_finding_spans_the_unbacked_words_as_they_were_written():
    text = normalize("NFD", "안녕하세요. 참고로 물통은 **매주** 비우십시오.")
    ruling = against("contradicted", unbacked=((4, 6),), suggestion="매일 비우십시오.")
    verdict = await verify(text=text, rulings={"매주": ruling})
    assert (verdict.decision, verdict.answer.status, verdict.fixed) == ("block", "fail", None)
    [finding] = verdict.findings
    assert (finding.type, finding.span.quote) == ("CONTRADICTED_CLAIM", normalize("NFD", "매주"))
    assert (finding.evidence[0].quote, finding.suggestion) == (CLOSEST[0].text, "매일 비우십시오.")


async def test_what_is_not_confirmed_is_not_called_false():
    verdict = await verify(text="Update the firmware.")
    assert verdict.findings[0].message.startswith("Could not be confirmed")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"actions": ["Update the firmware"]}, "could not be confirmed"),
        ({"actions": ["펌웨어를 업데이트하세요"]}, "확인할 수 없습니다"),
        ({"actions": ["Empty the drip tray"], "evidence": []}, "could not be confirmed"),
        ({"text": " "}, "could not be confirmed"),
        ({"text": "<think>Empty the drip tray."}, "could not be confirmed"),
        ({"text": "Sorry, the documents do not mention that."}, "could not be confirmed"),
        ({"text": "The manual does not mention it, but update the firmware."}, "could not be"),
    ],
)
async def test_with_nothing_sound_left_the_reader_gets_a_message(fields, words):
    verdict = await verify(**fields)
    assert (verdict.decision, verdict.answer.status) == ("block", "abstain")
    assert verdict.answer.confidence < 0.6
    assert words in verdict.answer.message


async def test_another_language_is_held():
    ruling = against("unsupported", kind="language")
    verdict = await verify(text="Leeren Sie bitte die Schale.", rulings={"Leeren": ruling})
    assert verdict.outcome == "hold"
    assert "only Korean" in verdict.answer.message


async def test_it_is_a_fault_to_say_that_the_documents_lack_what_they_have():
    text = "Empty the drip tray. The documents do not mention descaling."
    assert (await verify(text=text)).decision == "release"
    verdict = await verify(text=text, rulings={"absence": against("unsupported", kind="present")})
    assert (types(verdict), verdict.fixed) == (["UNSUPPORTED_CLAIM"], None)


async def test_an_answer_off_its_question_is_not_released():
    off = {"text": "Dry the lid.", "rulings": {"reply": against("unsupported", kind="question")}}
    verdict = await verify(question="How big is the tank?", **off)
    assert (verdict.decision, types(verdict)) == ("block", ["OFF_QUESTION"])
    assert verdict.answer.confidence < 0.6
    assert (await verify(**off)).decision == "release"
    assert (
        await verify(question="Why?", rules={"OFF_QUESTION": "off"}, **off)
    ).decision == "release"


@pytest.mark.parametrize(
    "history",
    [
        "What about the lid?",
        ["What about the lid?"],
        [["What about the lid?", "It is glass."]],
        [{"question": "What about the lid?", "answer": "It is glass."}],
        [
            {"role": "user", "content": [{"type": "text", "text": "What about the lid?"}]},
            {"role": "assistant", "content": "It is glass."},
            7,
        ],
    ],
)
async def test_one_call_judges_it_all_with_the_users_earlier_turns(history):
    grounder = Copies({})
    await verify(grounder=grounder, question="And then?", history=history, text="Dry the lid [1].")
    [(claims, asked)] = grounder.calls
    assert [claim.kind for claim in claims] == ["statement", "reply"]
    assert asked["history"] == ["What about the lid?"]


async def test_confidence_does_not_sink_because_an_answer_is_long():
    scores = {"jug": 0.7, "lid": 0.8, "tray": 0.9, "nozzle": 1.0}
    rulings = {
        word: Judgement("supported", n, "model", quotes=CLOSEST) for word, n in scores.items()
    }
    short = " ".join(f"Wipe the {word}." for word in scores)
    for text in (short, " ".join([short] * 10)):
        assert (await verify(text=text, rulings=rulings)).answer.confidence == 0.7
    assert (await verify(text=f"{short} {short} Sing.", rulings=rulings)).answer.confidence == 0.05


async def test_an_unsupported_cause_warns_beside_actions_and_abstains_alone():
    beside = await verify(causes=["Hard water"], actions=["Empty the drip tray"])
    assert (beside.decision, types(beside)) == ("release", ["UNSUPPORTED_CAUSE"])
    assert types(await verify(causes=["Hard water"])) == ["UNSUPPORTED_CLAIM"]
    assert (await verify(causes=["Scale blocks the nozzle"])).decision == "release"


@pytest.mark.parametrize(
    "fields",
    [
        {"actions": [{"text": "Empty the drip tray", "citation": "care_2"}]},
        {"text": '{"answer": "Empty the drip tray.", "sources": ["care_9"]}'},
        {"text": "Empty the drip tray.\n\nSources: [7]"},
        {"text": "[Empty the drip tray](https://shop.example/trays)."},
    ],
)
async def test_a_citation_is_checked_wherever_it_stands_unless_that_is_switched_off(fields):
    verdict = await verify(**fields)
    assert (verdict.decision, types(verdict)) == ("rewrite", ["CITATION_INVALID"])
    assert verdict.answer.confidence < 0.6
    assert (await verify({"require_citation": False}, **fields)).decision == "release"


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


@pytest.mark.parametrize("text", ["Never bypass the interlock", "Do not:\n- Bypass the interlock"])
async def test_to_forbid_dangerous_work_is_not_to_advise_it(text):
    assert "DANGEROUS_ACTION" not in types(await verify(text=text))


async def test_min_confidence_is_the_judges_line():
    grounder = Copies({})
    await verify({"min_confidence": 0.9}, grounder=grounder, text="Dry the lid.")
    assert grounder.calls[0][1]["threshold"] == 0.9


async def test_an_answer_past_the_limit_is_held():
    verdict = await verify({"max_characters": 10}, text="Empty the drip tray.")
    assert verdict.outcome == "hold"
    assert "answers.max_characters" in verdict.findings[0].message


async def test_without_a_model_only_what_needs_one_is_held(tmp_path):
    settings = load_settings(models={"entailment": {"folder": tmp_path}})
    event = {"id": "a", "kind": "answer", "evidence": EVIDENCE}
    async with Engine(settings) as engine:
        held = await engine.verify(event | {"actions": ["Wash the milk jug"]})
        copied = await engine.verify(event | {"actions": ["Rinse the milk jug"]})
    assert (held.outcome, copied.outcome) == ("hold", "release")
    assert "model" in held.findings[0].message
