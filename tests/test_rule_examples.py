"""Each rule flags its `bad` example, and does not flag its `good` one.

An example is the text of a report, an event, or quoted parts such as `Evidence: "…" Answer: "…"`.
A signal's example that only describes a situation, such as a dead link, cannot be run.
"""

import re
from pathlib import Path

import pytest

from factsieve.engine import Engine
from factsieve.packaged import CONFIG
from factsieve.rules import Rules
from factsieve.settings import load_settings
from tests.signals import cases
from tests.web.site import article

PART = re.compile(r'(\w+): "([^"]*)"')
URL = "http://customs.example/may"
FILLER = "The office publishes its findings on the first working day of every month."
FUNDS, PRICES = CONFIG / "demo/reports", Path(__file__).parents[1] / "examples/price-list"
DATASETS = {
    "funds": {
        "data": FUNDS / "fund_data.json",
        "fees": FUNDS / "fund_fees.json",
        "net_assets_unit": 1,
    },
    "prices": {"data": PRICES / "prices.csv", "profile": PRICES / "profile.yaml"},
}
RULES = [
    rule
    for rule in Rules({}).by_type.values()
    if rule.bad and (rule.group != "signals" or PART.match(rule.bad))
]


def answer(parts):
    evidence = [{"chunk_id": "care_4", "text": parts.get("Evidence", "")}]
    event = {"kind": "answer", "question": parts.get("Question"), "evidence": evidence}
    if "Cause" in parts:
        return event | {"causes": [parts["Cause"]], "actions": [parts["Action"]]}
    return event | {"text": parts.get("Answer")}


def report(rule, example, parts, site):
    if parts:
        site.pages[URL] = article(parts["Page"], *[FILLER] * 3)
        example = f"{parts['Report']} [Source: Customs Office, {URL}, 2026-06-01]"
    is_general = rule.type.startswith("ENTRY") or rule.type == "FIGURE_MISMATCH"
    return {"kind": "report", "text": example, "dataset": "prices" if is_general else "funds"}


def signal(parts, site):
    title = parts["Title"]
    case = {"about": "example", "title": title, "summary": parts["Summary"], "overstatement": ""}
    return cases.stage(case | {"pages": [[2, title, parts["Page"], *[FILLER] * 3]]}, site)


async def findings(rule, example):
    parts = dict(PART.findall(example))
    if rule.group == "engine":
        async with Engine(load_settings(datasets={"funds": DATASETS["funds"]})) as engine:
            return (await engine.verify(example)).findings
    async with cases.bench(datasets=DATASETS, reports={"check_urls": bool(parts)}) as (
        engine,
        site,
    ):
        match rule.group:
            case "answers":
                event = answer(parts)
            case "reports":
                event = report(rule, example, parts, site)
            case _:
                event = signal(parts, site)
        return (await engine.verify({"id": "example"} | event)).findings


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.type)
async def test_a_rule_flags_its_bad_example_and_not_its_good_one(rule):
    assert rule.type in {finding.type for finding in await findings(rule, rule.bad)}
    assert not {rule.type, "NOT_VERIFIED"} & {one.type for one in await findings(rule, rule.good)}
