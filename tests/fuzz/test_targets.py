"""The fuzzer's targets keep up with the code: each takes its samples, and a few edits of them."""

from random import Random

import pytest

from tests.fuzz.targets import TARGETS
from tests.fuzz.texts import compose


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_finds_no_fault_in_its_samples_or_in_edits_of_them(name):
    target, samples = TARGETS[name]()
    random = Random(1)
    edits = [compose(random.randbytes(16), samples)[:2000] for _ in range(5)]
    assert samples
    for text in (*samples, *edits):
        target(text)
