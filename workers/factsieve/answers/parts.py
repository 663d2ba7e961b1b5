"""Splits an answer into the parts that are judged."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from factsieve.answers.citations import Chunks, SourceList
from factsieve.answers.structured import Envelope, context_of, row_sayings
from factsieve.answers.thoughts import without_thoughts
from factsieve.answers.wording import Conversation, Saying, phrase
from factsieve.grounding import Claim
from factsieve.text.document import Citation, Document, Range, Sentence
from factsieve.text.traced import Traced
from factsieve_schemas import AnswerEvent, Span, Unchecked
from factsieve_schemas.answer import Point

type Role = Literal["text", "cause", "action"]

_REPLY = 1500  # Characters of an answer that tell whether it addresses the question.


@dataclass(frozen=True, slots=True, eq=False)
class Text:
    """One text of the event: the free text, a cause or an action."""

    role: Role
    pointer: str
    original: str
    document: Document

    def span(self, place: Range) -> Span:
        return Span.of(self.pointer, self.original, *place)


@dataclass(frozen=True, slots=True, eq=False)
class Part:
    """A claim where it stands. `unknown` are the names that it cites and that point at nothing."""

    text: Text
    sentence: Sentence
    words: Traced
    claim: Claim
    unknown: tuple[str, ...] = ()

    @property
    def role(self) -> Role:
        return self.text.role

    @property
    def marks(self) -> list[Citation]:
        return [one for one in self.sentence.citations if not one.is_link]

    @property
    def span(self) -> Span:
        """The claim, with its citation marks."""
        start, end = self.words.span(0, len(self.words.text))
        return self.text.span((start, max([end, *(mark.end for mark in self.marks)])))


@dataclass(slots=True)
class Answer:
    """What an event's answer comes to."""

    asked: Conversation
    chunks: Chunks
    parts: list[Part] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)
    dangling: list[tuple[str, Span]] = field(default_factory=list)
    """Links, and citations outside any claim, that point at nothing."""
    unchecked: list[Unchecked] = field(default_factory=list)
    declines: bool = False
    lists_sources: bool = False

    @property
    def reply(self) -> Claim:
        """The whole answer, as the claim that it addresses the question."""
        context, said = "", []
        for part in self.parts:
            if part.claim.context != context and (context := part.claim.context):
                said.append(f"{context}:")
            said.append(part.claim.text)
        return Claim(" ".join(said)[:_REPLY], kind="reply")


class Splitter:
    """Reads one event. Sentences that claim nothing give no part."""

    def __init__(self, event: AnswerEvent) -> None:
        self._event = event
        self._conversation = Conversation(event.question, event.earlier_questions)
        self._chunks = Chunks(event.evidence)
        self._answer = Answer(self._conversation, self._chunks)

    def answer(self) -> Answer:
        event, answer = self._event, self._answer
        self._points("cause", event.causes)
        self._points("action", event.actions)
        self._text("text", "/text", event.text or "")
        if all(part.claim.kind == "absence" for part in answer.parts):
            answer.declines, answer.parts = answer.declines or bool(answer.parts), []
        return answer

    def _points(self, role: Role, points: Sequence[str | Point]) -> None:
        for number, point in enumerate(points):
            if isinstance(point, str):
                self._text(role, f"/{role}s/{number}", point)
            else:
                self._text(role, f"/{role}s/{number}/text", point.text, point.citations)

    def _text(self, role: Role, pointer: str, original: str, cited: Sequence[str] = ()) -> None:
        said, thoughts = without_thoughts(original)
        text = Text(role, pointer, original, Document(said, self._chunks.citable))
        self._answer.texts.append(text)
        if thoughts:
            self._pass_over(
                "the model's thoughts", "they are no part of the answer", text, thoughts
            )
        sources = SourceList(text.document.sentences, self._chunks)
        envelope = Envelope(text.document, self._chunks)
        self._answer.lists_sources |= bool(sources.entries)
        for sentence in envelope.sentences:
            names = [*cited, *envelope.cited(sentence)]
            sayings = [] if sentence in sources.entries else self._sayings(role, sentence, names)
            self._take(text, sentence, sayings, names, sources)
        for what, apart in (
            ("list of sources", sources.entries),
            ("JSON envelope", envelope.apart),
        ):
            if places := sorted(sentence.span() for sentence in apart):
                place = places[0][0], places[-1][1]
                self._pass_over(f"the {what}", "it claims nothing of the subject", text, place)

    def _pass_over(self, what: str, reason: str, text: Text, place: Range) -> None:
        self._answer.unchecked.append(Unchecked(what=what, reason=reason, span=text.span(place)))

    def _sayings(self, role: Role, sentence: Sentence, names: list[str]) -> list[Saying]:
        """What a sentence says. The sources in a row's own column are added to `names`."""
        if sentence.kind == "row":
            return list(row_sayings(sentence, self._chunks, names))
        if sentence.kind in ("code", "field"):
            return [("statement", sentence.traced)]
        may_introduce = role == "text" and (
            sentence.kind in ("heading", "lead_in") or phrase("announcements").search(sentence.text)
        )
        return [
            (kind, words)
            for kind, words in self._conversation.sayings(sentence.traced)
            if kind != "statement"
            or not (may_introduce and self._conversation.only_introduces(sentence, words))
        ]

    def _take(
        self,
        text: Text,
        sentence: Sentence,
        sayings: list[Saying],
        names: list[str],
        sources: SourceList,
    ) -> None:
        self._answer.declines |= any(kind == "refusal" for kind, _ in sayings)
        sayings = [saying for saying in sayings if saying[0] != "refusal"]
        pointed = {name: self._chunks.cited(name) for name in names}
        for citation in sentence.citations:
            found = {name: sources.cited(citation, name) for name in citation.names}
            pointed |= found
            span = text.span((citation.start, citation.end))
            if sentence not in sources.entries and self._is_invented(citation):
                self._answer.dangling.append((citation.url, span))
            elif not sayings:
                self._answer.dangling += [(name, span) for name in found if found[name] is None]
        unknown = tuple(name for name, chunks in pointed.items() if chunks is None)
        cited = frozenset(chunk for chunks in pointed.values() for chunk in chunks or ())
        is_code = sentence.kind == "code"
        is_step = text.role == "action" or sentence.step > 0
        for kind, words in sayings:
            claim = Claim(
                words.text,
                kind="absence" if kind == "absence" else "code" if is_code else "statement",
                sources=cited if cited and [] not in pointed.values() else None,
                context=context_of(sentence),
                step=is_step or bool(phrase("sequence").search(words.text)),
                code=tuple(words.code),
            )
            self._answer.parts.append(Part(text, sentence, words, claim, unknown))

    def _is_invented(self, link: Citation) -> bool:
        is_address = link.is_link and link.url.lower().startswith(("http://", "https://"))
        asked = link.url in (self._event.question or "")
        return is_address and not asked and not self._chunks.has_address(link.url)
