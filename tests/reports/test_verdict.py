"""Scores, decisions, fixes and limits."""

import subprocess
import sys

import pytest

from factsieve.engine import Engine
from factsieve.packaged import CONFIG, packaged
from factsieve.settings import load_settings
from tests.reports.conftest import FUNDS

TAG = " [출처: funds.csv]\n\n"
WRONG_RETURN = f"다솜KOSPI200의 1년 수익률은 15.48%입니다.{TAG}"
WRONG_FEE = f"다솜KOSPI200의 총보수는 0.83%입니다.{TAG}"
UNSOURCED = "수출은 8.1% 늘었습니다.\n\n"
SURE = "주가는 반드시 오릅니다.\n\n"
LIKELY = "침체 확률은 30%입니다.\n\n"
PORTFOLIO = """가중평균 총보수는 0.47%입니다.

| 펀드 | 비중 | 1년 수익률 | 총보수 | 실질 수익률 | 가중 비용 |
|---|--:|--:|--:|--:|--:|
| 다솜KOSPI200 | 60% | 36.29% | 0.68% | 35.61% | 0.408% |
| 누리하루단기채 | 40% | 2.87% | 0.16% | 2.71% | 0.064% |
| 가중평균 | 100% | | | | 0.47% |
"""


def types(verdict):
    return [finding.type for finding in verdict.findings]


@pytest.mark.parametrize(
    ("text", "score", "grade", "decision"),
    [
        ("", 100, "A", "release"),
        (UNSOURCED, 95, "A", "release"),
        (WRONG_FEE, 95, "A", "rewrite"),
        (LIKELY * 2, 90, "A", "release"),
        (UNSOURCED * 4 + LIKELY, 70, "C", "release"),
        (UNSOURCED * 5 + LIKELY, 65, "D", "rewrite"),
        (UNSOURCED * 9, 70, "C", "rewrite"),
        (WRONG_RETURN * 4 + SURE * 4, 60, "D", "rewrite"),
        (WRONG_RETURN * 3 + SURE * 3 + WRONG_FEE, 55, "F", "block"),
    ],
)
async def test_the_score_and_the_decision_follow_the_table(verify, text, score, grade, decision):
    verdict = await verify(text)
    report = verdict.report
    assert (report.confidence_score, report.grade, verdict.outcome) == (score, grade, decision)
    assert report.verified == (decision == "release")
    assert sum(item.score for item in report.verifications.values()) == score


async def test_a_fix_is_carried_through_to_everything_that_follows_from_it(verify):
    verdict = await verify(PORTFOLIO)
    assert types(verdict) == ["FEE_MISMATCH"]
    right = PORTFOLIO.replace("0.68%", "0.38%").replace("35.61%", "35.91%")
    assert verdict.fixed["text"] == right.replace("0.408%", "0.228%").replace("0.47%", "0.29%")


async def test_a_corrected_level_takes_its_name_along(verify):
    verdict = await verify("| 펀드 | 위험등급 |\n|---|---|\n| 누리하루단기채 | 3 (다소 높은) |")
    assert verdict.fixed["text"].endswith("| 6 (매우 낮은) |")


async def test_a_loss_told_in_words_is_not_turned_into_a_gain(verify):
    verdict = await verify(f"다솜KOSPI200은 1년간 36.29% 하락했습니다.{TAG}")
    assert (types(verdict), verdict.fixed) == (["RETURN_MISMATCH"], None)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("다솜KOSPI200 has a 1-year return of 15.48%.", "is its 3-year return"),
        (
            "가온넥스트칩(H) has a 1-year return of 51.65%.",
            "that of 가온넥스트칩증권자투자신탁(UH)",
        ),
        ("다솜KOSPI200 has a cumulative 3-year return of 15.48%.", "cumulative and the yearly"),
    ],
)
async def test_a_mismatch_says_whose_figure_it_is(verify, text, said):
    (finding,) = (await verify(f"{text} [Source: funds.csv]")).findings
    assert said in finding.message
    assert finding.evidence[0].source == "funds.csv"


async def test_figures_are_counted_and_those_of_a_file_that_we_lack_are_listed(verify):
    text = f"{WRONG_FEE}주식 비중은 60%로 둡니다.\n\n수출은 8.1% 늘었습니다. [출처: macro.json]"
    verdict = await verify(text)
    assert (verdict.report.figures.checked, verdict.report.figures.passed_over) == (1, 2)
    listed = [(item.what, "macro.json" in item.reason) for item in verdict.unchecked]
    assert listed == [("60%", False), ("8.1%", True)]


async def test_a_rule_that_is_off_costs_nothing_and_a_raised_one_stops_a_release(verify):
    off = await verify(WRONG_FEE, rules={"FEE_MISMATCH": "off"})
    assert (off.decision, off.findings, off.report.confidence_score) == ("release", [], 100)
    assert (await verify(UNSOURCED, rules={"SOURCE_MISSING": "high"})).decision == "rewrite"
    assert (await verify(WRONG_FEE, rules={"FEE_MISMATCH": "low"})).decision == "rewrite"


@pytest.mark.parametrize(
    ("limit", "text"),
    [
        ("max_characters", "긴 보고서"),
        ("max_figures", "1%, 2%"),
        ("max_findings", SURE * 2),
        ("max_urls", "[출처: https://a.example/1, https://a.example/2]"),
    ],
)
async def test_a_report_past_a_limit_is_held_and_the_limit_named(verify, limit, text):
    verdict = await verify(text, reports={limit: 1})
    assert verdict.outcome == "hold"
    assert f"reports.{limit}" in verdict.findings[0].message


async def test_figures_that_agree_are_listed_up_to_a_limit_and_then_counted(verify):
    report = (await verify(PORTFOLIO, reports={"max_comparisons": 1})).report
    assert [row.agrees for row in report.comparisons] == [True, False, False]
    assert report.comparisons_omitted == 3


async def test_the_event_chooses_among_several_datasets(verify):
    both = {"datasets": {"a": FUNDS, "b": FUNDS}}
    assert (await verify(WRONG_FEE, {"dataset": "b"}, **both)).outcome == "rewrite"
    for event in ({}, {"dataset": "c"}):
        verdict = await verify(WRONG_FEE, event, **both)
        assert verdict.outcome == "hold"
        assert "a, b" in verdict.findings[0].message


@pytest.mark.parametrize("example", packaged("demo/reports/events.yaml"), ids=lambda e: e["about"])
async def test_the_demo_ends_as_it_says(example):
    async with Engine(load_settings(CONFIG / "demo/reports/settings.yaml")) as engine:
        verdict = await engine.verify(example["event"])
    assert verdict.outcome == example["expect"]
    assert bool(verdict.fixed) == (verdict.outcome == "rewrite")


def test_a_report_that_cites_no_page_loads_neither_the_web_nor_a_model():
    script = """
import asyncio, sys
from factsieve.engine import Engine
verdict = asyncio.run(Engine().verify({"id": "r", "kind": "report", "text": "Exports grew 8%."}))
heavy = {"factsieve.web", "factsieve.grounding", "factsieve.models", "httpx", "jinja2"}
print(verdict.findings[-1].type, *heavy & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.split() == ["SOURCE_MISSING"]


async def test_net_assets_of_an_unknown_unit_are_held_and_not_called_wrong(verify):
    text = "누리하루단기채의 순자산은 3,520억원입니다. [출처: funds.csv]"
    verdict = await verify(text, dataset={"data": FUNDS["data"]})
    assert (verdict.decision, verdict.review) == ("block", True)
    assert [finding.type for finding in verdict.findings] == ["NOT_VERIFIED"]
    assert [item.span.quote for item in verdict.unchecked] == ["3,520억원"]
