"""Model-labelled answers, in the files of `cases/`.

A file has `chunks`, and `questions` that each name the chunks retrieved for them. Under a question,
each entry of `pass`, `fail` and `withhold` (abstain or fail) is one answer: an action, a list of
actions, or a mapping with the fields of an event.
"""

from pathlib import Path
from typing import NamedTuple

from factsieve.packaged import read_yaml

BATCHES = sorted((Path(__file__).parent / "cases").glob("*.yaml"))
STATUSES = {"pass": {"pass"}, "fail": {"fail"}, "withhold": {"abstain", "fail"}}


class Labelled(NamedTuple):
    label: str
    answer: dict
    event: dict


def read_cases(path):
    batch = read_yaml(path)
    for question in batch["questions"]:
        evidence = [{"chunk_id": id, "text": batch["chunks"][id]} for id in question["from"]]
        event = {"id": "a", "kind": "answer", "question": question["ask"], "evidence": evidence}
        for label in STATUSES:
            for entry in question.get(label, []):
                actions = [entry] if isinstance(entry, str) else entry
                answer = entry if isinstance(entry, dict) else {"actions": actions}
                yield Labelled(label, answer, event | answer)
