"""What reports derive from a table: each passage of `statements/` is released, and no twin is."""

import random
import re
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.reports.score import outcome_of
from factsieve.reports.verifier import ReportVerifier
from factsieve.rules import Rules
from factsieve.settings import load_settings
from factsieve.verifier import Toolkit
from factsieve_schemas import ReportEvent

HERE = Path(__file__).parent
TABLES = {path.stem: path for path in HERE.glob("tables/*.csv")}
MARK = re.compile(r"«([^»|]*)\|([^»]*)»")


def checker(tables):
    datasets = {name: {"data": path, "profile": "auto"} for name, path in tables.items()}
    verifier = ReportVerifier(Toolkit(load_settings(datasets=datasets), Rules({})))

    def check(table, text, cited=True):
        text += ("\n\n" if "\n" in text else " ") + f"[Source: {table}.csv]" * cited
        return outcome_of(verifier.audit(ReportEvent(id="r", text=text, dataset=table)))

    return check


@pytest.fixture(scope="module")
def check():
    return checker(TABLES)


def passages():
    for path in sorted(HERE.glob("statements/*.txt")):
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines()[1:], 2):
            if line.startswith("== "):
                table = line[3:]
            else:
                yield pytest.param(table, line.replace("\\n", "\n"), id=f"{path.stem}:{number}")


@pytest.mark.parametrize(("table", "marked"), [*passages()])
def test_a_sound_passage_is_released_and_its_faulty_twins_are_not(check, table, marked):
    sound = check(table, MARK.sub(r"\1", marked))
    faults = [finding.message for finding in sound.findings if finding.type != "SOURCE_MISSING"]
    assert (sound.decision, faults) == ("release", [])
    for mark in MARK.finditer(marked):
        before, after = MARK.sub(r"\1", marked[: mark.start()]), marked[mark.end() :]
        faulty = check(table, before + mark[2] + MARK.sub(r"\1", after))
        assert faulty.decision != "release", mark[2]
        for fix in (finding for finding in faulty.findings if finding.replacement):
            assert fix.replacement in MARK.sub(r"\1", marked), fix.message


@pytest.mark.parametrize(
    ("table", "text", "type", "working"),
    [
        (
            "staff",
            "Total headcount is 410.",
            "ARITHMETIC_ERROR",
            "140 + 20 + 85 + 35 + 70 + … = 400",
        ),
        ("lines", "Audio grew 20% in 2025.", "ARITHMETIC_ERROR", "(157 − 122) / 122 = 28.69%"),
        (
            "staff",
            "Sales has the most employees.",
            "COMPARISON_ERROR",
            "Engineering 140 > Sales 85",
        ),
        ("lines", "Phones grew in 2025.", "COMPARISON_ERROR", "549 − 580 = -31"),
        ("lines", "Two of the five lines fell in 2025.", "ARITHMETIC_ERROR", "1 (Phones -31)"),
        ("shops", "Aldport's March sales were €45,000.", "FIGURE_MISMATCH", "54,000"),
        ("staff", "Attrition in Procurement is 9.9%.", "ENTRY_NOT_FOUND", "Procurement"),
    ],
)
def test_a_finding_shows_its_working(check, table, text, type, working):
    (finding,) = check(table, text).findings
    assert finding.type == type
    assert working in finding.message


@pytest.mark.parametrize(
    ("table", "text", "fix"),
    [
        ("staff", "Finance has a headcount of 33.", "30"),
        ("staff", "Total headcount is 410.", "400"),
        ("branches", "판교점의 2026년 2분기 매출은 7억 5,000만 원이다.", "7억 원"),
        ("staff", "Finance has a headcount of 35.", None),  # Marketing may be meant.
        ("shops", "Aldport's March sales were €45,000.", None),  # February may be meant.
        ("staff", "Finance has a contractor headcount of 33.", None),
        ("staff", "Finance has a headcount of about 50.", None),
        ("lines", "Audio grew 20% in 2025.", None),
    ],
)
def test_a_fix_is_offered_only_where_the_figure_alone_can_be_wrong(check, table, text, fix):
    assert [finding.replacement for finding in check(table, text).findings] == [fix]


@pytest.mark.parametrize(
    "text",
    [
        "Design's headcount rose.",
        "Design's attrition is tamer than Legal's.",
        "Design's headcount grew by 4.",
        "Design's travel spend was 3 kg.",
    ],
)
def test_what_cannot_be_established_holds_the_report(check, text):
    outcome = check("staff", text)
    assert (outcome.decision, outcome.review) == ("block", True)
    assert "STATEMENT_UNVERIFIED" in {finding.type for finding in outcome.findings}


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("We expect Audio to reach $190 million.", "$190 million"),
        ("Audio revenue could be $190 million in 2027.", "$190 million"),
        ("Audio 매출은 내년에 20% 늘어날 것으로 예상된다.", "20%"),
        ("The industry grew 4.4%.", "4.4%"),
    ],
)
def test_a_figure_about_something_else_is_listed_as_unchecked(check, text, figure):
    outcome = check("lines", text)
    assert (outcome.decision, [item.what for item in outcome.unchecked]) == ("release", [figure])


def test_a_figure_of_the_table_needs_its_source(check):
    (finding,) = check("staff", "Attrition in Sales is 16.4%.", cited=False).findings
    assert finding.type == "SOURCE_MISSING"


NAMES = ["Arden", "Bexley", "Corran", "Dorset", "Elgin", "Fintry", "Girvan", "Hawick"]


def shown(value, step="0.1"):
    return f"{Decimal(value).quantize(Decimal(step), ROUND_HALF_UP):,}"


def statements(rng, rows):
    """Templates, each with its right value and a wrong one."""
    (a, (a1, a2)), (b, (_, b2)) = rng.sample(sorted(rows.items()), 2)
    order = sorted(rows, key=lambda name: -rows[name][1])
    total, grown = sum(v[1] for v in rows.values()), sum(v[1] > v[0] for v in rows.values())
    growth, size = Decimal(abs(a2 - a1)) * 100 / a1, len(rows)
    ways = [("rose", "fell"), ("증가", "감소"), ("more", "fewer"), ("많다", "적다")]
    (rose, fell), (up, down) = (way[:: 1 if a2 > a1 else -1] for way in ways[:2])
    (more, fewer), (many, few) = (way[:: 1 if a2 > b2 else -1] for way in ways[2:])

    def near(value, step="1"):
        return shown(value, step), shown(value * Decimal("1.2") + 3, step)

    yield f"{a} had {{}} orders in 2025.", shown(a2, "1"), shown(a1, "1")
    yield "Orders totalled {} in 2025.", *near(Decimal(total))
    yield "2025년 매장별 평균 주문 건수는 {}건이다.", *near(Decimal(total) / size)
    yield f"{a} accounted for {{}}% of orders in 2025.", *near(Decimal(a2) * 100 / total, "0.1")
    yield f"{a}'s orders {rose} {{}}% in 2025.", *near(growth, "0.1")
    yield f"{a}'s orders {{}} in 2025.", rose, fell
    yield f"{a}의 2025년 주문은 전년 대비 {shown(growth)}% {{}}했다.", up, down
    yield f"In 2025, {a} had {abs(a2 - b2):,} {{}} orders than {b}.", more, fewer
    yield f"2025년 {a}의 주문은 {b}보다 {{}}.", many, few
    yield f"2025년 {a}의 주문은 {b}의 {{}}배다.", *near(Decimal(a2) / b2, "0.01")
    yield "{} had the most orders in 2025.", order[0], order[1]
    yield "2025년 주문이 두 번째로 많은 매장은 {}이다.", order[1], order[-1]
    yield f"Orders grew in {{}} of the {size} stores in 2025.", grown, (grown + 1) % size


@settings(max_examples=12)
@given(st.integers(0, 2**32).map(random.Random))
def test_true_statements_on_any_table_are_released_and_false_ones_are_not(tmp_path_factory, rng):
    names = rng.sample(NAMES, rng.randint(4, len(NAMES)))
    values = iter(rng.sample(range(1000, 9000, 7), 2 * len(names)))
    rows = {name: (next(values), next(values)) for name in names}
    wide = ["Store,Orders 2024,Orders 2025", *(f"{n},{a},{b}" for n, (a, b) in rows.items())]
    long = ["매장,연도,주문 건수"]
    long += (f"{n},{2024 + at},{v}" for n, pair in rows.items() for at, v in enumerate(pair))
    path = tmp_path_factory.mktemp("table") / "stores.csv"
    path.write_text("\n".join(rng.choice([wide, long])), encoding="utf-8")
    check = checker({"stores": path})
    for template, right, wrong in statements(rng, rows):
        assert check("stores", template.format(right)).findings == [], template.format(right)
        assert check("stores", template.format(wrong)).decision != "release", template.format(wrong)


WORDS = sorted({w for case in passages() for w in MARK.sub(r"\1", case.values[1]).split(" ")})


@settings(max_examples=300)
@given(st.sampled_from(sorted(TABLES)), st.lists(st.sampled_from(WORDS), min_size=1, max_size=25))
def test_any_jumble_of_words_gets_an_outcome_whose_spans_are_true(check, table, words):
    text = " ".join(words)
    outcome = check(table, text)
    for span in (item.span for item in (*outcome.findings, *outcome.unchecked) if item.span):
        assert span.end > len(text) or text[span.start : span.end] == span.quote


@pytest.mark.parametrize(
    ("table", "text"),
    [
        ("mills", "Birch's output cratered in March."),
        ("gyms", "Riverbank's renewal rate is higher."),
        ("cafes", "연남점은 재방문율이 더 알차다."),
        ("shelters", "온누리의 후원금은 3분기에 시들해졌다."),
    ],
)
def test_a_claim_on_a_field_that_cannot_be_read_holds_the_report(check, table, text):
    types = [finding.type for finding in check(table, text).findings]
    assert types == ["NOT_VERIFIED", "STATEMENT_UNVERIFIED"]


@pytest.mark.parametrize(
    ("table", "text"),
    [
        ("mills", "Birch's output was audited in March."),
        ("gyms", "We recommend that Summit Club aim for a higher renewal rate."),
        ("gyms", "Most of the discussion was about Riverbank."),
        ("gyms", "Iron Yard is in the interest of the board."),
        ("cafes", "건대점은 재방문율을 더 높여야 한다."),
    ],
)
def test_commentary_on_an_entry_holds_nothing(check, table, text):
    assert check(table, text).findings == []
