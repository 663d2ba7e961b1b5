"""What follows from the judge's word. The judge is scripted, so its weights do not matter here."""

import random
from types import SimpleNamespace

import pytest

from factsieve.grounding import Grounder, Judgement, Quote, Reason, overlap
from tests.web.site import article

URL = "http://lantern.tier2.example/story/7"
TITLE = "Tollen Glass cuts gas use"
LEAD = "Tollen Glass cut its gas use by 16% on Monday, helped by a new furnace."
REST = "The furnace runs on wind power at night."
FREE = "A new furnace lowered the gas that Tollen Glass burns by 16%."
SIGNAL = {
    **{"id": "s", "kind": "signal", "title": TITLE, "summary": FREE, "url": URL},
    **{"published_at": "2026-04-14", "detected_at": "2026-04-15", "significance": 4},
}


@pytest.fixture
def judge(monkeypatch):
    """Doubts the words in `doubts`, backs all else, and quotes the page's first sentence."""
    script = SimpleNamespace(doubts=[], sure=True, likeness=0.8, calls=[], reason=Reason("meaning"))

    async def scripted(_, claims, sources, **__):
        script.calls.append(claims)
        [source] = sources
        quotes = (Quote(source.id, source.text.split("\n\n")[1]),)
        found = []
        for text in claims:
            marks = [(at, at + len(w)) for w in script.doubts if (at := text.find(w)) >= 0]
            label, reasons = ("unsupported", (script.reason,)) if marks else ("supported", ())
            related = overlap(text, source.text)
            found.append(
                Judgement(label, 0.5, "model", related, quotes, reasons, tuple(marks), script.sure)
            )
        return found

    async def likeness(*_):
        return script.likeness

    monkeypatch.setattr(Grounder, "judge", scripted)
    monkeypatch.setattr(Grounder, "likeness", likeness)
    return script


@pytest.fixture
def check(bench, judge):
    engine, site = bench

    def run(lead=LEAD, page=None, **fields):
        site.pages[URL] = page or article(lead, REST, title=TITLE)
        return engine.verify(SIGNAL | fields)

    return run


def kinds(verdict):
    return {finding.type for finding in verdict.findings}


async def test_headline_and_free_sentences_go_to_the_judge_in_one_call(check, judge):
    verdict = await check(title="Less gas at Tollen", summary=f"{FREE} {REST}")
    assert (verdict.outcome, judge.calls) == ("release", [["Less gas at Tollen", FREE]])


@pytest.mark.parametrize(
    "summary",
    [
        "Tollen Glass will cut all of its gas use worldwide, proving that furnaces cause savings.",
        "Tollen Glass denied nothing, and one in six units of gas is no longer burnt.",
    ],
)
async def test_no_word_list_overrules_the_judge(check, summary):
    lead = "Tollen Glass may cut its gas use by up to 16%, a pilot with mice suggests."
    assert (await check(lead, summary=summary)).outcome == "release"


@pytest.mark.parametrize("field", ["title", "summary"])
@pytest.mark.parametrize(
    ("sure", "outcome", "kind"),
    [(True, "rewrite", "MISATTRIBUTION"), (False, "hold", "PARTIAL_VERIFICATION")],
)
async def test_a_fault_is_sent_back_and_a_doubt_is_held(check, judge, field, sure, outcome, kind):
    judge.doubts, judge.sure = ["coal"], sure
    verdict = await check(**{field: "Tollen Glass burns less coal."})
    assert (verdict.outcome, kinds(verdict), verdict.fixed) == (outcome, {kind}, None)
    assert (verdict.findings[0].span.field, verdict.retryable) == (f"/{field}", False)


async def test_no_fix_is_offered_while_the_wording_stays_at_fault(check, judge):
    judge.doubts = ["coal"]
    verdict = await check(summary="Tollen Glass burns less coal.", published_at="2026-04-01")
    assert (verdict.outcome, verdict.fixed) == ("rewrite", None)
    assert [finding.replacement for finding in verdict.findings] == [None, None]


@pytest.mark.parametrize("provable", [True, False])
async def test_only_a_provable_figure_is_replaced_and_then_in_the_title_too(check, judge, provable):
    judge.doubts, judge.reason = ["61%"], Reason("figure", "61%", "16%", True, provable)
    verdict = await check(title="Gas use down 61%", summary=FREE.replace("16", "61"))
    fixed = verdict.fixed and (verdict.fixed["title"], verdict.fixed["summary"])
    assert fixed == (("Gas use down 16%", FREE) if provable else None)


@pytest.mark.parametrize(
    ("lead", "summary", "doubt", "kind"),
    [
        (
            "Gas use may fall by 16%.",
            "Gas use will fall by 16%.",
            "will",
            "MINOR_OVERINTERPRETATION",
        ),
        ("가스 사용이 줄 수 있다.", "가스 사용이 줄 것이다.", "것이다", "MINOR_OVERINTERPRETATION"),
        (
            "A pilot cut gas use.",
            "Gas use fell worldwide.",
            "worldwide",
            "CONFIRMED_OVERINTERPRETATION",
        ),
        ("Gas use fell in 2019.", "Gas use fell in 2025.", "2025", "CONFIRMED_TEMPORAL_ERROR"),
        (
            "Gas use fell in 2019.",
            "Gas use fell this week.",
            "this week",
            "CONFIRMED_TEMPORAL_ERROR",
        ),
    ],
)
async def test_a_fault_that_the_judge_found_gets_its_name(check, judge, lead, summary, doubt, kind):
    judge.doubts = [doubt]
    verdict = await check(lead, summary=summary)
    assert (verdict.outcome, verdict.fixed) == ("rewrite", None)
    assert kind in kinds(verdict)


@pytest.mark.parametrize(
    ("lead", "words", "outcome"),
    [
        (LEAD, "on April 13", "release"),
        (LEAD, "on April 12", "rewrite"),
        (LEAD, "on 13 April 2025", "rewrite"),
        (LEAD, "this week", "release"),
        (LEAD, "according to Lantern Review", "release"),
        (LEAD, "according to Copper Dispatch", "rewrite"),
        (LEAD, "on April 13 in Oslo", "rewrite"),
        ("Gas use fell last year.", "in 2025", "release"),
        ("Gas use fell last year.", "in 2026", "rewrite"),
        ("Gas use fell in 2025.", "last year", "release"),
        ("Gas use fell on April 2.", "on April 2, 2026", "release"),
        ("가스 사용이 줄었다고 13일 밝혔다.", "4월 13일", "release"),
    ],
)
async def test_what_follows_from_the_pages_day_or_name_is_no_fault(
    check, judge, lead, words, outcome
):
    judge.doubts = [words]
    assert (await check(lead, summary=f"Gas use fell {words}.")).outcome == outcome


async def test_a_summary_that_stops_short_of_a_limit_is_no_copy(check, judge):
    start = "The drug Auralin restored hearing"
    await check(f"{start} in mice.", summary=f"{start}…")
    assert judge.calls[0][0].startswith(start)


OTHER = {"title": "새 탈모 치료제 허가", "summary": "먹는 탈모 치료제가 품목 허가를 받았다."}
BOILERPLATE = "Support independent journalism, and get our weekly letter from the editor."


@pytest.mark.parametrize(
    ("page", "sure", "likeness", "outcome"),
    [
        (None, True, 0.1, "block"),
        (None, True, 0.5, "rewrite"),
        (None, False, 0.1, "hold"),
        (article(BOILERPLATE, title=TITLE), True, 0.1, "hold"),
    ],
    ids=["unrelated", "alike in meaning", "the judge is unsure", "the text is not the title's"],
)
async def test_a_signal_is_removed_only_if_its_page_is_unrelated_beyond_doubt(
    check, judge, page, sure, likeness, outcome
):
    judge.doubts, judge.sure, judge.likeness = ["탈모"], sure, likeness
    assert (await check(page=page, **OTHER)).outcome == outcome


async def test_the_silence_of_a_part_of_a_page_only_holds(check, judge):
    judge.doubts, judge.likeness = ["탈모"], 0.1
    verdict = await check(page=article(LEAD, "The furnace runs on…", title=TITLE), **OTHER)
    assert (verdict.outcome, kinds(verdict)) == ("hold", {"PARTIAL_VERIFICATION"})


@pytest.mark.parametrize(("tier", "outcome"), [(2, "release"), (4, "hold")])
async def test_a_trend_needs_witnesses_that_are_not_all_weak(check, bench, tier, outcome):
    trend, url = "More workers stay at home.", f"http://lantern.tier{tier}.example/trend"
    bench[1].pages[url] = article(trend, "Caterers have noticed.", title=trend)
    other = article("Offices stand half empty.", "Landlords are uneasy.", publisher="Copper")
    bench[1].publish(f"http://copper.tier{tier}.example/offices", other)
    verdict = await check(title=trend, summary=trend, url=url, flags=["VAGUE_SIGNAL"])
    assert (verdict.outcome, "trend" in verdict.signal.enriched_data) == (outcome, tier == 2)


PIECES = [
    *(LEAD, REST, "Tollen Glass", "will", "16%", "61%", "2019", "on April 13", "this week", "올해"),
    *(
        "\n",
        "\n\n",
        "- ",
        "**",
        "| ",
        "|---|",
        "```",
        "# ",
        "[1]",
        "<b>",
        "…",
        '{"a": ',
        "}",
        " | ",
    ),
]


async def test_any_title_and_summary_get_a_verdict_whose_spans_fit(check, judge):
    rng, judge.doubts = random.Random(7), ["61%", "will", "2019", "this week"]
    for _ in range(150):
        title, summary = (" ".join(rng.choices(PIECES, k=rng.randint(1, n))) for n in (4, 12))
        verdict = await check(
            title=title, summary=summary, flags=["TEMPORAL_CONFUSION", "OVERINTERPRETATION"]
        )
        assert not any("crashed" in each.message for each in verdict.findings), (title, summary)
        for span in (finding.span for finding in verdict.findings if finding.span):
            assert verdict.event[span.field[1:]][span.start : span.end] == span.quote


async def test_a_date_that_the_page_implies_does_not_excuse_a_surer_verb_beside_it(check, judge):
    judge.doubts = ["will", "April 13"]
    lead = "Tollen Glass said on Monday that it may cut its gas use."
    verdict = await check(lead, summary="On April 13 Tollen Glass said it will cut its gas use.")
    assert verdict.decision != "release"


@pytest.mark.parametrize(
    ("lead", "summary", "expected"),
    [
        (
            "The furnace could halve gas use.",
            "새 가마가 가스를 줄일 것이다.",
            "MINOR_OVERINTERPRETATION",
        ),
        ("The furnace might halve gas use.", "Gas use will halve.", "MINOR_OVERINTERPRETATION"),
        (
            "The furnace will halve gas use, and may do more.",
            "Gas use will halve.",
            "INTERPRETATION_VALID",
        ),
    ],
)
async def test_under_a_flag_will_for_may_needs_no_doubt_of_the_judge(
    check, lead, summary, expected
):
    verdict = await check(lead, summary=summary, flags=[{"type": "OVERINTERPRETATION"}])
    assert verdict.signal.verdicts["OVERINTERPRETATION"] == expected
