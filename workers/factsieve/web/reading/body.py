"""Finds the article in a page, and writes it out as lines."""

from dataclasses import dataclass

from lxml import etree
from lxml.html import HtmlElement

from factsieve.web.reading.markup import has_linked_heading, length, lines_of, text_of
from factsieve.web.reading.pruning import Pruner
from factsieve.web.reading.spine import Spine
from factsieve.web.reading.tables import flatten
from factsieve.web.reading.walls import is_paywall_notice

_NEVER_ARTICLE = (
    *("nav", "footer", "button", "select", "dialog", "iframe", "svg", "template"),
    *("del", "s", "strike"),
)
# trafilatura gives up on less text than this, or takes teasers for it.
_ENOUGH_FOR_TRAFILATURA = 600

_overlays = etree.XPath(".//dialog | .//aside | .//*[@role='dialog']")


@dataclass(frozen=True, slots=True)
class Body:
    """A paywall is in the article's way. An offer stands beside it, and may or may not cut it."""

    headline: str
    lines: list[str]
    bylines: list[str]
    has_paywall: bool
    has_offer: bool


def read_body(body: HtmlElement, titles: list[str]) -> Body:
    """Takes the page apart in place. Where its markup does not tell, trafilatura finds the text."""
    has_offer = any(map(_offers_subscription, _overlays(body)))
    etree.strip_elements(body, *_NEVER_ARTICLE, with_tail=False)
    spine = Spine(body, titles)
    headline = "" if spine.headline is None else text_of(spine.headline)
    pruner = Pruner(spine)
    has_paywall = pruner.take_paywall()
    pruner.drop_furniture()
    bylines = pruner.take_bylines()
    article = spine.article()
    root = body if article is None else article
    for table in root.findall(".//table"):
        flatten(table)
    pruner.drop_teasers(root)
    is_unmarked = article is None and length(root) > _ENOUGH_FOR_TRAFILATURA
    lines = (is_unmarked and _extracted(root)) or lines_of(root)
    return Body(headline, lines, bylines, has_paywall, has_offer)


def _extracted(body: HtmlElement) -> list[str]:
    from trafilatura import extract

    found = extract(body.getroottree().getroot(), fast=True, include_comments=False)
    return (found or "").splitlines()


def _offers_subscription(overlay: HtmlElement) -> bool:
    return not has_linked_heading(overlay) and any(map(is_paywall_notice, overlay.itertext()))
