"""Takes out what trafilatura leaves beside an article: teasers, comments and further stories.

Teasers are told by their shape. A class name proves little: whole articles stand in `has-sidebar`.
"""

import re
from functools import cache

from lxml import etree
from lxml.html import HtmlElement

from factsieve.text.wordlists import word_list
from factsieve.web.reading.markup import BLOCKS, HEADINGS, LABELS, empty, length, text_of

_ELSEWHERE = word_list("web/pages.yaml", "elsewhere")
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+")
_COMMENTS = {"comment", "comments", "commentlist", "disqus", "reply", "replies", "cmt", "livere"}
# In characters.
_SHORTEST_TEASER, _LONGEST_LABEL, _LONGEST_CARD, _LONGEST_SECTION = 12, 60, 400, 3000
_LINKED_SHARE_OF_A_TEASER = 0.7

_named = etree.XPath(".//*[self::div or self::section or self::ol or self::ul][@class or @id]")
# A Korean footer has the day on which the paper was registered, and a masthead has today's.
_site_furniture = etree.XPath(
    ".//nav | .//footer | .//header[not(ancestor::article or ancestor::main)]"
    " | .//div[contains(@id, 'footer') or contains(@class, 'footer') or @id='masthead']"
)
_item_labels = etree.XPath(".//li/span[following-sibling::*[1][self::a]]")
_marked_text = etree.XPath(".//*[@itemprop='articleBody']")
_stories = etree.XPath(".//article[.//h1]")
_headings = etree.XPath("(.//h1 | .//h2 | .//h3 | .//h4)[not(a/@href='/')]")


def headline_of(body: HtmlElement, titles: list[str]) -> HtmlElement | None:
    """The heading that repeats one of the page's titles, or else its `h1`; never its logo."""
    headings = {heading: text for heading in _headings(body) if (text := text_of(heading))}
    repeating = [
        heading
        for heading, text in headings.items()
        if any(text in title and 2 * len(text) > len(title) for title in titles)
    ]
    return max(
        repeating or [heading for heading in headings if heading.tag == "h1"],
        key=lambda h: (h.tag == "h1", next(h.iterancestors("article", "main"), None) is not None),
        default=None,
    )


class Surroundings:
    """Changes the page in place, and spares whatever holds its headline or its marked text."""

    def __init__(self, body: HtmlElement, headline: HtmlElement | None) -> None:
        self._body, self._headline = body, headline
        anchors = [body, *_marked_text(body)[:1], *([] if headline is None else [headline])]
        self._spared = {e for anchor in anchors for e in (anchor, *anchor.iterancestors())}
        self._length = cache(length)  # Each of an element's children may ask.

    def drop(self) -> None:
        most = max(length(self._body) // 2, _LONGEST_CARD)  # An unclosed tag swallows the article.
        for element in _site_furniture(self._body):
            self._drop(element, most)
        if self._headline is not None and self._headline.tag == "h1":
            for story in _stories(self._body):
                self._drop(story)
        for element in _named(self._body):
            if _names_comments(element):
                self._drop(element)
        for heading in (
            *self._body.iter(*HEADINGS, *LABELS, "strong", "b"),
            *_item_labels(self._body),
        ):
            label = text_of(heading).strip(":：[]<>▶▷■◆☞ ")
            if len(label) < _LONGEST_LABEL and _ELSEWHERE.fullmatch(label):
                self._drop_section(heading)
        for link in self._body.findall(".//a[@href]"):
            if length(link) >= _SHORTEST_TEASER and not link.get("href", "#").startswith("#"):
                self._drop_if_teaser(link)

    def _drop_if_teaser(self, link: HtmlElement) -> None:
        block = next(link.iterancestors(*BLOCKS), None)
        if block is None or block is self._headline:
            return
        if block.tag in ("td", "th") and len(block.getparent()) > 2:
            return  # A row of data.
        if _fills_a_line(link) or next(link.iterdescendants("p", *HEADINGS), None) is not None:
            self._drop(link)
        elif length(link) > _LINKED_SHARE_OF_A_TEASER * self._length(block):
            if not (block.tag == "p" and text_of(block).endswith(".") and block.text):
                self._drop(self._card(block))
        elif self._length(block) <= _LONGEST_CARD and _heads(block, link):
            self._drop(block)

    def _card(self, title: HtmlElement) -> HtmlElement:
        """The box of a linked title, with its blurb and its date."""
        card = title
        for box in title.iterancestors():
            if box in self._spared or self._length(box) > _LONGEST_CARD:
                break
            if box.tag in ("li", "article") or (title.tag in HEADINGS and card is title):
                card = box
        return card

    def _drop_section(self, heading: HtmlElement) -> None:
        """Drops a heading over other stories with its line or its box, or else with its list."""
        for parent in heading.iterancestors():
            if self._length(parent) > length(heading) or parent in self._spared:
                break
            heading = parent  # A title bar.
        parent = heading.getparent()
        is_box = parent is not None and _opens(parent, heading) and parent.find(".//a") is not None
        if is_box and self._drop(parent, _LONGEST_CARD):
            return
        for sibling in heading.itersiblings():
            is_prose = sibling.tag in ("p", "br", *HEADINGS) and sibling.find("a") is None
            if (
                is_prose
                or sibling.find(".//a") is None
                or not self._drop(sibling, _LONGEST_SECTION)
            ):
                break
        self._drop(heading)

    def _drop(self, element: HtmlElement, longest: int | None = None) -> bool:
        if element in self._spared or (longest and length(element) > longest):
            return False
        empty(element)
        return True


def _names_comments(element: HtmlElement) -> bool:
    """`user-comments` does; `has-comments`, `comments-open` and an opinion page's tag do not."""
    for name in f"{element.get('class', '')} {element.get('id', '')}"[:300].split():
        words = {word.lower() for word in _NAME_WORD.findall(name)}
        if words & _COMMENTS and words.isdisjoint(("has", "with", "no", "open", "tag", "category")):
            return True
    return False


def _opens(parent: HtmlElement, child: HtmlElement) -> bool:
    return parent[0] is child and not (parent.text or "").strip()


def _heads(block: HtmlElement, link: HtmlElement) -> bool:
    """Whether a link is the title of an item, with a blurb under it."""
    if next((child for child in block if child.tag != "img"), None) != link:
        return False
    if (link.tail or "").strip() or not text_of(block).startswith(text_of(link)):
        return False
    after = link.getnext()
    is_parted = after is not None and after.tag in (*BLOCKS, "img")
    return block.tag == "li" or (block.tag == "div" and is_parted)


def _fills_a_line(link: HtmlElement) -> bool:
    """Whether a link stands between line breaks, with no more than an arrow beside it."""
    before, after = link.getprevious(), link.getnext()
    if before is None or before.tag != "br" or (after is not None and after.tag != "br"):
        return False
    return not any(map(str.isalnum, (before.tail or "") + (link.tail or "")))
