"""The measures, against independent implementations."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binomtest
from sklearn.metrics import precision_recall_fscore_support

from factsieve.evaluation.cases import LABELS, Case
from factsieve.evaluation.scores import Score, Share

OUTCOMES = ("release", "rewrite", "block", "hold")


def score(*pairs):
    return Score.of([(Case("here", {}, "answer", expect), got) for expect, got in pairs])


@given(st.lists(st.tuples(st.sampled_from(LABELS), st.sampled_from(OUTCOMES)), max_size=30))
def test_precision_recall_and_f1_are_those_of_scikit_learn(pairs):
    pairs = [*pairs, ("block", "block")]
    bad, withheld = ([each != "release" for each in side] for side in zip(*pairs, strict=True))
    ours = score(*pairs)

    theirs = precision_recall_fscore_support(bad, withheld, average="binary")[:3]
    assert (ours.precision.value, ours.recall.value, ours.f1) == pytest.approx(theirs)


@pytest.mark.parametrize(("part", "whole"), [(0, 1), (1, 1), (6, 7), (50, 100), (999, 1000)])
def test_the_interval_is_wilsons(part, whole):
    share = Share.of(part, whole)

    theirs = binomtest(part, whole).proportion_ci(method="wilson")
    assert (share.low, share.high) == pytest.approx(theirs, abs=1e-4)


def test_a_measure_that_no_event_bears_on_is_unknown_rather_than_perfect():
    sound = score(("release", "release"))

    assert (sound.precision, sound.recall, sound.f1) == (None, None, None)


def test_any_withholding_is_a_catch_but_only_the_named_one_is_as_expected():
    mixed = score(("block", "hold"), ("withhold", "rewrite"), ("withhold", "release"))

    assert (mixed.caught, mixed.bad_released, mixed.as_expected, mixed.held) == (2, 1, 1, 1)
