"""Takes "nearly", "more than" and "…를 넘는" into their numbers, unless they compare two things."""

import re

from factsieve.reports.statements.token import Token

QUALIFIERS = ("about", "nearly", "barely")
_BOUNDS = {("beat", 1): "over", ("beat", -1): "under", ("meet", 1): "least", ("meet", -1): "most"}
_BOUNDS |= {("adjective", 1): "over", ("adjective", -1): "under"}
_KOREAN_GAP = re.compile(r"(?:[을를이가은는에도]|보다|에도)? ?(?:크게 |훨씬 |소폭 |약간 |조금 )?")
_SHORT = re.compile("under|below|short|shy|less|못|밑|안 ")
_BAND = re.compile("대(?!비)")


def qualify(text: str, tokens: list[Token]) -> list[Token]:
    """The tokens without the words that their numbers have taken in."""
    dropped = set()
    for at, token in enumerate(tokens):
        if token.kind != "number" or token.quantity is None:
            continue
        earlier, later = tokens[max(at - 3, 0) : at], tokens[at + 1 : at + 3]
        for word in earlier[:-3:-1]:
            if word not in dropped and _bounds_ahead(text, word, token, later):
                dropped.add(_bind(word, token))
        for word in later[:1]:
            if _bounds_behind(text, word, token, earlier):
                dropped.add(_bind(word, token))
        token.bound = "band" if _BAND.match(text, token.end) else token.bound
        token.bound = token.bound or "about" * token.quantity.approximate
    kept = [token for token in tokens if token not in dropped]
    for token in kept:  # "Just above the average" is above it.
        if token.kind == "barely" or (
            token.kind == "nearly" and _SHORT.search(text, token.start, token.end)
        ):
            token.kind, token.sign = "beat", 1 if token.kind == "barely" else -1
    return kept


def _bind(word: Token, number: Token) -> Token:
    if word.kind in QUALIFIERS:
        number.bound = number.bound or word.kind
        return word
    number.bound = _BOUNDS[word.kind, word.sign]
    number.is_negated |= word.is_negated
    number.measures = word.measures or number.measures
    number.role = "" if number.role in ("than", "object", "in") else number.role
    return word


def _may_bound(word: Token) -> bool:
    is_value = word.sort == "goal" and not word.is_negated  # "Reached 70%", but not "never did"
    return (word.kind, word.sign) in _BOUNDS and word.sort not in ("plan", "level") and not is_value


def _bounds_ahead(text: str, word: Token, number: Token, later: list[Token]) -> bool:
    """In "above the 8% average", the figure is the average's own."""
    gap = text[word.end : number.start].strip()
    if word.kind in QUALIFIERS:
        return gap in ("", "a", "to")
    if word.sort == "goal" and text.startswith("me", word.start) and gap in ("a", "the"):
        return not any(m.is_planned for token in later for m in token.measures)  # "Met a 90% bar"
    if not (_may_bound(word) and text[word.start].isascii()):
        return False
    if word.kind == "adjective" and number.sort == "rank" and later and later[0].party:
        return False  # "More than second-placed B"
    if word.kind == "adjective":
        gap = gap.removeprefix("than").strip() if "than" in gap else "-"
    is_owned = any(token.kind in ("average", "name", "field", "period") for token in later)
    return gap == "" or (gap == "a" and word.sort == "goal") or (gap == "the" and not is_owned)


def _bounds_behind(text: str, word: Token, number: Token, earlier: list[Token]) -> bool:
    gap, said = text[number.end : word.start], text[word.start : word.end + 1]
    if said[0].isascii():
        return said.startswith("or ") and gap == " "
    if not _KOREAN_GAP.fullmatch(gap):
        return False
    if word.kind in QUALIFIERS:
        return not said.startswith(("약", "대략", "거의"))
    if not _may_bound(word):
        return False
    if word.kind == "meet":
        return True
    if not number.role:  # "목표를 5% 초과" is a gap.
        is_gap = any(token.role in ("object", "than", "in") for token in earlier)
        return said.startswith(("넘", "미만")) or (said.startswith("초과") and not is_gap)
    is_compared = word.kind != "adjective" or number.role == "than"
    return is_compared and (number.sort in ("times", "fraction") or not _is_owned(earlier))


def _is_owned(earlier: list[Token]) -> bool:
    """Whether a number is that of what stands before it, as in "평균 8%를 웃돈다"."""
    if not earlier:
        return False
    *rest, last = earlier
    if last.kind == "field" and not last.role:
        return any(token.role == "topic" and token.measures for token in rest)
    return last.kind == "average" or (last.kind in ("name", "period") and last.role == "owner")
