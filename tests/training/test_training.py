"""The training data, and a tiny run on it."""

import json
import subprocess
import sys
from random import Random

import numpy as np
import pytest
from safetensors.numpy import load_file

from factsieve.models import Models
from factsieve.models.store import ADAPTER
from factsieve.settings import load_settings
from tests.support.workers import ROOT
from training.drawing import example
from training.lines import Line, read_claims


def test_every_line_is_read_and_its_faults_are_where_they_are_said_to_be():
    assert sum(len(document.lines) for document in read_claims(None)) > 2500
    line = Line((0,), "", ("It cost ", "$5", "$9", "", " then", "", "."))
    assert line.written() == ("It cost $5 then.", [])
    assert line.written([0]) == ("It cost $9 then.", [(8, 10)])
    assert line.written([1]) == ("It cost $5.", [(0, 11)])


def test_a_malformed_line_is_named(tmp_path):
    (tmp_path / "own.txt").write_text("# w1\n1> The door is red.\n2 | It is {red|blue}.\n")
    with pytest.raises(ValueError, match=r"own\.txt:3"):
        read_claims(None, tmp_path)


def test_an_example_has_the_sources_of_its_lines():
    for document in read_claims(None)[:20]:
        drawn = example(document, document.lines[:2], [[], []], Random(0))
        sources = [document.passages[n].text for line in document.lines[:2] for n in line.sources]
        assert all(source.split()[0] in drawn.premise for source in sources)


def test_a_continued_line_has_the_question_of_its_answer(tmp_path):
    lines = (
        "# w1",
        "1> The door is red.",
        "1 | Colour? => Red.",
        "1 | ^ => Not blue.",
        "1 | It is red.",
    )
    (tmp_path / "own.txt").write_text("\n".join(lines))
    [document] = read_claims(None, tmp_path)
    assert [[line.question for line in answer] for answer in document.answers] == [
        ["Colour?"] * 2,
        [""],
    ]


@pytest.mark.torch
def test_a_tiny_run_resumes_and_gives_an_adapter_that_the_product_loads(tmp_path):
    (tmp_path / "documents.jsonl").write_text(json.dumps({"id": "d0", "sentences": []}))

    def train(tokens):
        command = [sys.executable, "-m", "training", tmp_path, tmp_path / "run", "--layers", "1"]
        command += ["--start", ADAPTER]
        done = subprocess.run(
            [*command, "--tokens", str(tokens)], cwd=ROOT, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return int(done.stdout.split()[0].replace(",", "")), load_file(adapter)["marks.weight"]

    adapter = tmp_path / "run" / "adapter.safetensors"
    read, first = train(1000)
    more, second = train(read + 1)
    assert read < more < 3 * read
    assert np.corrcoef(first, load_file(ADAPTER)["marks.weight"])[0, 1] > 0.9
    assert not np.array_equal(first, second)
    models = Models(load_settings(models={"adapter": adapter, "cache": tmp_path / "cache"}))
    assert len({word.doubt for word in models.judge("The door is red.", "It is blue.").words}) == 3
