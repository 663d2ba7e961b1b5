"""Puts back what a clause leaves out: the target missed, the entry outdone, a shared "averaged"."""

from dataclasses import replace
from itertools import groupby, pairwise

from factsieve.reports.data.table import Party, Table
from factsieve.reports.statements.token import Token, is_actor

_COMPARATIVE = ("er", "more", "less")


def is_comparative(text: str, token: Token) -> bool:
    """As "higher" and 더 높다 are, and "high" is not."""
    if token.kind != "adjective":
        return False
    if text[token.start].isascii():
        return text.endswith(_COMPARATIVE, 0, token.end)
    return text.endswith((" 더 ", " 덜 ", "쪽이 "), 0, token.start)


def completed(text: str, tokens: list[Token], table: Table, pair: tuple[Party, ...]) -> list[Token]:
    """`pair` is the two entries that the sentence before set side by side, its subject first."""
    clauses = [[*clause] for _, clause in groupby(tokens, lambda token: token.clause)]
    for last, clause in pairwise(clauses):
        _share_average(last, clause)
    is_compared = False
    for clause in clauses:
        _add_yardstick(clause, table)
        _share_periods(text, clause, tokens)
        is_compared |= any(token.role == "than" for token in clause)
        if not is_compared:
            _add_rival(text, clause, tokens, pair)
    return [token for clause in clauses for token in clause]


def _add_after(clause: list[Token], word: Token, token: Token) -> None:
    token.start = token.end = word.end
    token.clause = word.clause
    clause.insert(clause.index(word) + 1, token)


def _share_average(last: list[Token], clause: list[Token]) -> None:
    """ "…averaged 62 at A and 40 at B"."""
    kinds = {token.kind for token in clause}
    means = [t for t in last if t.kind == "average" and t.role != "than"]
    if means and {"name", "number"} <= kinds <= {"name", "number", "period"}:
        _add_after(clause, clause[-1], replace(means[0]))


def _share_periods(text: str, clause: list[Token], tokens: list[Token]) -> None:
    """ "Orders were lower in May than in April, though sales were higher"."""
    word = clause[-1]
    periods = [t for t in tokens if t.kind == "period" and t.clause < word.clause]
    is_bare = not any(token.kind == "period" or token.role == "than" for token in clause)
    if is_bare and is_comparative(text, word) and any(t.role == "than" for t in periods):
        for period in periods[-2:]:
            _add_after(clause, word, replace(period))


def _add_yardstick(clause: list[Token], table: Table) -> None:
    """What "missed by 5%" missed is the target."""
    planned = tuple(measure for measure in table.measures if measure.is_planned)
    if planned and not any(token.role == "than" for token in clause):
        for word in [token for token in clause if token.sort == "plan"]:
            _add_after(clause, word, Token(0, 0, "field", role="than", measures=planned))


def _add_rival(
    text: str, clause: list[Token], tokens: list[Token], pair: tuple[Party, ...]
) -> None:
    """After "A outsold B", "B has the higher margin" means higher than A."""
    ahead = (t for t in clause if t.kind == "beat" and text.startswith(("앞", "뒤"), t.start))
    word = next((token for token in clause if is_comparative(text, token)), next(ahead, None))
    others = ("period", "move", "plan", "all", "they", "extreme", "rest")
    if word is None or any(token.kind in others for token in clause):
        return
    if not any(token.measures for token in clause if token.kind != "number"):
        return
    actors = [token for token in tokens if is_actor(token) and token.clause <= word.clause]
    named = tuple(dict.fromkeys(party for token in actors for party in token.parties))
    pair = named if len(named) == 2 and not actors[-1].members else pair
    if pair and set(named) <= set(pair) and not any(token.members for token in actors[-1:]):
        near = [t for t in actors if t.clause == word.clause][:1]
        topics = [t for t in actors if t.role == "topic"][-1:]
        own = next((token.party for token in (*near, *topics, *actors)), pair[0])
        _add_after(clause, word, Token(0, 0, "name", role="than", party=pair[own is pair[0]]))
