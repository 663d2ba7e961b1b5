"""The article's text, a paragraph a line. trafilatura finds it, with a second try if need be."""

import json
import re
import warnings
from collections import defaultdict
from copy import deepcopy

from lxml import etree
from lxml.html import HtmlElement

from factsieve.web.reading.markup import empty, length, lines_of, parsed, text_of
from factsieve.web.reading.tables import flatten

# trafilatura imports a SOCKS client that we never use.
warnings.filterwarnings("ignore", module="urllib3.contrib.socks")
from trafilatura import bare_extraction  # noqa: E402
from trafilatura.settings import Document  # noqa: E402

_NEVER_ARTICLE = ("aside", "button", "dialog", "iframe", "template")
_MOST_ELEMENTS = 30_000  # Beyond that, trafilatura takes seconds.
_SHORTEST_PARAGRAPH = 60
_MOST_MISSED = 0.15
_WORD = re.compile(r"[가-힣]{2}|\w{4,6}")
_JSON_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"')
_PARAGRAPH_END = re.compile(r"</p>|<br")

_fact_boxes = etree.XPath(".//article//aside[not(.//a or .//form)]")


def article_lines(root: HtmlElement, title: str) -> list[str]:
    """Takes the page apart in place."""
    body = root.find("body")
    etree.strip_elements(root, "script", with_tail=False)
    for table in body.findall(".//table"):
        flatten(table)
    for figure in body.findall(".//figure[figcaption]"):
        if figure.find(".//table") is None and length(caption := figure.find("figcaption")):
            text = " ".join(lines_of(caption))
            empty(figure, text)
            figure.tag = "p"
    for box in _fact_boxes(body):
        box.tag = "div"
    lines = _extracted(root)
    if (again := _missed_prose(body, "\n".join(lines), title)) is not None:
        lines = max(lines, _extracted(again), key=lambda found: sum(map(len, found)))
    return list(dict.fromkeys(lines))


def scripted_article(root: HtmlElement, title: str) -> HtmlElement | None:
    """The article of a page that ships it as a string of HTML, for a script to show."""
    strings = (s for script in root.iter("script") for s in _JSON_STRING.findall(script.text or ""))
    for string in sorted((s for s in strings if len(s) > 500), key=len, reverse=True)[:20]:
        try:
            html = json.loads(string, strict=False).strip()
        except ValueError:
            continue
        if html.startswith("<") and _PARAGRAPH_END.search(html) and share_of(title, html) >= 0.5:
            return parsed(f"<article>{html}</article>")
    return None


def share_of(title: str, text: str) -> float:
    """The share of a title's words whose beginnings stand in a text."""
    words = [found[0] for word in title.casefold().split() if (found := _WORD.search(word))]
    folded = text.casefold()
    return sum(word in folded for word in words) / len(words) if words else 0.0


def _extracted(root: HtmlElement) -> list[str]:
    lines = []
    if root.xpath("count(//*)") <= _MOST_ELEMENTS:
        found = bare_extraction(root, fast=True, include_comments=False)
        if isinstance(found, Document):
            for element in found.body.iter("head", "item", "lb", "quote", "row", "cell"):
                element.tag = "div"
            lines = lines_of(parsed(etree.tostring(found.body, encoding="unicode")))
    if len(lines) > 1:
        return lines
    # Of a very short page trafilatura makes one line, in which a heading runs into its text.
    body = deepcopy(root.find("body"))
    etree.strip_elements(body, *_NEVER_ARTICLE, with_tail=False)
    shown = lines_of(body)
    return [line for line in shown if not lines or line in lines[0]] or lines


def _missed_prose(body: HtmlElement, found: str, title: str) -> HtmlElement | None:
    """The boxes with the most prose as a page of their own, if trafilatura left much of it out.

    It stops at the first of several boxes that advertisements part, and may drop one for its name.
    """
    alike: dict[object, list[HtmlElement]] = defaultdict(list)
    for paragraph in body.iter("p"):
        if length(paragraph) >= _SHORTEST_PARAGRAPH:
            box = paragraph.getparent()
            alike[box.get("class") or box, next(box.iterancestors("article"), None)].append(
                paragraph
            )
    paragraphs = max(alike.values(), key=lambda group: sum(map(length, group)), default=[])
    texts = list(map(text_of, paragraphs))
    have = {line[: _SHORTEST_PARAGRAPH // 2] for line in found.splitlines()}
    missed = [text for text in texts if text[: _SHORTEST_PARAGRAPH // 2] not in have]
    if sum(map(len, missed)) <= _MOST_MISSED * sum(map(len, texts)):
        return None
    if missed == texts and share_of(title, " ".join(texts)) <= share_of(
        title, found.replace(title, "")
    ):
        return None
    root = parsed("<article></article>")
    for box in dict.fromkeys(paragraph.getparent() for paragraph in paragraphs):
        root.find(".//article").extend(list(box))
    return root
