"""Takes out of a page what stands beside its article: menus, boxes, teasers and bylines."""

from functools import cache

from lxml import etree
from lxml.html import HtmlElement

from factsieve.web.reading.markup import (
    BLOCKS,
    HEADINGS,
    LABELS,
    has_linked_heading,
    in_article,
    length,
    text_of,
    upwards,
)
from factsieve.web.reading.spine import Spine
from factsieve.web.reading.walls import is_paywall_notice
from factsieve.web.reading.words import phrases

_ELSEWHERE = phrases("elsewhere")
_NEAR_START = range(-20, 60)  # in elements
# In characters.
_SHORTEST_TEASER, _SHORTEST_SENTENCE, _LONGEST_BYLINE, _LONGEST_BOX = 12, 60, 200, 400
_LINKED_SHARE_OF_A_TEASER = 0.7

_footnote_marks = etree.XPath(".//sup[.//a]")
_hidden = etree.XPath(".//*[@hidden or @role='navigation' or @role='complementary']")
_is_linked_item = etree.XPath("boolean(self::li/a[string-length() > 15])")


class Pruner:
    """Changes the page in place, and spares its spine."""

    def __init__(self, spine: Spine) -> None:
        self._spine, self._body = spine, spine.body
        self._most = max(length(spine.body if spine.core is None else spine.core) / 2, _LONGEST_BOX)
        self._length_of_parent = cache(length)  # Each of its children may ask.

    def take_paywall(self) -> bool:
        """Drops the boxes that ask for a subscription, and tells whether one had any text."""
        boxes = [e for e, role in self._spine.named if e not in self._spine and _is_wall(e, role)]
        found = any(map(length, boxes))
        for box in boxes:
            self._drop(box)
        return found

    def drop_furniture(self) -> None:
        for element in (*self._spine.other_stories, *_footnote_marks(self._body)):
            self._drop(element)
        for element, role in self._spine.named:
            if "beside" in role and "body" not in role:
                self._drop(element, unless_most=True)
        for element in (*self._body.iter("header", "aside"), *_hidden(self._body)):
            is_fact_box = element.tag == "aside" and element.find(".//a") is None
            if not (in_article(element) and (element.tag == "header" or is_fact_box)):
                self._drop(element, unless_most=True)
        for heading in list(self._body.iter(*HEADINGS, *LABELS, "strong", "b")):
            label = text_of(heading).strip(":：[]<>▶▷■◆☞ ")
            if len(label) < _SHORTEST_SENTENCE and _ELSEWHERE.fullmatch(label):
                self._drop_section(heading)

    def take_bylines(self) -> list[str]:
        """Those near the start, the ones under it first. The others date other stories."""
        places = {element: place for place, element in enumerate(self._body.iter())}
        start, near = self._spine.start, []
        for element, role in self._spine.named:
            if "byline" in role and element in places and self._is_byline(element):
                distance = places[element] - places[start]
                fits = distance >= 0 or in_article(element) or start is not self._spine.headline
                if fits and distance in _NEAR_START and not self._in_teaser(element):
                    near.append((distance < 0, " ".join(" ".join(element.itertext()).split())))
                self._drop(element)
        return [text for _, text in sorted(near, key=lambda byline: byline[0])]

    def drop_teasers(self, root: HtmlElement) -> None:
        """Drops the lines that are mostly a link, each with its card, and nested articles."""
        for link in root.findall(".//a[@href]"):
            if length(link) < _SHORTEST_TEASER or link.get("href", "#").startswith("#"):
                continue
            block = next(link.iterancestors(*BLOCKS), root)
            if _fills_a_line(link):
                self._drop(link)
            elif length(link) > _LINKED_SHARE_OF_A_TEASER * self._length_of_parent(block):
                card = block.getparent() if block.tag in HEADINGS else None
                is_card = card is not None and self._length_of_parent(card) < _LONGEST_BOX
                if not (is_card and self._drop(card)):
                    self._drop(block)
        for other in root.findall(".//article"):
            self._drop(other, unless_most=True)

    def _is_byline(self, element: HtmlElement) -> bool:
        if element in self._spine or element.tag in ("td", "table"):
            return False
        size, parent = length(element), element.getparent()
        if parent is None or self._body not in element.iterancestors():
            return False
        if parent.tag == "p" and self._length_of_parent(parent) > size + _SHORTEST_SENTENCE:
            return False
        is_prose = text_of(element).endswith(("다.", "said."))
        return 0 < size <= _LONGEST_BYLINE and not is_prose and element.find(".//table") is None

    def _in_teaser(self, element: HtmlElement) -> bool:
        around = (e for e in upwards(element)[1:4] if e not in self._spine)
        return any(has_linked_heading(e) or _is_linked_item(e) for e in around)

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
        if element in self._spine:
            return False
        if unless_most and length(element) - sum(map(length, element.iter("a"))) > self._most:
            return False
        # Emptied, not removed: removing many siblings would join their tails over and over.
        element.tag = "br" if element.tag in BLOCKS else "span"
        element.clear(keep_tail=True)
        return True


def _is_wall(element: HtmlElement, role: frozenset[str]) -> bool:
    if "paywall" in role:
        return length(element) < _LONGEST_BOX
    in_text = "beside" in role and in_article(element) and not has_linked_heading(element)
    return in_text and is_paywall_notice(text_of(element))


def _fills_a_line(link: HtmlElement) -> bool:
    """Whether a link stands between line breaks, with no more than an arrow beside it."""
    before, after = link.getprevious(), link.getnext()
    if before is None or before.tag != "br" or (after is not None and after.tag != "br"):
        return False
    return not any(map(str.isalnum, (before.tail or "") + (link.tail or "")))
