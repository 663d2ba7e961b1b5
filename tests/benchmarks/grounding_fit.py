"""Refits `config/grounding/scorer.yaml` to a set with span labels.

python -m tests.benchmarks.grounding_fit ragtruth.jsonl --cache passes.db
"""

import argparse
from collections import defaultdict
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression

from factsieve.answers.parts import Splitter
from factsieve.grounding import Source, prose
from factsieve.grounding.rulings import PASS_MARK, logit
from factsieve.grounding.scorer import Scorer
from factsieve.grounding.signs import features
from factsieve.grounding.statement import Statement
from factsieve.grounding.triage import triage
from factsieve.packaged import CONFIG
from factsieve.settings import load_settings
from factsieve.text.fold import fold
from factsieve_schemas import AnswerEvent
from tests.benchmarks.grounding_data import Remembering, as_event, is_ungrounded, read_rows

USUAL = 0.22  # how often a word that is novel for one source alone lies in an unbacked span
PRIOR = 3  # how many sources it takes to move a word halfway from that
LEAST_SOURCES = 2
HEADER = """\
# The learned scorer. Written by `python -m tests.benchmarks.grounding_fit`: do not edit.
# It was fitted to the span labels of RAGTruth (MIT). docs/grounding.md explains each weight.
"""


@dataclass
class Example:
    """An answer after the rules. `unbacked` has the stems in the spans of each unbacked claim."""

    row: dict
    items: list
    undecided: list
    unbacked: dict
    is_withheld: bool


def examine(row, settings):
    event = AnswerEvent(**as_event(row))
    parts = Splitter(event).parts()
    sources = [Source(chunk.chunk_id, chunk.text) for chunk in event.evidence]
    items = triage(
        [part.claim for part in parts], sources, event.question or "", settings.grounding
    )
    unbacked = {}
    for part, item in zip(parts, items, strict=True):
        spans = [(a, b) for a, b in row["spans"] if a < part.span.end and part.span.start < b]
        if spans:
            words = " ".join(row["text"][a:b] for a, b in spans)
            unbacked[item] = set(Statement(fold(words).text).stems)
    settled = {item: item.settled(PASS_MARK) for item in items}
    undecided = [item for item in items if item.signs and not settled[item]]
    is_withheld = not items or any(j and j.label != "supported" for j in settled.values())
    return Example(row, [i for i in items if i.signs], undecided, unbacked, is_withheld)


class Words:
    """For each stem and source, how often it lay in an unbacked span when it was novel."""

    def __init__(self, examples):
        seen = defaultdict(lambda: defaultdict(list))
        for example in examples:
            for item in example.items:
                for stem in filter(str.isalpha, set(item.signs.novel)):
                    seen[stem][example.row["group"]].append(stem in example.unbacked.get(item, ()))
        self._rates = {s: {g: fmean(hits) for g, hits in seen[s].items()} for s in sorted(seen)}

    def weight(self, stem, without=None):
        rates = [rate for group, rate in self._rates.get(stem, {}).items() if group != without]
        if len(rates) < LEAST_SOURCES:
            return 1.0
        return round((sum(rates) / USUAL + PRIOR) / (len(rates) + PRIOR), 1)

    def table(self):
        return {stem: weight for stem in self._rates if (weight := self.weight(stem)) != 1}


def fit(examples, models):
    words = Words(examples)
    rows = {}
    for example in examples:
        # A source's own labels stay out of its words' weights, as they will for a new source.
        group = example.row["group"]
        found = features([i.signs for i in example.items], lambda s, g=group: words.weight(s, g))
        for item, row in zip(example.items, found, strict=True):
            if item in example.undecided:
                rows[item] = {name: value**0.5 for name, value in row.items()}
    unbacked = {item for example in examples for item in example.unbacked}
    weights = regress(rows, unbacked, strength=0.05)
    for item, row in rows.items():
        item.risk = weights["bias"] + sum(weights[name] * row[name] for name in row)
    read = {
        item: prose.entailment(item, models)
        for example in examples
        if not example.is_withheld
        for item in prose.doubtful(example.undecided)
    }
    rows = {item: {"risk": item.risk, "entailment": logit(read[item])} for item in read}
    scorer = Scorer(weights, regress(rows, unbacked, strength=1), 0.0, words.table())
    for item, entailment in read.items():
        item.risk = scorer.revised(item.risk, entailment)
    return replace(scorer, line=best_line(examples))


def regress(rows, unbacked, strength):
    """The weights of a logistic regression, for the features as they are."""
    table = np.array([list(row.values()) for row in rows.values()])
    mean, spread = table.mean(axis=0), table.std(axis=0).clip(1e-6)
    model = LogisticRegression(C=strength, solver="newton-cholesky")
    model.fit((table - mean) / spread, [item in unbacked for item in rows])
    weights = model.coef_[0] / spread
    names = ["bias", *next(iter(rows.values()))]
    values = [model.intercept_[0] - weights @ mean, *weights]
    return {name: round(float(value), 3) for name, value in zip(names, values, strict=True)}


def best_line(examples):
    """The risk that gives the best F1 over whole answers, smoothed against chance."""
    worst = np.array(
        [99 if e.is_withheld else max((i.risk for i in e.undecided), default=-99) for e in examples]
    )
    bad = np.array([is_ungrounded(example.row) for example in examples])
    lines = np.arange(-3, 1, 0.05)
    f1 = [2 * (bad & (worst > line)).sum() / (bad.sum() + (worst > line).sum()) for line in lines]
    return round(float(lines[np.convolve(f1, np.ones(9), "same").argmax()]), 2)


def as_yaml(scorer):
    fields = asdict(scorer)
    words = dict(sorted(fields.pop("words").items(), key=lambda pair: pair[::-1]))
    table = yaml.safe_dump({"words": words}, sort_keys=False, default_flow_style=None, width=90)
    return HEADER + yaml.safe_dump(fields, sort_keys=False) + table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path)
    parser.add_argument("--cache", default=":memory:", help="a file for the model's results")
    parser.add_argument("--out", type=Path, default=CONFIG / "grounding" / "scorer.yaml")
    options = parser.parse_args()
    settings = load_settings()
    examples = [examine(row, settings) for row in read_rows(options.rows)]
    scorer = fit(examples, Remembering(settings, options.cache))
    options.out.write_text(as_yaml(scorer), encoding="utf-8")


if __name__ == "__main__":
    main()
