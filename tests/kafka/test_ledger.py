"""The ledger never passes over an unfinished offset, and passes over every finished one."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from factsieve.kafka.ledger import MAX_METADATA, Checkpoint, Ledger

logs = st.lists(st.integers(0, 120), unique=True, max_size=60).map(sorted)


def through_kafka(point, limit=MAX_METADATA):
    metadata = point.metadata(limit)
    assert len(metadata) <= limit
    return Checkpoint.parse(point.offset, metadata)


@given(logs, st.sampled_from([MAX_METADATA, 30, 5]), st.randoms(use_true_random=False))
def test_across_any_crashes_nothing_is_lost_and_only_unnoted_work_repeats(log, limit, random):
    point, finished = Checkpoint(0), set()
    for _ in range(5):
        ledger, running = Ledger(point), []
        unread = [offset for offset in log if offset >= point.offset]
        assert set(log) - set(unread) <= finished
        for offset in unread[: random.randint(0, len(unread))]:
            if ledger.take(offset):
                assert offset not in finished or limit < MAX_METADATA
                running.append(offset)
            else:
                assert offset in finished
            if running and random.random() < 0.6:
                finished.add(done := running.pop(random.randrange(len(running))))
                ledger.finish(done)
        assert ledger.checkpoint().offset >= point.offset
        point = through_kafka(ledger.checkpoint(), limit)


def test_the_commit_waits_for_the_slowest_and_notes_the_rest():
    ledger = Ledger(Checkpoint(10))
    for offset in range(10, 20):
        ledger.take(offset)
    for offset in (10, 12, 13, 15, 16, 17, 18, 19):
        ledger.finish(offset)

    assert ledger.checkpoint() == Checkpoint(11, 0, ((12, 14), (15, 20)))
    assert ledger.lag(end=25) == 7


def test_metadata_of_format_1_opens():
    assert Checkpoint.parse(11, "factsieve/1 11 2 1,2,1,5") == Checkpoint(
        11, 2, ((12, 14), (15, 20))
    )
    assert Checkpoint.parse(11, "factsieve/1 11 0 ") == Checkpoint(11)


@pytest.mark.parametrize("metadata", [None, "", "checkpoint-7", "factsieve/1 99 0 1,50"])
def test_foreign_metadata_or_a_moved_offset_passes_over_nothing(metadata):
    assert Checkpoint.parse(11, metadata) == Checkpoint(11)


def test_long_runs_that_end_in_damage_are_void():
    assert Checkpoint.parse(7, "factsieve/1 7 0 " + "1234567," * 400 + "x") == Checkpoint(7)


@given(st.text("0123456789, -x", max_size=200))
def test_any_metadata_parses_to_ranges_at_or_beyond_the_offset(tail):
    point = Checkpoint.parse(7, f"factsieve/1 7 {tail}")
    assert all(7 <= start <= end for start, end in point.finished)


def test_a_log_that_was_cut_back_is_read_again_in_full():
    ledger = Ledger(Checkpoint(50, finished=((51, 60),)))
    assert all(ledger.take(offset) for offset in range(40, 60))
    assert ledger.checkpoint() == Checkpoint(40)


def test_thousands_of_waiting_events_among_finished_ones_fit_in_a_commit():
    ledger, random = Ledger(Checkpoint(0)), Random(0)
    for offset in range(10_000):
        ledger.take(offset)
        if random.random() > 0.25:
            ledger.finish(offset)
    assert through_kafka(ledger.checkpoint()) == ledger.checkpoint()
    assert Ledger(ledger.checkpoint()).lag(10_000) == ledger.lag(10_000)


def test_metadata_of_format_2_opens_and_is_void_if_damaged():
    stored = "factsieve/2 11 2 eAEz1DHSMdQxBQAFMAFO"
    assert Checkpoint.parse(11, stored) == Checkpoint(11, 2, ((12, 14), (15, 20)))
    assert Checkpoint.parse(11, stored[:-8]) == Checkpoint(11)
