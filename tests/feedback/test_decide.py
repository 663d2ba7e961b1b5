from contextlib import nullcontext

import pytest

from factsieve.errors import FactsieveError
from factsieve.feedback.decide import Ruling, decide
from factsieve.feedback.refusals import Conflict, NeedsOverrule
from factsieve.feedback.standing import Standing
from factsieve_schemas import latest, order
from tests.feedback.records import NOW, page, signal_verdict, verdict

ACCEPT, REJECT = Ruling("accept", "night-desk"), Ruling("reject", "night-desk")
BLAME = Ruling("reject", "night-desk", source_fault=True)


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


def test_a_settled_verdict_changes_only_when_overruled():
    with pytest.raises(NeedsOverrule, match="not held"):
        decide(verdict("r"), REJECT)
    block, _ = decide(verdict("r"), Ruling("reject", "night-desk", overrule=True))
    assert (block.outcome, block.supersedes) == ("block", verdict("r").id)
    with pytest.raises(Conflict, match="already a block by night-desk"):
        decide(block, Ruling("reject", "day-desk", overrule=True))
    release, _ = decide(block, Ruling("accept", "day-desk", overrule=True))
    assert latest(block, release) is release


@pytest.mark.parametrize(
    ("finding", "is_fault"),
    [
        ({"type": "FEE_MISMATCH", "severity": "high"}, True),
        ({"type": "ARITHMETIC_ERROR", "severity": "low", "expected": "3"}, True),
        ({"type": "OUR_OWN_RULE", "severity": "critical"}, True),
        ({"type": "NOT_VERIFIED", "severity": "critical"}, False),
        ({"type": "SOURCE_INCOMPLETE", "severity": "low"}, False),
    ],
)
def test_a_hold_with_a_known_fault_is_released_only_by_overruling(finding, is_fault):
    hold = verdict("r", "hold", findings=[finding | {"message": "It is 3, not 4."}])
    with pytest.raises(NeedsOverrule, match="It is 3, not 4") if is_fault else nullcontext():
        decide(hold, ACCEPT)
    assert decide(hold, Ruling("accept", "night-desk", overrule=True))[0].decision == "release"


def test_an_accepted_fix_is_never_a_release_of_the_original():
    fix = Ruling("accept-fix", "night-desk")
    decision, review = decide(verdict("r", "rewrite", fixed={"text": "3"}), fix)
    assert (decision.decision, decision.fixed) == ("rewrite", {"text": "3"})
    assert (review.accepted, review.corrected) == (False, True)
    with pytest.raises(Conflict, match="no fix"):
        decide(verdict("r", "rewrite"), fix)


def sent(outcome, second, **fields):
    place = order.of_checks(order.sending(second * 1000), outcome == "hold", NOW)
    return verdict("r", outcome, order=place).model_copy(update=fields)


HOLD, RESENT = sent("hold", 1), sent("release", 2, event_digest="a corrected draft")
ACCEPTED, REJECTED = decide(HOLD, ACCEPT)[0], decide(HOLD, REJECT)[0]


@pytest.mark.parametrize(
    ("published", "stands"),
    [
        ([HOLD, HOLD], HOLD),
        ([HOLD, RESENT], RESENT),
        ([RESENT, HOLD], RESENT),
        ([HOLD, ACCEPTED, HOLD], ACCEPTED),
        ([HOLD, REJECTED, ACCEPTED], REJECTED),
        ([HOLD, RESENT, REJECTED], RESENT),
    ],
)
def test_one_verdict_stands_for_an_event_whatever_is_repeated(published, stands):
    with Standing() as standing:
        for each in published:
            standing.add(each.model_dump_json().encode())
        assert [*standing] == [stands]


def test_no_section_vouches_for_a_rejected_event():
    overrule = Ruling("reject", "night-desk", overrule=True)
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
        Ruling("accept", "night-desk", typed)
