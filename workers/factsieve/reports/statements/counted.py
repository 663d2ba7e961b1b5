"""Tells a number that counts entries, categories or periods from one that is a field's value."""

from itertools import takewhile

from factsieve.reports.data.table import NAMES
from factsieve.reports.statements.context import Context
from factsieve.reports.statements.token import TIME, Token

_BEFORE_A_NOUN = ("word", "rest", "total", "all", "it", "they")
_PREDICATES = ("noun", "move", "beat", "adjective")
_DEFINITE = ("the ", "our ", "its ", "across ", "same ", "these ", "all ", "other ")


def counted_column(context: Context, token: Token) -> str | None:
    """The column whose values a number counts, if it does."""
    if token.kind != "number" or (token.whole_number is None and token.sort != "fraction"):
        return None
    if token.counted:
        return token.counted
    ahead = context.after(token, bool)[:4]
    skipped = [*takewhile(lambda t: t.kind in _BEFORE_A_NOUN, ahead)]
    head = ahead[len(skipped)] if len(skipped) < len(ahead) else None
    is_noun = head is not None and "noun" in (head.kind, head.sort)
    if head and context.text.startswith((" of ", " out of "), token.end):
        if head.kind == "number":
            return counted_column(context, head) or _if_few(context, head)
        if is_noun or head.sort == "span":
            return _column_of(head)
    if token.sort == "fraction":
        return None
    is_noun = is_noun and not context.text.startswith((" a ", " an "), token.end)  # "5 a month"
    is_tight = head is not None and context.text[token.end : head.start] in ("", " ", "의 ")
    if (
        head
        and is_noun
        and (is_tight or (context.is_english and not skipped[1:] and not head.role))
    ):
        return _column_of(head)
    if not context.is_english:
        return (
            None
            if head and is_tight and head.measures and not token.role
            else _by_counter(context, token)
        )
    is_bare = not ahead or not (ahead[0].measures or ahead[0].kind == "word")
    if context.follows(token, *_DEFINITE) and not (ahead and ahead[0].measures):
        return _if_few(context, token)
    is_spelt = token.quantity is not None and token.quantity.spelled
    is_marked = is_spelt or context.follows(token, "only ", *_DEFINITE)
    return _if_few(context, token) if is_bare and is_marked else None


def _by_counter(context: Context, token: Token) -> str | None:
    """ "…넘는 것은 3개다" counts entries, and "재고는 3개다" does not."""
    nearest = context.before(token, lambda t: t.kind in (*_PREDICATES, "field") or t.bound)[:1]
    is_value = any(t.kind == "field" and t.role == "topic" for t in nearest)
    if not token.is_weak and (is_value or context.said(token)[-1] not in "개나명"):
        return None
    nouns = context.before(token, lambda t: t.kind == "noun")
    return _if_few(context, token) and (nouns[0].sort if nouns else NAMES)


def _column_of(noun: Token) -> str:
    return TIME if noun.sort == "span" else NAMES if noun.party else noun.sort


def _if_few(context: Context, token: Token) -> str | None:
    count = token.whole_number
    return NAMES if count is not None and count <= len(context.table.columns[NAMES]) + 1 else None


def is_size(context: Context, token: Token) -> bool:
    """Whether a count only says how many there are: "the four companies", "7개 중"."""
    last, noun = context.beside(token, -1), context.beside(token, 1)
    if context.is_english:
        return token.role in ("of", "among") or context.follows(token, *_DEFINITE, "remaining ")
    roles = {token.role, noun.role if noun and noun.kind == "noun" else ""}
    is_led = last is not None and last.kind in ("rest", "whole")
    return bool(
        roles & {"among", "owner"} or is_led or context.after(token, lambda t: t.kind == "all")
    )
