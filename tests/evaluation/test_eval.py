"""`factsieve eval`, with the real verifiers."""

import json
from pathlib import Path

import pytest

from tests.feedback.shell import factsieve

EXAMPLE = Path(__file__).parents[2] / "examples/evaluation/answers.jsonl"
FACT = "The belt is 40 mm wide."
WRONG = FACT.replace("40", "45")


def answer(id, text, expect):
    evidence = [{"chunk_id": "belt", "text": FACT}]
    return {"id": id, "kind": "answer", "text": text, "evidence": evidence, "expect": expect}


MIXED = [
    answer("sound", FACT, "release"),
    answer("alarm", WRONG, "release"),
    answer("caught", WRONG, "block"),
    answer("caught-too", WRONG, "withhold"),
    answer("missed", FACT, "block"),
]


@pytest.fixture
def labelled(tmp_path):
    def write(cases):
        path = tmp_path / "labelled.jsonl"
        path.write_text("".join(json.dumps(case) + "\n" for case in cases))
        return path

    return write


def evaluated(*arguments):
    return json.loads(factsieve("eval", *arguments, "--format", "json"))


def test_it_counts_both_kinds_of_mistake_and_lists_bad_releases_first(labelled):
    result = evaluated(path := labelled(MIXED))

    counts = {"events": 5, "caught": 2, "bad_released": 1, "good_withheld": 1, "as_expected": 3}
    assert counts.items() <= result["overall"].items()
    assert [mistake["place"] for mistake in result["mistakes"]] == [f"{path}:5", f"{path}:2"]
    assert result["findings"] == {"CONTRADICTED_CLAIM": {"bad": 2, "good": 1}}


def test_a_trial_is_scored_under_its_own_setting(labelled):
    miscited = answer("a", FACT, "withhold") | {"text": None}
    miscited["actions"] = [{"text": FACT, "citations": ["nowhere"]}]

    trials = evaluated(labelled([miscited]), "--try", "answers.require_citation=true,false")

    scores = trials["trials"]["answers.require_citation"]
    assert {value: score["caught"] for value, score in scores.items()} == {"true": 1, "false": 0}


def test_the_example_shows_that_a_higher_threshold_never_releases_more():
    scores = evaluated(EXAMPLE)["trials"]["answers.min_confidence"].values()

    withheld = [score["caught"] + score["good_withheld"] for score in scores]
    assert len(withheld) == 7
    assert withheld == sorted(withheld)


def test_a_wrapped_case_and_a_file_saved_on_windows_score_the_same(labelled, tmp_path):
    wrapped = [{"kind": "answer", "expect": c["expect"].upper(), "event": c} for c in MIXED]
    saved = tmp_path / "saved.json"
    saved.write_text(json.dumps(wrapped, indent=2), encoding="utf-8-sig", newline="\r\n")

    assert evaluated(saved)["overall"] == evaluated(labelled(MIXED))["overall"]


def test_a_floor_sets_the_exit_status(labelled):
    path = labelled(MIXED)

    assert "66.7%" in factsieve("eval", path, "--min-recall", "0.6")
    assert "66.7%" in factsieve("eval", path, "--min-recall", "0.7", status=1)


def test_events_that_could_not_be_checked_do_not_pass_for_recall(labelled, monkeypatch):
    monkeypatch.setenv("FACTSIEVE_ANSWERS__MAX_CHARACTERS", "5")

    shown = factsieve("eval", labelled(MIXED), "--min-recall", "0.9", status=1)

    assert "5 × Not verified: 23 characters of questions and answer are more" in shown


def test_no_report_is_saved(labelled, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("funds.json").write_text('[{"name": "한빛성장", "totalFee": "0.51"}]')
    Path("own.yaml").write_text("datasets: {funds: {data: funds.json}}")
    report = {"id": "r", "kind": "report", "text": "# 점검", "output_path": "r.md"}

    result = evaluated(labelled([report | {"expect": "release"}]), "--config", "own.yaml")

    assert result["not_verified"] == {}
    assert list(tmp_path.rglob("*.md")) == []


def test_an_id_cannot_act_on_the_terminal(labelled):
    shown = factsieve("eval", labelled([answer("a\x1b[2J\nb", WRONG, "release")]))

    assert "(a␛[2J b): block, not release" in shown


@pytest.mark.parametrize(
    ("change", "arguments", "cause"),
    [
        ({"expect": "good"}, [], "labelled.jsonl:1 needs `expect`, which is one of release"),
        ({"evidence": 7}, [], "labelled.jsonl:1: The answer has the wrong shape"),
        ({}, ["--try", "answers.min_confidence"], "write it as answers.min_confidence=0.3"),
        ({}, ["--try", "answers.confidence=1"], "answers.confidence: no such setting"),
    ],
)
def test_bad_input_is_refused_with_its_cause(labelled, change, arguments, cause):
    assert cause in factsieve("eval", labelled([MIXED[0] | change]), *arguments, status=2)
