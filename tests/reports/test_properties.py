import asyncio
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.engine import Engine
from factsieve.settings import load_settings
from tests.reports.render import invent_funds, render_report, write_dataset

FUNDS = invent_funds(300)
seeds = st.integers(0, 2**32).map(random.Random)
PIECES = [
    *("|", "| ", "|---|---|", "\n", "\n\n", "# ", "- ", "1. ", "> ", "```", "**", "<br>", " "),
    *("(", ")", "[", "]", "[출처: ", "fund_data.json", "→", " × ", " = ", "의 ", "보다 ", ", "),
    *("합계", "비중", "총보수", "1년", "가중평균", "확률", "반드시", "차이"),
    *("100%", "0%", "-3.5%", "0.42%", "1,200억원", "%p"),
    *(FUNDS[0]["name"], FUNDS[1]["name"].partition("증권")[0], FUNDS[2]["fundCode"]),
]


@pytest.fixture(scope="module")
def verify(tmp_path_factory):
    dataset = write_dataset(tmp_path_factory.mktemp("data"), FUNDS)
    with asyncio.Runner() as runner:
        engine = Engine(load_settings(datasets={"funds": dataset}))
        yield lambda text: runner.run(engine.verify({"id": "r", "kind": "report", "text": text}))
        runner.run(engine.aclose())


@settings(max_examples=200)
@given(seeds)
def test_a_report_rendered_from_the_data_is_released_with_every_figure_checked(verify, rng):
    report = render_report(rng, FUNDS)
    verdict = verify(report.text)
    assert (verdict.decision, verdict.findings) == ("release", [])
    assert [row.start for row in verdict.report.comparisons] == [f.start for f in report.figures]


@settings(max_examples=200)
@given(seeds)
def test_one_changed_figure_is_found_at_exactly_its_span_and_restored(verify, rng):
    report = render_report(rng, FUNDS)
    text, wrong = report.with_mistake(rng)
    verdict = verify(text)
    found = [(finding.type, finding.span.start, finding.span.quote) for finding in verdict.findings]
    assert found == [(wrong.finding, wrong.start, wrong.text)]
    assert verdict.fixed["text"] == report.text


SURROUNDINGS = [
    "{}",
    "---\n## Funds\n{}\n\n---",
    "---\n{}\n---",
    "***\n{}",
    "```\n{}\n```",
    "<details>\n<summary>More</summary>\n\n{}\n\n</details>",
    "<div>\n{}\n</div>",
    "Title\n===\n{}",
    "- item\n\n{}",
]
STATEMENTS = [
    "| 펀드 | 총보수 |\n|---|---|\n| {name} | {figure} |",
    "{name}의 총보수는 {figure}입니다.",
    "> - {name}: total fee {figure}",
    "### We plan to add {figure} more",
    "[^1]: Suppose that prices rise {figure}.",
    "note: {figure}",
    "Source: our survey, in which {figure} agreed",
]


@settings(max_examples=150)
@given(st.lists(st.tuples(st.sampled_from(SURROUNDINGS), st.sampled_from(STATEMENTS)), max_size=6))
def test_every_figure_is_checked_or_listed_wherever_it_stands(verify, parts):
    figures = [f"7.{at}3%" for at in range(len(parts))]
    text = "\n\n".join(
        around.format(statement.format(name=FUNDS[0]["name"], figure=figure))
        for (around, statement), figure in zip(parts, figures, strict=True)
    )
    verdict = verify(text)
    compared = {row.start for row in verdict.report.comparisons}
    for (_, statement), start in zip(parts, map(text.index, figures), strict=True):
        is_listed = any(item.span.start <= start < item.span.end for item in verdict.unchecked)
        assert start in compared or (is_listed and "{name}" not in statement)


@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_jumble_of_markdown_gets_a_verdict_whose_spans_are_true(verify, text):
    verdict = verify(text)
    assert verdict.report, verdict.findings
    for span in (item.span for item in (*verdict.findings, *verdict.unchecked)):
        assert text[span.start : span.end] == span.quote
