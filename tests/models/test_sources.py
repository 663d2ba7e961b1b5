"""Models from a folder, and the user's own graphs."""

import os
import shutil
import time

import numpy as np
import pytest

from factsieve.errors import Undecidable
from factsieve.lanes import deadline
from factsieve.models import Models, build
from factsieve.settings import load_settings
from tests.models.tiny import NLI, WIDTH, entail, write_own_graph, write_tiny_bert


@pytest.fixture
def folder(tmp_path):
    return write_tiny_bert(tmp_path / "모델 folder")


@pytest.fixture
def make(tmp_path, folder):
    def make(role="embedding", retry_s=300, **source):
        source = {"folder": folder, "max_tokens": 128} | source
        shared = {"cache": tmp_path / "cache", "retry_s": retry_s}
        return Models(load_settings(models={role: source, **shared}))

    return make


def test_nothing_is_loaded_until_it_is_needed(make, tmp_path):
    models = make()
    assert models.versions == {}
    assert not (tmp_path / "cache").exists()
    assert models.embed(["open a door"]).shape == (1, WIDTH)
    assert list(models.versions) == ["embedding"]


def test_changed_weights_are_built_again_under_a_new_version(make, folder):
    before = make()
    vector = before.embed(["open"])
    write_tiny_bert(folder, seed=1)
    os.utime(folder / "model.safetensors", (1, 1))
    after = make()
    assert not np.allclose(after.embed(["open"]), vector)
    assert after.versions != before.versions


def test_engines_of_one_process_share_a_model(make):
    assert make().load("embedding") is make().load("embedding")


def test_an_own_graph_gets_all_its_inputs_and_its_labels_are_put_in_order(make, folder):
    write_tiny_bert(folder, id2label=NLI)
    (folder / "model.safetensors").unlink()
    models = make("entailment", onnx=write_own_graph(folder / "own.onnx"))
    assert list(entail(models, [("shut", "open"), ("open", "shut")]).argmax(axis=1)) == [0, 2]
    assert [models.judge("a", word).words[0].doubt > 0 for word in ("open", "shut")] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("role", "config", "cause"),
    [
        ("embedding", {"model_type": "t5"}, "model_type 't5'.*ONNX"),
        ("embedding", {"hidden_act": "relu"}, "hidden_act 'relu'"),
        ("embedding", {"num_hidden_layers": 2}, r"weights lack encoder\.layer\.1"),
        ("embedding", {"max_position_embeddings": 64}, "64 tokens at most"),
        ("entailment", {"id2label": {"0": "yes", "1": "no"}}, "labels must be.*has yes, no"),
        ("entailment", {"id2label": NLI}, "no logits"),
    ],
)
def test_a_model_that_would_give_wrong_results_is_refused(make, folder, role, config, cause):
    write_tiny_bert(folder, **config)
    with pytest.raises(Undecidable, match=f"the {role} model .* is unavailable: .*{cause}"):
        make(role).load(role)


@pytest.mark.parametrize("name", ["config.json", "tokenizer.json", "model.safetensors"])
def test_a_damaged_or_missing_file_is_undecidable(make, folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:40])
    with pytest.raises(Undecidable, match="is unavailable"):
        make().embed(["open"])
    (folder / name).unlink()
    with pytest.raises(Undecidable, match=f"folder lacks {name}"):
        make().embed(["open"])


def test_a_failure_is_tried_again_only_after_retry_s(make, folder):
    shutil.rmtree(folder)
    patient, eager = make(), make(retry_s=0)
    for models in (patient, eager):
        with pytest.raises(Undecidable):
            models.embed(["open"])
    write_tiny_bert(folder)
    assert eager.embed(["open"]).shape == (1, WIDTH)
    with pytest.raises(Undecidable, match="folder lacks"):
        patient.embed(["open"])


def test_a_build_that_dies_leaves_nothing_that_would_be_loaded(make, tmp_path, monkeypatch):
    def run_out_of_disk(weights, config, precision, target):
        target.write_bytes(b"half")
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(build, "build", run_out_of_disk)
        with pytest.raises(Undecidable, match="No space left"):
            make().embed(["open"])
    assert not list((tmp_path / "cache").glob("*/*"))
    assert make().embed(["open"]).shape == (1, WIDTH)


async def test_loading_does_not_run_down_the_deadline(make, monkeypatch):
    models = make()
    real = build.build
    monkeypatch.setattr(build, "build", lambda *given: (time.sleep(0.5), real(*given)))
    async with deadline(0.3):
        await models.ready("embedding")
    assert "embedding" in models.versions
