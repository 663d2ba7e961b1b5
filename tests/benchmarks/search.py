"""How often the search brings the sentences that the training claims name as their sources."""

import argparse
import random
from collections import defaultdict
from itertools import islice
from pathlib import Path

import numpy as np

from factsieve import load_settings
from factsieve.grounding.evidence.ranking import Ranking
from factsieve.grounding.evidence.terms import Analysed
from factsieve.models import Models
from training.lines import read_claims

TOP, FEWEST_SENTENCES = 4, 18


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("documents", type=Path, help="the training folder")
    parser.add_argument("--sample", type=int, default=90, help="documents")
    options, models = parser.parse_args(), Models(load_settings())
    documents = read_claims(options.documents / "documents.jsonl")
    long = [document for document in documents if len(document.passages) >= FEWEST_SENTENCES]
    recalls = defaultdict(list)
    for document in random.Random(0).sample(long, options.sample):
        texts = [passage.text for passage in document.passages]
        language = Analysed(" ".join(texts)).language
        for line in (line for line in document.lines if line.sources):
            claim, sources = line.written()[0], set(line.sources)
            for name, embed in (("words alone", None), ("words and meaning", models.words)):
                best = Ranking(line.question, claim, document.passages, texts, embed).best()
                found = sources.intersection(islice(best, TOP))
                recalls[f"{Analysed(claim).language}-{language}", name].append(
                    len(found) / len(sources)
                )
    for (pair, name), each in sorted(recalls.items()):
        print(f"{pair}, {name}: {np.mean(each):.0%} of sources in the top {TOP}, {len(each)} lines")


if __name__ == "__main__":
    main()
