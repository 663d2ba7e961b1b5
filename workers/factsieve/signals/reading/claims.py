"""What a signal states: its headline, and the sentences of its summary."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from factsieve.errors import Undecidable
from factsieve.grounding import overlap
from factsieve.settings.signals import Signals
from factsieve.text.document import Document, Range
from factsieve.text.fold import fold
from factsieve_schemas import SignalEvent, Span

_LEAD_WITHIN = 8
_SHORTEST_CUT = 100
_TAGS = re.compile(r"\s*(?:\[[^\[\]]{1,20}\]\s*){0,3}")
_NAME_WORDS = 3  # A longer part of a title is not the name of a site or a section.
_TITLE_PART = re.compile(r"[^|»]+")
_SITE_SUFFIX = re.compile(r" [-–—] (?:[^\s\d]{1,30} ?){1,4}$")
_SCRAP = re.compile(r"[A-Z]?[a-z]+(?: [a-z]+){0,2}|[가-힣]+(?: [가-힣]+)?")
# UTF-8 or EUC-KR that was read as a Western encoding, and bytes that were given up on.
_MOJIBAKE = re.compile("[à-ï][\x80-¿€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ\ufffd]{2}|(?:[°-È][¡-þ]){2}|\ufffd")


@dataclass(frozen=True, eq=False)
class Statement:
    """A sentence of a signal without its markup, in a field whose whole text is `original`."""

    text: str
    field: str
    original: str
    locate: Callable[[int, int], Range]
    is_row: bool = False

    @property
    def written(self) -> str:
        """Without the column titles of a row: a crawler's short lines can look like a table."""
        return fold(self.span.quote).text if self.is_row else self.text

    @property
    def span(self) -> Span:
        return self.part(0, len(self.text))

    def part(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the event."""
        return Span.of(self.field, self.original, *self.locate(start, end))

    @property
    def is_cut_short(self) -> bool:
        """Whether it breaks off in mid-sentence, where a crawler's limit on length may fall."""
        unended = self.span.end >= _SHORTEST_CUT and not self.text.endswith(tuple('.!?"”'))
        return unended or self.text.endswith(("...", "…"))

    @property
    def is_scrap(self) -> bool:
        """Whether it may be furniture that a crawler took along: "Share", 사진 제공."""
        return bool(_SCRAP.fullmatch(self.text))


@dataclass(frozen=True)
class Claims:
    """A signal without a summary has its title as its one statement, and no headline."""

    statements: tuple[Statement, ...]
    headline: Statement | None

    @property
    def all(self) -> list[Statement]:
        return [each for each in (self.headline, *self.statements) if each]

    @cached_property
    def lead(self) -> Statement:
        """The sentence with the news. Crawlers put captions and menus before it."""
        sentences = [s for s in self.statements[:_LEAD_WITHIN] if not s.is_scrap]
        if self.headline is None or len(sentences) < 2:
            return (sentences or self.statements)[0]
        shared = [overlap(self.headline.text, sentence.text) for sentence in sentences]
        return next(s for s, n in zip(sentences, shared, strict=True) if 2 * n >= max(shared))

    @property
    def text(self) -> str:
        return "\n".join(statement.text for statement in self.all)


def claims_of(signal: SignalEvent, limits: Signals) -> Claims:
    _require("max_characters", limits, "title and summary", len(signal.title + signal.summary))
    _require("max_flags", limits, "flags", len(signal.flags))
    for name in ("url", "source", "author", "published_at", "detected_at"):
        _require("max_field_characters", limits, name, len(getattr(signal, name) or ""))
    field = signal.pointer("summary")
    sentences = Document(signal.summary).sentences
    _require("max_claims", limits, "summary", len(sentences))
    statements = tuple(
        Statement(s.text, field, signal.summary, s.span, s.kind == "row") for s in sentences
    )
    headline = _headline(signal)
    if statements:
        return Claims(statements, headline if any(map(str.isalnum, headline.text)) else None)
    if not any(map(str.isalnum, headline.text)):
        raise Undecidable("the signal's title and summary state nothing")
    return Claims((headline,), None)


def is_garbled(text: str) -> bool:
    """Whether much of a text was decoded in the wrong encoding. A stray quote mark is not much."""
    return len(_MOJIBAKE.findall(text)) > max(3, len(text) / 40)


def _require(setting: str, limits: Signals, what: str, size: int) -> None:
    if size > (limit := getattr(limits, setting)):
        raise Undecidable(f"{what}: {size:,} is more than signals.{setting} ({limit:,})")


def _headline(signal: SignalEvent) -> Statement:
    """The title, without the section tags and site names that crawlers leave on it."""
    document = Document(signal.title)
    title = document.text.replace("\n", " ")
    parts, source = list(_TITLE_PART.finditer(title)), (signal.source or "").casefold()
    longest = max(parts, key=lambda found: len(found[0]), default=None)
    kept = [
        part
        for part in parts
        if part is longest
        or (len(part[0].split()) > _NAME_WORDS and part[0].strip().casefold() not in source)
    ]
    start, end = (kept[0].start(), kept[-1].end()) if kept else (0, len(title))
    tags = _TAGS.match(title, start, end)
    start = tags.end() if tags and tags.end() < end else start
    end = start + len(title[start:end].rstrip())
    suffix = _SITE_SUFFIX.search(title, max(start, end - 130), end)
    if suffix and suffix[0][3:].casefold() in source:
        end = suffix.start()
    return Statement(
        title[start:end],
        signal.pointer("title"),
        signal.title,
        lambda low, high: document.span(start + low, start + high),
    )
