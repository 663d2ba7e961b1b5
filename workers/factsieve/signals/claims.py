"""What a signal states: its headline, and the sentences of its summary."""

import re
from dataclasses import dataclass
from functools import cached_property

from factsieve.errors import Undecidable
from factsieve.grounding import overlap
from factsieve.settings.signals import Signals
from factsieve.signals.article import rejoined
from factsieve.signals.framing import is_filler
from factsieve.text.fold import fold
from factsieve.text.language import Language, language_of
from factsieve.text.sentences import find_sentences
from factsieve_schemas import SignalEvent, Span

_LEAD_WITHIN = 8
_SHORTEST_CUT = 100
_TAGS = re.compile(r"\s*(?:\[[^\[\]]{1,20}\]\s*){0,3}")
_TITLE_PART = re.compile(r"[^|»]+")
_SITE_SUFFIX = re.compile(r" [-–—] (?:[^\s\d]{1,30} ?){1,4}$")
# UTF-8 that was read as a Western encoding: a lead byte, then what its next bytes became.
_MOJIBAKE = re.compile("[à-ï][\x80-¿€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ\ufffd]{2}|\ufffd")


@dataclass(frozen=True, eq=False)
class Statement:
    """A sentence of a signal. `text` is folded, and `span` is where it stands in the event."""

    text: str
    span: Span

    def part(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the event."""
        start, end = fold(self.span.quote).span(start, end)
        at, quote = self.span.start, self.span.quote[start:end]
        return Span(field=self.span.field, start=at + start, end=at + end, quote=quote)

    @property
    def is_cut_short(self) -> bool:
        """Whether it breaks off in mid-sentence, where a crawler's limit on length may fall."""
        unended = self.span.end >= _SHORTEST_CUT and not self.text.endswith(tuple('.!?"”'))
        return unended or self.text.endswith(("...", "…"))

    @cached_property
    def language(self) -> Language:
        return language_of(self.text)


@dataclass(frozen=True)
class Claims:
    """`statements` must each be backed. A headline beside them may be loose, but not wrong."""

    statements: tuple[Statement, ...]
    headline: Statement | None

    @cached_property
    def lead(self) -> Statement:
        """The sentence with the news. Crawlers put captions and menus before it."""
        sentences = [s for s in self.statements[:_LEAD_WITHIN] if not is_filler(s.text)]
        if self.headline is None or len(sentences) < 2:
            return (sentences or self.statements)[0]
        shared = [overlap(self.headline.text, sentence.text) for sentence in sentences]
        return next(s for s, n in zip(sentences, shared, strict=True) if 2 * n >= max(shared))

    @property
    def text(self) -> str:
        return "\n".join(s.text for s in (self.headline, *self.statements) if s)


def claims_of(signal: SignalEvent, limits: Signals) -> Claims:
    _require("max_characters", limits, "title and summary", len(signal.title + signal.summary))
    _require("max_flags", limits, "flags", len(signal.flags))
    for name in ("url", "source", "author", "published_at", "detected_at"):
        _require("max_field_characters", limits, name, len(getattr(signal, name) or ""))
    headline, statements = _headline(signal), _sentences(signal)
    _require("max_claims", limits, "summary", len(statements))
    return Claims(statements, headline) if statements else Claims((headline,), None)


def is_garbled(text: str) -> bool:
    """Whether much of a text was decoded in the wrong encoding. A stray quote mark is not much."""
    return len(_MOJIBAKE.findall(text)) > max(3, len(text) / 40)


def _require(setting: str, limits: Signals, what: str, size: int) -> None:
    if size > (limit := getattr(limits, setting)):
        raise Undecidable(f"{what}: {size:,} is more than signals.{setting} ({limit:,})")


def _headline(signal: SignalEvent) -> Statement:
    """The title, without the section tags and site names that crawlers leave on it."""
    title = signal.title
    part = max(_TITLE_PART.finditer(title), key=lambda found: len(found[0]), default=None)
    start, end = part.span() if part else (0, len(title))
    tags = _TAGS.match(title, start, end)
    start = tags.end() if tags and tags.end() < end else start
    end = start + len(title[start:end].rstrip())
    suffix = _SITE_SUFFIX.search(title, max(start, end - 130), end)
    if suffix and suffix[0][3:].casefold() in (signal.source or "").casefold():
        end = suffix.start()
    return _statement(signal.pointer("title"), title, start, end)


def _sentences(signal: SignalEvent) -> tuple[Statement, ...]:
    folded, field = fold(signal.summary), signal.pointer("summary")
    return tuple(
        _statement(field, signal.summary, *folded.span(sentence.start, sentence.end))
        for sentence in find_sentences(rejoined(folded.text))
    )


def _statement(field: str, whole: str, start: int, end: int) -> Statement:
    return Statement(
        fold(whole[start:end]).text.replace("\n", " "), Span.of(field, whole, start, end)
    )
