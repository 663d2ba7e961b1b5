"""Measures the answer verifier on labelled sets. An answer is flagged unless it passes.

    python -m tests.benchmarks.grounding ragtruth.jsonl wice.jsonl --cache passes.db

A set with span labels is cross-validated by source: each fold is judged with a scorer fitted to the
other folds. Any other set is judged with the packaged scorer.
"""

import argparse
import asyncio
import random
from pathlib import Path
from typing import NamedTuple

from sklearn.metrics import balanced_accuracy_score, f1_score, roc_auc_score

from factsieve.engine import Engine
from factsieve.grounding import Grounder
from factsieve.settings import load_settings
from factsieve_schemas import Verdict
from tests.benchmarks.grounding_data import (
    FOLDS,
    Remembering,
    as_event,
    fold_of,
    is_ungrounded,
    read_rows,
)
from tests.benchmarks.grounding_fit import examine, fit


class Result(NamedTuple):
    row: dict
    verdict: Verdict


async def verify(rows, settings, models, scorer=None):
    async with Engine(settings) as engine:
        engine.toolkit.grounder = Grounder(settings, engine.toolkit.lanes, models, scorer)
        return [Result(row, await engine.verify(as_event(row))) for row in rows]


def cross_validate(rows, settings, models):
    examples = [examine(row, settings) for row in rows]
    results = []
    for fold in range(FOLDS):
        scorer = fit([example for example in examples if fold_of(example.row) != fold], models)
        held_out = [row for row in rows if fold_of(row) == fold]
        results += asyncio.run(verify(held_out, settings, models, scorer))
    return results


def measures(results):
    answers = [result.verdict.answer for result in results]
    bad = [is_ungrounded(result.row) for result in results]
    flagged = [not answer or answer.status != "pass" for answer in answers]
    doubt = [-answer.confidence if answer else 0 for answer in answers]
    return (
        f"n={len(results):<5} F1 {100 * f1_score(bad, flagged):.1f}  "
        f"balanced accuracy {100 * balanced_accuracy_score(bad, flagged):.1f}  "
        f"AUROC {100 * roc_auc_score(bad, doubt):.1f}"
    )


def report(name, results):
    print(f"{name:20} {measures(results)}")
    tasks = sorted({result.row["task"] for result in results})
    for task in tasks if len(tasks) > 1 else ():
        print(f"  {task:18} {measures([r for r in results if r.row['task'] == task])}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+")
    parser.add_argument("--cache", default=":memory:", help="a file for the models' results")
    parser.add_argument("--sample", type=int, help="at most this many rows of each set")
    options = parser.parse_args()
    settings = load_settings()
    models = Remembering(settings, options.cache)
    for path in options.sets:
        rows = read_rows(path)
        rows = random.Random(0).sample(rows, min(options.sample or len(rows), len(rows)))
        if "spans" in rows[0]:
            report(path.stem, cross_validate(rows, settings, models))
        else:
            report(path.stem, asyncio.run(verify(rows, settings, models)))


if __name__ == "__main__":
    main()
