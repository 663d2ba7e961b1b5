"""Reads a web page."""

import re
from dataclasses import replace
from urllib.parse import urljoin

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring
from w3lib.encoding import html_to_unicode

from factsieve.web.page import Page
from factsieve.web.reading import Refresh
from factsieve.web.reading.body import Layout
from factsieve.web.reading.dating import dates_in_byline, first_date, guessed_date, is_dateline
from factsieve.web.reading.metadata import Metadata
from factsieve.web.reading.walls import classified, is_paywall_notice
from factsieve.web.reading.words import text_of

_REFRESH = re.compile(r"\d(?:\.\d)?\s?[;,]\s?url\s?=\s?['\"]?([^'\"]+)", re.I)
# What a page with no text of its own does by script.
_ALERT = re.compile(r"alert\(\s?['\"]([^'\"]+)")
_SCRIPT_FORWARD = re.compile(r"location(?:\.href)?\s?(?:=\s?|\.replace\()['\"]([^'\"]+)['\"][;)]")
_BYLINE_LINES = 6
_FORWARDING_TEXT = 300

_short_scripts = etree.XPath("//script[text()][string-length() < 400]")
_times = etree.XPath(".//time[@datetime] | .//*[@data-date-time]")


def read_html(url: str, body: bytes, content_type: str) -> Page | Refresh:
    text = html_to_unicode(content_type, body, url=url)[1]
    if content_type.lower().startswith("text/plain"):
        return classified(Page(url, "read", text=text.strip()), locked=False)
    try:
        parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True)
        # The parser's own look-up runs Python code for each element.
        parser.set_element_class_lookup(etree.ElementDefaultClassLookup(HtmlElement))
        root = document_fromstring(text.encode(errors="replace"), parser)
        page, refresh = _read(url, root)
    except (etree.LxmlError, ValueError):
        return Page(url, "unreadable", "it is empty, or not valid HTML")
    return (
        refresh if refresh and page.state != "dead" and len(page.text) < _FORWARDING_TEXT else page
    )


def _read(url: str, root: HtmlElement) -> tuple[Page, Refresh | None]:
    meta = Metadata(url, root)
    scripts = " ".join(script.text for script in _short_scripts(root))
    etree.strip_elements(root, "script", "style", "noscript", with_tail=False)
    body = root.find("body")
    if body is None:
        body = etree.SubElement(root, "body")
    asks_password = body.find(".//input[@type='password']") is not None
    for time in _times(body):
        _spell_out(time)
    layout = Layout(body, meta.titles)
    headline = "" if layout.headline is None else text_of(layout.headline)
    title = headline if headline not in ("", *meta.publishers) else meta.titles[0]
    lines = [line for line in layout.lines() if line != title]
    bylines = [*layout.bylines, *filter(is_dateline, lines[:_BYLINE_LINES] + lines[-2:])]
    notices = [line for line in lines[-4:] if is_paywall_notice(line)]
    text = "\n".join(line for line in lines if line not in bylines and line not in notices)
    if not text and (alert := _ALERT.search(scripts)):
        text = alert[1]
    published, modified = dates_in_byline(bylines)
    page = Page(
        url,
        "read",
        title=title,
        description=meta.description,
        text=meta.body if len(meta.body) > 2 * len(text) else text,
        publishers=meta.publishers,
        authors=meta.authors,
        byline="\n".join(bylines[:_BYLINE_LINES]),
        published=first_date(meta.published) or published,
        modified=first_date(meta.modified) or modified,
    )
    login_only = asks_password and not page.published and len(text) < _FORWARDING_TEXT
    locked = bool(meta.locked or notices or any(layout.paywall_notices) or login_only)
    forward = next(filter(None, map(_REFRESH.match, meta.tags("refresh"))), None)
    forward = forward or (None if text else _SCRIPT_FORWARD.search(scripts))
    target = forward and urljoin(url, forward[1].strip())
    page = classified(page, locked)
    if page.state == "read" and not (page.published or page.modified):
        page = replace(page, published=guessed_date(url, root))
    return page, Refresh(target) if target and target != url else None


def _spell_out(time: HtmlElement) -> None:
    """Puts the machine-readable date in place of one like "2 hours ago", outside running text."""
    if not first_date([time.text_content()]) and len(time.getparent().text_content()) < 120:
        label = "updated " if "modif" in time.get("itemprop", "").lower() else ""
        time.text = (
            f"{time.text or ''} {label}{time.get('datetime') or time.get('data-date-time')} "
        )
