"""The judge on held-out training lines, each true and with one slot false, given its sources."""

import argparse
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from factsieve import load_settings
from factsieve.grounding.evidence.terms import Analysed
from factsieve.models import Models
from training.drawing import example
from training.lines import read_claims


def doubt(models, document, line, false):
    drawn = example(document, [line], [false], random.Random(line.parts[0]))
    words = models.judge(drawn.premise, drawn.text).words
    return np.logaddexp.reduce([w.doubt for w in words if w.end > drawn.claims[0].place[0]])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path, help="the training folder")
    parser.add_argument("--sample", type=int, default=150, help="lines")
    options, models, chance = parser.parse_args(), Models(load_settings()), random.Random(0)
    documents = [d for d in read_claims(options.documents / "documents.jsonl") if d.is_held_out]
    lines = [(document, line) for document in documents for line in document.lines if line.slots]
    doubts = defaultdict(list)
    for document, line in chance.sample(lines, options.sample):
        source = Analysed(" ".join(passage.text for passage in document.passages))
        both = [doubt(models, document, line, false) for false in ([], [chance.choice(line.slots)])]
        for name in ("all", f"{Analysed(line.written()[0]).language}-{source.language}"):
            doubts[name] += both
    for name, each in sorted(doubts.items()):
        pairs = len(each) // 2
        print(f"{name}: AUROC {roc_auc_score([0, 1] * pairs, each):.1%}, {pairs} lines")


if __name__ == "__main__":
    main()
