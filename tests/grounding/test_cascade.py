"""Who judges a claim, what that costs, and what must never change a judgement."""

import random

import pytest

from factsieve.errors import Undecidable
from factsieve.grounding.scorer import packaged_scorer
from factsieve.settings import load_settings
from tests.grounding.judging import AGREES, DENIES, DOUBTS, ScriptedModels, judge, judge_all

ARTICLE = [
    "The harbour council voted on Monday to rebuild the north pier. The work will cost $4 million.",
    "Fishing boats will moor at the south quay until the pier reopens. Ferries are not affected.",
    "Storms cracked the pier's concrete deck last winter. Divers inspected the piles in spring.",
]
SUMMARY = [
    "On Monday the harbour council voted to rebuild the north pier.",
    "Storms last winter had cracked the concrete deck of the pier.",
    "In spring, divers inspected its piles.",
    "Until the pier reopens, the south quay is where fishing boats will moor.",
]
IRRELEVANT = [
    "Knead the dough for 10 minutes and leave it to rise in a warm place.",
    "The library lends laptops for 4 hours. Late returns cost $5 a day.",
    "Tulip bulbs should be planted in autumn, before the first frost of winter.",
    "E12 Door open\nSUGGESTION\nClose the door",
    "연차는 입사 1년 후 15일이 발생합니다.",
    "The orchestra will tour the north of Spain with a new conductor.",
    '{"sku": "K-9", "inStock": false, "price": 6}',
    "Rotate the logs weekly. Never run the job as root.",
    "A lottery grant of $6 million went to the museum's roof.",
]


def labels(claims, sources, reply=DOUBTS):
    return [one.label for one in judge_all(claims, sources, ScriptedModels(reply))]


def test_sound_prose_needs_no_model():
    models = ScriptedModels(DOUBTS)
    judgements = judge_all(SUMMARY, ARTICLE, models)
    assert {one.label for one in judgements} == {"supported"}
    assert "scorer" in {one.stage for one in judgements}
    assert models.pairs == []


def test_a_short_answer_is_judged_strictly():
    assert labels(["Engineers inspected the piles in spring."], ARTICLE) == ["unsupported"]


@pytest.mark.parametrize(
    ("sentence", "reply", "label"),
    [
        ("The rebuilding work will cost $6 million.", AGREES, "contradicted"),
        ("Ferries are affected too.", DENIES, "contradicted"),
        (
            "Last winter's storms did not crack the deck, which divers and engineers examined "
            "for the harbour council in spring.",
            DENIES,
            "contradicted",
        ),
        ("A seafood festival with fireworks celebrates the anniversary.", DOUBTS, "unsupported"),
        (
            "The pier vote came after angry residents and shop owners marched on the town hall.",
            DOUBTS,
            "unsupported",
        ),
    ],
)
def test_one_bad_sentence_is_found_wherever_it_stands(sentence, reply, label):
    for at in range(len(SUMMARY) + 1):
        assert labels([*SUMMARY[:at], sentence, *SUMMARY[at:]], ARTICLE, reply)[at] == label


def test_a_wrong_figure_is_found_at_the_end_of_200_kb():
    filler = [f"Berth {n} of the marina is {n % 40 + 8} m long and has power." for n in range(4200)]
    sources = [" ".join(filler[:2100]), *ARTICLE, " ".join(filler[2100:])]
    assert sum(map(len, sources)) > 200_000
    claims = [*SUMMARY, *filler[:20], "The work will cost $7 million."]
    assert labels(claims, sources, AGREES) == ["supported"] * 24 + ["contradicted"]


@pytest.mark.parametrize("seed", range(3))
def test_shuffled_and_irrelevant_sources_change_no_score(seed):
    claims = [*SUMMARY, "The work will cost $6 million.", "The council hopes to plant the quay."]
    sources = random.Random(seed).sample([*ARTICLE, *IRRELEVANT], len(ARTICLE) + 9)
    before, after = (judge_all(claims, s, ScriptedModels(DOUBTS)) for s in (ARTICLE, sources))
    assert [(one.label, one.score) for one in after] == [(one.label, one.score) for one in before]


def test_the_model_reads_only_the_most_doubtful_sentences():
    others = ["bakers", "anglers", "sailors", "traders", "tourists", "pensioners"]
    doubtful = [f"The council's pier vote greatly pleased {who}." for who in others]
    models = ScriptedModels(DOUBTS)
    judge_all([*SUMMARY, *doubtful], ARTICLE, models)
    assert 0 < len(models.pairs) <= 3


def test_rules_only_leaves_unsettled_what_needs_a_model():
    models = ScriptedModels(AGREES)
    judgement = judge("Divers had a look at the piles.", ARTICLE, models, rules_only=True)
    assert (judgement.reasons[0].kind, models.pairs) == ("unsettled", [])


@pytest.mark.parametrize(
    "limit", ["max_claims", "max_claim_characters", "max_claim_parts", "max_evidence_characters"]
)
def test_past_a_limit_the_setting_is_named(limit):
    settings = load_settings(grounding={limit: 1})
    with pytest.raises(Undecidable, match=f"grounding.{limit} "):
        judge_all(["It is 2 m by 3 m.", "It is red."], ARTICLE, settings=settings)


def test_entailment_lowers_a_risk_and_the_line_scores_the_pass_mark():
    scorer = packaged_scorer()
    assert scorer.revised(-1, 0.99) < scorer.revised(-1, 0.01)
    assert scorer.score(scorer.line) == pytest.approx(0.6)


def test_the_record_of_another_shop_neither_backs_a_claim_nor_excuses_it():
    own, other = ('{"name": "Fern Books", "wifi": false}', '{"name": "Moss Toys", "wifi": true}')
    claims = ["Fern Books is a shop.", "It has wifi."]
    assert labels(claims, [own, other], AGREES)[1] == "contradicted"
    assert labels(claims[1:], [own, other], AGREES) == ["unsupported"]


def test_a_step_is_not_taken_for_a_field_that_shares_a_synonym():
    sources = ["Check the fuse.", '{"validated": false}']
    assert labels(["퓨즈를 확인하세요"], sources, AGREES) == ["supported"]


@pytest.mark.parametrize(
    ("record", "label"),
    [
        ('{"name": "Cafe Tulip", "terrace": false}', "supported"),
        ('{"terrace": false}', "contradicted"),
        ('{"name": "Marlow Hall", "terrace": false}', "contradicted"),
    ],
)
def test_a_record_of_something_else_denies_nothing(record, label):
    text = [
        "Marlow Hall reopened on Friday after a long restoration of its roof.",
        "Visitors crowded the terrace to watch the evening fireworks over the lake.",
    ]
    assert labels(text, [" ".join(text), record])[1] == label
