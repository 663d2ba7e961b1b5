"""One reading of Markdown, plain and PDF text, HTML and JSON."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.text.clauses import find_clauses
from factsieve.text.document import Document
from factsieve.text.negation import find_negations


def texts(text, **options):
    return [sentence.text for sentence in Document(text, **options).sentences]


def alone(text, *kinds):
    return [one.standalone for one in Document(text).sentences if not kinds or one.kind in kinds]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("It is **very** *hot*, __so__ _wait_.", "It is very hot, __so__ wait."),
        ("**12.5%**입니다.", "12.5%입니다."),
        ("Take 2*3 or 2**8 of my_var and _private in *.txt.", None),
        ("It costs ~~$20~~ $15, or <del>€9</del> €7.", "It costs $15, or €7."),
        ("It costs $5 and $10, or $HOME/$USER.", None),
        ('It is <span style="text-decoration: line-through">$9</span> 8\u0336 7.', "It is 7."),
        (r"Result: \ubc18\ud488 7\uc77c", "Result: 반품 7일"),
        ("Call config.Load for it (p. 12).", "Call config.Load for it."),
        (r"It covers $5\,\text{m}^2$.", "It covers 5 m²."),
        ("Exports rose (Source: Customs Office).", None),
        ("3~~5일 또는 7~~9일", None),
        ("고객님~~ 반품은 무료예요~~", None),
        (r"Load $250\,\text{kg}$ at \(20^\circ C\).", "Load 250 kg at 20° C."),
        (r"So $$3 \times 10^{8}$$ is $\frac{1}{2}$ of $0.22\%$.", "So 3 × 10^8 is 1/2 of 0.22%."),
        ("It has 10<sup>5</sup> or 10⁻³ in 5 m<sup>2</sup>.", "It has 10^5 or 10^-3 in 5 m²."),
        ("It rose to 340<sup>2</sup> in 2010³, or 12%* [4].", "It rose to 340 in 2010, or 12%."),
        (
            "The 1<sup>st</sup> CO<sub>2</sub> test &amp; more<!-- x -->.",
            "The 1st CO2 test & more.",
        ),
        ("See [the guide](https://a.example/x_(y)) 🎉!", "See the guide!"),
        ("Use items[1] on [1, 2, 3] or List<String>.", None),
        ("Run `a*b*c. Then [1]` now.", "Run a*b*c. Then [1] now."),
        ('Send {"a": 1} to it.', None),
        ("\ufeff> Quoted\u00a0text.\r\n", "Quoted text."),
    ],
)
def test_markup_is_no_word(written, read):
    assert texts(written) == [read or written]


def test_a_plain_text_has_no_markup():
    assert texts("# A *b* <b>c</b>.", plain=True) == ["# A *b* <b>c</b>."]


def test_a_range_of_the_clean_text_maps_to_the_original():
    original = "# 가격\n\n요금은 ~~9천 원~~ **８천\u00a0원**[1]이고 `run it` 하세요."
    sentence = Document(original).sentences[1]
    [quantity], [code] = sentence.quantities, sentence.code
    assert original[slice(*sentence.span(quantity.start, quantity.end))] == "８천\u00a0원"
    assert original[slice(*sentence.span(*code))] == "run it"
    assert [original[one.start : one.end] for one in sentence.citations] == ["[1]"]


def test_a_lead_in_governs_its_list_and_no_more():
    text = "## Press\nNever do the following:\n- Use air.\n- Seals\n  - Use oil.\nWipe it down."
    assert alone(text, "item", "prose") == [
        "Press > Never do the following: Use air.",
        "Press > Never do the following > Seals: Use oil.",
        "Press: Wipe it down.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Do not:\n\n1. Open it\n\n2. Wet it",
        "Do not:\n① Open it\n② Wet it",
        "Do not:\na) Open it\nb) Wet it",
        "Do not: (A) Open it, (B) Wet it",
        "<p>Do not:</p>\n<ol>\n  <li>Open it</li>\n  <li><p>Wet it</p></li>\n</ol>",
    ],
)
def test_numbered_steps_in_any_style(text):
    steps = [(one.step, one.standalone) for one in Document(text).sentences[1:]]
    assert steps == [(1, "Do not: Open it"), (2, "Do not: Wet it")]


def test_a_term_governs_its_definition_and_an_article_its_clauses():
    assert alone("  -f, --force\n      never prompt\n\n  -i\n      always ask", "prose") == [
        "-f, --force: never prompt",
        "-i: always ask",
    ]
    assert (
        alone("제5조(대출) ① 기간은 14일로 한다. ② 연장은 없다.")[2] == "제5조(대출): 연장은 없다."
    )


@pytest.mark.parametrize(
    ("chunk", "expected"),
    [
        (
            "  -q, --quiet   Say less. Be\n                brief.\n  0      All is well\nThe end.",
            ["-q, --quiet: Say less.", "-q, --quiet: Be brief.", "0: All is well", "The end."],
        ),
        (
            "Idle\n    It waits.\n\n    It yields.\n\nAll may run.",
            ["Idle: It waits.", "Idle: It yields.", "All may run."],
        ),
        (
            "<dl><dt>Esc</dt><dd><p>It exits.</p></dd><dt>F1</dt><dd>It helps.</dd></dl>",
            ["Esc: It exits.", "F1: It helps."],
        ),
        (
            "6.2. What is it?\n\nIt is a disk (e. g. an SSD).",
            ["6.2. What is it?: It is a disk (e. g. an SSD)."],
        ),
        (
            "lowmem\n\nIt saves memory.\n\nnoshell\n\nIt has no shell.",
            ["lowmem: It saves memory.", "noshell: It has no shell."],
        ),
        (
            "Use these.\n\nMove it\n\nAlt+F7\n\nHide it\n\nSuper+H",
            ["Use these.", "Move it", "Alt+F7", "Hide it", "Super+H"],
        ),
        ("F6 or\n\nAlt+Tab\n\nIt moves on.", ["F6 or Alt+Tab: It moves on."]),
        (
            "| [`skip`] | `a` \\| `b` | Skips |\n| `store` | `c` | Keeps |",
            ["skip: a | b; Skips", "store: c; Keeps"],
        ),
        (
            "<tr><td>ARM</td><td>armel</td></tr>\n<tr><td>PC</td><td>amd64</td></tr>\n</table>",
            ["ARM: armel", "PC: amd64"],
        ),
        (
            "Sizes:\n\n    ┌────┬────┐\n    │Key │Use │\n"
            "    ├────┼────┤\n    │a   │all │\n    └────┴────┘",
            ["Sizes > Key: a; Use: all"],
        ),
        (
            "Flag   Use   Size\n-1   1200k   500k\n-2   2000k   900k",
            ["Flag: -1; Use: 1200k; Size: 500k", "Flag: -2; Use: 2000k; Size: 900k"],
        ),
        (
            "  run(function () {})\n```\n\n## Next\n\nCall go() now.",
            ["run(function () {})", "Next: Call go() now."],
        ),
        (
            "* `a()`\n    * It is slow.\n  * `b()`\n    * It is fast.",
            ["a(): It is slow.", "b(): It is fast."],
        ),
        (
            "Use\n~~~~\n\nRun it:\n\n.. code-block:: sh\n\n    go on",
            [".. code-block:: sh", "Use > Run it: go on"],
        ),
        (
            "See [the wiki][w] or `the site <https://a.example>`_. (default - 10).",
            ["See the wiki or the site. (default - 10)."],
        ),
        (
            "When every file was read without an error the status is\n0. It is 1 otherwise.",
            ["When every file was read without an error the status is 0.", "It is 1 otherwise."],
        ),
        (
            "The mill on the river closes in May\n\nIt is old.\n\nIt is cold.",
            ["The mill on the river closes in May: It is old.", "It is cold."],
        ),
    ],
)
def test_chunks_of_real_documentation_give_passages_that_stand_alone(chunk, expected):
    assert alone(chunk, "prose", "item", "row", "code") == expected


def test_a_label_reaches_the_later_sentences_of_its_paragraph():
    assert alone("- **Pro plan**: It is $30. It has backups.")[1] == "Pro plan: It has backups."


MANUAL = """\
7.1. F40 Pump fault
SUGGESTION
Try these: (A) Refill the reser-
voir after power-
up, (B) Replace the hose of the
Alder Fault Guide
Page 12

inlet
F40A12 Pump too hot
WARNING
Let the pump cool for a while before
you touch it."""


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_pdf_text_is_mended_and_keeps_its_entries(line_end):
    sentences = Document(MANUAL.replace("\n", line_end)).sentences
    assert [one.standalone for one in sentences if one.kind in ("item", "prose")] == [
        "7.1. F40 Pump fault > SUGGESTION > Try these: Refill the reservoir after power-up",
        "7.1. F40 Pump fault > SUGGESTION > Try these: Replace the hose of the inlet",
        "F40A12 Pump too hot > WARNING: Let the pump cool for a while before you touch it.",
        "Alder Fault Guide",
        "Page 12",
    ]


def test_korean_may_be_wrapped_inside_a_word():
    text = "출장이 끝나면 7일 이내에 영수증을 경비 시스템에 등록해야 합니\n다. "
    text += "항공권은 팀장의 승인을 받은 다음에\n예약합니다."
    assert texts(text) == [
        f"{half.replace('니\n', '니').replace('\n', ' ')}." for half in text[:-1].split(". ")
    ]


def test_lines_that_are_not_wrapped_stay_apart():
    lines = [
        "host: example.org",
        "port: 8080",
        "운영 시간: 평일 오전 9시부터 오후 6시까지 문의",
        "휴무: 일요일",
    ]
    assert texts("\n".join(lines)) == lines


@pytest.mark.parametrize(
    "table",
    [
        "| Plan | Region | Price |\n|---|---|---|\n| Pro | EU | $30 |\n| | Asia | $24 |",
        "| Plan | Region | Price |\n| Pro | EU | $30 |\n| 〃 | Asia | $24 |",
        "Plan | Region | Price\nPro | EU | $30\nPro | Asia | $24",
        'Plan,Region,Price\nPro,"EU",$30\n,Asia,$24',
        "Plan\tRegion\tPrice\nPro\tEU\t$30\nPro\tAsia\t$24",
        "```\nPlan  Region  Price\nPro   EU      $30\nPro   Asia    $24\n```",
        '<table class="x"><thead><tr><th>Plan<th>Region<th>Price</thead>'
        '<tr><td rowspan="2"><p>Pro</p>'
        "</td><td>EU</td><td>$30</td></tr>\n<tr><td>Asia</td><td><b>$24</b></td></tr></table>",
    ],
)
def test_a_row_stands_alone_with_its_caption_titles_and_group(table):
    original = f"Monthly prices\n\n{table}"
    assert alone(original, "row") == [
        "Monthly prices > Plan: Pro; Region: EU; Price: $30",
        "Monthly prices > Plan: Pro; Region: Asia; Price: $24",
    ]
    row = Document(original).sentences[-1]
    assert original[slice(*row.span(*row.cells[-1][:2]))] == "$24"


def test_two_rows_of_titles_are_joined():
    head = "<tr><th rowspan=2>Fund<th colspan=2>Return<tr><th>1Y<th>3Y"
    assert texts(f"<table>{head}<tr><td>A<td>1%<td>✅</table>") == [
        "Fund: A; Return 1Y: 1%; Return 3Y: yes"
    ]


def test_a_table_flattened_to_one_cell_a_line_gets_its_rows_back():
    assert texts("Part\nWeight (kg)\nLid\n2\nFrame\n14") == [
        "Part: Lid; Weight (kg): 2",
        "Part: Frame; Weight (kg): 14",
    ]


RECORD = {
    "items": [{"name": "주전자", "inStock": False, "tags": ["a", "b"]}],
    "coupon": None,
    "note": 'It is "new". Rinse it first.',
}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORD),
        json.dumps(RECORD, ensure_ascii=False, indent=2),
        f"Tool result: {json.dumps(RECORD)}",
        f"```json\n{json.dumps(RECORD)}\n```",
        repr(RECORD),
        json.dumps(RECORD)[:-2],
    ],
)
def test_json_is_read_field_by_field(text):
    assert alone(text, "field", "prose") == [
        "items > name: 주전자",
        "items > 주전자 > inStock: false",
        "items > 주전자 > tags: a, b",
        "coupon: null",
        'note: It is "new".',
        "note: Rinse it first.",
    ]


def test_code_is_kept_as_it_is():
    [_, code, _] = Document("Run:\n\n```sh\nls **/*.py [1]\r\n# a &amp; b\n```\nDone.").sentences
    assert (code.kind, code.text, code.block.language) == (
        "code",
        "ls **/*.py [1]\n# a &amp; b",
        "sh",
    )


def test_restructured_text_announces_its_code():
    assert texts("Run::\n\n    pip install foo\n    foo --init")[1].count("\n") == 1


def test_front_matter_is_only_at_the_top():
    blocks = Document("---\ntitle: A\n---\nText.\n\n---\n## Funds\nfee: 1%\n\n---\n").blocks
    assert [block.kind for block in blocks] == ["code", "paragraph", "heading", "paragraph"]


def test_clauses_negation_and_names():
    [one, other] = Document(
        "Orvo's Lena Hart does not sell, but rents the X200. "
        "필터는 교체하되 물은 붓지 않으며 뚜껑을 닫습니다."
    ).sentences
    assert [clause.text for clause in find_clauses(one.text)] == [
        "Orvo's Lena Hart does not sell",
        "but rents the X200",
    ]
    assert [(name.text, name.sure) for name in one.names] == [
        ("Orvo", False),
        ("Lena Hart", True),
        ("X200", True),
    ]
    assert find_clauses(other.text)[-1].text == "뚜껑을 닫습니다"
    assert len(find_negations(other.text)) == 1


PIECES = [
    *'\n\n\n  |||#*_`$:.,[](){}"\\\t>-',
    "\n\n",
    "- ",
    "1. ",
    "(A) ",
    "---\n",
    "```\n",
    "|-|-|\n",
]
PIECES += [
    "<table>",
    "</table>",
    "<tr>",
    "<td>",
    "<li>",
    "<p>",
    "<br>",
    '{"k": "',
    '"}',
    "값",
    "The",
    "a",
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.just("?"), max_size=30)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(TEXTS)
def test_each_word_of_a_sentence_maps_to_itself(pieces):
    original = "".join(f" zq{n}x " if piece == "?" else piece for n, piece in enumerate(pieces))
    for sentence in Document(original).sentences:
        start, end = sentence.span()
        assert 0 <= start <= end <= len(original)
        assert sentence.text.strip()
        for word in (
            re.finditer(r"zq\d+x", sentence.text) if sentence.kind not in ("row", "field") else ()
        ):
            assert original[slice(*sentence.span(*word.span()))] == word[0]


@settings(max_examples=500, derandomize=True, deadline=None)
@given(TEXTS)
def test_no_word_is_lost(pieces):
    original = "".join(f" zq{n}x " if piece == "?" else piece for n, piece in enumerate(pieces))
    document = Document(original)
    read = " ".join(one.standalone for one in document.sentences)
    read += " ".join(block.language for block in document.blocks)
    assert set(re.findall(r"zq\d+x", original)) == set(re.findall(r"zq\d+x", read))
