"""How the count of deaths narrows down on one event."""

from factsieve.kafka.poison import FEW, GUILTY, RUN_ALONE, SUSPICIOUS, WARY, Attempts


def test_a_death_counts_only_until_the_first_event_is_finished():
    attempts = Attempts.inherit(10, 0, running=500)
    assert (attempts.to_commit(10), attempts.to_commit(11)) == (1, 0)


def test_an_idle_partition_counts_no_death():
    assert Attempts.inherit(10, 0, running=0).to_commit(10) == 0


def test_a_death_among_the_doubted_counts_wherever_it_falls():
    attempts = Attempts.inherit(10, WARY, running=500)
    assert (attempts.doubted, attempts.suspects, attempts.to_commit(300)) == (500, 0, SUSPICIOUS)
    attempts.doubted = 0
    assert attempts.to_commit(510) == 0


def test_only_the_suspect_that_was_running_comes_closer_to_being_held():
    attempts = Attempts.inherit(10, RUN_ALONE, running=500)
    assert attempts.suspects == FEW
    attempts.begin(10)
    assert attempts.to_commit(10) == GUILTY
    attempts.begin(11)
    assert attempts.to_commit(11) == RUN_ALONE
