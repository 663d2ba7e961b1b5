import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from factsieve.text.fold import fold


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        (unicodedata.normalize("NFD", "한글 café"), "한글 café"),
        ("１２．５％", "12.5%"),
        ("［출처：\u3000Ａ］", "[출처: A]"),
        ("1\u200b2\u00a0bar\ufeff", "12 bar"),
        ("\u22123 ℃～5㎏, 2㎧, ﬁlter", "-3 °C~5kg, 2m/s, filter"),
        ("１，２００원，next", "1,200원, next"),
    ],
)
def test_look_alike_characters_become_plain(written, plain):
    assert fold(written).text == plain


def test_what_would_change_the_meaning_or_the_markup_is_kept():
    assert fold("a｜b ＊c＊ m² ① ㄱ").text == "a｜b ＊c＊ m² ① ㄱ"


def test_a_span_leads_back_to_the_characters_as_written():
    figure = "１\u200b２％"
    original = unicodedata.normalize("NFD", "😀 수익률은 ") + figure + "\u200b입니다"
    folded = fold(original)
    at = folded.text.index("12%")
    start, end = folded.span(at, at + 3)
    assert original[start:end] == figure


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from([*"a1 값😀１\u200b\u00a0", "\u1100\u1161\u11b9", "e\u0301"])),
    st.data(),
)
def test_any_span_folds_to_the_text_that_it_covers(pieces, data):
    original = "".join(pieces)
    folded = fold(original)
    first, last = sorted(data.draw(st.integers(0, len(folded.text))) for _ in range(2))
    start, end = folded.span(first, last)
    assert fold(original[start:end]).text == folded.text[first:last]
    assert fold(folded.text).text == folded.text
