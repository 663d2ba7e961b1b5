from datetime import timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve_schemas import SignalEvent
from tests.feedback.records import NOW, history, outcome, review


@pytest.mark.parametrize(
    ("faulty", "sound", "shift"),
    [(2, 0, 0), (3, 0, 1), (6, 0, 2), (30, 0, 2), (3, 12, 0), (0, 19, 0), (1, 20, -1), (2, 20, 0)],
)
def test_a_tier_follows_the_pages_that_reviewers_judged(faulty, sound, shift):
    reviews = [review(f"f{n}", "faulty") for n in range(faulty)]
    known = history(reviews + [review(f"s{n}", "sound") for n in range(sound)])
    assert (known.tier_shift("tide.example"), known.tier_shift("other.example")) == (shift, 0)


def test_one_page_counts_once_however_many_signals_cite_it():
    known = history([review(f"s{n}", "faulty", path="same") for n in range(5)])
    assert known.tier_shift("tide.example") == 0


def test_outcomes_and_plain_rejections_move_no_tier():
    removed = [outcome(f"o{n}", "block") for n in range(9)]
    assert history(removed + [review(f"r{n}") for n in range(9)]).tier_shift("tide.example") == 0


def test_a_fault_stops_counting_when_withdrawn_changed_or_old():
    faults = [review(f"f{n}", "faulty") for n in range(3)]
    changed = review("f0", "sound", minutes=1)
    for changes, days in ([(faults[0].key, None)], 0), ([(changed.key, changed)], 0), ([], 366):
        known = history(faults)
        known.apply(changes, NOW + timedelta(days=days))
        assert known.tier_shift("tide.example") == 0


RECORDS = [
    *(review(f"r{n}", "faulty", minutes=n, domain=f"{n % 2}.example") for n in range(9)),
    *(outcome(f"o{n}", minutes=n) for n in range(9)),
]


@settings(max_examples=25)
@given(st.permutations(RECORDS), st.lists(st.sampled_from(RECORDS)))
def test_any_order_and_any_repeats_end_in_the_same_bounded_state(records, repeats):
    limits = {"max_reviews": 6, "max_outcomes": 4}
    known, expected = history(**limits), history(RECORDS, **limits)
    for record in records + repeats:
        known.apply([(record.key, record)], NOW)
    assert known.pages == expected.pages == {"0.example": (0, 3), "1.example": (0, 3)}
    assert {o.event_id for o in known.outcomes.records.values()} == {"o5", "o6", "o7", "o8"}


ORIGINAL = SignalEvent(
    id="first",
    title="Norvik opens battery recycling plant in Tarsk",
    summary="Norvik opened a plant in Tarsk that recycles 40,000 tonnes of car batteries a year.",
)
KOREAN = SignalEvent(
    id="first",
    title="가온전자, 도담시에 배터리 재활용 공장 준공",
    summary="가온전자가 도담시에 연 4만 톤 규모의 배터리 재활용 공장을 준공했다.",
)


def edited(signal, old, new):
    return signal.title.replace(old, new), signal.summary.replace(old, new)


@pytest.mark.parametrize(
    ("first", "second", "is_duplicate"),
    [
        (
            ORIGINAL,
            (
                "Tarsk gets a recycling plant for batteries",
                "A new site run by Norvik can recycle 40,000 tonnes of car batteries each year.",
            ),
            True,
        ),
        (
            KOREAN,
            (
                "도담시에 배터리 재활용 공장 들어서",
                "연 40,000톤을 재활용하는 가온전자의 배터리 공장이 준공됐다.",
            ),
            True,
        ),
        (ORIGINAL, edited(ORIGINAL, "Norvik", "Belmar"), False),
        (ORIGINAL, edited(ORIGINAL, "40,000", "90,000"), False),
        (ORIGINAL, edited(ORIGINAL, "opens", "will not open"), False),
        (KOREAN, edited(KOREAN, "가온전자", "누리화학"), False),
        (ORIGINAL, ("Norvik names a new chief", "Norvik has hired a banker from Tarsk."), False),
    ],
)
def test_a_rewording_is_a_duplicate_and_other_news_is_not(first, second, is_duplicate):
    known = history()
    assert known.earlier_signal(first) is None
    later = SignalEvent(id="second", title=second[0], summary=second[1])
    assert known.earlier_signal(later) == ("first" if is_duplicate else None)
    assert known.earlier_signal(first) is None, "redelivered, it is no duplicate of its rewording"


def test_signals_past_the_limit_are_forgotten():
    known = history(max_outcomes=2)
    for signal in (ORIGINAL, *(SignalEvent(id=id, title="Rain due") for id in "ab")):
        known.earlier_signal(signal)
    assert known.earlier_signal(ORIGINAL.model_copy(update={"id": "again"})) is None
