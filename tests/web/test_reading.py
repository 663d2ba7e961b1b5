import json
from datetime import date
from io import BytesIO
from pathlib import Path

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import ContentStream, DictionaryObject, NameObject

from factsieve.packaged import read_yaml
from factsieve.web import Page
from factsieve.web.reading import Refresh
from factsieve.web.reading.html import read_html
from tests.signals import layouts

URL = "https://news.example/story/7"
PAGES = read_yaml(Path(__file__).with_name("pages.yaml"))


@pytest.mark.parametrize("case", PAGES, ids=lambda case: case["about"])
def test_a_page_is_read_as_labelled(case):
    page = read_html(case.get("url", URL), case["html"].encode(), "text/html")
    if "forwards" in case:
        assert page == Refresh(case["forwards"])
        return
    assert page.state == case.get("state", "read")
    assert [words for words in case.get("has", []) if words not in page.text] == []
    assert [words for words in case.get("lacks", []) if words in page.text] == []
    found = {
        "title": page.title,
        "published": page.published,
        "partial": page.partial,
        "modified": page.modified,
        "publisher": next(iter(page.publishers), None),
        "author": next(iter(page.authors), None),
    }
    for name in found.keys() & case.keys():
        assert str(found[name]) == str(case[name])


@pytest.mark.parametrize("layout", layouts.BY_NAME.values(), ids=layouts.BY_NAME)
def test_teasers_and_decoy_dates_stay_out_of_a_short_article(layout):
    text = ["The harbour reopened to ferries on Monday.", "Dredging took nine weeks."]
    html = layout("Harbour reopens", text, "Lantern Review", "2026-04-09", None)
    page = read_html(URL, html.encode(), "text/html; charset=utf-8")
    assert (page.state, page.published) == ("read", date(2026, 4, 9))
    assert page.text.splitlines()[-2:] == text


@pytest.mark.parametrize(
    ("encoding", "content_type", "head"),
    [
        ("cp949", "text/html; charset=EUC-KR", ""),
        ("cp949", "text/html; charset=ks_c_5601-1987", ""),
        ("cp949", "text/html", '<meta charset="euc-kr">'),
        ("utf-8-sig", "text/html; charset=iso-8859-1", ""),
        ("utf-16", "text/html", ""),
        ("utf-8", "", '<?xml version="1.0" encoding="utf-8"?>'),
    ],
)
def test_a_page_is_decoded_as_it_says(encoding, content_type, head):
    text = "똠양꿍 가게가 뷁 소리 나게 늘어 40곳이 됐다."  # with syllables that strict EUC-KR lacks
    assert read_html(URL, f"{head}<p>{text}</p>".encode(encoding), content_type).text == text


def test_a_page_that_declares_no_encoding_is_still_read():
    text = "솔내군은 자율주행 버스 일곱 대를 투입해 스물세 개 마을을 잇는 노선 운행에 들어갔다."
    assert read_html("http://news.example.kr/7", f"<p>{text}</p>".encode("cp949"), "").text == text


def test_a_panic_in_the_decoder_makes_a_page_unreadable(monkeypatch):
    def panic(*_, **__):
        raise BaseException("range start index out of range")

    monkeypatch.setattr("factsieve.web.reading.html.html_to_unicode", panic)
    assert read_html(URL, b"\xff" * 800, "text/html").state == "unreadable"


SENTENCES = [
    f"In week {n} the crews at the harbour of Keld lifted {n}00 tonnes of silt from the quay."
    for n in range(1, 25)
]
PROSE = "".join(f"<p>{sentence}</p>" for sentence in SENTENCES)
OTHER = (
    "<p>Support independent journalism, and get our weekly letter from the editor on Fridays.</p>"
)


def read_long(inside, head=""):
    html = f"<html><head>{head}</head><body><h1>Keld harbour lifts its silt</h1>{inside}"
    return read_html(URL, html.encode(), "text/html")


@pytest.mark.parametrize(
    "name", ["has-sidebar", "sidebar-layout", "article-share-wrap", "widget", "post comments-open"]
)
def test_the_name_of_a_wrapper_does_not_cost_the_article(name):
    page = read_long(
        f'<div class="{name}"><div class="t">{PROSE}</div></div><div>{OTHER * 9}</div>'
    )
    assert [sentence for sentence in SENTENCES if sentence not in page.text] == []


def test_an_article_is_read_past_the_advertisements_that_part_it():
    parts = (f"<p>{'</p><p>'.join(SENTENCES[n : n + 8])}</p>" for n in (0, 8, 16))
    boxes = "".join(f'<div><div class="article__body">{part}</div></div>' for part in parts)
    assert read_long(boxes).text.splitlines() == SENTENCES


def test_an_article_that_only_a_script_shows_is_read():
    page = read_long(f"<script>show({json.dumps(PROSE).replace('<', r'\u003c')})</script>")
    assert (page.text.splitlines(), page.partial) == (SENTENCES, False)


@pytest.mark.parametrize(("count", "partial"), [(24, False), (5, True)])
def test_metadata_and_offers_make_only_a_short_text_partial(count, partial):
    head = '<meta property="article:content_tier" content="locked">'
    text = "".join(f"<p>{sentence}</p>" for sentence in SENTENCES[:count])
    page = read_long(f"<article>{text}</article><p>Subscribe for unlimited access to us.</p>", head)
    assert (page.state, page.partial) == ("read", partial)


@pytest.mark.parametrize(
    "beside",
    [
        '<p><a href="/2"><b>Rents fall by 77% in the old town</b></a></p>',
        '<p>Related: <a href="/2">Rents fall by 77% in the old town this spring</a></p>',
        '<div><h3><a href="/2">The old town empties</a></h3><p>Rents fell by 77%.</p></div>',
        '<div><a href="/2">The old town empties</a><br>Rents there fell by 77% in a year.</div>',
        '<a href="/2"><h3>The old town</h3><p>Rents there fell by 77% in a year.</p></a>',
        '<div class="cmt_list"><p>I heard from a friend that it was really 77%.</p></div>',
    ],
)
def test_teasers_and_comments_inside_a_long_article_stay_out(beside):
    page = read_long(
        f"<article>{PROSE}{beside}<p>The work ends in <a href='/m'>May</a>.</p></article>"
    )
    assert page.text.splitlines() == [*SENTENCES, "The work ends in May."]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("40<sup>2</sup> ships", "40 ships"),
        ("40<sup><a href='#n'>[12]</a></sup> ships", "40 ships"),
        ("40<a href='#fn3'>3</a> ships", "40 ships"),
        ("40<sup>1,2</sup>척", "40척"),
        ("85 m<sup>2</sup>", "85 m²"),
        ("3×10<sup>-6</sup> g", "3×10⁻⁶ g"),
        ("$19<sup>99</sup>", "$19.99"),
        ("the 21<sup>st</sup> ship", "the 21st ship"),
        ("CO<sub>2</sub>", "CO2"),
        ("<s>$9</s>$7", "$7"),
        ("<span style='text-decoration: line-through'>90</span>70 ships", "70 ships"),
    ],
)
def test_what_styling_sets_apart_does_not_run_together(written, read):
    page = read_long(f"<article>{PROSE}<p>They counted {written} there.</p></article>")
    assert page.text.endswith(f"They counted {read} there.")


def test_a_long_article_keeps_its_table_and_its_captions():
    table = "<tr><th>Quay</th><th>Silt (t)</th></tr><tr><td>North</td><td>420</td></tr>"
    figure = "<figure><img><figcaption>The dredger Signe at work.</figcaption></figure>"
    page = read_long(f"<article>{PROSE}<table>{table}</table>{figure}</article>")
    assert page.text.endswith("Quay: North, Silt (t): 420\nThe dredger Signe at work.")


def test_a_date_that_neither_metadata_nor_byline_gives_is_a_guess():
    page = read_long(f'{PROSE}<div class="date">2026-02-03</div>')
    assert (page.published, page.date_is_guess) == (date(2026, 2, 3), True)


TAGS = ("article", "h1", "p", "table", "tr", "td", "th", "li", "dt", "aside", "time", "sup", "body")
PIECES = [
    *(f"<{end}{tag}>" for tag in TAGS for end in ("", "/")),
    *('<a href="/x">', '<div class="date">', '<p class="related">', '<td rowspan="9">', "<br>"),
    *("Related", "Published 3 May 2026", "The harbour reopened to ferries on Monday."),
]


@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_tag_soup_gives_a_page(pieces):
    assert isinstance(read_html(URL, "".join(pieces).encode(), "text/html"), Page)


def pdf(*pages, cipher=None):
    """A PDF with these lines on its pages."""
    writer = PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in font.items()})
    for lines in pages:
        page, content = writer.add_blank_page(600, 800), ContentStream(None, None)
        fonts = DictionaryObject({NameObject("/F"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        shown = " ".join(f"({line}) Tj 0 -14 Td" for line in lines)
        content.set_data(f"BT /F 12 Tf 50 750 Td {shown} ET".encode())
        page.replace_contents(content)
    if cipher:
        writer.encrypt("", "owner", algorithm=cipher)
    writer.write(file := BytesIO())
    return file.getvalue()


async def read(site, make_web, body, content_type="application/octet-stream", **fetch):
    site.pages["/file"] = lambda _: web.Response(body=body, content_type=content_type)
    return await make_web(**fetch).read("http://agency.example/file")


async def test_a_pdf_gives_its_title_date_and_unwrapped_text(site, make_web):
    lines = ["Water review", "Published 6 March 2026", "Leaks fell by", "nearly 15% last year."]
    page = await read(site, make_web, pdf(lines))
    assert (page.title, page.published, page.partial) == ("Water review", date(2026, 3, 6), False)
    assert "Leaks fell by nearly 15% last year." in page.text


@pytest.mark.parametrize("cipher", ["AES-128", "AES-256"])
async def test_a_pdf_that_is_only_locked_against_changes_is_read(site, make_web, cipher):
    assert (await read(site, make_web, pdf(["Leaks fell."], cipher=cipher))).text == "Leaks fell."


async def test_a_pdf_past_the_page_limit_is_partial(site, make_web):
    page = await read(site, make_web, pdf(["One."], ["Two."]), max_pdf_pages=1)
    assert (page.text, page.partial) == ("One.", True)


@pytest.mark.parametrize(
    ("body", "content_type", "reason"),
    [
        (pdf([]), "application/pdf", "it is a PDF without text"),
        (b"%PDF-1.7 and no more", "application/pdf", "it is a damaged or locked PDF"),
        (b"\x89PNG", "image/png", "it is neither a web page nor a PDF"),
        (b"", "text/html", "it is empty, or not valid HTML"),
    ],
    ids=["scanned", "damaged", "image", "empty"],
)
async def test_what_has_no_text_is_unreadable_not_dead(site, make_web, body, content_type, reason):
    page = await read(site, make_web, body, content_type)
    assert (page.state, page.reason) == ("unreadable", reason)
