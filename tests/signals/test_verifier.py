"""What the verdict on a signal holds. The signals copy their pages, so no model is needed."""

import asyncio
import unicodedata

import pytest
from aiohttp import web

from factsieve.engine import Engine
from factsieve.verifier import Experience
from tests.signals import cases
from tests.web.site import article, status

URL = "http://lantern.tier2.example/story/7"
TITLE, LEAD = "Tollen Glass cuts gas use", "Tollen Glass cut its gas use by 16%."
PAGE = article(LEAD, "The furnace runs on wind power at night.", title=TITLE)
SIGNAL = {
    **{"id": "s", "kind": "signal", "title": TITLE, "summary": LEAD, "url": URL, "psrt": 60},
    **{"published_at": "2026-04-14", "detected_at": "2026-04-15"},
}


@pytest.fixture
def check(bench):
    engine, site = bench
    site.pages[URL] = PAGE
    return lambda **fields: engine.verify(SIGNAL | fields)


async def test_source_date_and_wording_are_checked_without_a_flag_or_a_search(check, bench):
    verdict = await check()
    assert verdict.signal.verdicts == {
        "SOURCE_HALLUCINATION": "VERIFIED",
        "OVERINTERPRETATION": "INTERPRETATION_VALID",
        "TEMPORAL_CONFUSION": "DATE_VERIFIED",
    }
    assert (verdict.outcome, verdict.signal.action) == ("release", "flag_cleared")
    assert verdict.signal.evidence["SOURCE_HALLUCINATION"][0].quote == LEAD
    assert not bench[1].queries


@pytest.mark.parametrize(
    ("fields", "after"),
    [
        ({}, 70),  # the largest gain alone
        ({"psrt": 97}, 100),
        ({"detected_at": "2026-06-01"}, 50),  # a penalty cancels the gains
        ({"source": "Reuters", "published_at": "2026-04-01"}, 30),  # 25 + 15, at most 30
        ({"url": "http://lantern.tier2.example/invented"}, 0),
    ],
)
async def test_the_score_follows_the_verdicts(check, fields, after):
    assert (await check(**fields)).signal.psrt_after == after


async def test_a_fix_keeps_the_shape_and_drops_only_the_flags_that_it_settles(bench):
    engine, site = bench
    site.pages[URL] = PAGE
    signal = {
        "signal_id": "s",
        "original_title": TITLE,
        "description": LEAD.replace("16", "61"),
        "source": {"name": "Lantern Review", "url": URL, "published_date": "2026-04-01"},
        "pSRT_initial": {"composite": 0.8},
        "flags_detected": ["temporal confusion: looks old", "DUPLICATE_RISK"],
        "tags": ["glass"],
    }
    fixed = (await engine.verify(signal, "signal")).fixed
    assert fixed == signal | {
        "kind": "signal",
        "description": LEAD,
        "source": signal["source"] | {"published_date": "2026-04-14"},
        "pSRT_initial": {"composite": 0.5},
        "flags_detected": ["DUPLICATE_RISK"],
    }
    assert (await engine.verify(fixed)).outcome == "release"


async def test_odd_characters_neither_hide_a_wrong_figure_nor_shift_its_span(check, bench):
    bench[1].pages[URL] = article("미르전자는 가스 사용량을 16% 줄였다.", title="가스 절감")
    summary = unicodedata.normalize("NFD", "미르전자는 가스\u00a0사용량을 ６１％ 줄였다.")
    finding = (await check(title="가스 절감", summary=summary)).findings[0]
    assert summary[finding.span.start : finding.span.end] == "６１％"
    assert (finding.replacement, finding.expected) == ("16%", "16")


@pytest.mark.parametrize(
    "written",
    [f"{URL}{end}" for end in ("를", "에서", "）", "。", "，참고", ".", " (accessed today)")]
    + [f" <{URL}> ", f"[source]({URL})", f"출처: {URL}", f"{URL}#top"],
)
async def test_a_link_ends_where_it_should(check, written):
    verdict = await check(url=written)
    assert (verdict.outcome, verdict.signal.sources_checked[0].url) == ("release", URL)


async def test_a_link_may_really_end_in_what_looks_like_a_particle(check, bench):
    bench[1].pages["http://lantern.tier2.example/wiki/%EA%B3%A0%EC%96%91%EC%9D%B4"] = PAGE
    assert (await check(url="http://lantern.tier2.example/wiki/고양이")).outcome == "release"


@pytest.mark.parametrize("reply", [status(403), status(429), status(503), "<div id=app></div>"])
async def test_a_page_that_cannot_be_had_holds_the_signal(check, bench, reply):
    bench[1].pages[URL] = reply
    verdict = await check()
    assert (verdict.outcome, verdict.signal.psrt_after) == ("hold", 60)
    assert verdict.retryable is callable(reply)
    assert {each.what for each in verdict.unchecked} >= {"OVERINTERPRETATION", "TEMPORAL_CONFUSION"}


async def test_without_a_search_service_a_dead_link_is_held_not_removed():
    async with cases.bench(search={}) as (engine, _):
        verdict = await engine.verify(SIGNAL)
    assert (verdict.outcome, verdict.retryable) == ("hold", False)
    assert "search.searxng_url" in verdict.findings[0].message


@pytest.mark.parametrize(("finds", "outcome"), [(True, "rewrite"), (False, "hold")])
async def test_a_partial_search_can_replace_a_dead_link_but_not_condemn_it(
    check, bench, finds, outcome
):
    reply = {"results": [{"url": URL}] * finds, "unresponsive_engines": [["brave", "timeout"]]}
    bench[1].pages["/search"] = lambda _: web.json_response(reply)
    verdict = await check(url="http://lantern.tier2.example/gone")
    assert (verdict.outcome, verdict.retryable) == (outcome, not finds)


async def test_original_content_exposes_a_summary_but_proves_no_page(check, bench):
    bench[1].pages[URL] = status(503)
    assert (await check(original_content=LEAD)).outcome == "hold"
    verdict = await check(original_content=LEAD.replace("16", "6"))
    assert "original_content" in verdict.findings[1].message


async def test_a_crawled_summary_is_backed_though_its_lines_are_broken(check):
    verdict = await check(
        summary="Share\nTollen Glass\ncut its\ngas use\nby 16%.\nThe furnace runs on…"
    )
    assert verdict.outcome == "release"
    assert "Share" in [each.what for each in verdict.unchecked]


async def test_a_crawled_byline_is_a_copy_though_it_looks_like_a_table(check, bench):
    lines = ["서다온", "기자", "수정", "2026-04-14 15:14", "등록", "2026-04-14 02:02", LEAD]
    bench[1].pages[URL] = article(*lines, title=TITLE)
    verdict = await check(summary="\n".join(lines))
    assert (verdict.outcome, "entailment" in verdict.versions) == ("release", False)


async def test_a_crawler_may_take_the_window_title_and_stop_in_mid_word(check, bench):
    rest = "The new furnace, which the firm could not pay for without a loan from Halden, is red."
    bench[1].pages[URL] = article(LEAD, rest).replace("<title>A headline", "<title>Hot Stuff")
    verdict = await check(title="Hot Stuff", summary=f"{LEAD} {rest[:72]}")
    assert verdict.outcome == "release"


async def test_a_garbled_signal_is_held_even_if_its_page_is_garbled_alike(check, bench):
    text = "미르전자는 가스 사용량을 줄였다.".encode().decode("cp1252", "replace")
    bench[1].pages[URL] = article(text, title=text)
    assert (await check(title=text, summary=text)).outcome == "hold"


@pytest.mark.parametrize("encoding", ["utf-8", "cp949"])
async def test_a_garbled_page_holds_its_signal(check, bench, encoding):
    text = "미르전자는 가스 사용량을 크게 줄였다고 밝혔다.".encode(encoding).decode("latin-1")
    bench[1].pages[URL] = article(text, text[::-1], title=text)
    verdict = await check()
    assert (verdict.outcome, verdict.retryable) == ("hold", False)
    assert "garbled" in verdict.findings[0].message


async def test_a_copy_of_what_the_page_goes_on_to_deny_is_held(check, bench):
    bench[1].pages[URL] = article(LEAD, "That claim is false.", title=TITLE)
    assert (await check()).outcome == "hold"


@pytest.mark.parametrize(
    ("sentence", "possible", "certain"),
    [("Gas use {} fall by 16%.", "could", "will"), ("가스 사용이 16% 줄 {}.", "수 있다", "것이다")],
)
async def test_a_copy_that_only_drops_its_hedge_overstates(
    check, bench, sentence, possible, certain
):
    bench[1].pages[URL] = article(sentence.format(possible), title=TITLE)
    verdict = await check(summary=sentence.format(certain))
    assert [finding.type for finding in verdict.findings] == ["MINOR_OVERINTERPRETATION"]
    assert (verdict.outcome, verdict.fixed) == ("rewrite", None)


async def test_a_power_that_lost_its_superscript_is_sent_back_without_a_fix(check, bench):
    bench[1].pages[URL] = article("The kiln burns 10<sup>4</sup> litres a day.", title=TITLE)
    verdict = await check(summary="The kiln burns 104 litres a day.")
    assert (verdict.outcome, verdict.fixed) == ("rewrite", None)


async def test_a_summary_in_markdown_is_read_as_its_words(check):
    verdict = await check(summary="- **Tollen Glass** cut its gas use by **61%**.")
    assert verdict.fixed["summary"] == "- **Tollen Glass** cut its gas use by **16%**."


@pytest.mark.parametrize(
    ("change", "fields", "outcome"),
    [
        (("Since 1987", "© Halden Media"), {"source": "Halden Media"}, "release"),
        (("Lantern Review", "World"), {"source": "Lantern"}, "release"),
        (("</h1>", "</h1><p>By Northwire</p>"), {"source": "Northwire"}, "release"),
        (("", ""), {"source": "랜턴 리뷰"}, "release"),
        (("", ""), {"source": "Copper Dispatch"}, "rewrite"),
        (("</h1>", "</h1><p>By Odile Brandt</p>"), {"author": "Odile Brandt, Per Lund"}, "release"),
        (("</h1>", "</h1><p>By Odile Brandt</p>"), {"author": "Per Lund"}, "rewrite"),
        (("</h1>", "</h1><p>Updated 20 April 2026</p>"), {"published_at": "2026-04-20"}, "release"),
        (
            ("</h1>", "</h1><p>Published 14 April 2026, updated 20 April 2026</p>"),
            {"published_at": "2026-04-20"},
            "rewrite",
        ),
    ],
)
async def test_credit_and_date_are_wrong_only_if_the_page_shows_them_to_be(
    check, bench, change, fields, outcome
):
    bench[1].pages[URL] = PAGE.replace(*change)
    assert (await check(**fields)).outcome == outcome


async def test_a_guessed_date_faults_no_other(check, bench):
    rest = "<p>The furnace runs on wind power at night.</p>" * 30
    bench[1].pages[URL] = f'<h1>{TITLE}</h1><p>{LEAD}</p>{rest}<div class="date">2019-02-03</div>'
    verdict = await check()
    assert verdict.outcome == "release"
    assert "date" in [each.what for each in verdict.unchecked]


async def test_an_author_whom_the_page_does_not_name_is_searched_for_and_no_fault(check, bench):
    verdict = await check(author="Odile Brandt")
    assert verdict.outcome == "release"
    assert "Odile Brandt" in bench[1].queries[0]
    assert "author" in [each.what for each in verdict.unchecked]


async def test_a_newer_account_of_an_old_signal_is_reported(check, bench):
    newer = "http://copper.tier2.example/later"
    bench[1].publish(newer, article(LEAD, title=TITLE, published="2026-06-20"))
    verdict = await check(detected_at="2026-07-01", flags=["TEMPORAL_CONFUSION"])
    assert verdict.signal.enriched_data == {
        "freshness": 10,
        "newer_account": {"url": newer, "published_at": "2026-06-20"},
    }


@pytest.mark.parametrize(
    ("fields", "setting"),
    [
        ({"summary": "a " * 20_000}, "max_characters"),
        ({"summary": "It rose. " * 99}, "max_claims"),
        ({"published_at": "2026 " * 999}, "max_field_characters"),
        ({"flags": ["DUPLICATE_RISK"] * 101}, "max_flags"),
    ],
)
async def test_a_signal_past_a_limit_is_held_by_its_name(check, fields, setting):
    verdict = await check(**fields)
    assert verdict.outcome == "hold"
    assert f"signals.{setting}" in verdict.findings[0].message


async def test_a_rule_that_is_off_decides_nothing():
    async with cases.bench(rules={"CONFIRMED_TEMPORAL_ERROR": "off"}) as (engine, site):
        site.pages[URL] = PAGE
        verdict = await engine.verify(SIGNAL | {"published_at": "2026-04-01"})
    assert (verdict.outcome, verdict.findings) == ("release", [])


async def test_a_publisher_that_reviewers_marked_down_needs_a_second_source(bench):
    class Burnt(Experience):
        def tier_shift(self, domain):
            return 2 if domain == "lantern.tier2.example" else 0

    bench[1].pages[URL] = PAGE
    async with Engine(bench[0].settings, experience=Burnt()) as engine:
        verdict = await engine.verify(SIGNAL | {"significance": 4})
    assert (verdict.outcome, verdict.signal.sources_checked[0].tier) == ("hold", 4)


async def test_signals_that_queue_at_one_slow_host_are_not_held_for_waiting():
    async def slow(_):
        await asyncio.sleep(0.2)
        return web.Response(text=PAGE, content_type="text/html")

    async with cases.bench(limits={"deadline_s": 1}) as (engine, site):
        site.pages["/slow"] = slow
        events = [SIGNAL | {"url": f"http://one.example/slow?n={n}"} for n in range(80)]
        verdicts = await asyncio.gather(*map(engine.verify, events))
    assert {verdict.outcome for verdict in verdicts} == {"release"}
