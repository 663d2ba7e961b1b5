"""Small questions about elements, and an element's text as lines."""

from copy import deepcopy

from lxml import etree
from lxml.html import HtmlElement, HTMLParser, document_fromstring

HEADINGS = ("h2", "h3", "h4", "h5", "h6")
LABELS = ("dt", "th")
BLOCKS = (
    *HEADINGS,
    *LABELS,
    *("h1", "p", "div", "li", "br", "tr", "td", "dd", "blockquote", "section", "figcaption"),
    *("caption", "pre", "header", "ul", "ol", "dl", "table", "figure", "article", "hr", "aside"),
    *("footer", "nav", "dialog", "main"),
)

_LINE_END = "\u2029"
_characters = etree.XPath("string-length(normalize-space())")


def parsed(html: str) -> HtmlElement:
    """The root of a document, which has a body."""
    # Without `huge_tree`, all that follows 256 unclosed tags is lost.
    parser = HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # The parser's own look-up runs Python code for each element.
    parser.set_element_class_lookup(etree.ElementDefaultClassLookup(HtmlElement))
    root = document_fromstring(html.encode(errors="replace"), parser)
    if root.find("body") is None:
        etree.SubElement(root, "body")
    return root


def text_of(element: HtmlElement) -> str:
    return " ".join(element.text_content().split())


def length(element: HtmlElement) -> int:
    return int(_characters(element))


def empty(element: HtmlElement, text: str | None = None) -> None:
    """Leaves a stub in its place: removing many siblings would join their tails over and over."""
    element.tag = "br" if element.tag in BLOCKS else "span"
    element.clear(keep_tail=True)
    element.text = text


def lines_of(element: HtmlElement) -> list[str]:
    """A line for each block, or for a label and its value."""
    root = deepcopy(element)
    etree.strip_elements(root, "script", with_tail=False)
    for block in root.iter(*BLOCKS):
        is_label, previous = block.tag in LABELS, block.getprevious()
        if is_label or previous is None or previous.tag not in LABELS:
            block.text = _LINE_END + (block.text or "")
        block.tail = (" " if is_label else _LINE_END) + (block.tail or "")
    lines = (" ".join(line.split()) for line in root.text_content().split(_LINE_END))
    return [line for line in lines if line]
