"""Settles the claims that the exact checks can."""

from collections.abc import Sequence
from dataclasses import replace

from factsieve.grounding.evidence.corpus import Case
from factsieve.grounding.evidence.passages import Passage
from factsieve.grounding.exact import code
from factsieve.grounding.exact.arithmetic import workings
from factsieve.grounding.exact.copies import original
from factsieve.grounding.exact.figures import Rivalry, rivalries
from factsieve.grounding.exact.forbidden import denying, forbidding
from factsieve.grounding.exact.owners import misplaced
from factsieve.grounding.judgement import Judgement, Label, Reason
from factsieve.text.traced import Range
from factsieve.text.words import stems

_COPIED, _MISSING, _REFUTED = 0.99, 0.05, 0.01
_PROGRAM, _BARE = 200, 20  # characters


def rule(cases: Sequence[Case]) -> list[Judgement | None]:
    """A judgement for each claim that needs no model."""
    answer = "\n".join(case.text for case in cases)
    rulings: list[Judgement | None] = []
    copied = None
    for case in cases:
        copied = original(case, copied) if case.claim.kind in ("statement", "code") else None
        if case.claim.kind == "reply":
            rulings.append(_on_reply(case, rulings))
        else:
            rulings.append(_on_copy(case, copied) if copied else _on_other(case, answer))
    return rulings


def unsettled(case: Case) -> Judgement:
    """For a claim that only a model could judge, when none is to be asked."""
    return replace(against(case, Reason("unsettled"), case.closest[:1]), sure=False)


def against(
    case: Case, reason: Reason, passages: Sequence[Passage] = (), places: Sequence[Range] = ()
) -> Judgement:
    label: Label = "contradicted" if reason.conflict else "unsupported"
    score, quotes = _REFUTED if reason.conflict else _MISSING, tuple(p.quote for p in passages)
    unbacked = tuple(places) or ((0, len(case.text)),)
    return Judgement(label, score, "rules", case.relatedness, quotes, (reason,), unbacked)


def _on_copy(case: Case, passage: Passage) -> Judgement:
    # What was asked may tell which of two headings is meant.
    meant = set(stems(passage.sentence.context)) & set(
        stems(f"{case.corpus.asked.text} {case.claim.context}")
    )
    for rivalry in rivalries(case):
        if rivalry.passage.source != passage.source and meant <= rivalry.passage.offers:
            reason = Reason("disagreement", rivalry.claimed.text, rivalry.found.text)
            return against(case, reason, [passage, rivalry.passage], [_place(rivalry)])
    miscited = bool(case.claim.sources and passage.source not in case.claim.sources)
    return Judgement("supported", _COPIED, "rules", 1.0, (passage.quote,), miscited=miscited)


def _on_reply(case: Case, rulings: Sequence[Judgement | None]) -> Judgement | None:
    """A bare answer is judged with its question, an error code's is kept to that code's entry,
    and it is idle to ask what a refuted one is about."""
    is_refuted = any(ruling and ruling.label == "contradicted" for ruling in rulings)
    is_settled = len(case.text) < _BARE or case.corpus.subjects or is_refuted
    return Judgement("supported", 1.0, "rules") if is_settled else None


def _is_foreign_to_entry(case: Case) -> bool:
    """Whether a step shares no word with its error code's entry, which is in its language."""
    if not (case.claim.step and case.subjects and len(case.words) > 1) or case.closest:
        return False
    return all(passage.is_korean == case.is_korean for passage in case.pool.passages)


def _on_other(case: Case, answer: str) -> Judgement | None:
    kind = case.claim.kind
    if not case.pool.passages:
        if kind == "absence":
            return Judgement("supported", _COPIED, "rules")
        subjects = ", ".join(sorted(case.subjects))
        return against(case, Reason("scope", subjects) if subjects else Reason("meaning"))
    if kind == "absence":
        return None
    if places := code.unknown_code(case, answer):
        reason = Reason("code", case.text[slice(*places[0])])
        # A flag or an index is the documentation's to name. Another name may be common knowledge.
        is_exact = any(case.text[a] == "-" or case.text[b - 1] == "]" for a, b in places)
        return replace(against(case, reason, case.closest[:1], places), sure=is_exact)
    if kind == "code":
        # The judge reads a command or two. Of a program, only what it names is checked.
        is_settled = len(case.text) > _PROGRAM or code.is_copied(case)
        quotes = tuple(passage.quote for passage in case.closest[:1])
        return Judgement("supported", _COPIED, "rules", 1.0, quotes) if is_settled else None
    if case.language == "other" and not case.claim.code:
        return replace(against(case, Reason("language")), sure=False)
    if passage := denying(case):
        return against(case, Reason("meaning", conflict=True), [passage])
    if _is_foreign_to_entry(case):
        return against(case, Reason("meaning"))
    if passage := forbidding(case):
        return against(case, Reason("meaning", conflict=passage.sentence.is_forbidden), [passage])
    if moved := misplaced(case):
        reason = Reason("figure", moved.claimed.text, moved.found.text, conflict=True)
        return against(case, reason, [moved.passage], [_place(moved)])
    return _on_figures(case)


def _on_figures(case: Case) -> Judgement | None:
    found = [rivalry for rivalry in rivalries(case) if rivalry.claimed in case.new_values]
    if not found:
        return None
    first = max(found, key=lambda rivalry: rivalry.is_same_sentence)
    known = [*first.passage.values, *case.corpus.asked.values]
    if not first.is_same_sentence or (case.corpus.asked.values and workings(case.values, known)):
        return None
    provable = len({rivalry.found.measure for rivalry in found}) == 1
    reason = Reason("figure", first.claimed.text, first.found.text, True, provable)
    return against(case, reason, [first.passage], [_place(first)])


def _place(rivalry: Rivalry) -> Range:
    return rivalry.claimed.start, rivalry.claimed.end
