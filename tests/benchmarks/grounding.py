"""The answer verifier on public sets: JSON Lines of `{evidence, text, label, question, group}`.

An answer counts as flagged unless it passes. Of a set with span labels, only the sources that the
judge was not trained on are used, which `--documents` (the training folder) helps to tell.
"""

import argparse
import asyncio
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.metrics import f1_score, precision_recall_curve, roc_auc_score

from factsieve import Engine
from training.public import is_trained_on, read_rows


def as_event(number, row):
    event = {"id": str(number), "kind": "answer", "question": row.get("question")}
    evidence = [{"chunk_id": f"passage {n}", "text": t} for n, t in enumerate(row["evidence"], 1)]
    return event | {"text": row["text"], "evidence": evidence}


async def score(rows):
    async with Engine() as engine:
        answers = [(await engine.verify(as_event(*each))).answer for each in enumerate(rows)]
    bad = [row["label"] not in ("supported", "entailment") for row in rows]
    flagged = [answer is None or answer.status != "pass" for answer in answers]
    risks = [1 - answer.confidence if answer else 1 for answer in answers]
    return np.array([bad, flagged, risks])


def show(name, outcomes):
    bad, flagged, risks = outcomes
    precision, recall, _ = precision_recall_curve(bad, risks)
    best = np.max(2 * precision * recall / np.maximum(precision + recall, 1e-9))
    print(
        f"{name}: {len(bad)} rows, AUROC {roc_auc_score(bad, risks):.1%}, "
        f"F1 {f1_score(bad, flagged):.1%} ({best:.1%} at the best threshold)",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="+", type=Path)
    parser.add_argument("--documents", type=Path, required=True)
    parser.add_argument("--sample", type=int, default=100, help="rows of each task")
    options = parser.parse_args()
    documents = read_rows(options.documents / "documents.jsonl")
    for path in options.sets:
        tasks, every = defaultdict(list), []
        for row in read_rows(path):
            if "spans" not in row or not is_trained_on(row, documents):
                tasks[row["task"]].append(row)
        for task, rows in sorted(tasks.items()):
            sample = random.Random(0).sample(rows, min(options.sample, len(rows)))
            every.append(asyncio.run(score(sample)))
            show(f"{path.stem}, {task}", every[-1])
        if len(every) > 1:
            show(path.stem, np.hstack(every))


if __name__ == "__main__":
    main()
