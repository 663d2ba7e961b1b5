"""Lays a sentence out as its figures, each with the names and telling words around it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from factsieve.reports.reading.labels import NOT_AN_ENTRY, Label, Labels, Token, free_words, link
from factsieve.reports.reading.mention import Mention
from factsieve.text.clauses import find_clauses
from factsieve.text.document import Block, Range
from factsieve.text.quantities import Quantity, find_quantities

_MAY_BREAK = re.compile(r"[,;.!?] |\n|[–—-] |—|[a-z] [a-z]|[만나며고면로데서] ")
_DIGIT = re.compile("[0-9]")
_BLOT = "¤"
_MOST_TOKENS = 40
_HIDDEN = frozenset({"period", "field", "ignored", "name"})
_BACKDROPS = frozenset({"other", "unrelated"})
_LINK_TARGET = re.compile(r"\]\([^()\s]*+\)")


@dataclass(slots=True)
class Slot:
    """A figure and what stands between it and its neighbours."""

    quantity: Quantity
    start: int
    end: int
    floor: int
    """Where the figure before it ends, or the sentence begins."""
    clause: tuple[int, int] = (0, 0)
    before: list[Token] = field(default_factory=list)
    phrase: list[Token] = field(default_factory=list)
    """The end of `before` that only glue parts from the figure."""
    after: list[Token] = field(default_factory=list)
    """What follows within the clause, as long as only glue parts it from the figure."""


class Sentence:
    """The slots of a stretch of lower-case text. A token of kind `name` stands for a mention."""

    def __init__(
        self, text: str, cased: str, start: int, end: int, mentions: list[Mention], labels: Labels
    ) -> None:
        self.text, self.start, self.end = text, start, end
        self.mentions = {mention.start: mention for mention in mentions}
        self.tokens: list[Token] = []
        at = start
        for mention in mentions:
            self.tokens += labels.tokens(text, at, mention.start)
            self.tokens.append(Token(mention.start, at := mention.end, "name"))
        self.tokens += labels.tokens(text, at, end)
        self.tokens = list(_without_backdrops(self.tokens, text))
        self._starts = [token.start for token in self.tokens]
        visible = self._visible(cased)
        self.slots: list[Slot] = []
        for quantity in find_quantities(visible, spelled=False) if _DIGIT.search(visible) else ():
            if quantity.dimension != "time" or not labels.periodic:
                floor = self.slots[-1].end if self.slots else start
                quantity.approximate |= bool(link("band").match(text, start + quantity.end))
                if quantity.bound == "max" and link("reached").match(text, start + quantity.end):
                    quantity.bound = None
                self.slots.append(
                    Slot(quantity, start + quantity.start, start + quantity.end, floor)
                )
        breaks = clause_breaks(text, start, end) if self.slots else ()
        self._breaks = [(a, b) for a, b in breaks if visible[a - start] != _BLOT]
        for slot, following in zip(self.slots, [*self.slots[1:], None], strict=False):
            self._fill(slot, following.start if following else end)

    def between(self, start: int, end: int) -> list[Token]:
        return self.tokens[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def slot_after(self, position: int) -> Slot | None:
        at = bisect_left(self.slots, position, key=lambda slot: slot.start)
        return self.slots[at] if at < len(self.slots) else None

    def _visible(self, cased: str) -> str:
        """The sentence without the names, periods and tags whose digits are no figures."""
        pieces: list[str] = []
        at = self.start
        for token in self.tokens:
            if token.kind in _HIDDEN and token.start >= at:
                pieces += cased[at : token.start], _BLOT * (token.end - token.start - 1), " "
                at = token.end
        pieces.append(cased[at : self.end])
        return _LINK_TARGET.sub(lambda target: " " * len(target[0]), "".join(pieces))

    def _fill(self, slot: Slot, ceiling: int) -> None:
        at = bisect_left(self._breaks, (slot.start, 0))
        slot.clause = (
            self._breaks[at - 1][1] if at else self.start,
            self._breaks[at][1] if at < len(self._breaks) else self.end,
        )
        slot.before = self.between(slot.floor, slot.end)[-_MOST_TOKENS:]
        edge = slot.start
        for token in reversed(slot.before):
            gap = self.text[token.end : edge]
            if free_words(gap) or (token.start < slot.clause[0] and not _is_listed(gap)):
                break
            if _is_aside(token, self.text, gap):
                break
            slot.phrase.append(token)
            edge = token.start
        slot.phrase.reverse()
        edge = slot.end
        for token in self.between(slot.end, min(ceiling, slot.clause[1]))[:_MOST_TOKENS]:
            if free_words(self.text[edge : token.start]):
                break
            slot.after.append(token)
            edge = token.end


def clause_breaks(text: str, start: int, end: int) -> list[Range]:
    """The gaps between a sentence's clauses, and between phrases that each have a figure."""
    gaps = [found.span() for found in link("coordinate").finditer(text, start, end)]
    clauses = find_clauses(text[start:end]) if _MAY_BREAK.search(text, start, end) else []
    for one, other in pairwise(clauses):
        if ":" not in text[start + one.end : start + other.start]:
            gaps.append((start + one.end, start + other.start))
    return sorted(gaps)


def _without_backdrops(tokens: list[Token], text: str) -> Iterator[Token]:
    """Drops words such as "금리 상승으로", which explain a figure and do not label it."""
    skip_to = 0
    for token in tokens:
        if token.kind in _BACKDROPS and (backdrop := link("backdrop").match(text, token.end)):
            skip_to = backdrop.end()
        if token.start >= skip_to or token.kind == "name":
            yield token


def _is_aside(token: Token, text: str, gap: str) -> bool:
    """Whether a word ends a remark before a label, as in "beat the index with a return of"."""
    if token.kind in ("rise", "fall"):
        return link("cause").fullmatch(text, token.start, token.end) is not None
    return token.kind in NOT_AN_ENTRY and link("aside").fullmatch(gap) is not None


def _is_listed(gap: str) -> bool:
    """Whether a gap only lists or introduces, as the dash in "fee - 0.4%" does."""
    return gap.strip(" :-–—/·\n") in ("", "and")


@dataclass(frozen=True, slots=True)
class Setting:
    """What a sentence takes from its surroundings."""

    block: Block
    subjects: tuple[Mention, ...] = ()
    tokens: tuple[Token, ...] = ()
    """The words of the header, heading or lead-in that it stands under."""
    in_cell: bool = False
    previous: Label | None = None
    """The field of the last figure in the sentence before."""
