"""Decides whether unsupported parts can be taken out of an answer, and how."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from factsieve.answers.parts import Answer, Part, Text
from factsieve.answers.wording import Conversation, phrase
from factsieve.text.document import Sentence
from factsieve.text.edits import removal
from factsieve.text.traced import Change
from factsieve.text.words import stems
from factsieve_schemas import Json

_MOST_CUT = 0.25  # of a free text


@dataclass(slots=True)
class Removal:
    """The changes to each text. A cause or an action that goes whole is `emptied`."""

    changes: dict[Text, list[Change]] = field(default_factory=dict)
    emptied: list[Text] = field(default_factory=list)

    def drop_emptied(self, draft: Json) -> None:
        for text in reversed(self.emptied):
            _, name, number, *_ = text.pointer.split("/")
            del draft[name][int(number)]


def plan(unwanted: Collection[Part], answer: Answer) -> Removal | None:
    """How to remove some parts, unless what is left would be unsafe, broken or no answer."""
    kept = [part for part in answer.parts if part not in unwanted]
    if any(map(_is_precaution, unwanted)) or _is_depended_on(unwanted, answer.parts):
        return None
    found = Removal()
    for text in answer.texts:
        own = [part for part in unwanted if part.text is text]
        rest = [part for part in kept if part.text is text] if own else []
        if own and not rest and text.role != "text":
            found.changes[text] = [(0, len(text.original), "")]
            found.emptied.append(text)
        elif own:
            changes = _from_prose(text, own, rest)
            if changes is None or (text.role == "text" and _guts(text, own, kept, answer.asked)):
                return None
            found.changes[text] = changes
    return found


def _from_prose(text: Text, unwanted: list[Part], kept: list[Part]) -> list[Change] | None:
    sentences = {part.sentence for part in unwanted}
    if any(part.sentence in sentences for part in kept) or any(map(_is_counted, sentences)):
        return None
    all_sentences = text.document.sentences
    if any(phrase("cross_references").search(one.text) for one in all_sentences):
        return None
    return removal(text.document, sentences) if sentences <= set(all_sentences) else None


def _is_counted(sentence: Sentence) -> bool:
    """Whether its lead-in may say how many items there are."""
    return sentence.kind != "prose" and any(one.quantities for one in sentence.lead_ins[-1:])


def _guts(text: Text, unwanted: list[Part], kept: list[Part], asked: Conversation) -> bool:
    """Whether the removal takes much of a free text, its opening, or something that was asked."""
    own = [part for part in kept if part.text is text]
    cut, left = (sum(len(part.claim.text) for part in parts) for parts in (unwanted, own))
    opens = not own or unwanted[0].span.start < own[0].span.start
    lost = _stems(unwanted) - _stems(kept)
    return cut > _MOST_CUT * (cut + left) or opens or not lost.isdisjoint(asked.stems)


def _stems(parts: Sequence[Part]) -> set[str]:
    return {stem for part in parts for stem in stems(part.claim.text)}


def _is_precaution(part: Part) -> bool:
    said = f"{part.sentence.text} {part.claim.context}"
    return part.role != "cause" and phrase("precautions").search(said) is not None


def _is_depended_on(unwanted: Collection[Part], parts: Sequence[Part]) -> bool:
    """Whether a step that stays handles what a removed one did, or a sentence leans on one."""
    handled: set[str] = set()
    after_gap = False
    for part in parts:
        words = stems(part.claim.text) if part.claim.step else []
        things = set(words[1:] if part.claim.text[:1].isascii() else words[:-1])  # Less the verb.
        if part in unwanted:
            handled |= things
        elif things & handled or (after_gap and phrase("sequels").search(part.sentence.text)):
            return True
        after_gap = part in unwanted and part.role != "cause"
    return False
