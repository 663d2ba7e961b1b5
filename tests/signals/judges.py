"""A stand-in for the models that goes by shared words, for cases that do not test the judge."""

from dataclasses import replace

from factsieve.grounding import Quote, Reason, overlap
from factsieve.text.document import Document
from factsieve.text.quantities import find_quantities
from factsieve.text.words import find_words


def by_words(exact):
    """After the exact checks, backs a claim if the page has its figures and most of its words."""

    async def judge(grounder, claims, sources, **_):
        [source] = sources
        ruled = await exact(grounder, claims, sources, rules_only=True)
        return [
            _by_words(claim, source, each) if each.label == "unsupported" else each
            for claim, each in zip(claims, ruled, strict=True)
        ]

    return judge


async def alike(_, text, source):
    return overlap(text, source.text)


def _by_words(claim, source, judgement):
    sentences = [sentence.text for sentence in Document(source.text).sentences]
    nearest = max(sentences[1:] or sentences, key=lambda sentence: overlap(claim, sentence))
    judgement = replace(judgement, stage="model", sure=True, quotes=(Quote(source.id, nearest),))
    given = find_quantities(source.text)
    has_figures = all(any(map(each.agrees_with, given)) for each in find_quantities(claim))
    if has_figures and overlap(claim, source.text) >= 0.6:
        return replace(judgement, label="supported", reasons=(), unbacked=())
    missing = [(w.start, w.end) for w in find_words(claim) if w.text not in source.text]
    return replace(judgement, reasons=(Reason("meaning"),), unbacked=tuple(missing))
