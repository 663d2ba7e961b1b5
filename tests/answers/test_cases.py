"""The labelled answers of `cases/`, as far as the reading and the exact checks decide them.

What they leave to the trained judge is measured by `tests.benchmarks.answers`.
"""

from factsieve.answers.parts import Splitter
from factsieve.grounding import Source
from factsieve.settings import load_settings
from factsieve.verifier import Toolkit
from factsieve_schemas import AnswerEvent
from tests.answers.cases import BATCHES, read_cases


async def ruled(toolkit, fields):
    """The label of an event, or None if the judge would have to be asked."""
    event = AnswerEvent(**fields)
    parts = [
        part for part in Splitter(event).answer().parts if part.role != "cause" or not event.actions
    ]
    sources = [Source(chunk.chunk_id, chunk.text) for chunk in event.evidence]
    claims = [part.claim for part in parts]
    judgements = await toolkit.grounder.judge(
        claims, sources, question=event.question, rules_only=True
    )
    settled = [
        one for one in judgements if all(reason.kind != "unsettled" for reason in one.reasons)
    ]
    if not parts or any(part.unknown for part in parts):
        return "withhold"
    if any(one.label != "supported" or one.miscited for one in settled):
        return "withhold"
    return "pass" if len(settled) == len(parts) else None


async def test_what_is_decided_without_a_model_is_decided_rightly():
    toolkit = Toolkit(load_settings(), rules=None)
    found = [
        (case, await ruled(toolkit, case.event)) for batch in BATCHES for case in read_cases(batch)
    ]
    await toolkit.aclose()
    decided = [(case, label) for case, label in found if label]
    assert decided
    assert [
        (case.event["question"], case.answer, label)
        for case, label in decided
        if (label == "pass") != (case.label == "pass")
    ] == []
