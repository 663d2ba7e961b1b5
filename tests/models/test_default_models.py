"""The default models themselves, which the first run downloads."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from safetensors.numpy import save_file

from factsieve.errors import Undecidable
from factsieve.models import Models, store
from factsieve.packaged import read_yaml
from factsieve.settings import load_settings
from tests.models.tiny import entail

SENTENCES = read_yaml(Path(__file__).with_name("sentences.yaml"))
RECORDED = read_yaml(Path(__file__).with_name("recorded.yaml"))
FILLER = "The packaging is made of recycled cardboard and carries a printed serial number. "


@pytest.fixture(scope="module")
def models():
    return Models(load_settings())


@pytest.fixture
def published(tmp_path, monkeypatch):
    """Makes the models as they were published, with no adapter."""
    save_file({}, tmp_path / "none.safetensors")
    monkeypatch.setattr(store, "ADAPTER", tmp_path / "none.safetensors")
    yield lambda precision: Models(
        load_settings(models={"precision": precision, "cache": tmp_path})
    )
    shutil.rmtree(tmp_path)  # 1.5 GB


def test_int8_gives_the_labels_of_transformers_and_nearly_its_probabilities(published):
    ours, theirs = (
        entail(published("int8"), SENTENCES["pairs"]),
        np.array(RECORDED["probabilities"]),
    )
    assert list(ours.argmax(axis=1)) == list(theirs.argmax(axis=1))
    assert np.abs(ours - theirs).max() < 0.1
    assert np.abs(ours - theirs).mean() < 0.01


def test_int8_gives_nearly_the_cosines_of_transformers(models):
    vectors = models.embed(SENTENCES["texts"])
    np.testing.assert_allclose(vectors @ vectors.T, RECORDED["cosines"], atol=0.02)


def test_a_result_does_not_depend_on_its_neighbours(models):
    pairs, texts = SENTENCES["pairs"][:5], SENTENCES["texts"]
    together = entail(models, pairs)[2], models.embed(texts)[2]
    for role in ("entailment", "embedding"):
        models.load(role).read.cache_clear()
    assert np.array_equal(entail(models, [pairs[2]])[0], together[0])
    assert np.array_equal(models.embed([texts[2]])[0], together[1])


def test_the_end_of_a_passage_longer_than_the_model_is_read(models):
    passage, claim = FILLER * 35 + "The heater must never be covered.", "You may cover the heater."
    assert len(models.load("entailment").tokens.pair(passage, claim)) > 1
    assert entail(models, [(passage, claim)]).argmax() == 2


def test_the_end_of_a_long_text_counts_in_its_vector(models):
    opening, storms = FILLER * 12, "Storms flooded the harbour town overnight. " * 12
    plain, stormy, query = models.embed([opening, opening + storms, "a flood after a storm"])
    assert stormy @ query > plain @ query + 0.1


def test_a_claim_that_leaves_no_room_for_evidence_is_refused(models):
    with pytest.raises(Undecidable, match=r"models\.entailment\.max_tokens"):
        entail(models, [(FILLER, FILLER * 40)])


@pytest.mark.parametrize(("role", "marker"), [("entailment", "[SEP]"), ("embedding", "</s>")])
def test_a_separator_in_a_text_stays_text(models, role, marker):
    [window] = models.load(role).tokens.single(f"one {marker} two")
    *inside, separator = window.array()
    assert separator not in inside


def test_half_a_surrogate_pair_is_no_crash(models):
    assert entail(models, [("The lamp \ud83d is on.", "The lamp is on.")]).argmax() == 0


def test_fp32_is_the_published_model(published):
    exact = published("fp32")
    vectors = exact.embed(SENTENCES["texts"])
    np.testing.assert_allclose(vectors @ vectors.T, RECORDED["cosines"], atol=1e-4)
    np.testing.assert_allclose(
        entail(exact, SENTENCES["pairs"]), RECORDED["probabilities"], atol=1e-4
    )


def test_the_judge_marks_the_word_that_is_not_backed(models):
    claim = "The ferry leaves from Oslo every morning."
    words = models.judge("Every morning, the ferry departs from Bergen.", claim).words
    worst = max(words, key=lambda word: word.doubt)
    assert (claim[worst.start : worst.end], worst.doubt > 0) == ("Oslo", True)
    assert " + sha256:" in models.versions["entailment"]


def test_a_word_is_nearest_to_its_translation(models):
    korean, english = models.words("고양이가 우유를 마신다"), models.words("The cat drinks milk")
    nearest = (korean.vectors @ english.vectors.T).argmax(axis=1)
    assert [english.places[number] for number in nearest[:2]] == [(4, 7), (15, 19)]


def test_an_adapter_of_another_model_is_refused(tmp_path):
    save_file({"classifier.weight": np.zeros((3, 768), np.float32)}, tmp_path / "other")
    models = Models(load_settings(models={"adapter": tmp_path / "other", "cache": tmp_path}))
    with pytest.raises(Undecidable, match="trained on another model"):
        models.load("entailment")
