"""Finds the comparisons and directions that are put in words which we do not know."""

import re
from collections.abc import Iterator

from factsieve.reports.statements.context import Context
from factsieve.reports.statements.ellipsis import is_comparative
from factsieve.reports.statements.token import Token

_PAST = re.compile(r"[a-z]{3,}ed|[가-힣]*[했었았졌쳤렸됐](?:다|습니다|고|으며|지만)")
_AUXILIARY = re.compile(r"\b(?:was|were|is|are|be|been)\b")


def unread_claims(context: Context, judged: set[int]) -> Iterator[Token]:
    """One word for each clause that says something of an entry's field, and was not `judged`."""
    for number, clause in context.clauses.items():
        if number in judged or not any(token.measures for token in clause):
            continue
        words = (t for t in clause if _compares(context, t) or _may_move(context, t))
        if (word := next(words, None)) and context.is_named(word):
            yield word


def _fields(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind == "field" and not token.is_weak]


def _compares(context: Context, token: Token) -> bool:
    """ "…than B", and "…is higher" or 더 알차다 with nothing to compare with."""
    if token.party and token.role == "than":
        return context.follows(token, "than ") or context.text.startswith("보다", token.end)
    clause = context.clauses[token.clause]
    if token is not clause[-1] or not _fields(clause) or context.cues(token, "number"):
        return False
    is_unknown = token.kind == "word" and context.follows(token, " 더 ", " 덜 ")
    return is_unknown or is_comparative(context.text, token)


def _may_move(context: Context, verb: Token) -> bool:
    """The one verb of "A's sales cratered in May", whose subject is a field with a history."""
    if verb.kind != "word" or context.cues(verb, "number", "extreme", "move", "adjective"):
        return False
    earlier = context.before(verb, lambda token: token.kind not in ("name", "period"))
    fields = _fields(earlier[:1])
    if not fields or not fields[0].measures[0].is_dated or fields[0].role not in ("", "topic"):
        return False
    is_last = not context.after(verb, lambda token: token.kind not in ("name", "period", "word"))
    if context.later(verb, lambda t: t.kind == "move") and not _fields(context.later(verb, bool)):
        return False  # "Sales turned around, rising 5%"
    is_passive = _AUXILIARY.search(context.text, fields[0].end, verb.start)
    return bool(is_last and not is_passive and _PAST.fullmatch(context.said(verb)))
