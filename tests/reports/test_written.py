import re

import pyromark
import pytest

from factsieve.reports.written import render
from factsieve_schemas import ReportEvent

KOREAN = (
    "# 점검\n\n다솜KOSPI200의 총보수는 0.83%입니다. [출처: funds.csv]\n\n주가는 반드시 오릅니다."
)
ENGLISH = "# Review\n\nThe total fee of 다솜KOSPI200 is 0.83%. [Source: funds.csv]"


async def written(verify, text, **fields):
    return render(ReportEvent(id="r", text=text, **fields), await verify(text))


@pytest.mark.parametrize(
    ("text", "title", "row"),
    [
        (KOREAN, "# 출력 검증 보고서", "| 총보수 | 0.83% | 0.38% | X |"),
        (ENGLISH, "# Verification report", "| total fee | 0.83% | 0.38% | X |"),
    ],
)
async def test_it_has_eight_parts_in_the_language_of_the_report(verify, text, title, row):
    document = await written(verify, text)
    assert document.startswith(title)
    assert re.findall(r"^## (\d)\.", document, re.MULTILINE) == list("12345678")
    assert row in document
    assert "| 3 | FEE_MISMATCH |" in document


async def test_what_it_quotes_stays_text(verify):
    text = "![x](https://a.example/x) <script>a</script> | 주가는 반드시 오릅니다."
    html = pyromark.html(await written(verify, text, session_id="s\n# <img src=x>"))
    assert "반드시 오릅니다" in html
    assert not re.search("<(?:img|script|a )", html)
    assert html.count("<h1>") == 1


async def test_it_is_saved_beneath_the_reports_folder(verify, tmp_path):
    verdict = await verify(KOREAN, {"output_path": "2026/q1.md"}, reports={"folder": tmp_path})
    saved = tmp_path / "2026" / "q1.md"
    assert verdict.report.report_saved == str(saved)
    assert "FEE_MISMATCH" in saved.read_text(encoding="utf-8")
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize(
    "path",
    ["../out.md", "a/../../out.md", "..\\out.md", "{root}/out.md", "link/out.md", ".", "a\0b"],
)
async def test_a_path_that_leaves_the_folder_is_refused(verify, tmp_path, path):
    folder = tmp_path / "reports"
    folder.mkdir()
    (folder / "link").symlink_to(tmp_path)
    event = {"output_path": path.format(root=tmp_path)}
    verdict = await verify("Fine.", event, reports={"folder": folder})
    assert verdict.outcome == "hold"
    assert "output_path" in verdict.findings[0].message
    assert list(tmp_path.iterdir()) == [folder]
