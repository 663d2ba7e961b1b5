"""Our model runtime and engine beside stock transformers in fp32, on one thread each.

The two take turns, so that a busy machine slows both alike. Each data file has JSON lines of
`{evidence: [text], text, label}`, and RAGTruth's also `question`.
"""

import argparse
import asyncio
import json
import random
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from factsieve.engine import Engine
from factsieve.models import ROLES, Models
from factsieve.settings import load_settings
from tests.benchmarks.grounding import as_event
from tests.benchmarks.harness import fresh
from tests.support.kafka import Broker

BATCH, STOCK_EVERY = 10, 10


class Stock:
    """Transformers in a process of its own, so that torch stays out of the project's packages."""

    def __init__(self, process):
        self._process = process
        self.entail([("Warm up.", "Warm up.")])

    def entail(self, pairs):
        """The probabilities of one batch, and its CPU seconds."""
        print(json.dumps(pairs), file=self._process.stdin, flush=True)
        if not (reply := self._process.stdout.readline()):
            sys.exit("--stock-python must name a Python that has torch and transformers")
        return json.loads(reply)


def pairs(models, stock, rows):
    seconds = Counter()
    for start in range(0, len(rows), BATCH):
        batch = [(row["evidence"][0], row["text"]) for row in rows[start : start + BATCH]]
        for pair in batch:
            began = time.process_time()
            models.judge(*pair)
            seconds["ours"] += time.process_time() - began
            seconds["stock"] += stock.entail([pair])[1]
        seconds["stock, in batches"] += stock.entail(batch)[1]
    print(f"KLUE-NLI, {len(rows)} pairs:")
    show({name: total / len(rows) for name, total in seconds.items()})


async def responses(stock, rows):
    """The engine reads all of a response and its evidence, and stock their first 512 tokens.

    That pass costs much the same each time, so it is timed on a part of the rows.
    """
    ours, theirs = [], []
    async with Engine() as engine:
        await engine.verifier("answer")
        for number, row in enumerate(rows):
            began = time.process_time()
            verdict = await engine.verify(as_event(number, row))
            ours.append(time.process_time() - began)
            assert verdict.answer, verdict.findings
            if number % STOCK_EVERY == 0:
                theirs.append(stock.entail([("\n".join(row["evidence"]), row["text"])])[1])
    print(f"RAGTruth, {len(rows)} whole responses:")
    show({"ours": np.mean(ours), "stock": np.mean(theirs)})


def memory(rows):
    """A worker for all kinds, after those responses and a claim that needs both models."""
    foreign = {"text": "겨울철 냉해는 보상해 주지 않습니다.", "evidence": ["Frost is a hazard."]}
    events = [as_event(number, row) for number, row in enumerate([*rows, foreign])]
    with TemporaryDirectory() as data, Broker(data) as broker, fresh(broker) as (space, workers):
        worker = workers.start().ready()
        space.publish(events)
        verdicts = space.verdicts(len(events), timeout=300)
        status = Path(f"/proc/{worker.process.pid}/status").read_text()
    assert any(verdict["versions"].keys() >= set(ROLES) for verdict in verdicts)
    peak, now = (int(size) * 1024 / 1e6 for size in re.findall(r"Vm(?:HWM|RSS):\s+(\d+)", status))
    print(f"A worker with both models: {now:,.0f} MB resident, {peak:,.0f} MB at its peak")


def show(seconds):
    for name, each in seconds.items():
        print(f"  {name}: {1000 * each:,.1f} CPU ms each, {each / seconds['ours']:.1f}x")


def sample(path, count):
    return list(map(json.loads, random.Random(0).sample(path.read_bytes().splitlines(), count)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("klue", type=Path)
    parser.add_argument("ragtruth", type=Path)
    parser.add_argument("--stock-python", default=sys.executable)
    parser.add_argument("--pairs", type=int, default=100)
    parser.add_argument("--responses", type=int, default=100)
    options, settings = parser.parse_args(), load_settings()
    answers, models = sample(options.ragtruth, options.responses), Models(settings)
    for role in ROLES:
        models.load(role)
    command = [options.stock_python, "-m", "tests.models.stock", settings.models.entailment.name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as p:
        stock = Stock(p)
        pairs(models, stock, sample(options.klue, options.pairs))
        asyncio.run(responses(stock, answers))
    memory(answers[:30])


if __name__ == "__main__":
    main()
