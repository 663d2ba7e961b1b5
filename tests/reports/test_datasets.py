"""Data files in the shapes that people keep, changing and going missing."""

import json
from pathlib import Path

import pytest

from factsieve.engine import Engine
from factsieve.settings import load_settings

NAME, CODE = "누리하루단기채증권투자신탁[채권]ClassC-Re", "KR5901AA0052"
ROW = {"fundCode": CODE, "name": NAME, "return1y": "2.87", "netAssets": "35,200,000"}
TABLE = "| 펀드 | 1년 수익률 | 총보수 |\n|---|---|---|\n| 누리하루단기채 | 9.99% | 9.99% |"
PRICE_LIST = Path(__file__).parents[2] / "examples" / "price-list"


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False)
        (tmp_path / name).write_bytes(text.encode())
        return tmp_path / name

    return write


def expected(verdict):
    return [finding.expected for finding in verdict.findings]


@pytest.mark.parametrize("share_class", ["", "(Cp(퇴직연금))", "(Cpe(퇴직연금))"])
async def test_a_name_copied_to_the_letter_is_never_ambiguous(verify, save, share_class):
    stem, fees = (
        "누리아세안증권자투자신탁 2[주식]",
        {"": "1.9", "(Cp(퇴직연금))": "1.5", "(Cpe(퇴직연금))": "1.2"},
    )
    rows = [{"name": stem + each, "totalFee": fee, "return1y": "3"} for each, fee in fees.items()]
    text = f"| 펀드 | 총보수 |\n|---|---|\n| {stem}{share_class} | 9.99% |"
    assert expected(await verify(text, dataset={"data": save("data.json", rows)})) == [
        fees[share_class]
    ]


async def test_a_particle_does_not_lengthen_a_name_into_another(verify, save):
    fees = {
        "TIGER증권증권상장지수투자신탁(주식)": "0.46",
        "TIGER의료기기증권상장지수투자신탁(주식)": "0.4",
    }
    rows = [
        {"name": f"미래에셋{name}", "totalFee": fee, "return1y": "3"} for name, fee in fees.items()
    ]
    text = "TIGER 증권의 총보수는 9.99%입니다. [출처: data.json]"
    assert expected(await verify(text, dataset={"data": save("data.json", rows)})) == ["0.46"]


@pytest.mark.parametrize(
    "data",
    [[ROW], {"_meta": {"version": "1"}, "funds": [ROW]}, [ROW | {"return1y": 2.87}], {CODE: ROW}],
)
@pytest.mark.parametrize(
    "fees",
    [
        {NAME: 0.16},
        {"fees": {NAME: {"totalFee": "0.16"}}},
        {"_meta": {}, "fees": {CODE: {"fundName": NAME, "totalFee": "0.16%"}}},
        {CODE: "0.16"},
    ],
)
async def test_every_shape_of_json_gives_the_same_values(verify, save, data, fees):
    dataset = {"data": save("data.json", data), "fees": save("fees.json", fees)}
    assert expected(await verify(TABLE, dataset=dataset)) == ["2.87", "0.16"]


@pytest.mark.parametrize(
    "sheet",
    [
        f"\ufeff상품 목록,,\r\n,,\r\n펀드명,수익률(1Y),비율(%)\r\n{NAME},2.87,0.16\r\n※ 세전,,\r\n",
        f"NAME;Return 1Y;Total Fee\n\n{NAME};2,87;0,16\n",
        f"펀드명\t1년 수익률\t총보수\n{NAME}\t２．８７％\t 0.16 \n",
    ],
)
async def test_a_sheet_is_read_as_it_was_saved(verify, save, sheet):
    assert expected(await verify(TABLE, dataset={"data": save("a.csv", sheet)})) == ["2.87", "0.16"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"funds": [', "not valid JSON"),
        ("[]", "has no rows"),
        ([ROW | {"return1y": "soon"}], "'soon', not a number"),
        ("fund,rate\nA,1\n", "no header row"),
        (f"name,return1y\n{NAME},2,87\n", "more cells on line 2"),
    ],
)
async def test_a_file_that_cannot_be_used_holds_the_report_and_says_why(
    verify, save, content, cause
):
    verdict = await verify(TABLE, dataset={"data": save("data.txt", content)})
    assert verdict.outcome == "hold"
    assert any(cause in finding.message for finding in verdict.findings)


async def test_files_may_differ_in_unit_and_in_being_cumulative(verify, save):
    dated = {
        "name": "누리TDF2050증권투자신탁(혼합)C",
        "targetYear": 2050,
        "return3y": "33.10",
        "netAssets": "5000000",
    }
    files = [save("a.json", [ROW]), {"path": save("b.json", [dated]), "net_assets_unit": 1000}]
    text = """| 펀드 | 순자산 | 3년 연환산 | 3년 누적 |
|---|---|---|---|
| 누리하루단기채 | 3,520억원 | - | - |
| 누리TDF2050 | 50억원 | 10.0% | 33.1% |"""
    dataset = {"data": files, "fees": save("c.json", {NAME: 1}), "net_assets_unit": 10_000}
    verdict = await verify(text, dataset=dataset)
    assert (verdict.findings, verdict.report.figures.checked) == ([], 4)


async def test_net_assets_are_held_until_something_gives_their_unit(verify, save):
    text = "| 펀드 | 순자산 |\n|---|---|\n| 누리하루단기채 | 3,520억원 |"
    verdict = await verify(text, dataset={"data": save("a.json", [ROW | {"totalFee": 1}])})
    assert verdict.outcome == "hold"
    assert "net_assets_unit" in verdict.findings[0].message
    sheet = save("a.csv", f'펀드명,순자산총액(억원),총보수\n{NAME},"3,520",1')
    assert (await verify(text, dataset={"data": sheet})).outcome == "release"


@pytest.mark.parametrize(("missing", "score"), [("data", 75), ("fees", 85)])
async def test_a_missing_file_zeroes_its_item_and_holds_only_what_needs_it(
    verify, save, tmp_path, missing, score
):
    dataset = {"data": save("data.json", [ROW]), "fees": save("fees.json", {NAME: 0.16})}
    dataset[missing] = tmp_path / "gone.json"
    plain = await verify("분산 투자를 권합니다.", dataset=dataset)
    assert (plain.outcome, plain.report.confidence_score) == ("release", score)
    assert [finding.type for finding in plain.findings] == ["DATA_MISSING"]
    verdict = await verify(TABLE, dataset=dataset)
    assert verdict.outcome == "hold"
    assert [finding.type.endswith("MISMATCH") for finding in verdict.findings].count(True) == 1


async def test_without_any_dataset_a_report_is_held_and_no_fund_is_called_unknown(verify):
    verdict = await verify(TABLE.replace("누리하루단기채", NAME), datasets={})
    assert verdict.outcome == "hold"
    assert {finding.type for finding in verdict.findings} == {"DATA_MISSING", "NOT_VERIFIED"}


async def test_a_changed_file_is_picked_up_and_a_broken_one_is_not(make_engine, save):
    def version(name, fee):
        return {"_meta": {"version": name}, "funds": [ROW | {"totalFee": fee}]}

    engine = make_engine({"data": save("data.json", version("v1", "0.16"))}, {"reload_s": 0})
    seen = []
    for content in (None, version("v2", "0.185"), '{"funds": [{"na', version("v3", "0.2")):
        if content:
            save("data.json", content)
        verdict = await engine.verify({"id": "r", "kind": "report", "text": TABLE})
        seen.append((verdict.versions["data:data.json"].split()[0], expected(verdict)[-1]))
    assert seen == [("v1", "0.16"), ("v2", "0.185"), ("v2", "0.185"), ("v3", "0.2")]


async def test_a_profile_checks_another_kind_of_table():
    text = (PRICE_LIST / "offer.md").read_text(encoding="utf-8")
    more = "\nThe Rowan Task Chair has a 5-year warranty. Birch Shelf costs $99.\n"
    async with Engine(load_settings(PRICE_LIST / "settings.yaml")) as engine:
        offer = await engine.verify({"id": "r", "kind": "report", "text": text})
        longer = await engine.verify({"id": "r", "kind": "report", "text": text + more})
    assert offer.fixed["text"] == text.replace("$291.50", "$219.50").replace("14 kg", "41 kg")
    assert [(f.type, f.span.quote, f.expected) for f in longer.findings[2:]] == [
        ("FIGURE_MISMATCH", "5-year", "3"),
        ("FIGURE_MISMATCH", "$99", "89.00"),
    ]


@pytest.mark.parametrize(
    "claim",
    ["The Alder Desk costs $349. Pinewood costs $120.", "Alder Desk의 price는 3분의 1 수준이다."],
)
async def test_a_figure_that_may_be_of_something_else_gets_no_fix(claim):
    async with Engine(load_settings(PRICE_LIST / "settings.yaml")) as engine:
        text = f"{claim} [Source: prices.csv]"
        verdict = await engine.verify({"id": "r", "kind": "report", "text": text})
    assert verdict.fixed is None


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ({"words": ["(price)"]}, "capturing group"),
        ({"columns": []}, "needs columns"),
        ({"finding": "PRICE_WRONG"}, "PRICE_WRONG"),
        ({"unit": "groats"}, "groats"),
    ],
)
async def test_a_bad_profile_is_refused_with_its_cause(verify, save, field, cause):
    price = {"title": "price", "unit": "USD", "columns": ["price"], "words": ["price"]} | field
    profile = {"name_columns": ["name"], "headers": ["item"], "fields": {"price": price}}
    verdict = await verify("Hello.", dataset={"profile": save("profile.yaml", profile)})
    assert verdict.outcome == "hold"
    assert cause in verdict.findings[0].message
