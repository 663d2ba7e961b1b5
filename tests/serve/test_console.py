"""The console's pages, as far as they need no browser."""

import lxml.html
import pytest
from hypothesis import given
from hypothesis import strategies as st

from factsieve.serve.console.cases import _edited
from factsieve.serve.console.texts import changes
from tests.serve.running import answer, http, report

MARKUP = '"></textarea></title><script>f()</script><img src=x onerror=f()>{{7*7}}'
HTML = {"Accept": "text/html"}


def test_an_events_markup_is_text_on_every_page(url, client):
    event = answer(MARKUP, MARKUP, f"{MARKUP[:-1]} 끝", question=MARKUP)
    verdict = client.verify(event)
    mended = client.decide(
        verdict.id,
        "edit",
        event=event | {"text": f"{MARKUP[:-1]} 끝"},
        note=MARKUP,
        reviewer=MARKUP,
    )
    case = f"/verdicts/{mended.id}"
    with http(url) as web:
        pages = [web.get(p) for p in (f"/verdicts/{verdict.id}", case, f"{case}/edit")]
        pages.append(web.get(f"{case}/edit", params={"whole": "true"}))
        pages.append(web.get("/", params={"status": "all", "q": MARKUP}))
        pages.append(web.get("/", params={"finding": MARKUP}))
        form = {"form_token": web.cookies["factsieve_form"], "text": MARKUP, "sources": MARKUP}
        pages.append(web.post("/try", data=form))
    for page in pages:
        assert page.status_code == 200
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]
        assert "unsafe" not in page.headers["Content-Security-Policy"]
        tree = lxml.html.fromstring(page.text)
        assert MARKUP[2:] in tree.text_content()
        assert all(source.startswith("/static/") for source in tree.xpath("//@src"))
        assert len(tree.xpath("//script")) == 1
        assert not tree.xpath("//@onerror | //@style")


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("/verdicts/abcdef", 404, "no verdict abcdef"),
        ("/nowhere", 404, "Not found"),
        ("/?status=odd", 422, "Status: Input should be"),
        ("/summary?day=9999-12-31", 422, "day"),
        ("/summary?day=2001-01-01", 200, "No verdicts on this day"),
        ("/?q=nothing+like+it", 200, "Nothing matches"),
        ("/connect", 200, "/v1/verdicts/{id}/accept-fix"),
    ],
)
def test_empty_and_failing_pages_say_what_is_the_matter(url, client, path, status, said):
    client.verify(report("something"))
    with http(url) as web:
        page = web.get(path, headers=HTML)
    assert page.status_code == status
    assert said in lxml.html.fromstring(page.text).text_content()


@given(*[st.text("ab 가1.,\n", max_size=30)] * 2)
def test_a_diff_gives_both_texts_back(old, new):
    parts = [*changes(old, new)]
    assert "".join(part.kept + part.removed for part in parts) == old
    assert "".join(part.kept + part.added for part in parts) == new


def test_a_figure_changes_as_a_whole():
    assert next(changes("월 50,000원까지", "월 30,000원까지")) == ("월 ", "50,000", "30,000")


def test_the_editor_drops_an_emptied_item_and_keeps_line_ends():
    event = {"text": "a\r\nb", "actions": ["one", {"text": "two"}, "three"], "own": 1}
    fields = {"/text": "a\nc", "/actions/0": "", "/actions/1/text": " ", "/own": "2"}
    assert _edited(event, fields) == {"text": "a\r\nc", "actions": ["three"], "own": 1}
