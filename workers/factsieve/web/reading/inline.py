"""Keeps apart what only its styling sets apart: superscripts, footnote marks, struck-out values."""

import re

from lxml import etree
from lxml.html import HtmlElement

from factsieve.web.reading.markup import empty, text_of

_RAISED = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")
_EXPONENT = re.compile(r"[-−+]?\d{1,3}")
_BASE = re.compile(r"(?:(?<![\d.,])10|(?:[\d\s/]|^)(?:[kcmnµμ]?m|ft|in|mi|s))$")
_CENTS = re.compile(r"[$€£]\d[\d,]*$")
_MARK = re.compile(r"[\[(]?(?:(?:주|note )?[\d,–\-\s]+|[*†‡§¶]+|[a-z])[\])]?", re.I)

_struck = etree.XPath(".//del | .//s | .//strike | .//*[contains(@style, 'line-through')]")
_footnote_links = etree.XPath(".//a[@role='doc-noteref' or starts-with(@href, '#')][not(sup)]")


def keep_apart(body: HtmlElement) -> None:
    """Else `$9<del>` runs into `$7`, and 40 with footnote 2 reads as 402."""
    for element in _struck(body):
        empty(element, " ")
    for link in _footnote_links(body):
        follows_text = not _before(link)[-1:].isspace() and _before(link)
        if (follows_text or text_of(link).startswith("[")) and _MARK.fullmatch(text_of(link)):
            empty(link)
    for raised in list(body.iter("sup")):
        empty(raised, _spelt(raised))


def _spelt(raised: HtmlElement) -> str:
    text, before = text_of(raised), _before(raised)[-20:]
    if raised.find(".//a") is None and _EXPONENT.fullmatch(text):
        if _BASE.search(before):
            return text.translate(_RAISED)
        if _CENTS.search(before) and len(text) == 2:
            return f".{text}"
    return "" if _MARK.fullmatch(text) else text


def _before(element: HtmlElement) -> str:
    previous, parent = element.getprevious(), element.getparent()
    if previous is None:
        return "" if parent is None else parent.text or ""
    return str(previous.tail or previous.text or "")
