import pytest

from factsieve.grounding import Grounder
from tests.signals import cases, judges


@pytest.mark.parametrize("topic", ["links", "dates_and_credits", "other_sources"])
async def test_the_labelled_signals_end_as_labelled(bench, monkeypatch, topic):
    """These cases are plain enough for shared words to stand in for the models."""
    monkeypatch.setattr(Grounder, "judge", judges.by_words(Grounder.judge))
    monkeypatch.setattr(Grounder, "likeness", judges.alike)
    (engine, site), wrong = bench, {}
    labelled = cases.load(topic)
    assert labelled
    for case in labelled:
        verdict = await engine.verify(cases.stage(case, site))
        if faults := list(cases.faults(case, verdict)):
            wrong[case["about"]] = faults
        for span in (finding.span for finding in verdict.findings if finding.span):
            assert verdict.event[span.field[1:]][span.start : span.end] == span.quote
    assert wrong == {}


async def test_the_real_judge_passes_a_plain_paraphrase_and_no_invention(bench):
    engine, site = bench
    page = [2, "Ferry returns", "The Holm ferry returned to service on Monday after repairs."]
    sound = {"about": "a ferry", "title": "Ferry returns", "pages": [page]}
    sound["summary"] = "After repairs, the Holm ferry returned to service on Monday."
    faulty = sound | {"summary": "The Holm ferry sank in a storm, and forty people were rescued."}
    outcomes = [(await engine.verify(cases.stage(c, site))).outcome for c in (sound, faulty)]
    assert outcomes[0] == "release"
    assert outcomes[1] in ("rewrite", "hold")
