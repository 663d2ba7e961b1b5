"""Checks the LLM's opinion on a claim, and makes a judgement of what stands."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.judgement import Judgement, Label, Reason
from factsieve.grounding.llm.reply import Opinion
from factsieve.text.fold import fold
from factsieve.text.quantity import Quantity

_BACKED, _UNBACKED = 0.98, 0.03
_SHORTEST_QUOTE = 6  # letters and digits
_ELLIPSIS = re.compile(r"\[?(?:…|\.\.\.)\]?")
_ITEM_NUMBER = re.compile(r"(?:^|(?<=[:>] ))[0-9]{1,3}\. ", re.MULTILINE)
_KEPT = re.compile(r"[^\W_]|(?<=[0-9])\.(?=[0-9])|-(?=[0-9])")
_NUMBER = re.compile(r"[0-9]+(?:,[0-9]{3})*(?:\.[0-9]+)?")
_LONGEST_SUM = 200
# What a calculation may use besides the figures that it is given.
_CONSTANTS = {
    Decimal(n) for n in (1, 2, 7, 12, 24, 30, 52, 60, 365, 1024, *(10**e for e in range(13)))
}
_OPERATORS: dict[type[ast.operator], Callable[[Decimal, Decimal], Decimal]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


def scrutinised(
    case: Case, local: Judgement, opinion: Opinion, sent: Sequence[Passage]
) -> Judgement:
    """`local` is the trained judge's. Where that is sure of a fault, the LLM must show more."""
    quoted = [
        _quoted(part, sent)
        for quote in opinion.quotes
        for part in _ELLIPSIS.split(quote)
        if _key(part)
    ]
    passages = list(dict.fromkeys(passage for found in quoted for passage in found))
    quotes = tuple(passage.quote for passage in passages)
    doubted = local.label != "supported" and local.sure
    base = replace(local, stage="llm", quotes=quotes or local.quotes, miscited=False)
    if opinion.verdict in ("unsupported", "contradicted"):
        return _refused(case, base, opinion, is_shown=bool(quotes))
    if opinion.verdict == "no_claim":
        stands = local.label == "supported" or not (case.new_values or case.claim.code or doubted)
    elif case.claim.kind in ("absence", "reply"):
        stands = all(quoted)
    else:
        is_shown = any(len(_key(quote)) >= _SHORTEST_QUOTE for quote in opinion.quotes)
        stands = is_shown and all(quoted) and not (doubted and _unexplained(case, opinion, sent))
    if not stands:
        whole, reasons = ((0, len(case.text)),), (Reason("unproven"),)
        score, unbacked = min(local.score, 0.5), local.unbacked or whole
        return replace(
            base, label="unsupported", score=score, reasons=reasons, unbacked=unbacked, sure=False
        )
    cited = case.claim.sources
    miscited = (
        bool(cited and quotes)
        and local.miscited
        and not any(q.source in (cited or ()) for q in quotes)
    )
    return replace(
        base,
        label="supported",
        score=_BACKED,
        reasons=(),
        unbacked=(),
        sure=True,
        miscited=miscited,
    )


def _refused(case: Case, base: Judgement, opinion: Opinion, *, is_shown: bool) -> Judgement:
    """An LLM's word is no proof, so it alone never makes a judgement `sure`."""
    if case.claim.kind == "reply":
        return Judgement("unsupported", _UNBACKED, "llm", reasons=(Reason("question"),), sure=False)
    conflict, words = (
        opinion.verdict == "contradicted" and is_shown,
        (opinion.unbacked or "").strip(),
    )
    at = case.text.find(words) if words else -1
    start, end = (at, at + len(words)) if at >= 0 else (0, len(case.text))
    label: Label = "contradicted" if conflict else "unsupported"
    return replace(
        base,
        label=label,
        score=_UNBACKED,
        reasons=(Reason("meaning", case.text[start:end], conflict=conflict),),
        unbacked=((start, end),),
        sure=base.label != "supported" and base.sure,
        suggestion=(opinion.correction or "").strip() or None,
    )


def _key(text: str) -> str:
    return "".join(_KEPT.findall(fold(text).text.casefold()))


def _quoted(quote: str, sent: Sequence[Passage]) -> list[Passage]:
    """The passages that a quote stands in: one, or neighbours. None if it was made up."""
    key = _key(_ITEM_NUMBER.sub("", quote))
    for start, first in enumerate(sent if key else ()):
        joined = _key(first.text)
        if key in joined:
            return [first]
        opening = len(joined)
        for end, later in enumerate(sent[start + 1 :], start + 2):
            if len(joined) - opening > len(key) or later.source != first.source:
                break
            # The quote may have the next passage with its context, or without.
            joined += _key(later.text if _key(later.text) in key else later.own)
            if 0 <= joined.find(key) < opening:
                return list(sent[start:end])
    return []


def _unexplained(case: Case, opinion: Opinion, sent: Sequence[Passage]) -> bool:
    """Whether the claim has a figure that neither the sources have, nor a sum on theirs gives."""
    texts = case.corpus.asked, *sent
    known = _CONSTANTS | {
        Decimal(n.replace(",", "")) for t in texts for n in _NUMBER.findall(t.text)
    }
    known |= {v.reading.value for t in texts for v in t.values if isinstance(v.reading, Quantity)}
    known |= {number / 100 for number in known}
    results = list(_results(opinion.calculation or "", known))
    return any(
        not any(figure.shows(r * scale) for r in results for scale in (1, figure.scale, 100))
        for value in case.new_values
        if isinstance(figure := value.reading, Quantity) and not (figure.spelled or value.is_year)
    )


def _results(calculation: str, known: set[Decimal]) -> Iterator[Decimal]:
    for part in calculation[:_LONGEST_SUM].replace("×", "*").replace(",", "").split(";"):
        try:
            result = abs(_value(ast.parse(part.partition("=")[0].strip(), mode="eval").body, known))
        except SyntaxError, ValueError, ArithmeticError:
            continue
        known.add(result)
        yield result


def _value(node: ast.expr, known: set[Decimal]) -> Decimal:
    match node:
        case ast.Constant(value=int() | float() as number) if Decimal(str(number)) in known:
            return Decimal(str(number))
        case ast.BinOp(left=left, op=sign, right=right) if type(sign) in _OPERATORS:
            return _OPERATORS[type(sign)](_value(left, known), _value(right, known))
    raise ValueError("not arithmetic on known figures")
