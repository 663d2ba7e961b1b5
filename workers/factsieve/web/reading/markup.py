"""Small questions about elements, and an element's text as lines."""

from lxml import etree
from lxml.html import HtmlElement

HEADINGS = ("h2", "h3", "h4", "h5", "h6")
LABELS = ("dt", "th")
BLOCKS = (
    *HEADINGS,
    *LABELS,
    *("h1", "p", "div", "li", "br", "tr", "td", "dd", "blockquote", "section", "figcaption"),
    *("caption", "pre", "header", "ul", "ol", "dl", "table", "figure", "article", "hr"),
)

_LINE_END = "\u2029"
_characters = etree.XPath("string-length(normalize-space())")

has_linked_heading = etree.XPath("boolean((.//h2 | .//h3 | .//h4)[.//a or ancestor::a])")


def text_of(element: HtmlElement) -> str:
    return " ".join(element.text_content().split())


def length(element: HtmlElement) -> int:
    return int(_characters(element))


def upwards(element: HtmlElement | None) -> list[HtmlElement]:
    """The element and its ancestors."""
    return [] if element is None else [element, *element.iterancestors()]


def in_article(element: HtmlElement) -> bool:
    return next(element.iterancestors("article", "main"), None) is not None


def lines_of(root: HtmlElement) -> list[str]:
    """A line for each block, or for a label and its value. It changes the element."""
    for block in root.iter(*BLOCKS):
        is_label, previous = block.tag in LABELS, block.getprevious()
        if is_label or previous is None or previous.tag not in LABELS:
            block.text = _LINE_END + (block.text or "")
        block.tail = (" " if is_label else _LINE_END) + (block.tail or "")
    lines = (" ".join(line.split()) for line in root.text_content().split(_LINE_END))
    return [line for line in lines if line]
