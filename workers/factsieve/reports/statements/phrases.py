"""Joins tokens into phrases: "second largest", "sales per store", "from Q1 to Q4", "nearly 10%"."""

import re
from collections.abc import Callable
from itertools import pairwise

from factsieve.reports.data.table import Measure, derived
from factsieve.reports.statements.token import TIME, Token
from factsieve.reports.statements.vocabulary import Vocabulary
from factsieve.text.units import unit_named

type Join = Callable[[Token, Token, str], Token | None]

_TIGHT = re.compile(r"[ -]?")
_SUPERLATIVE = re.compile(r"est|best|worst")
_RANGE = re.compile(r" ?(?:[-–~]|to|through|until|부터|에서|에서부터) ?(?:the )?")
_OF = re.compile(r"[ -]?|의 | of ")
_UNIT_BEFORE = re.compile(r"[^\s0-9]\S*\Z")
_WORDS = re.compile(r" (?:(?!and |but )[a-z0-9][a-z0-9,]*(?<!,) ){0,2}")
_MONTHS = {"y": 12, "년": 12, "해": 12, "q": 3, "분": 3, "m": 1, "개": 1, "달": 1, "월": 1}


def _is_foreign(measure: Measure, word: str) -> bool:
    return measure.title["en"].isascii() != word.isascii()


class Joiner:
    def __init__(self, text: str, vocabulary: Vocabulary) -> None:
        self._text, self._vocabulary = text, vocabulary

    def joined(self, tokens: list[Token]) -> list[Token]:
        for token in tokens:
            if token.kind == "adjective" and _SUPERLATIVE.search(
                self._text, token.start, token.end
            ):
                token.kind = "extreme"
        tokens = self._with_most(self._without_range_words(tokens))
        for join in (self._fields, self._times, self._names, self._ranks):
            tokens = self._pairwise(tokens, join)
        for last, token in pairwise(tokens):
            if token.kind == "ratio" and last.kind in ("extreme", "adjective", "lead", "it"):
                token.measures = self._titled(self._text[token.start : token.end])
        self._join_participles(tokens)
        return self._with_rates(tokens)

    def _join_participles(self, tokens: list[Token]) -> None:
        """In "60 orders were cancelled", both words mean the field "Cancelled orders"."""
        if any(token.sort in ("fraction", "percent") for token in tokens):
            return  # A share of the orders needs both fields.
        for one, other in pairwise(t for t in tokens if t.kind in ("field", "lead")):
            is_verb = any(self._text.endswith("ed", 0, each.end) for each in (one, other))
            is_near = _WORDS.fullmatch(self._text, one.end, other.start) is not None
            if is_verb and is_near and one.features and other.features:
                both = self._vocabulary.measures_with(one.features | other.features)
                one.measures, other.measures = both or one.measures, both or other.measures

    def _titled(self, word: str) -> tuple[Measure, ...]:
        """A bare "rate" may be any field that has the word in its header."""
        measures = self._vocabulary.table.measures
        return tuple(m for m in measures if word.removesuffix("s") in m.title["en"].lower().split())

    def _pairwise(self, tokens: list[Token], join: Join) -> list[Token]:
        kept = tokens[:1]
        for token in tokens[1:]:
            last = kept[-1]
            if both := join(last, token, self._text[last.end : token.start]):
                both.start, both.end, kept[-1] = last.start, token.end, both
            else:
                kept.append(token)
        return kept

    def _without_range_words(self, tokens: list[Token]) -> list[Token]:
        """Drops the "to" between two periods, and the "of" within the name of a field."""
        padded = zip([None, *tokens], tokens, [*tokens[1:], None], strict=False)
        return [
            t for last, t, after in padded if not (last and after and self._links(last, t, after))
        ]

    def _links(self, last: Token, token: Token, after: Token) -> bool:
        if token.kind == "lead" and token.sort == "of" and last.features and after.features:
            return bool(self._vocabulary.measures_with(last.features | after.features))
        is_range = _RANGE.fullmatch(self._text, last.end, after.start)
        return bool(last.moments and after.moments and is_range)

    def _fields(self, last: Token, token: Token, gap: str) -> Token | None:
        if last.kind == "field" and token.kind == "ratio" and _TIGHT.fullmatch(gap):
            return self._as_rate(last)
        if not (last.features and token.features and _OF.fullmatch(gap)):
            return None
        if "adjective" in (last.kind, token.kind) or "extreme" in (last.kind, token.kind):
            return None
        features = last.features | token.features
        if not (measures := self._vocabulary.measures_with(features)):
            is_modifier = last.sort == "qualifier" or (
                last.kind == token.kind == "field" and last.is_weak
            )
            return token if is_modifier and token.kind == "field" and not token.is_weak else None
        token.measures, token.features = measures, features
        token.is_weak &= last.is_weak and last.sort != "qualifier"
        return token

    def _as_rate(self, field: Token) -> Token:
        """ "Complaint rate" is the complaints as a share of some other amount."""
        measures, said = self._vocabulary.table.measures, self._text[field.start : field.end]
        wholes = [measure for measure in measures if measure.adds_up]
        rates = (
            derived("share", a, b)
            for a in field.measures
            for b in wholes
            if a.adds_up and a is not b
        )
        field.measures = (
            *(measure for measure in field.measures if not measure.adds_up),
            *rates,
            *(m for m in measures if m.unit == "%" and m.gloss.own and _is_foreign(m, said)),
        ) or field.measures
        return field

    def _times(self, last: Token, token: Token, gap: str) -> Token | None:
        if len(last.moments) == len(token.moments) == 1:
            opening = self._text[max(last.start - 12, 0) : last.start]
            is_between = gap.strip() in ("and", "and the") and "between" in opening
            is_between |= gap in ("와 ", "과 ") and self._text.startswith(" 사이", token.end)
            first, final = last.moments[0], token.moments[0]
            if (is_between or _RANGE.fullmatch(gap)) and first.grain == final.grain:
                first = first._replace(year=first.year or final.year)
                final = final._replace(year=final.year or first.year)
                token.moments, token.sort = (first, final), "range"
                return token
        if last.kind == token.kind == "period" and _OF.fullmatch(gap):
            if token.moments and last.sort in ("entire", "this_year", "last_year", "latest"):
                token.trailing = last.sort
                return token
            if last.moments and token.sort in ("entire", "latest", "opening", "span"):
                last.trailing = token.sort
                return last
        if token.sort == "span" and last.sort == "rank" and gap == " ":
            token.trailing = "opening"  # "The first three months"
            return token
        if (
            token.kind == "noun"
            and token.sort == TIME
            and last.whole_number
            and gap in ("", " ", "-")
        ):
            span = Token(
                0, 0, "period", sort="span", count=last.whole_number, quantity=last.quantity
            )
            span.place = _MONTHS.get(self._text[token.start], 0)
            return span
        return None

    def _names(self, last: Token, token: Token, gap: str) -> Token | None:
        """A name takes in its noun, and the category before that: "the Shinhan bond fund"."""
        if last.party is None or not _TIGHT.fullmatch(gap):
            return None
        if token.kind == "noun" and token.sort != TIME:
            last.is_weak, last.sort = False, "noun"
            return last
        if token.party and token.party.column != last.party.column and token.is_weak:
            return (
                last
                if len(last.party.within(token.party).records) == len(last.party.records)
                else None
            )
        return None

    def _with_most(self, tokens: list[Token]) -> list[Token]:
        """ "Most" and 가장 make a superlative of the adjective that follows."""
        dropped = set()
        for at, token in enumerate(tokens):
            if token.kind != "most":
                continue
            is_english = self._text[token.start].isascii()
            ahead = tokens[at + 1 : at + (2 if is_english else 4)]
            adjective = next((t for t in ahead if t.kind in ("adjective", "sign")), None)
            if adjective:
                adjective.kind, adjective.sign = "extreme", adjective.sign * token.sign
                adjective.start = token.start if adjective is ahead[0] else adjective.start
                dropped.add(token)
            elif not is_english or self._text.endswith(("the ", "-"), 0, token.start) or not ahead:
                is_unknown = (
                    bool(ahead) and ahead[0].kind == "word" and ahead[0].start - token.end < 2
                )
                token.kind, token.sort = "extreme", "unknown" if is_unknown else ""
            else:
                token.kind = "majority" if token.sign > 0 else "word"
        return [token for token in tokens if token not in dropped]

    def _ranks(self, last: Token, token: Token, gap: str) -> Token | None:
        if not re.fullmatch(r"[ -]?|로 |[은는이가의]? ", gap):
            return None
        if last.kind == "extreme" and token.kind == "extreme":
            token.measures += last.measures
            return token
        if last.kind == "extreme" and (count := token.whole_number) and _TIGHT.fullmatch(gap):
            is_top = self._text[last.start : last.end] in ("top", "bottom", "상위", "하위")
            last.count = count if is_top else last.count
            return last if is_top else None
        if token.kind == "extreme" and last.quantity and last.kind == "number":
            if last.sort == "rank":
                token.place = int(last.quantity.value)
                return token
            if last.whole_number and gap == " " and self._text[token.start].isascii():
                token.count = last.whole_number
                return token
        if last.kind == "extreme" and token.sort == "rank" and token.quantity and last.sign < 0:
            last.place = int(token.quantity.value)  # "끝에서 두 번째"
            return last
        if last.kind == "next" and token.kind == "extreme":
            last.sign, last.measures = token.sign, token.measures
            return last
        if last.sort == "rank" and token.kind == "ranked" and gap == "-":
            return last  # "Second-placed"
        if last.kind == "ranked" and (token.sort == "rank" or token.kind == "extreme"):
            return token
        return None

    def _with_rates(self, tokens: list[Token]) -> list[Token]:
        """ "Sales per store" and 매장당 매출 are one measure; "per region" is an average."""
        dropped: set[Token] = set()
        for at, token in enumerate(tokens):
            if token.kind != "per":
                continue
            step = 1 if self._text[token.end - 1].isascii() else -1
            ahead, behind = tokens[at + 1 : at + 4], tokens[:at][::-1][:4]
            unit = self._unit(token, ahead if step > 0 else behind[:1])
            others = [
                each for each in (behind if step > 0 else ahead) if each.kind in ("field", "number")
            ]
            amount = next(
                (each for each in others if each.kind == "field" and each not in dropped), None
            )
            if unit is None:
                continue
            if unit.kind == "noun" and not unit.measures:
                token.kind, token.sort = "average", TIME if unit.sort == TIME else ""
            else:
                is_own = amount and not any(
                    t.kind == "number" for t in tokens[: tokens.index(amount)][-1:] * step
                )
                target = amount if amount and is_own else token
                if not (rates := self._rates(amount, unit)):
                    continue
                target.measures = rates
                target.kind, target.features, target.is_weak = "field", frozenset(), False
                dropped.update({token} - {target})
            dropped.update({unit} - {token})
        return [token for token in tokens if token not in dropped]

    def _unit(self, per: Token, near: list[Token]) -> Token | None:
        """What follows "per", or what 당 is joined to. 1인당 is per head."""
        for token in near[:2]:
            gap = max(token.start - per.end, per.start - token.end)
            if (
                (token.measures or token.kind == "noun")
                and not token.role
                and gap < (2 if token is near[0] else 12)
            ):
                return token
        counter = self._text[per.end - 2].replace("인", "명")
        unit = unit_named(self._text[near[0].start : near[0].end]) if near else None
        if joined := _UNIT_BEFORE.search(self._text, max(per.start - 8, 0), per.start):
            unit = unit_named(joined[0]) or unit  # "㎡당"
        measures = self._vocabulary.table.measures
        alike = tuple(m for m in measures if unit and m.unit == unit.symbol and m.adds_up)
        per.measures = alike or self._vocabulary.counters.get(counter, ())
        return per if per.measures else None

    def _rates(self, amount: Token | None, unit: Token) -> tuple[Measure, ...]:
        """A field that is such a rate itself, and then each that can be worked out."""
        table = self._vocabulary.table
        tops = amount.measures if amount else table.measures
        features = unit.features | (amount or unit).features
        named = self._vocabulary.measures_with(features) if features else ()
        rates = (
            derived("multiple", a, b)
            for a in tops
            for b in unit.measures
            if a.adds_up and a is not b
        )
        return (*(measure for measure in (*named, *tops) if not measure.adds_up), *rates)
