"""Counts the verdicts that change when chunks are shuffled, or nine irrelevant ones are added.

    python -m tests.benchmarks.grounding_noise ragtruth.jsonl --sample 100

The answers are the labelled cases of the tests, and a sample of the given set. The irrelevant
chunks are the evidence of that set's other sources.
"""

import argparse
import asyncio
import random
from pathlib import Path

from factsieve.engine import Engine
from factsieve.grounding import Grounder
from factsieve.settings import load_settings
from tests.answers.cases import BATCHES, read_cases
from tests.benchmarks.grounding_data import Remembering, as_event, read_rows


async def changes(name, events, pool, engine):
    chance = random.Random(3)
    shuffled = padded = 0

    async def status(event, evidence):
        verdict = await engine.verify(event | {"evidence": chance.sample(evidence, len(evidence))})
        return verdict.outcome, verdict.answer and verdict.answer.status

    for event in events:
        own = event["evidence"]
        others = [text for text in pool if all(text != chunk["text"] for chunk in own)]
        noise = [{"chunk_id": f"x{n}", "text": t} for n, t in enumerate(chance.sample(others, 9))]
        before = await status(event, own)
        shuffled += await status(event, own) != before
        padded += await status(event, own + noise) != before
    print(f"{name}: of {len(events)}, {shuffled} change when shuffled and {padded} when padded")


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=Path)
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--cache", default=":memory:", help="a file for the models' results")
    options = parser.parse_args()
    rows = read_rows(options.rows)
    pool = sorted({text for row in rows for text in row["evidence"]})
    cases = [case.event for batch in BATCHES for case in read_cases(batch)]
    settings = load_settings()
    async with Engine(settings) as engine:
        models = Remembering(settings, options.cache)
        engine.toolkit.grounder = Grounder(settings, engine.toolkit.lanes, models)
        for name, events in (("cases", cases), (options.rows.stem, list(map(as_event, rows)))):
            sample = random.Random(0).sample(events, min(options.sample, len(events)))
            await changes(name, sample, pool, engine)


if __name__ == "__main__":
    asyncio.run(main())
