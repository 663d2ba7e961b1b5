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


TAGS = ("article", "h1", "p", "table", "tr", "td", "th", "li", "dt", "aside", "time", "sup", "body")
PIECES = [
    *(f"<{end}{tag}>" for tag in TAGS for end in ("", "/")),
    *('<a href="/x">', '<div class="date">', '<p class="related">', '<td rowspan="9">', "<br>"),
    *("Related", "Published 3 May 2026", "The harbour reopened to ferries on Monday."),
]


@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_tag_soup_gives_a_page(pieces):
    assert isinstance(read_html(URL, "".join(pieces).encode(), "text/html"), Page)


def pdf(*pages):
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
