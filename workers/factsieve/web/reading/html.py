"""Reads a web page."""

from dataclasses import replace
from datetime import date

from lxml import etree
from lxml.html import HtmlElement
from w3lib.encoding import html_to_unicode

from factsieve.text.wordlists import word_list
from factsieve.web.page import Page
from factsieve.web.reading import Refresh
from factsieve.web.reading.article import article_lines, scripted_article
from factsieve.web.reading.beside import Surroundings, headline_of
from factsieve.web.reading.dating import (
    dates_in_byline,
    first_date,
    is_dateline,
    may_be_byline,
    searched_date,
)
from factsieve.web.reading.forwarding import Forwarding
from factsieve.web.reading.inline import keep_apart
from factsieve.web.reading.markup import lines_of, parsed, text_of
from factsieve.web.reading.metadata import Metadata
from factsieve.web.reading.walls import classified, is_paywall_notice

# In lines.
_BYLINE_REACH, _WALL_REACH, _IMPRINT_REACH = 12, 3, 25
_LITTLE_TEXT = 300
_FURNITURE = word_list("web/pages.yaml", "furniture")


def read_html(url: str, body: bytes, content_type: str) -> Page | Refresh:
    try:
        text = html_to_unicode(content_type, body, url=url)[1]
    except BaseException:  # Its Rust core panics on some binary data, and a panic is no Exception.
        return Page(url, "unreadable", "it is not text")
    if content_type.lower().startswith("text/plain"):
        return classified(Page(url, "read", text=text.strip()))
    try:
        return _read(url, parsed(text))
    except etree.LxmlError, ValueError, RecursionError:
        return Page(url, "unreadable", "it is empty, or not valid HTML")


def _read(url: str, root: HtmlElement) -> Page | Refresh:
    meta = Metadata(url, root)
    forwarding = Forwarding(url, root, meta.tags("refresh"))
    asks_password = root.find(".//input[@type='password']") is not None
    page, has_wall = _article(url, root, meta)
    little, empty = len(page.text) < _LITTLE_TEXT, not page.text
    page = classified(
        page,
        has_wall=has_wall or (asks_password and little and not page.published),
        locked=meta.locked,
        notices=(*meta.window_parts, forwarding.alert if empty else ""),
    )
    if little and page.state != "dead" and (target := forwarding.target(empty)):
        return Refresh(target)
    return page


def _article(url: str, root: HtmlElement, meta: Metadata) -> tuple[Page, bool]:
    """The page as an article, and whether a call to subscribe ends its text."""
    body = root.find("body")
    etree.strip_elements(body, "style", "noscript", "svg", "select", with_tail=False)
    keep_apart(body)
    whole = lines_of(body)
    headline = headline_of(body, meta.titles)
    title = "" if headline is None else text_of(headline)
    title = title if title not in ("", *meta.publishers) else meta.titles[0]
    Surroundings(body, headline).drop()
    shown, stated = lines_of(body), first_date(meta.published)
    searched = None if stated else searched_date(url, root)
    is_shell = sum(map(len, shown)) < _LITTLE_TEXT + len(title)
    scripted = scripted_article(root, title) if is_shell else None
    lines = article_lines(root if scripted is None else scripted, title)
    if len(meta.body) > 2 * sum(map(len, lines)):
        lines = lines_of(parsed(meta.body.replace("\n", "<br>")))
    lines, byline, after = _placed(lines, shown, title)
    notices = [line for line in (*lines[-_WALL_REACH:], *after) if is_paywall_notice(line)]
    page = Page(
        url,
        "read",
        title=title,
        other_titles=tuple(other for other in meta.titles if other != title),
        description=meta.description,
        text="\n".join(line for line in lines if line not in notices),
        publishers=meta.publishers,
        authors=meta.authors,
        byline="\n".join(byline),
        imprint=_imprint(meta, whole),
        partial=_is_misread(lines, shown),
    )
    return _dated(page, meta, searched), bool(notices)


def _placed(
    article: list[str], shown: list[str], title: str
) -> tuple[list[str], list[str], list[str]]:
    """The article's own lines, the short ones under its headline, and those that follow its end."""
    prose = {line for line in article if line != title and not may_be_byline(line)}
    places = [place for place, line in enumerate(shown) if line in prose] or [0, len(shown)]
    heading = next((place for place, line in enumerate(shown) if line == title), None)
    if heading is None or (prose and heading > places[-1]):
        near, above = shown[max(places[0] - _BYLINE_REACH, 0) : places[0] or _BYLINE_REACH], []
    else:
        near, above = shown[heading + 1 :][: 2 * _BYLINE_REACH], shown[:heading]
    byline = list(filter(may_be_byline, near))[:_BYLINE_REACH]
    standfirst = [line for line in near[:1] if heading is not None and not may_be_byline(line)]
    datelines = (line for line in byline if line in shown[: places[0]] and is_dateline(line))
    left_out = {title, *filter(may_be_byline, above if prose else ()), *datelines}
    left_out.update(line for line in article if may_be_byline(line) and _FURNITURE.search(line))
    lines = [line for line in dict.fromkeys((*standfirst, *article)) if line not in left_out]
    return lines, byline, shown[min(places[-1] + 1, len(shown) - 1) :][:_WALL_REACH]


def _is_misread(article: list[str], shown: list[str]) -> bool:
    """Whether a short text was taken from a page that has far more prose."""
    taken, offered = (
        sum(len(line) for line in lines if not may_be_byline(line)) for lines in (article, shown)
    )
    return taken < _LITTLE_TEXT and offered > 5 * _LITTLE_TEXT


def _imprint(meta: Metadata, whole: list[str]) -> str:
    edges = dict.fromkeys((*meta.window_parts, *whole[:_IMPRINT_REACH], *whole[-_IMPRINT_REACH:]))
    return "\n".join(line[:_LITTLE_TEXT] for line in edges)


def _dated(page: Page, meta: Metadata, searched: date | None) -> Page:
    """htmldate takes the day of a change if it finds no other, and any date if it must."""
    labelled, bare, changed = dates_in_byline(page.byline.splitlines())
    stated, modified = first_date(meta.published), first_date(meta.modified) or changed
    if searched == modified and searched not in (stated, labelled, bare):
        searched = None
    published = stated or labelled or searched or bare
    is_guess = published is not None and all(
        day is None or abs((day - published).days) > 1 for day in (stated, labelled, bare)
    )
    return replace(page, published=published, modified=modified, date_is_guess=is_guess)
