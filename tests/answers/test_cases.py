"""The labelled answers of `cases/`, with the default models."""

import pytest

from factsieve.engine import Engine
from tests.answers.cases import BATCHES, STATUSES, read_cases


@pytest.mark.parametrize("batch", BATCHES, ids=lambda path: path.stem)
async def test_no_bad_answer_is_released_and_nine_in_ten_are_right(batch):
    cases = list(read_cases(batch))
    async with Engine() as engine:
        statuses = [(await engine.verify(case.event)).answer.status for case in cases]
    wrong = [(c, s) for c, s in zip(cases, statuses, strict=True) if s not in STATUSES[c.label]]
    assert [case.answer for case, status in wrong if status == "pass"] == []
    assert len(wrong) <= len(cases) / 10, [case.answer for case, _ in wrong]
