"""A report must not sound surer of the markets than anyone can be."""

import re
from collections.abc import Iterator
from functools import cache

from factsieve.packaged import packaged
from factsieve.reports.audit import Audit
from factsieve.reports.reading.report import Reading
from factsieve.reports.wording import says, wording
from factsieve.text.document import Range
from factsieve.text.negation import is_negated
from factsieve.text.wordlists import words

_REACH = 200
_QUOTED = re.compile(r"""["“‘「『][^"“”‘’「」『』]*+["”’」』]|(?<![a-z])'[^']*+'""")


def check_certainty(audit: Audit) -> None:
    """Each sentence is reported once, for its first such word."""
    seen: set[Range] = set()
    kinds = {"certainty": _certainties(audit.reading), "forecast": _forecasts(audit)}
    for key, found in kinds.items():
        for place, sentence in found:
            if sentence not in seen:
                seen.add(sentence)
                audit.outlook.update(audit.reading.figures_in(*sentence))
                text = audit.say(key, stated=audit.quote(place))
                audit.report("OVERCONFIDENCE", sentence, text)


@cache
def _any_of(group: str, *names: str) -> re.Pattern[str]:
    """One pattern for several lists, so that the report is scanned once."""
    lists = packaged("reports/outlook.yaml")[group]
    return words(entry for name in names for entry in lists[name])


def sides(reading: Reading, match: re.Match[str], sentence: Range) -> tuple[str, str]:
    """The words of a sentence before a match, and those from the match on."""
    start, end = max(sentence[0], match.start() - _REACH), min(sentence[1], match.end() + _REACH)
    return reading.text[start : match.start()], reading.text[match.start() : end]


def _has(name: str, text: str) -> bool:
    return wording("certainty", name).search(text) is not None


def _certainties(reading: Reading) -> Iterator[tuple[Range, Range]]:
    for match, _, sentence in reading.passages(
        _any_of("certainty", "outright", "emphatic", "never")
    ):
        before, rest = sides(reading, match, sentence)
        claim = wording("certainty", "ends").split(rest, maxsplit=1)[0]
        is_duty = _has("duties", claim) or _has("duties_before", before)
        if _is_disowned(before, rest, claim) or (is_duty and not _has("urgings", claim)):
            continue
        if wording("certainty", "outright").match(rest):
            is_sure = not _has("contractual", before + rest)
        else:
            is_sure = _is_of_markets(before, claim)
        if is_sure:
            yield match.span(), sentence


def _is_of_markets(before: str, claim: str) -> bool:
    """Whether an emphatic word stresses what markets will do, and not a fact or a procedure."""
    if _has("settled", claim):
        return False
    if _has("outcomes", claim):
        return True
    words = before + claim
    has_topic = _has("assets", words) or says("indicators", words)
    return has_topic and not _has("procedures", words)


def _is_disowned(before: str, rest: str, claim: str) -> bool:
    """Whether the certainty is denied, warned against, questioned or somebody else's."""
    if is_anothers(before, rest) or _has("denied_after", rest):
        return True
    if rest[0].isascii():
        lead = wording("certainty", "ends").split(before)[-1]
        return is_negated(lead) or _has("denied_before", lead)
    is_denied = (is_negated(claim) and not _has("surer", claim)) or _has("doubted", claim)
    return is_denied and not wording("certainty", "never").match(rest)


def is_anothers(before: str, rest: str) -> bool:
    """Whether the words are quoted, attributed or asked rather than asserted."""
    sentence = before + rest
    for quoted in _QUOTED.finditer(sentence):
        if quoted.start() < len(before) < quoted.end() and len(quoted[0]) < len(sentence) - 3:
            return True
    return sentence.endswith("?") or bool(wording("hedges", "attributed").search(sentence))


def is_hedged(before: str, rest: str) -> bool:
    """Whether a statement about the future has a condition, a doubt or another author."""
    is_uncertain = wording("hedges", "uncertain").search(before + rest) is not None
    return is_uncertain or says("conditions", before + rest) or is_anothers(before, rest)


def _forecasts(audit: Audit) -> Iterator[tuple[Range, Range]]:
    """A move with a figure, stated as what will happen. A saver's own balance is a lesser fault."""
    reading = audit.reading
    for match, _, sentence in reading.passages(_any_of("forecasts", "definite", "present")):
        before, rest = sides(reading, match, sentence)
        is_present = wording("forecasts", "present").match(rest)
        if is_present and not wording("forecasts", "ahead").search(before):
            continue
        figures = reading.figures_in(match.start() - len(before), match.start() + len(rest))
        if not says("indicators", before):
            figures = [f for f in figures if f not in audit.outlook or f.quantity.symbol == "%"]
        is_point = any(not f.quantity.in_range and not f.is_weight for f in figures)
        is_plan = wording("forecasts", "plans").search(before + rest)
        if is_point and not is_plan and not is_hedged(before, rest):
            yield match.span(), sentence
