"""Finds the article in a page, and writes it out as lines."""

from collections import Counter
from collections.abc import Iterable

from lxml import etree
from lxml.html import HtmlElement

from factsieve.web.reading.tables import flatten
from factsieve.web.reading.walls import is_paywall_notice
from factsieve.web.reading.words import phrases, roles, text_of

_ELSEWHERE = phrases("elsewhere")
_HEADINGS = ("h2", "h3", "h4", "h5", "h6")
_BLOCKS = (
    *_HEADINGS,
    *("h1", "p", "div", "li", "br", "tr", "dt", "dd", "blockquote", "section", "figcaption"),
    *("caption", "pre", "header", "ul", "ol", "dl", "table", "figure", "article", "hr"),
    *("td", "th"),
)
_LABELS = ("dt", "th")
_NEVER_ARTICLE = (
    "nav",
    "footer",
    "button",
    "select",
    "dialog",
    "iframe",
    "svg",
    "template",
    "del",
    "s",
    "strike",
)
_LINE_END = "\u2029"
_LONGEST_BYLINE = 200
_LONGEST_BOX = 400
_SHORTEST_TEASER = 12
_DENSEST_TRIED = 20
_NEAR_START = range(-20, 60)  # in elements

_named = etree.XPath(".//*[@class or @id]")
_marked = etree.XPath(".//*[@itemprop='articleBody']")
_characters = etree.XPath("string-length(normalize-space())")
_long_texts = etree.XPath(".//text()[string-length() > 20]")
_has_linked_heading = etree.XPath("boolean((.//h2 | .//h3 | .//h4)[.//a or ancestor::a])")
_links_home = etree.XPath("boolean(a[@href='/'])")
_is_linked_item = etree.XPath("boolean(self::li/a[string-length() > 15])")
_overlays = etree.XPath(".//dialog | .//aside | .//*[@role='dialog']")
_stories = etree.XPath(".//article[.//h1]")
_footnote_marks = etree.XPath(".//sup[.//a]")
_hidden = etree.XPath(".//*[@hidden or @role='navigation' or @role='complementary']")


class Layout:
    """A page, taken apart in place: `article` is its text's element, if the markup tells."""

    def __init__(self, body: HtmlElement, titles: list[str]) -> None:
        self.body = body
        self.bylines: list[str] = []
        self.paywall_notices: list[str] = []
        self.offers_subscription = any(map(_offers_subscription, _overlays(body)))
        etree.strip_elements(body, *_NEVER_ARTICLE, with_tail=False)
        named = [(element, role) for element in _named(body) if (role := roles(element))]
        marked = _marked(body) or [element for element, role in named if "body" in role]
        core = max(marked, key=_length, default=None)
        self.headline = _headline(body, titles)
        self._spine = {*_up(core), *_up(self.headline)}
        if self.headline is not None and self.headline.tag == "h1":
            for story in _stories(body):
                self._drop(story)
        beside = {element for element, role in named if "beside" in role} - self._spine
        densest = _densest(body if core is None else core, beside)
        self._spine.update(_up(densest))
        self._half = _length(body if core is None else core) / 2
        self._clear(named)
        start = next((e for e in (self.headline, core, densest) if e is not None), body)
        self._take_bylines((element for element, role in named if "byline" in role), start)
        self.article = self._article(core)

    def lines(self) -> list[str]:
        """The article's text. Where the markup does not tell, trafilatura finds it."""
        root = self.body if self.article is None else self.article
        for table in root.findall(".//table"):
            flatten(table)
        self._drop_teasers(root)
        if self.article is None and _length(root) > 600:
            from trafilatura import extract

            found = extract(root.getroottree().getroot(), fast=True, include_comments=False)
            if found:
                return found.splitlines()
        return lines_of(root)

    def _clear(self, named: list[tuple[HtmlElement, frozenset[str]]]) -> None:
        """Removes what stands beside the article, and sets paywall notices aside."""
        for element, role in named:
            if element not in self._spine and _is_paywall(element, role):
                self.paywall_notices.append(text_of(element))
                self._drop(element)
            elif "beside" in role and "body" not in role:
                self._drop(element, unless_most=True)
        for mark in _footnote_marks(self.body):
            mark.drop_tree()
        for element in (*self.body.iter("header", "aside"), *_hidden(self.body)):
            if not (_in_article(element) and (element.tag == "header" or _is_fact_box(element))):
                self._drop(element, unless_most=True)
        for heading in list(self.body.iter(*_HEADINGS, *_LABELS, "strong", "b")):
            label = text_of(heading).strip(":：[]<>▶▷■◆☞ ")
            if len(label) < 60 and _ELSEWHERE.fullmatch(label):
                self._drop_section(heading)

    def _take_bylines(self, candidates: Iterable[HtmlElement], start: HtmlElement) -> None:
        """Keeps those near the start, the ones under it first: others date other stories."""
        places = {element: place for place, element in enumerate(self.body.iter())}
        near = []
        for element in filter(self._is_byline, candidates):
            distance = places[element] - places[start]
            above_is_fine = _in_article(element) or start is not self.headline
            if (
                distance in _NEAR_START
                and (distance >= 0 or above_is_fine)
                and not self._in_teaser(element)
            ):
                near.append((distance < 0, " ".join(" ".join(element.itertext()).split())))
            self._drop(element)
        self.bylines = [text for _, text in sorted(near, key=lambda byline: byline[0])]

    def _is_byline(self, element: HtmlElement) -> bool:
        return (
            element not in self._spine
            and element.tag not in ("td", "table")
            and _length(element) <= _LONGEST_BYLINE
            and self.body in element.iterancestors()
            and not _in_sentence(element)
            and not text_of(element).endswith(("다.", "said."))
            and element.find(".//table") is None
        )

    def _in_teaser(self, element: HtmlElement) -> bool:
        around = (e for e in _up(element)[1:4] if e not in self._spine)
        return any(_has_linked_heading(e) or _is_linked_item(e) for e in around)

    def _article(self, core: HtmlElement | None) -> HtmlElement | None:
        """The marked text with what closely surrounds it, or the `article` of the headline."""
        if core is None or not _length(core):
            around = () if self.headline is None else self.headline.iterancestors("article")
            article = next(iter(around), None)
            whole = article is not None and _length(article) > _length(self.body) / 3
            return article if whole else None
        most = 2 * _length(core) + 400
        for parent in core.iterancestors():
            if core is self.body or _length(parent) > most:
                break
            core = parent
            if parent.tag in ("article", "main"):
                break
        return core

    def _drop_teasers(self, root: HtmlElement) -> None:
        for link in root.findall(".//a[@href]"):
            block = next(link.iterancestors(*_BLOCKS), root)
            if _length(link) < _SHORTEST_TEASER or link.get("href").startswith("#"):
                continue
            if _fills_a_line(link):
                self._drop(link)
            elif block is not root and _length(link) > 0.7 * _length(block):
                card = block.getparent() if block.tag in _HEADINGS else block
                self._drop(card if card is not root and _length(card) < _LONGEST_BOX else block)
        for other in root.findall(".//article"):
            self._drop(other, unless_most=True)

    def _drop_section(self, heading: HtmlElement) -> None:
        """Drops a heading over other stories with its line or its box, or else with its list."""
        parent = heading.getparent()
        first = parent is not None and parent[0] is heading and not (parent.text or "").strip()
        if first and self._drop(parent, unless_most=True):
            return
        for sibling in list(heading.itersiblings()):
            if sibling.tag == "p" and sibling.find("a") is None:
                break
            self._drop(sibling, unless_most=True)
        self._drop(heading)

    def _drop(self, element: HtmlElement, unless_most: bool = False) -> bool:
        """Wrappers get names like `has-sidebar`, so what holds most of the prose can be spared."""
        if element in self._spine or element.getparent() is None or element is self.body:
            return False
        if unless_most and _prose(element) > max(self._half, 500):
            return False
        element.tail = (_LINE_END if element.tag in _BLOCKS else "") + (element.tail or "")
        element.drop_tree()
        return True


def lines_of(root: HtmlElement) -> list[str]:
    """A line for each block, or for a label and its value. It changes the element."""
    for block in root.iter(*_BLOCKS):
        is_label, previous = block.tag in _LABELS, block.getprevious()
        if is_label or previous is None or previous.tag not in _LABELS:
            block.text = _LINE_END + (block.text or "")
        block.tail = (" " if is_label else _LINE_END) + (block.tail or "")
    lines = (" ".join(line.split()) for line in root.text_content().split(_LINE_END))
    return [line for line in lines if line]


def _headline(body: HtmlElement, titles: list[str]) -> HtmlElement | None:
    """The heading that repeats one of the page's titles, or else its `h1`; never its logo."""
    headings = [h for h in body.iter("h1", *_HEADINGS[:3]) if not _links_home(h)]
    repeating = [
        heading
        for heading in headings
        if (text := text_of(heading)) and any(text in t and 2 * len(text) > len(t) for t in titles)
    ]
    first_rank = [heading for heading in headings if heading.tag == "h1" and _length(heading)]
    return max(
        repeating or first_rank,
        key=lambda heading: (heading.tag == "h1", _in_article(heading), _length(heading)),
        default=None,
    )


def _densest(root: HtmlElement, beside: set[HtmlElement]) -> HtmlElement | None:
    """The element with the most running text of its own, in paragraphs or between line breaks."""
    prose: Counter[HtmlElement] = Counter()
    for text in _long_texts(root):
        holder = text.getparent().getparent() if text.is_tail else text.getparent()
        prose[holder.getparent() if holder.tag == "p" else holder] += len(text.strip())
    for element, _ in prose.most_common(_DENSEST_TRIED):
        if not any(e in beside or e.tag in ("a", "aside", "li") for e in _up(element)):
            return element
    return None


def _in_article(element: HtmlElement) -> bool:
    return next(element.iterancestors("article", "main"), None) is not None


def _is_paywall(element: HtmlElement, role: frozenset[str]) -> bool:
    if "paywall" in role:
        return _length(element) < _LONGEST_BOX
    in_text = "beside" in role and _in_article(element) and not _has_linked_heading(element)
    return in_text and is_paywall_notice(text_of(element))


def _offers_subscription(overlay: HtmlElement) -> bool:
    return not _has_linked_heading(overlay) and any(map(is_paywall_notice, overlay.itertext()))


def _fills_a_line(link: HtmlElement) -> bool:
    """Whether a link stands between line breaks, with no more than an arrow beside it."""
    before, after = link.getprevious(), link.getnext()
    if before is None or before.tag != "br" or (after is not None and after.tag != "br"):
        return False
    return not any(map(str.isalnum, (before.tail or "") + (link.tail or "")))


def _is_fact_box(element: HtmlElement) -> bool:
    return element.tag == "aside" and element.find(".//a") is None


def _in_sentence(element: HtmlElement) -> bool:
    parent = element.getparent()
    return parent.tag == "p" and _length(parent) > _length(element) + 60


def _up(element: HtmlElement | None) -> list[HtmlElement]:
    return [] if element is None else [element, *element.iterancestors()]


def _length(element: HtmlElement) -> int:
    return int(_characters(element))


def _prose(element: HtmlElement) -> int:
    return _length(element) - sum(map(_length, element.iter("a")))
