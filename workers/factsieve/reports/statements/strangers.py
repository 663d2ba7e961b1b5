"""Tells a word that stands where an entry's name would, and is none of the data's."""

from collections.abc import Iterator
from itertools import islice, pairwise

from factsieve.reports.data.table import NAMES
from factsieve.reports.statements.context import Context
from factsieve.reports.statements.parties import ending_of
from factsieve.reports.statements.token import TIME, Token, is_actor
from factsieve.text.words import find_words

_JOINERS = (" and ", ", and ", "와 ", "과 ")
_ENDS = ("다", "이다", "였", "이었", "입니", " 순")
_ORDINARY_ENDINGS = (
    "ly",
    "ing",
    "ed",
    "ity",
    "ance",
    "ence",
    "tion",
    "ment",
    "ness",
    "성",
    "세",
    "적",
    *"률율량액",
)


def stranger_in(context: Context, anchor: Token, surely: bool = False) -> Token | None:
    """The unknown name that a statement seems, or is `surely` meant, to be about."""
    if len(context.table.columns[NAMES]) < 2 or context.around(anchor, is_actor):
        return None
    for token in context.around(anchor, bool):
        if token.kind == "it":
            return None
        if token.kind == "word" and (
            is_a_name(context, token) or (not surely and _may_be_a_name(context, token))
        ):
            return token
    return None


def stranger_ranked(context: Context, extreme: Token) -> Token | None:
    """The unknown name in "Ulsan is the smallest region" or "가장 큰 곳은 울산이다"."""
    after = context.after(extreme, bool)[:3]
    if (
        context.cues(extreme, "plan", "aside", "it", "they")
        or len(context.table.columns[NAMES]) < 2
    ):
        return None
    if context.is_english:
        is_of_data = any(t.measures or (t.kind == "noun" and t.sort != TIME) for t in after[:1])
        words = context.cues(extreme, "word") if is_of_data or extreme.measures else []
        is_subject = words[:1] == context.tokens[:1] and _may_be_a_name(context, context.tokens[0])
        return next((word for word in words if is_subject or is_a_name(context, word)), None)
    is_defined = (
        after[1:] and after[0].kind == "noun" and after[0].sort != TIME and after[1].kind == "word"
    )
    named = (word for word in context.cues(extreme, "word") if is_a_name(context, word))
    return (
        after[1] if is_defined and after[0].role == "topic" and not after[2:] else next(named, None)
    )


def strangers_among_names(context: Context) -> Iterator[Token]:
    """Those listed with a known name, as in "Seoul and Ulsan", or compared with one."""
    for one, other in pairwise(context.tokens):
        word, name = (one, other) if one.kind == "word" else (other, one)
        if word.kind == "word" and name.party and not name.is_weak:
            gap = context.text[one.end : other.start]
            is_listed = gap in _JOINERS or (gap == ", " and bool(name.members) and word is other)
            is_closed = word is one or word.role or context.text.startswith(_ENDS, word.end)
            is_capital = context.cased[word.start].isupper()
            if is_listed and (is_capital if context.is_english else is_closed):
                yield word
    for word in context.tokens:
        if word.kind == "word" and word.role == "than" and is_a_name(context, word):
            yield word


def is_a_name(context: Context, token: Token) -> bool:
    """It is capitalised within its sentence, or is built as the data's own names are."""
    word = context.cased[token.start : token.end]
    if word.isascii():
        is_opening = token is context.tokens[0] and not context.cased.endswith(
            "The ", 0, token.start
        )
        return (
            word.istitle()
            and len(word) > 2
            and not is_opening
            and token.role in ("", "in", "at", "owner", "than")
        )
    makers = context.table.profile.names.makers
    is_led = word.startswith(makers) and len(word) > 6
    ending = ending_of(word)
    is_alike = (
        ending
        and sum(label.endswith(ending) for label in islice(context.table.columns[NAMES], 20)) > 1
    )
    return bool(token.sort == "name" or is_led or is_alike)


def _may_be_a_name(context: Context, token: Token) -> bool:
    word, after = context.cased[token.start : token.end], context.beside(token, 1)
    if word.endswith(_ORDINARY_ENDINGS) or after is None or find_words(word)[0].stop:
        return False
    if word.isascii():
        return word.istitle() and (after.kind != "word" or after.end - after.start < 8)
    return (
        token.role in ("topic", "owner")
        and len(word) > 1
        and after.kind in ("field", "number", "period")
    )
