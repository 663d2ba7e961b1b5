"""`profile: auto` on tables in the shapes that people keep, and `factsieve datasets show`."""

import datetime as dt
import json
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

TABLES = Path(__file__).with_name("tables")
CLAIM = "Seoul's 2025 sales were KRW 12.5 billion. [Source: t]"
LONG = "지역,연도,매출(억원)\n서울,2024,100\n서울,2025,120\n부산,2024,80\n부산,2025,70\n"


@pytest.fixture
def on(verify, tmp_path):
    def run(content, name="t.csv", **keys):
        path = tmp_path / name
        if content is not None:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        text = CLAIM.replace("t]", f"{name}]")
        return verify(text, dataset={"data": path, "profile": "auto"} | keys)

    return run


@pytest.mark.parametrize(
    "content",
    [
        LONG,
        "\ufeff" + LONG.replace(",", ";").replace("\n", "\r\n"),
        "Region,Sales 2024 (KRW bn),Sales 2025 (KRW bn)\nSeoul,10,12\nBusan,8,7\nTotal,18,19\n",
        "지역별 매출 (단위: 억 원)\n\n지역,2025년,합계\n서울,120,120\n※ 잠정\n",
        'region,year,sales_krw\nSeoul,2024,"10,000,000,000"\nSeoul,2025,"12,000,000,000"\n',
        "지역,연도,반기,매출(억원)\n서울,2025,상반기,50\n서울,2025,하반기,70\n부산,2025,상반기,1\n",
        "Region,Date,Sales (KRW bn)\nSeoul,2024-12-31,10\nSeoul,2025-12-31,12\n",
        "지역,지표,단위,2025\n서울,매출,억원,120\n서울,인원,명,6\n부산,매출,억원,70\n",
        json.dumps([{"city": "Seoul", "sales 2025": "₩12bn"}, {"city": "Busan"}]),
    ],
)
async def test_every_shape_of_table_gives_the_same_value(on, content):
    assert [finding.expected for finding in (await on(content)).findings] == ["12000000000"]


async def test_korean_excels_csv_is_read_with_its_encoding_and_refused_without(on):
    refused = await on(LONG.encode("cp949"))
    assert refused.outcome == "hold"
    assert "cp949" in refused.findings[0].message
    assert (await on(None, encoding="cp949")).findings[0].expected == "12000000000"


async def test_a_workbook_is_read_and_one_of_several_sheets_must_be_named(on, tmp_path):
    book = openpyxl.Workbook()
    rows = [["Sales"], [], ["Region", "Month", "Sales (KRW bn)"]]
    rows += [["Seoul", dt.date(2025, 1, 1), 0.1 + 0.2], ["Seoul", dt.date(2025, 2, 1), 11.7]]
    for row in rows:
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    assert (await on(None, "t.xlsx")).findings[0].expected == "12000000000"
    book.create_sheet("Notes").append(["Draft"])
    book.save(tmp_path / "t.xlsx")
    assert "set `sheet` to one of Sheet, Notes" in (await on(None, "t.xlsx")).findings[0].message
    assert (await on(None, "t.xlsx", sheet="Sheet")).findings[0].expected == "12000000000"
    assert "no workbook" in (await on("Region,Sales", "t.xlsx")).findings[0].message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Region,Sales\nSeoul,1\nSeoul,2\n", "the column 'Region' has 'Seoul' in 2 rows"),
        (
            "Region,Sales\nSeoul,1\nBusan,2\nJeju,soon\n",
            "the column 'Sales' has numbers, and also 'soon'",
        ),
        ("Region,Sales,Sales\nSeoul,1,2\nBusan,2,3\n", "the columns 'Sales' and 'Sales'"),
        ("Region,Date,Sales\nSeoul,01/02/2025,1\nSeoul,01/03/2025,2\n", "in the column 'Date'"),
        (
            "Region,Year,Sales\nSeoul,2024,1\n,2025,2\nBusan,2024,3\n",
            "'Region' is empty beside 2025",
        ),
        ("Region;Sales\nSeoul;12.500\nBusan;800\n", "12.500 may have thousands or decimals"),
        ("Region;Sales\nSeoul;12,500\nBusan;8,5\n", "12,500 may have thousands or decimals"),
        ("Region,Manager\nSeoul,Kim\nBusan,Lee\n", "no column of numbers"),
    ],
)
async def test_an_ambiguous_table_holds_the_report_and_names_the_column(on, content, cause):
    verdict = await on(content)
    assert verdict.outcome == "hold"
    assert cause in verdict.findings[0].message


def show(folder, dataset):
    (folder / "settings.yaml").write_text(json.dumps({"datasets": {"t": dataset}}))
    command = [sys.executable, "-m", "factsieve", "datasets", "show", "--config", "settings.yaml"]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize(
    ("table", "text"),
    [
        ("plants", "Ulsan's output was 8,160 t in 2025."),
        ("results", "2025년 매출은 1,830억 원이다."),
    ],
)
async def test_the_profile_that_is_shown_gives_the_same_verdict(verify, tmp_path, table, text):
    auto = {"data": str(TABLES / f"{table}.csv"), "profile": "auto"}
    (tmp_path / "profile.yaml").write_text(show(tmp_path, auto).stdout, encoding="utf-8")
    copied = auto | {"profile": tmp_path / "profile.yaml"}
    inferred, adjusted = [(await verify(text, dataset=each)).findings for each in (auto, copied)]
    assert inferred == adjusted
    assert inferred[-1].type == "FIGURE_MISMATCH"


def test_show_says_why_a_table_cannot_be_used(tmp_path):
    (tmp_path / "t.csv").write_text("Region,Sales\nSeoul,1\nSeoul,2\n")
    done = show(tmp_path, {"data": "t.csv", "profile": "auto"})
    assert (done.returncode, done.stdout) == (2, "")
    assert "'Region'" in done.stderr
