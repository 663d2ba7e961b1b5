from tests.signals import cases


async def test_the_labelled_signals_are_judged_safely_and_nearly_all_rightly(bench):
    """The entailment model doubts a few honest paraphrases, which are then not released."""
    engine, site = bench
    labelled, wrong = cases.load(), {}
    for case in labelled:
        verdict = await engine.verify(cases.stage(case, site))
        if faults := list(cases.faults(case, verdict)):
            wrong[case["about"]] = faults
        outcome = cases.outcome(verdict)
        assert outcome in (*case["outcome"].split(), "rewrite", "hold"), case["about"]
        for span in (finding.span for finding in verdict.findings if finding.span):
            assert verdict.event[span.field[1:]][span.start : span.end] == span.quote
    assert len(wrong) <= 0.05 * len(labelled), wrong
