"""Ties tokens to their neighbours: a comparison to its rival, and a number to its owner."""

import re
from itertools import pairwise

from factsieve.reports.statements.token import Token

_POINTERS = ("average", "whole", "total", "rest", "it", "they", "all", "mark")
THINGS = ("name", "field", "period", "number", *_POINTERS)
BRACKETS = re.compile(r" ?\([^()]*\)")
_TITLES = re.compile("인? ")
_MODIFIES = re.compile(
    r"(?:인|의|짜리|[을를로에]? ?(?:[가-힣]+ )?[가-힣]*[한린낸둔른인는던친운진]) "
)


def mark_rivals(text: str, tokens: list[Token]) -> None:
    """Gives the role `than` to what a verb such as "beat", or a multiple, compares with."""
    for token in tokens:
        if token.sort == "fraction" and " in " in text[token.start : token.end]:
            continue  # "One in ten Busan orders"
        if token.kind in ("beat", "meet", "same") or token.sort in ("times", "fraction"):
            rival = _rival(text, token, [each for each in tokens if each.clause == token.clause])
            token.sign *= -1 if rival and rival.role == "by" else 1  # "Was outsold by"
            for member in rival.listed if rival and _may_be_rival(token, rival) else ():
                member.role = "than"
    for at, token in enumerate(tokens):
        if token.role == "than" and token.kind == "total" and not text[token.start].isascii():
            _hand_to_parts(token, tokens[:at])
        if token.role == "than":
            _spread(text, tokens, at, token)


def _hand_to_parts(total: Token, earlier: list[Token]) -> None:
    """In "A와 B를 합친 것보다", the rivals are what is summed."""
    parts = [t for t in earlier[-3:] if t.kind == "rest" or (t.party and t.role == "object")]
    for member in parts[-1].listed if parts else ():
        member.role, total.role = "than", ""


def _rival(text: str, token: Token, clause: list[Token]) -> Token | None:
    at, is_ratio = clause.index(token), token.kind == "number"
    if text[token.start : token.end + 1].isascii():
        near = [t for t in clause[at + 1 : at + 5] if t.kind in (*THINGS, "former", "latter")]
        near = [t for t in near if t.kind != "number" or "," not in text[token.end : t.start]]
        near = [t for t in near[:2] if t.kind == "name" and is_ratio and t.role != "in"] or near
        is_whose = near[1:] and near[0].kind in ("it", "they") and not near[1].role
        near, roles = near[bool(is_whose) :], ["", "of", "owner", "than", "at"]
        roles += ["to"] * (token.sort != "fraction")
        roles += ["by"] * (token.kind == "beat" and any(each.party for each in near[:1]))
    else:
        near = [
            t for t in clause[:at][::-1] if t.kind in THINGS and (t.role or token.kind == "same")
        ]
        near = near or [each for each in clause[:at][-1:] if each.kind == "field"]
        near = [t for t in near if not (t.kind == "field" and text.startswith("에서", t.end))]
        roles = ["owner"] if is_ratio else ["object", "in", "than", ""]
    return next((each for each in near[:1] if each.role in roles), None)


def _may_be_rival(token: Token, rival: Token) -> bool:
    """ "Reached $5m" and "a third of sales" compare with nothing."""
    if token.sort == "goal":
        return rival.kind in ("field", "average")
    if token.kind == "number":
        is_yardstick = token.sort == "times" and any(m.is_planned for m in rival.measures)
        is_counted = rival.sort == "noun" and rival.party and len(rival.party.records) > 1
        is_counted = is_counted or rival.sort in ("entire", "span")
        return is_yardstick or (rival.kind in ("name", "average", "period") and not is_counted)
    return token.kind == "beat" or rival.kind != "number"


def _spread(text: str, tokens: list[Token], at: int, token: Token) -> None:
    """In "than the company average" and "서울의 매출보다", the telling word has the role."""
    end = note.end() if (note := BRACKETS.match(text, token.end)) else token.end
    is_ahead, last = text[end : end + 2].isascii(), token
    for other in tokens[at + 1 : at + 4] if is_ahead else tokens[:at][::-1][:3]:
        gap = text[last.end : other.start] if is_ahead else text[other.end : last.start]
        is_joined = gap in ("", " ", "'s ", "의 ", "인 ")
        is_joined |= last.kind == "number" and other.role in ("of", "in", "at")
        if not is_joined or other.clause != token.clause or other.kind not in (*THINGS, "word"):
            break
        if not is_ahead and last.kind in ("name", "period") and other.kind != "period":
            break
        is_subject = other.kind == "name" and (last if is_ahead else token).kind == "period"
        is_whose = other.kind == "field" and token.kind in ("number", "it", "they")
        if is_whose or (other.kind in ("name", "period", "average") and not is_subject):
            other.role = "than"
            token.role = "" if token.kind in ("it", "they") else token.role
        last = other


def attach(text: str, tokens: list[Token]) -> None:
    """Gives each number the name and the period that stand right beside it."""
    for at, token in enumerate(tokens):
        if token.kind == "number":
            _attach_later(text, tokens, at, token)
            _attach_earlier(text, tokens, at, token)
    for place, name in pairwise(tokens):  # "2위 B", "second-placed B", "runner-up B"
        is_place = place.sort == "rank" or text.startswith("runner", place.start)
        if is_place and name.party and _TITLES.fullmatch(text, place.end, name.start):
            place.owner = name


def _attach_later(text: str, tokens: list[Token], at: int, number: Token) -> None:
    last = number
    for other in tokens[at + 1 : at + 6]:
        gap = text[last.end : other.start]
        if other.kind == "number" or other.clause != number.clause or ")" in gap:
            break
        is_english = gap.isascii() and text[other.end : other.end + 2].isascii()
        is_english &= other.kind != "period" or text[other.start : other.end].isascii()
        if other.kind == "period" and (is_english or "(" in gap):
            is_base = other.role in ("from", "on") or (
                other.role == "than" and number.role != "than"
            )
            number.when = number.when or (None if is_base else other)
        elif other.kind == "name":
            if _owns_behind(text, number, other, is_english):
                number.owner = other
            break
        elif other.kind == "average" and last is number and gap == " ":
            number.owner = other
        elif other.kind in ("beat", "adjective", "extreme") and is_english:
            break
        last = other


def _owns_behind(text: str, number: Token, name: Token, is_english: bool) -> bool:
    gap = text[number.end : name.start]
    if number.members or name.members:
        return False
    if gap.strip() == "(" or (number.role == name.role == "than" and is_english):
        return True
    if is_english:
        return name.role in ("in", "at") or (name.role == "from" and number.role != "by")
    return name.role not in ("than", "owner") and _MODIFIES.fullmatch(gap) is not None


def _attach_earlier(text: str, tokens: list[Token], at: int, number: Token) -> None:
    last = number
    for other in tokens[max(at - 3, 0) : at][::-1]:
        gap = text[other.end : last.start].strip()
        gap = "(" if gap == "in" and number.sort == "rank" else gap  # "…ahead of B in second"
        if gap not in ("", "(", "'s", "'", "의", "of", "인", ":") or other.kind == "number":
            break
        is_own = other.role != "than" or number.role == "than" or gap in ("(", "'s", "'", "of")
        if other.kind == "period" and is_own and not other.sign:
            number.when = number.when or other
        elif other.kind == "average" and number.owner is last and last.kind == "field":
            number.owner, number.role = other, "than"  # "평균 매출(80억)을 넘는"
            break
        elif other.kind in ("name", "average") and is_own:
            if gap == "(" and any(
                t.kind == "number" and t.role in ("than", "to") for t in tokens[at + 1 : at + 2]
            ):
                break  # "…than B (16% versus 8%)"
            if gap in ("(", "'s", "'") or not number.owner:
                number.owner = other
            break
        elif other.kind == "field" and other.role == "than" and is_own:
            number.owner = number.owner or other
        elif other.kind != "field":
            break
        last = other
