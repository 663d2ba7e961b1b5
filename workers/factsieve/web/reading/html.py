"""Reads a web page."""

from dataclasses import replace

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring
from w3lib.encoding import html_to_unicode

from factsieve.web.page import Page
from factsieve.web.reading import Refresh
from factsieve.web.reading.body import read_body
from factsieve.web.reading.dating import (
    datelines,
    dates_in_byline,
    first_date,
    guessed_date,
    spell_out_times,
)
from factsieve.web.reading.forwarding import Forwarding
from factsieve.web.reading.metadata import Metadata
from factsieve.web.reading.walls import classified, is_paywall_notice

_MOST_BYLINES = 8
_MUCH_MORE = 1.15
_LAST_LINES = 4
_LITTLE_TEXT = 300


def read_html(url: str, body: bytes, content_type: str) -> Page | Refresh:
    try:
        text = html_to_unicode(content_type, body, url=url)[1]
    except BaseException:  # Its Rust core panics on some binary data, and a panic is no Exception.
        return Page(url, "unreadable", "it is not text")
    if content_type.lower().startswith("text/plain"):
        return classified(Page(url, "read", text=text.strip()), locked=False)
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
    # The parser's own look-up runs Python code for each element.
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(HtmlElement))
    try:
        return _read(url, document_fromstring(text.encode(errors="replace"), parser))
    except etree.LxmlError, ValueError:
        return Page(url, "unreadable", "it is empty, or not valid HTML")


def _read(url: str, root: HtmlElement) -> Page | Refresh:
    meta = Metadata(url, root)
    forwarding = Forwarding(url, root, meta.tags("refresh"))
    etree.strip_elements(root, "script", "style", "noscript", with_tail=False)
    body = root.find("body")
    if body is None:
        body = etree.SubElement(root, "body")
    asks_password = body.find(".//input[@type='password']") is not None
    page, locked = _article(url, body, meta)
    little = len(page.text) < _LITTLE_TEXT
    locked = locked or (asks_password and little and not page.published)
    empty = not page.text
    page = classified(page, locked, *meta.window_parts, forwarding.alert if empty else "")
    if little and page.state != "dead" and (target := forwarding.target(empty)):
        return Refresh(target)
    if page.state == "read" and not (page.published or page.modified):
        return replace(page, published=guessed_date(url, root))
    return page


def _article(url: str, body: HtmlElement, meta: Metadata) -> tuple[Page, bool]:
    """The page as an article, and whether it shows a paywall."""
    spell_out_times(body)
    found = read_body(body, meta.titles)
    title = found.headline if found.headline not in ("", *meta.publishers) else meta.titles[0]
    lines = [line for line in found.lines if line != title]
    bylines = [*found.bylines, *datelines(lines)]
    notices = [line for line in lines[-_LAST_LINES:] if is_paywall_notice(line)]
    text = "\n".join(line for line in lines if line not in bylines and line not in notices)
    published, modified = dates_in_byline(bylines)
    page = Page(
        url,
        "read",
        title=title,
        other_titles=tuple(other for other in meta.titles if other != title),
        description=meta.description,
        text=meta.body if len(meta.body) > _MUCH_MORE * len(text) else text,
        publishers=meta.publishers,
        authors=meta.authors,
        byline="\n".join(bylines[:_MOST_BYLINES]),
        published=first_date(meta.published) or published,
        modified=first_date(meta.modified) or modified,
        partial=found.has_offer,
    )
    return page, bool(meta.locked or notices or found.has_paywall)
