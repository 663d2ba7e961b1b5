import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.text.document import Document
from factsieve.text.fold import fold
from factsieve.text.language import language_of
from factsieve.text.negation import find_negations, is_negated, negates
from factsieve.text.sentences import sentence_ranges
from factsieve.text.urls import find_urls
from factsieve.text.words import find_words, stem, stems


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Oh of Norvik Inc. paid $1.5 million.", "It was approx. half."],
        ["The supply is 400 V.", "Check fuse No. 4 (see Fig. 2).", "Done?"],
        ["J. R. Vale left the U.S. Navy for the U.K.", "He stayed."],
        ['"Is it safe?" she asked.', '"Yes."', "Then we left."],
        ["Clean the filter. [care_05]", "Refit it [care_06].", "Close up."],
        ["수익률은 **12.5%**입니다. [출처: a.json]", "보수는 0.4%입니다."],
        ["전원을 끄세요", "필터를 교체합니다"],
        ['그는 "곧 끝난다."라고 말했다.', "2026. 3. 10. 기준이다."],
        ["It opened in 2024.", "12 people came."],
    ],
)
def test_sentences_end_where_a_reader_would_stop(sentences):
    text = " ".join(sentences)
    assert [text[a:b].strip() for a, b in sentence_ranges(text, 0, len(text)) if a < b] == sentences


def test_list_items_lose_their_markers_and_korean_needs_no_space_after_a_stop():
    text = "## Steps\r\n1. Stop it\r\n  - 끄세요.다시 켜세요\r\n---\r\n② Wait"
    expected = ["Steps", "Stop it", "끄세요.", "다시 켜세요", "Wait"]
    assert [found.text for found in Document(text).sentences] == expected


def test_wrapped_lines_are_joined_but_headings_and_items_are_not():
    text = "Lift fault\nSet the delay to\n0.5 s and re-\nstart.\n1. Open\n2. Close\n\nend"
    expected = ["Lift fault", "Set the delay to 0.5 s and restart.", "Open", "Close", "end"]
    assert [found.text for found in Document(text).sentences] == expected


@pytest.mark.parametrize(
    ("text", "url"),
    [
        ("https://a.example/x에서 확인", "https://a.example/x"),
        ("https://a.example/x/를 보세요", "https://a.example/x/"),
        ("https://a.example입니다.", "https://a.example"),
        ("https://a.example/wiki/기준금리에서", "https://a.example/wiki/기준금리"),
        ("https://a.example/?q=금리&n=2。다음", "https://a.example/?q=금리&n=2"),
        ("https://a.example/x，next", "https://a.example/x"),
        ("https://a.example/x（2026）", "https://a.example/x"),
        ("[출처: https://a.example/x, 2026-03-02]", "https://a.example/x"),
        ("[a](https://a.example/Fee_(fund)).", "https://a.example/Fee_(fund)"),
        ("**<http://[::1]:8080/a?b[]=1>**", "http://[::1]:8080/a?b[]=1"),
    ],
)
def test_a_url_ends_before_particles_and_punctuation(text, url):
    assert [found.url for found in find_urls(text)] == [url]
    assert [found.url for found in find_urls(fold(text).text)] == [url]


@pytest.mark.parametrize(
    "forms",
    [
        "replace replaces replaced Replacing",
        "battery batteries battery's",
        "stop stopped stopping",
        "press presses pressed",
        "rise rose rising",
        "use uses used using",
        "필터 필터를 필터는 필터에서는 필터입니다",
        "교체 교체하세요 교체합니다 교체했다 교체해야 교체된 교체하십시오",
        "온도 온도를 온도가",
        "정확도 정확도를",
        "누르세요 누릅니다 누른다 누르고 누르십시오",
    ],
)
def test_forms_of_one_word_share_a_stem(forms):
    assert len({stem(form) for form in forms.split()}) == 1


def test_content_words_leave_out_function_words_and_loose_particles():
    assert stems("The S&P500 is not 1,200.5 E211이 온도를") == [
        "s&p500",
        "not",
        "1,200.5",
        "e211",
        "온도",
    ]


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("Don’t open the cover", True),
        ("Do not open it and do not touch it", True),
        ("Avoid solvents", True),
        ("덮개를 열지 마십시오", True),
        ("물로 씻으면 안 됩니다", True),
        ("환불이 불가합니다", True),
        ("It is not only fast", False),
        ("Note the knob of No. 4", False),
        ("Lift it without tools", False),
        ("틀림없이 오릅니다", False),
        ("잘못된 안내를 7일 안에 고칩니다", False),
        ("끄지 않으면 안 됩니다", False),
        ("마지막 마을까지 말했다", False),
    ],
)
def test_polarity_is_read_past_idioms_and_look_alikes(clause, expected):
    assert is_negated(clause) is expected


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("Returns are not guaranteed", "guaranteed", True),
        ("It is not cheap, but gains are guaranteed", "guaranteed", False),
        ("반드시 오르는 것은 아닙니다", "반드시", True),
        ("반드시 오릅니다. 위험은 없습니다", "반드시", False),
    ],
)
def test_a_negation_governs_only_its_own_clause(text, word, expected):
    assert negates(text, text.index(word), text.index(word) + len(word)) is expected


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Settings > Network에서 Reset 버튼을 누르세요", "ko"),
        ("The fee of 가온단기채권 is 0.3%", "en"),
        ("Tighten bolts, 24 Nm", "en"),
        ("12.5%", "en"),
        ("The café in Los Angeles de facto closed", "en"),
        ("フィルターを交換してください", "other"),
        ("Замените фильтр E210", "other"),
        ("Reinigen Sie den Filter und starten Sie das Gerät neu", "other"),
        ("Limpie el filtro y reinicie la máquina", "other"),
    ],
)
def test_the_main_language_is_told(text, language):
    assert language_of(text) == language


PIECES = [*'.!? \n"[]()-1A다/_', "Dr", "https://", "니다", "not ", "않", "word"]


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text())
def test_spans_of_any_text_are_in_order_and_hold_what_they_say(text):
    for found in (find_urls(text), find_words(text)):
        at = 0
        for start, end, covered, *_ in found:
            assert at <= start < end
            assert text[start:end] == covered
            at = end
    assert all(start < end for start, end, _ in find_negations(text))
