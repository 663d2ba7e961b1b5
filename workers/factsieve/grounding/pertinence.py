"""Sets aside the sources that bear on no claim, whose words would otherwise match by chance."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from factsieve.grounding.case import Case
from factsieve.grounding.corpus import Corpus
from factsieve.grounding.fields import mentions
from factsieve.grounding.passages import Passage
from factsieve.grounding.statement import Token, offered
from factsieve.grounding.values import Value

_MOST = 0.6
_SOME_TERMS, _SOME = 3, 0.3
_LONG = 20  # words


def narrowed(cases: Sequence[Case]) -> list[Case]:
    """The cases, kept to the sources that bear on any of them. If none does, all stay."""
    if not cases or len(cases[0].corpus.documents) < 2:
        return list(cases)
    bearing = {case: _bearing_on(case) for case in cases}
    pertinent = _pertinent(bearing)
    return [_kept_to(case, pertinent, bearing[case]) if pertinent else case for case in cases]


def _kept_to(case: Case, pertinent: set[str], bearing: set[str]) -> Case:
    # Words say little across languages, so a claim that has found nothing may still look there.
    allowed = pertinent.union(() if bearing else (passage.source for passage in case.foreign))
    if all(document[0].source in allowed for document in case.corpus.documents if document):
        return case
    claim = replace(case.claim, sources=case.claim.sources or frozenset(allowed))
    return Case(claim, case.corpus, case.question)


def _pertinent(bearing: dict[Case, set[str]]) -> set[str]:
    """Beside the sources that surely bear on a text, another must match a claim as well as they do.

    Any long source has a few words of some sentence, and any record a field that one seems to name.
    A claim that is judged strictly keeps all that bear on it.
    """
    cases = list(bearing)
    others = _other_records(cases)
    candidates = set().union(*bearing.values()) - others
    if not candidates:
        return set()
    loose = {c for c in bearing if not (c.claim.strict or c.subjects or c.is_translated)}
    sure = set().union(*map(_surely_bearing_on, bearing)) - others or _leading(loose, others)
    kept = sure | (candidates & (_on_question(cases[0]) | _own_records(cases, sure)))
    for case, sources in bearing.items():
        kept |= _competing(case, sources, sure) if sure and case in loose else sources
    return kept - others


def _leading(cases: set[Case], others: set[str]) -> set[str]:
    """The sources that have the most words of the claims."""
    found = {(p.source, term) for case in cases for p in case.matches for term in case.matches[p]}
    counts = Counter(source for source, _ in found if source not in others)
    most = max(counts.values(), default=0)
    return {source for source, count in counts.items() if count == most}


def _on_question(case: Case) -> set[str]:
    """The sources that have half of the question's words."""
    terms = case.question.terms
    having = ({passage.source for passage in case.index.having(term)} for term in terms)
    counts = Counter(chain.from_iterable(having))
    return {source for source, count in counts.items() if 2 * count >= len(terms)}


def _own_records(cases: Sequence[Case], sure: set[str]) -> set[str]:
    """The JSON records with no name, or one that the answer, question or a sure source has."""
    corpus, said = cases[0].corpus, _said(cases)
    names = _names(corpus)
    if names:
        said = said.union(*(p.statement.offers for p in corpus.passages if p.source in sure))
    strangers = {source for source in names if not all(t.within(said) for t in names[source])}
    return {passage.source for passage in corpus.fields} - strangers


def _surely_bearing_on(case: Case) -> set[str]:
    """The sources with a passage that has two of a claim's phrases, or most of a longer claim."""
    return {
        passage.source
        for passage, terms in case.matches.items()
        if _bears_on(case, passage)
        and (
            len(terms) >= max(_MOST * len(case.terms), _SOME_TERMS + 1)
            or len(case.statement.pairs & passage.statement.pairs) > 1
        )
    }


def _competing(case: Case, sources: set[str], sure: set[str]) -> set[str]:
    """The sources that have more of a claim than the sure ones, or as much and most of it."""
    best = max((len(terms) for p, terms in case.matches.items() if p.source in sure), default=0)
    enough = min(max(best, _MOST * len(case.terms)), max(best, 1) + 1)
    return sources & {p.source for p, terms in case.matches.items() if len(terms) >= enough}


def _bearing_on(case: Case) -> set[str]:
    found = {passage.source for passage in case.matches if _bears_on(case, passage)}
    found.update(mention.passage.source for mention in mentions(case))
    for value, holders in case.holders.items():
        found.update(p.source for p in holders[:_SOME_TERMS] if _measures(case, value, p))
    if case.subjects:
        found.update(passage.source for passage in case.corpus.own(case.subjects))
    return found


def _bears_on(case: Case, passage: Passage) -> bool:
    """Whether a passage has most of a claim's words, or some, and two of them side by side."""
    shared, terms = len(case.matches[passage]), len(case.terms)
    # Where the code has an entry of its own, a word or two from another source is chance.
    # So it is in a long passage in the other language, where each word has many translations.
    is_foreign = passage.statement.language != case.statement.language
    is_distant = is_foreign and len(passage.statement.tokens) > _LONG
    least = _SOME_TERMS if case.subjects or is_distant else min(terms, 2)
    if shared >= max(_MOST * terms, least):
        return True
    has_some = shared >= (2 if passage.field else max(_SOME_TERMS, _SOME * terms))
    return has_some and not case.statement.pairs.isdisjoint(passage.statement.pairs)


def _measures(case: Case, value: Value, holder: Passage) -> bool:
    """Whether a passage has a claim's value where few words can be expected to match."""
    if holder.is_record and holder in case.matches:
        return True
    return not value.is_bare and "ko" in (holder.statement.language, case.statement.language)


def _other_records(cases: Sequence[Case]) -> set[str]:
    """If the answer names some JSON records, the sources that are about records of other names."""
    said, names = _said(cases), _names(cases[0].corpus)
    named = {source for source in names if all(term.within(said) for term in names[source])}
    return names.keys() - named if named else set()


def _said(cases: Sequence[Case]) -> frozenset[str]:
    return offered(t for case in cases for t in (*case.statement.tokens, *case.question.tokens))


def _names(corpus: Corpus) -> dict[str, list[Token]]:
    """The words of each JSON record's name."""
    return {p.source: p.statement.terms[1:] for p in corpus.fields if p.field and p.field.is_title}
