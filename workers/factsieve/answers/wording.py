"""Tells what a sentence claims from its manners, its title and its refusals."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from typing import Literal

from factsieve.packaged import packaged
from factsieve.text.clauses import find_clauses
from factsieve.text.document import Document, Sentence
from factsieve.text.fold import fold
from factsieve.text.negation import is_negated
from factsieve.text.traced import Traced, between, trimmed
from factsieve.text.wordlists import word_list
from factsieve.text.words import stem, stems

type Saying = tuple[Literal["statement", "absence", "refusal"], Traced]

_SPECIFIC = re.compile(r"https?://\S+|\S+@\S+|[0-9](?:[0-9.,]*[0-9])?")
_AFTER_REPLY = re.compile(r"\s?(?:[,.!:;—–]|-\s|$)")
_HERE = re.compile(r"\bhere(?:'s| is| are)\b", re.IGNORECASE)
_STOPS = " .!~…,:;"
# How many words of its own make a claim of "Here is …:", of "Do … as below:", of a title with no
# verb, and of a short line that only looks like a title.
_ANNOUNCING_WORDS, _POINTING_WORDS, _TITLE_WORDS, _UNMARKED_WORDS = 5, 2, 7, 3


def phrase(name: str) -> re.Pattern[str]:
    """A list of `config/answers/phrases.yaml`."""
    return word_list("answers/phrases.yaml", name)


@cache
def _introductions() -> frozenset[str]:
    return frozenset(map(stem, packaged("answers/phrases.yaml")["introductions"].split()))


class Conversation:
    """What the user has asked. To repeat it is to claim nothing."""

    def __init__(self, question: str | None, history: Sequence[str]) -> None:
        self._question = question or ""
        self._asked = fold("\n".join([*history, self._question])).text

    @cached_property
    def stems(self) -> frozenset[str]:
        return frozenset(stems(self._asked))

    @cached_property
    def _specifics(self) -> frozenset[str]:
        return frozenset(_SPECIFIC.findall(self._asked))

    @cached_property
    def _asks_whether(self) -> bool:
        """Whether yes or no would answer the question."""
        return any(
            phrase("asks_whether").search(clause)
            or (
                phrase("question_endings").search(clause) and not phrase("asks_what").search(clause)
            )
            for sentence in Document(self._question, plain=True).sentences
            for clause in re.split("(?<=요), |(?<=까), ", sentence.text)
        )

    def sayings(self, traced: Traced) -> Iterator[Saying]:
        """What a sentence asserts, denies of the sources or declines, without its manners."""
        traced = self._without_openers(_straight(traced))
        if self._is_manners(traced):
            return
        references = phrase("references").finditer(traced.text)
        traced = traced.changed((*reference.span(), "") for reference in references)
        text = traced.text
        if not (lacking := phrase("absences").search(text) or phrase("refusals").search(text)):
            yield "statement", traced
            return
        turns = [turn.span() for turn in phrase("turns").finditer(text)]
        comma = text.find(", ", lacking.end(), turns[0][0] if turns else None)
        if comma > 0 and phrase("concessions").match(text):
            turns.insert(0, (comma, comma + 2))
        for place in between(0, len(text), turns):
            part = traced.part(*trimmed(text, *place))
            if phrase("absences").search(part.text):
                yield "absence", part
            elif phrase("refusals").search(part.text):
                yield "refusal", part
            elif not self._is_manners(part):
                yield "statement", part

    def only_introduces(self, sentence: Sentence, traced: Traced) -> bool:
        """Whether a heading or a lead-in states no fact of its own."""
        text = phrase("lengths").sub("", traced.text)
        if self._adds_specifics(text) or phrase("replies").fullmatch(text.strip(_STOPS)):
            return False
        topic = {one for one in stems(text) if not one.isdigit()} - _introductions()
        own = len(topic - self.stems)
        if text.endswith("?") or not topic:
            return True
        if phrase("announcements").search(text) or (text.endswith(":") and _HERE.search(text)):
            return own < _ANNOUNCING_WORDS and not is_negated(text)
        if word_list("text/layout.yaml", "pointers").search(text):
            return own < _POINTING_WORDS and not is_negated(text)
        if phrase("predicates").search(text):
            return not own and not is_negated(text)
        is_unmarked = sentence.kind == "heading" and not sentence.is_marked
        return own < (_UNMARKED_WORDS if is_unmarked else _TITLE_WORDS)

    def _adds_specifics(self, text: str) -> bool:
        return not self._specifics.issuperset(_SPECIFIC.findall(text))

    def _without_openers(self, traced: Traced) -> Traced:
        text, at = traced.text, 0
        while opener := phrase("openers").match(text, at) or self._idle_reply(text, at):
            if traced.code_within(at, opener.end()):
                break
            at = trimmed(text, opener.end(), len(text))[0]
        return traced.part(at, len(text))

    def _idle_reply(self, text: str, at: int) -> re.Match[str] | None:
        """A yes or no that answers nothing, or only acknowledges: "네, 안내해 드리겠습니다"."""
        reply = phrase("replies").match(text, at)
        stop = _AFTER_REPLY.match(text, reply.end()) if reply else None
        if stop and self._asks_whether:
            rest = text[stop.end() :].strip()
            return stop if rest and self._is_manners(Traced(rest)) else None
        return stop

    def _is_manners(self, traced: Traced) -> bool:
        text = traced.text.strip(_STOPS)
        if not any(map(str.isalnum, text)):
            return True
        if self._adds_specifics(phrase("references").sub("", text)):
            return False
        if text.endswith("?"):
            return not phrase("rhetorical").search(text)
        if phrase("riders").search(text):
            return False
        if phrase("offers").fullmatch(text):
            return not phrase("referrals").search(text) or text.startswith(("자세", "더 자세"))
        pleasantry = phrase("pleasantries").fullmatch
        return bool(pleasantry(text)) or all(
            pleasantry(one.text.removeprefix("and ")) for one in find_clauses(text)
        )


def _straight(traced: Traced) -> Traced:
    return traced.changed((*found.span(), "'") for found in re.finditer("’", traced.text))
