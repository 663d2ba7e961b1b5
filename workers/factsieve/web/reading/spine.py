"""Finds where the article stands in a page, before anything is taken out."""

from collections import Counter

from lxml import etree
from lxml.html import HtmlElement

from factsieve.web.reading.markup import HEADINGS, in_article, length, text_of, upwards
from factsieve.web.reading.words import roles

_DENSEST_TRIED = 20
_SURROUNDINGS = 400  # the characters of a headline, a standfirst and a caption

_named = etree.XPath(".//*[@class or @id]")
_marked = etree.XPath(".//*[@itemprop='articleBody']")
_headings = etree.XPath(f"({'|'.join(f'.//{h}' for h in ('h1', *HEADINGS[:3]))})[not(a/@href='/')]")
_stories = etree.XPath(".//article[.//h1]")
_long_texts = etree.XPath(".//text()[string-length() > 20]")


class Spine:
    """The headline, the text and the elements around them, none of which may be dropped.

    `named` has the elements whose class or id gives them a role. `core` is the one that the markup
    names as the article's text, and `other_stories` follow the article in an endless feed.
    """

    def __init__(self, body: HtmlElement, titles: list[str]) -> None:
        self.body = body
        self.named = [(element, role) for element in _named(body) if (role := roles(element))]
        self.headline = _headline(body, titles)
        self._elements = set(upwards(self.headline))
        is_story = self.headline is not None and self.headline.tag == "h1"
        self.other_stories = [s for s in _stories(body) if is_story and s not in self._elements]
        others = set(self.other_stories)
        marked = _marked(body) or [element for element, role in self.named if "body" in role]
        self._marked = [element for element in marked if others.isdisjoint(upwards(element))]
        self.core: HtmlElement | None = max(self._marked, key=length, default=None)
        self._elements.update(upwards(self.core))
        beside = {element for element, role in self.named if "beside" in role} - self._elements
        densest = _densest(body if self.core is None else self.core, beside | others)
        self._elements.update(upwards(densest))
        self.start = next(e for e in (self.headline, self.core, densest, body) if e is not None)

    def __contains__(self, element: HtmlElement) -> bool:
        return element in self._elements or element is self.body

    def article(self) -> HtmlElement | None:
        """The marked text with what closely surrounds it, or the `article` of the headline."""
        if (core := self.core) is None or not length(core):
            around = () if self.headline is None else self.headline.iterancestors("article")
            article = next(iter(around), None)
            return (
                article if article is not None and length(article) > length(self.body) / 3 else None
            )
        # Advertisements split a text into several parts of one class.
        text = sum(length(e) for e in self._marked if e.get("class") == core.get("class"))
        for parent in core.iterancestors():
            if core is self.body or length(parent) > 2 * text + _SURROUNDINGS:
                break
            core = parent
            if parent.tag in ("article", "main"):
                break
        return core


def _headline(body: HtmlElement, titles: list[str]) -> HtmlElement | None:
    """The heading that repeats one of the page's titles, or else its `h1`; never its logo."""
    headings = {heading: text for heading in _headings(body) if (text := text_of(heading))}
    repeating = [
        heading
        for heading, text in headings.items()
        if any(text in title and 2 * len(text) > len(title) for title in titles)
    ]
    return max(
        repeating or [heading for heading in headings if heading.tag == "h1"],
        key=lambda heading: (heading.tag == "h1", in_article(heading)),
        default=None,
    )


def _densest(root: HtmlElement, beside: set[HtmlElement]) -> HtmlElement | None:
    """The element with the most running text of its own, in paragraphs or between line breaks."""
    prose: Counter[HtmlElement] = Counter()
    for text in _long_texts(root):
        holder = text.getparent().getparent() if text.is_tail else text.getparent()
        prose[holder.getparent() if holder.tag == "p" else holder] += len(text.strip())
    for element, _ in prose.most_common(_DENSEST_TRIED):
        if not any(e in beside or e.tag in ("a", "aside", "li") for e in upwards(element)):
            return element
    return None
