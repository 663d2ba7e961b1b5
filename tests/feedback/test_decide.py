import pytest

from factsieve.errors import FactsieveError
from factsieve.feedback.decide import Ruling, decide
from factsieve.feedback.standing import Standing
from tests.feedback.records import page, signal_verdict, verdict

ACCEPT, REJECT = Ruling(True, "night-desk"), Ruling(False, "night-desk")
BLAME = Ruling(False, "night-desk", source_fault=True)


def held(**source):
    return signal_verdict(
        "s", "hold", sources_checked=[page(**source), page("b.example", cited=False)]
    )


@pytest.mark.parametrize(
    ("ruling", "source", "said"),
    [
        (ACCEPT, {}, "sound"),
        (ACCEPT, {"read": False, "supports": None}, None),
        (REJECT, {}, None),
        (BLAME, {}, "faulty"),
    ],
)
def test_a_decision_says_something_of_a_page_only_if_it_was_read(ruling, source, said):
    assert decide(held(**source), ruling)[1].page == said


@pytest.mark.parametrize(
    ("source", "cause"),
    [({"read": False}, "needs a cited page that was read"), ({"supports": False}, "does not back")],
)
def test_a_publisher_is_never_blamed_for_an_invented_url_or_a_misquote(source, cause):
    with pytest.raises(FactsieveError, match=cause):
        decide(held(**source), BLAME)


def test_a_verdict_that_is_not_held_changes_only_when_overruled_and_never_back():
    with pytest.raises(FactsieveError, match="--overrule"):
        decide(verdict("r"), REJECT)
    block, _ = decide(verdict("r"), Ruling(False, "night-desk", overrule=True))
    assert (block.outcome, block.supersedes) == ("block", verdict("r").id)
    with pytest.raises(FactsieveError, match="as a repeat"):
        decide(block, Ruling(True, "night-desk", overrule=True))


HOLD, RELEASE = verdict("r", "hold"), verdict("r")
ACCEPTED = decide(HOLD, ACCEPT)[0]


@pytest.mark.parametrize(
    ("published", "stands"),
    [
        ([HOLD, HOLD], "hold"),
        ([HOLD, RELEASE], "release"),
        ([HOLD, ACCEPTED, HOLD], "release"),
        ([ACCEPTED, HOLD], "release"),
        ([RELEASE, HOLD], "hold"),
        ([RELEASE, HOLD, ACCEPTED], "release"),
    ],
)
def test_one_verdict_stands_for_an_event_whatever_is_repeated(published, stands):
    with Standing() as standing:
        for each in published:
            standing.add(each.model_dump_json().encode())
        assert [each.outcome for each in standing] == [stands]


def test_no_section_vouches_for_a_rejected_event():
    overrule = Ruling(False, "night-desk", overrule=True)
    passed = verdict("a", kind="answer", answer={"status": "pass", "confidence": 1})
    scored = signal_verdict("s", psrt_before=60, psrt_after=70)

    assert decide(passed, overrule)[0].answer.status == "abstain"
    assert decide(scored, overrule)[0].signal.psrt_after == 0
    assert (passed.answer.status, scored.signal.psrt_after) == ("pass", 70)


def test_an_accepted_answer_has_no_message_to_show_in_its_place():
    section = {"status": "abstain", "confidence": 0, "message": "It could not be confirmed."}

    assert decide(verdict("a", "hold", "answer", answer=section), ACCEPT)[0].answer.message is None


def test_a_note_typed_in_another_encoding_is_refused():
    typed = "확인".encode("cp949").decode(errors="surrogateescape")

    with pytest.raises(FactsieveError, match="must be UTF-8"):
        Ruling(True, "night-desk", typed)
