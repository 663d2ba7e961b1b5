"""Tells what an answer claims from its greetings, headings and refusals."""

import re
from functools import cache

from factsieve.packaged import packaged
from factsieve.text.negation import find_negations
from factsieve.text.quantities import find_quantities
from factsieve.text.words import find_words, stem, stems

_MARKUP = re.compile(r"\*\*|__|(?<![\w*])\*(?=\w)|(?<=[\w.])\*(?![\w*])|[✅⚠️👉📌💡🔧]")
_LINK = re.compile(r"\[([^\[\]]{1,200})\]\([^()\s]{1,500}\)")
_TOPIC_WORDS = 3


@cache
def phrase(name: str) -> re.Pattern[str]:
    """An entry of `config/answers/phrases.yaml`."""
    entry = packaged("answers/phrases.yaml")[name]
    return re.compile(entry if isinstance(entry, str) else "|".join(entry), re.IGNORECASE)


def claimed(sentence: str) -> str:
    """What a folded sentence asserts, without markup and manners. It may be nothing."""
    text = _MARKUP.sub("", _LINK.sub(r"\1", sentence)).replace("’", "'").strip()
    while opener := phrase("openers").match(text):
        text = text[opener.end() :].lstrip()
    text = phrase("references").sub(lambda match: re.split(r"[\s#\d]", match[0])[0], text)
    if phrase("refusals").search(text):
        parts = phrase("turns").split(text)
        text = " ".join(part for part in parts if not phrase("refusals").search(part))
    return "" if _is_pleasantry(text) else text


def introduces(text: str, question: str, *, is_heading: bool) -> bool:
    """Whether a line only says what follows: `To descale it, follow these steps:`."""
    text = phrase("lengths").sub("", text)
    figures = [text[found.start : found.end] for found in find_quantities(text)]
    if any(figure not in question for figure in figures) or find_negations(text):
        return False
    words = [word for word in find_words(text) if not word.stop and word.text.isalpha()]
    topic = {word.stem for word in words} - _introductions()
    if not topic:
        return not figures
    points_on = text.endswith(":") and (len(topic) < len(words) or text.startswith("To "))
    is_brief = (is_heading or text.endswith(":")) and len(topic) <= _TOPIC_WORDS
    return (points_on or is_brief or text.endswith("?")) and topic <= set(stems(question))


@cache
def _introductions() -> frozenset[str]:
    return frozenset(map(stem, packaged("answers/phrases.yaml")["introductions"].split()))


def _is_pleasantry(text: str) -> bool:
    def is_manners(part: str) -> bool:
        part = part.strip()
        return not any(map(str.isalnum, part)) or bool(
            phrase("pleasantries").fullmatch(part) or phrase("pleasantries").fullmatch(part[:-1])
        )

    return is_manners(text) or all(map(is_manners, text.split(",")))
