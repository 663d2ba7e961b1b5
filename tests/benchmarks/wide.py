"""Every kind of event, small and ten times as large, through the library, the CLI and Kafka."""

import asyncio
import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from functools import partial
from itertools import count
from pathlib import Path

from factsieve import Engine, load_settings
from tests.benchmarks.harness import fresh, run_parts, watch
from tests.support import traffic
from tests.support.newsroom import newsroom

FACTSIEVE = Path(sys.executable).with_name("factsieve")
KINDS = {
    "report": (traffic.report, 3000),
    "answer": (traffic.answer, 2000),
    "answer, Korean from English": (partial(traffic.answer, korean=True), 50),
    "signal": (traffic.signal, 600),
}
_numbers = count(time.time_ns() % 10**9)


def batch(make, size, many):
    """Events that no run has seen, so that no cache helps. One in five is faulty."""
    return [make(next(_numbers), sound=bool(n % 5), size=size) for n in range(many)]


def through_library(config, warm_up, events):
    async def run():
        async with Engine(load_settings(config)) as engine:
            await engine.verify(warm_up)
            began = time.perf_counter()
            verdicts = await asyncio.gather(*map(engine.verify, events))
            return time.perf_counter() - began, verdicts

    seconds, verdicts = asyncio.run(run())
    wrong = Counter(
        v.outcome for v in verdicts if (v.outcome == "release") != traffic.is_sound(v.event_id)
    )
    return seconds, wrong


def through_cli(config, events):
    """From the start of the process to its end."""
    lines = "\n".join(json.dumps(event) for event in events).encode()
    command = [FACTSIEVE, "check", "--config", config, "--format", "jsonl", "-"]
    began = time.perf_counter()
    done = subprocess.run(command, input=lines, capture_output=True)
    assert len(done.stdout.splitlines()) == len(events), done.stderr
    return time.perf_counter() - began


def through_kafka(broker, settings, warm_up, events):
    """From publishing the first event to the last verdict."""
    with fresh(broker) as (space, workers):
        workers.start(**settings).ready()
        traffic.publish(space, [warm_up])
        space.records("verdicts", 1)
        began = time.time()
        traffic.publish(space, events)
        watch(space, len(events) + 1)
        return max(record.timestamp()[1] for record in space.records("verdicts")) / 1000 - began


def saved(folder, **settings):
    config = folder / "wide.json"
    config.write_text(json.dumps({"datasets": traffic.datasets(folder), **settings}))
    return config


def rates(make, many, broker):
    """Events a second, and the verdicts that are not what the events were made to get."""
    results = {}
    with newsroom() as proxy:
        config = saved(broker.folder, fetch={"proxy": proxy})
        for size, number in ((1, many), (10, max(30, many // 6))):
            warm_up, *events = batch(make, size, number + 1)
            library, wrong = through_library(config, warm_up, events)
            seconds = {
                "library": library,
                "cli": through_cli(config, events),
                "kafka": through_kafka(broker, json.loads(config.read_text()), warm_up, events),
            }
            results[f"{size}x"] = {way: round(number / s, 1) for way, s in seconds.items()} | wrong
    return results


def start_up(broker):
    """Seconds for a whole process, at the median of seven."""

    def help_():
        began = time.perf_counter()
        subprocess.run([FACTSIEVE, "--help"], capture_output=True, check=True)
        return time.perf_counter() - began

    with newsroom() as proxy:
        config = saved(broker.folder, fetch={"proxy": proxy})
        runs = {"--help": help_} | {
            name: partial(through_cli, config, batch(make, 1, 2)[1:])
            for name, (make, _) in KINDS.items()
        }
        return {
            name: round(statistics.median(run() for _ in range(7)), 2) for name, run in runs.items()
        }


if __name__ == "__main__":
    parts = {name: partial(rates, *kind) for name, kind in KINDS.items()}
    run_parts(__doc__, {"start": start_up, **parts})
