"""The search, the two looks, and what is made of them."""

import pytest

from factsieve.errors import Undecidable
from factsieve.grounding import Claim, Grounder, Source
from factsieve.grounding.evidence.terms import Analysed
from factsieve.grounding.judge import prompt
from factsieve.lanes import Lanes
from factsieve.settings import load_settings
from tests.grounding.judging import Literal, judge

FILLER = " ".join(f"Ward {number} has {number + 7} beds for patients." for number in range(60))


async def test_the_unbacked_words_are_marked_and_the_closest_passage_is_quoted():
    source = f"{FILLER} Daily the ferry leaves Bergen at dawn."
    [found] = await judge(["The ferry leaves Oslo daily"], source)
    assert (found.label, found.unbacked, found.sure) == ("unsupported", ((17, 21),), True)
    assert found.passage == "Daily the ferry leaves Bergen at dawn."


@pytest.mark.parametrize(
    ("models", "label", "sure"),
    [
        (Literal(6, contradiction=0.99), "contradicted", True),
        (Literal(6, contradiction=0.4), "unsupported", True),
        (Literal(1.5, contradiction=0.99), "unsupported", False),
    ],
)
async def test_contradicted_needs_both_heads_to_be_sure(models, label, sure):
    [found] = await judge(
        ["the ferry leaves Oslo"], "Daily the ferry leaves Bergen.", models=models
    )
    assert (found.label, found.sure) == (label, sure)


async def test_a_second_look_finds_the_passages_that_the_first_had_no_room_for():
    goods = ["timber", "granite", "herring", "copper", "salt", "wool"]
    source = f"{FILLER} " + " ".join(f"Ships carry {each} and more." for each in goods[:5])
    models = Literal()
    [found] = await judge([f"Ships carry {', '.join(goods[:5])}"], source, models=models)
    assert (found.label, len(models.passes)) == ("supported", 2)


async def test_neighbouring_claims_share_a_pass():
    models, claims = Literal(), ["red is the door", "green is the gate"]
    found = await judge(claims, "The door is red. The gate is green.", models=models)
    assert ([one.label for one in found], len(models.passes)) == (["supported"] * 2, 1)


async def test_the_order_of_the_sources_changes_nothing():
    chunks = [Source("b", FILLER), Source("a", "The door is red."), Source("c", "Red is a colour.")]
    passes = []
    for order in (chunks, chunks[::-1]):
        models = Literal()
        await Grounder(load_settings(), Lanes(), models).judge(["red is the ward door"], order)
        passes.append(models.passes)
    assert passes[0] == passes[1]


async def test_a_claim_that_shares_no_word_with_any_passage_gets_a_judgement():
    [found] = await judge(["펌프를 교체하십시오"], FILLER)
    assert found.label == "unsupported"


async def test_a_claim_backed_by_another_source_than_it_cites_is_miscited():
    texts = "The door is red.", "The gate is green."
    claims = [Claim("red is the door", sources=frozenset([cited])) for cited in ("s1", "s2")]
    found = await judge(claims, *texts)
    assert [(one.label, one.miscited) for one in found] == [
        ("supported", False),
        ("supported", True),
    ]


@pytest.mark.parametrize(
    ("question", "label"),
    [("When does the museum open?", "supported"), ("Ticket prices?", "unsupported")],
)
async def test_a_reply_must_address_its_question(question, label):
    text = "The museum is open from nine on weekdays."
    [found] = await judge([Claim(text, "reply")], text, question=question)
    assert found.label == label


async def test_copied_text_needs_no_model():
    models = Literal()
    [found] = await judge(["Ward 3 has 10 beds for patients."], FILLER, models=models)
    assert (found.stage, models.passes) == ("rules", [])


@pytest.mark.parametrize(
    ("limit", "claims"),
    [
        ("max_claims", ["a b"] * 4),
        ("max_claim_characters", ["a long claim"]),
        ("max_claim_parts", ["1 kg, 2 kg, 3 kg and 4 kg"]),
        ("max_evidence_characters", ["a b"]),
    ],
)
async def test_past_a_limit_the_setting_is_named(limit, claims):
    with pytest.raises(Undecidable, match=f"grounding.{limit}"):
        await judge(claims, "Some text.", settings={"grounding": {limit: 3}})


def test_the_judge_reads_figures_and_names_in_the_claims_spelling_too():
    passage, claim = (
        Analysed("So Lindqvist paid $2.3 billion"),
        Analysed("린드크비스트는 23억 달러를 냈다"),
    )
    assert prompt.premise([passage], [claim], Analysed("")) == (
        "So Lindqvist (린드크비스트) paid $2.3 billion (23억 달러)."
    )


@pytest.mark.parametrize(
    ("sound", "faulty"),
    [
        ("You can keep a book for three weeks.", "You can keep a book for three months."),
        ("연체료는 하루에 30센트입니다.", "연체료는 하루에 5달러입니다."),
        ("The library is not open on Sundays.", "The library is open every day of the week."),
    ],
)
async def test_the_trained_judge_tells_a_paraphrase_from_a_fault(sound, faulty):
    rules = (
        "Members may borrow twelve books at a time. Loans last 21 days. "
        "Overdue books cost 30 cents a day. Lost cards are replaced for $5. "
        "The library is closed on Sundays. Dogs stay outside."
    )
    grounder = Grounder(load_settings(), Lanes())
    found = [await grounder.judge([claim], [Source("rules", rules)]) for claim in (sound, faulty)]
    assert [one.label == "supported" for [one] in found] == [True, False]


def test_the_judge_is_told_of_sums_and_of_figures_that_nothing_gives():
    passage, claim = Analysed("A seat is $12."), Analysed("That is $84, and $5 for post.")
    assert prompt.premise([passage], [claim], Analysed("We need 7.")) == (
        "A seat is $12. Calculated: $12 × 7 = $84. Not found: $5."
    )
