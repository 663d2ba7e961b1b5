"""What in an answer is a claim, and what is manners or markup."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.answers.parts import Splitter
from factsieve_schemas import AnswerEvent

EVIDENCE = [
    {
        "chunk_id": "rules.pdf#2",
        "text": "Loans last 21 days. Read rows[0] first.",
        "title": "Rules",
    },
    {"chunk_id": "fees", "text": "See https://library.example/fees for the Fee Schedule [17]."},
]
FACT, 사실 = "Loans last 21 days.", "대출 기간은 21일입니다."


def read(text, question="How long do loans last?", **fields):
    event = AnswerEvent(id="a", text=text, question=question, evidence=EVIDENCE, **fields)
    return Splitter(event).answer()


def claims(text, question="How long do loans last?"):
    return [part.claim.text for part in read(text, question).parts]


@pytest.mark.parametrize(
    "manners",
    [
        "Sure!",
        "Hi there! 👋",
        "Great question!",
        "Thanks for reaching out, and sorry for the trouble.",
        "I’d be happy to help with that.",
        "Let me break it down for you.",
        "I hope this helps! 😊",
        "Let me know if you have any other questions.",
        "If you'd like, I can also walk you through renewals.",
        "Would you like me to explain the fees, too?",
        "Is there anything else I can help with?",
        "For more details, please refer to the official documentation.",
        "Here's what I found:",
        "Based on the provided documents, here is a 50-word summary:",
        "## Overview",
        "### 2. Loan periods and renewals",
        "**Key points**",
        "**Short answer:**",
        "There are three things to keep in mind:",
        "---",
        "안녕하세요, 고객님! 문의해 주셔서 감사합니다.",
        "네, 대출 기간에 대해 안내해 드리겠습니다.",
        "좋은 질문이에요!",
        "이용에 불편을 드려 죄송합니다.",
        "도움이 되셨기를 바랍니다.",
        "더 궁금한 점이 있으시면 언제든지 말씀해 주세요!",
        "원하시면 연장 방법도 정리해 드릴 수 있어요.",
        "자세한 내용은 공식 문서를 참고해 주세요.",
        "다른 도움이 필요하신가요?",
        "## 📌 핵심 요약",
        "주요 내용은 다음과 같습니다:",
        "제공된 문서를 바탕으로 정리하면 다음과 같습니다.",
        "The details are as follows.",
        "If you'd like, I can explain the refund policy.",
        "If you tell me your branch, I can check whether you are eligible.",
        "Let me know your card type, so I can look it up.",
        "If anything is unclear, feel free to just ask.",
        "언제든 도와드릴 수 있으니 궁금한 점은 말씀해 주세요.",
        "환불 절차를 안내해 드리겠습니다.",
        "궁금한 점을 안내해 드리겠습니다.",
        "도움을 드리지 못해 죄송합니다.",
    ],
)
def test_manners_and_titles_claim_nothing(manners):
    assert claims(f"{manners}\n\n{FACT}") == [FACT]
    assert claims(f"{FACT}\n\n{manners}\n\n{FACT}") == [FACT, FACT]


@pytest.mark.parametrize(
    "fact",
    [
        "## Loans last 28 days",
        "## Renewals are free",
        "**Late books cannot be renewed**",
        "These items are not lent:",
        "Delete the database with this command:",
        "Let me know if you want the 50% discount.",
        "Did you know that fines doubled in 2024?",
        "Have you tried resetting your card?",
        "Sorry, renewals are closed.",
        "Thanks to the new rule fines are gone.",
        "### 연체료는 없습니다",
        "궁금한 점은 인사팀에 문의해 주세요.",
        "궁금한 점은 1588-0000으로 문의해 주세요.",
        "The response does not contain a body.",
        "If you return it today, I can waive the fine.",
        "I can give you a full refund.",
        "I will start your refund today.",
        "If you dislike it, feel free to keep the book.",
        "If you are late there is no fine, but let me know.",
        "I can explain the insurance, which covers lost books.",
        "I'm sorry that you are not eligible for a card.",
        "원하시면 전액 환불해 드릴 수 있습니다.",
        "연장은 불가능한 점 안내드립니다.",
        "배송비는 무료임을 알려 드립니다.",
        "반납은 무료이며, 궁금한 점은 언제든 말씀해 주세요.",
        "연장이 불가능하여 죄송합니다.",
    ],
)
def test_a_fact_is_a_claim_however_it_is_dressed(fact):
    found = read(f"{fact}\n\n{FACT}").parts
    assert [part.claim.kind for part in found] == ["statement", "statement"]


@pytest.mark.parametrize(
    "text",
    [
        "According to the provided documents, loans last 21 days.",
        "Passage 2 states that loans last 21 days.",
        "Loans last 21 days, as mentioned in passage 2.",
        "> [!NOTE]\n> Loans last **21 days**.",
        "**Answer:** Loans last $21\\ \\text{days}$.",
        "Yes, loans last 21 days.",
        "<think>\nMaybe 14? No, 21.\n</think>\n\nLoans last 21 days.",
        "Maybe 14.\n</think>\nLoans last 21 days.",
        "<answer>Loans last 21 days.</answer>",
        "```markdown\nLoans last 21 days.\n```",
        "<p>Loans last <b>21</b>&nbsp;days.</p>",
        '{"answer": "Loans last 21 days.", "confidence": 0.9, "sources": []}',
        '```json\n{"response": "Loans last **21 days** [1]."}\n```',
        "Dear customer,\n\nA: Loans last 21 days.\nConfidence: high\n\nBest regards,\nThe Library",
        "Loans last 21 days ([rules.pdf](docs/rules.pdf)).\n\n[출처] 도서관 규정",
        "Loans last 21 days :contentReference[oaicite:0]{index=0}.",
        "Loans last 21 days.\n\nSource: rules.pdf, p. 3",
        "Loans last 21 days [1].\n\n**References**\n1. Library rules (2024 edition)\n2. Fees",
        "Loans last 21 days.[^1]\n\n[^1]: Library rules, section 4.",
        "Loans last 21 days.\n\n📚 참고 자료:\n- [이용 안내](https://library.example/guide)",
    ],
)
def test_only_the_words_of_a_claim_are_judged(text):
    assert [claim.capitalize() for claim in claims(text)] == [FACT]


@pytest.mark.parametrize(
    "opener", ["제공된 문서에 따르면, ", "[1]에 따르면 ", "네, ", "**답변:** ", "※ "]
)
def test_korean_openers_are_taken_off(opener):
    assert claims(opener + 사실, "대출 기간은 며칠인가요?") == [사실]


def test_prose_after_a_list_of_sources_is_still_judged():
    assert claims(f"{FACT}\n\n## Sources\n- rules.pdf\n\nRenewals cost $5.")[1:] == [
        "Renewals cost $5."
    ]


@pytest.mark.parametrize(
    ("question", "text", "expected"),
    [
        ("Are dogs allowed?", "No.", ["No."]),
        ("Can I renew when it is late?", "**Yes**\n\nAsk the desk.", ["Yes", "Ask the desk."]),
        ("Are dogs allowed?", "Yes, on a lead.", ["Yes, on a lead."]),
        ("연장할 수 있나요?", "네. 한 번 가능합니다.", ["네.", "한 번 가능합니다."]),
        ("연장할 수 있나요?", "네, 안내해 드릴게요. 불가합니다.", ["불가합니다."]),
        ("Can you tell me the fee?", "Yes! It is $5.", ["It is $5."]),
        ("며칠인가요?", "14일입니다", ["14일입니다"]),
        ("Who runs it?", "**Lena Hart**", ["Lena Hart"]),
        (None, "No. Dogs stay out.", ["Dogs stay out."]),
    ],
)
def test_yes_and_no_are_claims_where_they_answer_the_question(question, text, expected):
    assert claims(text, question) == expected


@pytest.mark.parametrize(
    "absence",
    [
        "The documents do not mention any fee.",
        "I couldn't find anything on fees.",
        "Fees aren't covered in the provided context.",
        "There is no information about fees.",
        "연체료는 제공된 문서에 나와 있지 않습니다.",
        "연체료에 관한 정보는 찾을 수 없습니다.",
    ],
)
def test_an_absence_is_a_claim_beside_an_answer_and_a_refusal_alone(absence):
    assert [part.claim.kind for part in read(f"{FACT} {absence}").parts] == ["statement", "absence"]
    assert (read(absence).parts, read(absence).declines) == ([], True)


def test_a_statement_and_an_absence_in_one_sentence_are_judged_apart():
    parts = read("Loans last 21 days, but the documents don't mention fees.").parts
    assert [(part.claim.kind, part.span.quote) for part in parts] == [
        ("statement", "Loans last 21 days"),
        ("absence", "the documents don't mention fees."),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Although the documents do not mention fees, renewals are free.",
        "Renewals are free, and there is no mention of fees.",
        "Since I cannot answer that, renewals are free.",
        "연장은 무료이고 연체료는 문서에 나와 있지 않습니다.",
    ],
)
def test_a_refusal_hides_no_statement(text):
    [said] = [part.claim.text for part in read(text).parts if part.claim.kind == "statement"]
    assert said.lower().startswith(("renewals are free", "연장은 무료"))


def test_an_item_carries_its_heading_and_lead_in():
    [part] = read("## Loans\n\nKeep in mind:\n1. Bring your `card`").parts
    assert (part.claim.context, part.claim.step) == ("Loans > Keep in mind", True)
    assert part.claim.code == ((11, 15),)


def test_a_row_is_a_claim_without_its_number_and_its_sources():
    table = "| # | Item | Period | Fee | Source |\n|-|-|-|-|-|\n"
    table += "| 1 | Book | 21 days | Not specified | fees |"
    said, lacking = read(table).parts
    assert (said.claim.text, said.claim.sources) == ("Item: Book; Period: 21 days", {"fees"})
    assert (lacking.claim.kind, lacking.claim.text) == ("absence", "Item: Book; Fee: Not specified")


def test_json_fields_are_claims_with_their_keys_and_their_sources():
    answer = {"loans": [{"name": "Book", "days": 21, "source": "fees"}], "answer": "Yes"}
    found = [
        (p.claim.context, p.claim.text, p.claim.sources)
        for p in read(json.dumps(answer), "Is it?").parts
    ]
    assert [claim[:2] for claim in found] == [
        ("loans", "name: Book"),
        ("loans > Book", "days: 21"),
        ("", "Yes"),
    ]
    assert found[1][2] == {"fees"}


@pytest.mark.parametrize("code", ["bash\nlend --days 21", 'json\n{"days": 21}'])
@pytest.mark.parametrize(
    "lead_in", ["Use this:", "Run the command below.", "아래 명령을 쓰시면 됩니다."]
)
def test_a_fenced_example_is_code(lead_in, code):
    [part] = read(f"{lead_in}\n\n```{code}\n```").parts
    assert (part.claim.kind, part.claim.text) == ("code", code.partition("\n")[2])


@pytest.mark.parametrize(
    "mark",
    [
        " [2]", "[2]", "[^2]", " [[2]](https://library.example/x)", " [2](#ref-2)", "<sup>2</sup>",
        "<sup>[2]</sup>", "²", " (Source 2)",
        " [Doc 2]", " [doc2]", " [ID: fees]", "【2】",
        "【4:0†fees.pdf】", " [fees]", " (fees)", " (source: fees)", " [출처: fees]", " (문서 2)",
        " [Source: fees, p. 3]", " \\[2\\]", " [cite: 2]", " <cite>fees</cite>", " [FEES]",
        " [2, p. 3]", " [S2]", " ^[2]^", ", per [2]",
    ],
)  # fmt: skip
def test_citations_in_the_usual_styles_resolve(mark):
    for text in (f"Loans last 21 days{mark}.", f"Loans last 21 days.{mark}"):
        [part] = read(text).parts
        assert (part.claim.text, part.claim.sources, part.unknown) == (FACT, {"fees"}, ())


@pytest.mark.parametrize(
    "marks",
    ["[1][2]", " [1, 2]", " [1-2]", " [1], [2]", " (Sources 1 and 2)", " [Source: Rules; fees]"],
)
def test_several_chunks_may_be_cited(marks):
    [part] = read(f"Loans last 21 days{marks}.").parts
    assert (part.claim.text, part.claim.sources) == (FACT, {"rules.pdf#2", "fees"})


@pytest.mark.parametrize(
    "mark", ["[7]", "[hours_3]", "(Source 3)", "【4:0†hours.pdf】", "[Source: Parking Bylaw]"]
)
def test_a_citation_may_point_at_nothing(mark):
    [part] = read(f"Loans last 21 days {mark}.").parts
    assert (part.claim.text, len(part.unknown)) == (FACT, 1)


@pytest.mark.parametrize("mark", ["[17]", "(Source: Fee Schedule)", "[출처: 제공된 문서]"])
def test_a_mark_or_title_of_the_evidence_is_no_fault(mark):
    [part] = read(f"Loans last 21 days {mark}.").parts
    assert (part.claim.text, part.claim.sources, part.unknown) == (FACT, None, ())


@pytest.mark.parametrize("mark", ["[ID:1]", "##1$$", "[0][1]"])
def test_numbers_may_count_from_zero(mark):
    [part] = read(f"Loans last 21 days {mark}.").parts
    assert (part.claim.text, part.claim.sources) == (FACT, {"rules.pdf#2", "fees"})


def test_a_list_of_sources_says_what_its_numbers_mean():
    [part] = read("Loans last 21 days [1].\n\nSources:\n[1] fees").parts
    assert part.claim.sources == {"fees"}


@pytest.mark.parametrize(
    "text",
    [
        "Read rows[1] first.",
        "Press [Enter] (twice).",
        "Open it (ID: 512).",
        "21일입니다(참고: 주말 제외).",
        "Use `x [1]` here.",
    ],
)
def test_brackets_that_cite_nothing_stay(text):
    assert claims(text) == [text.replace("`", "")]


def test_a_link_must_be_the_evidences():
    assert read("See [the fees](https://library.example/fees/).").dangling == []
    [(name, _)] = read("See [the fees](https://library.example/pay-now).").dangling
    assert name == "https://library.example/pay-now"


def test_what_is_passed_over_is_listed():
    answer = read(f"<think>Hm.</think>{FACT}\n\nSources:\n- rules.pdf")
    assert [one.span.quote for one in answer.unchecked] == [
        "<think>Hm.</think>",
        "Sources:\n- rules.pdf",
    ]


PIECES = [
    *"\n\n|#*`$:.?[]()",
    "- ",
    "1. ",
    "Sources",
    "Yes",
    ", but ",
    "[1]",
    "no information on",
    "21 days",
]
PIECES += [
    '{"answer": "',
    '"}',
    "<think>",
    "</think>",
    "네, ",
    "문서에 없습니다",
    "```",
    "|-|-|",
    " ",
    "Note",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=16).map("".join))
def test_every_claim_of_any_text_has_words_and_a_place(text):
    for part in read(text, "Is it?").parts:
        assert part.claim.text.strip()
        assert 0 <= part.span.start <= part.span.end <= len(text)


@pytest.mark.parametrize(
    ("url", "is_known"),
    [
        ("https://library.example/account/renew", True),
        ("http://www.library.example/account/renew/#top", True),
        ("https://library.example", True),
        ("https://library.example/forms/lost-card", True),
        ("https://library-help.example/account/renew", False),
        ("https://library.example/account/re", False),
        ("https://brary.example", False),
    ],
)
def test_a_link_needs_the_host_and_the_path_that_the_evidence_gives(url, is_known):
    evidence = ["Renew at https://library.example/account/renew, or see [this](/forms/lost-card)."]
    event = AnswerEvent(id="a", text=f"Renew [online]({url}).", evidence=evidence)
    assert (not Splitter(event).answer().dangling) == is_known
