"""The worker's own cost on real Kafka, beside the usual FastStream set-ups."""

import random
import statistics
import time

import psutil

from tests.benchmarks.harness import fresh, run_parts, steady_rate, watch
from tests.support.scripted import report
from tests.support.workers import SCRIPTED

TEXT = "The fund held its weights through the quarter. " * 42  # a 2 KB event
IN_FLIGHT = 500


def no_op(broker, program):
    with fresh(broker) as (space, workers):
        space.publish(report(n, TEXT) for n in range(150_000))
        workers.start(program)
        return steady_rate(watch(space, 150_000, seconds=15), skip_s=2)


def slow_check(broker):
    sleeps = random.Random(0).choices([0.1, 5], [99, 1], k=120_000)
    with fresh(broker) as (space, workers):
        space.publish(report(n, TEXT, sleep=sleep) for n, sleep in enumerate(sleeps))
        workers.start(SCRIPTED, worker={"max_in_flight": IN_FLIGHT})
        rate = steady_rate(watch(space, 110_000, seconds=30), skip_s=6)
    return rate, IN_FLIGHT / statistics.mean(sleeps)


def idle_latency(broker):
    with fresh(broker) as (space, workers):
        workers.start(SCRIPTED).ready()
        waits, pauses = [], random.Random(0)
        for number in range(100):
            time.sleep(pauses.uniform(0.02, 0.15))
            began = time.perf_counter()
            space.publish([report(number, TEXT)])
            space.next_record("verdicts")
            waits.append(1000 * (time.perf_counter() - began))
    return statistics.median(waits[1:]), max(waits[1:])


def backlog_memory(broker):
    """Resident megabytes at each tenth of the way through 500,000 events."""
    with fresh(broker) as (space, workers):
        space.publish(report(n, TEXT) for n in range(500_000))
        process, tenths = psutil.Process(workers.start(SCRIPTED).process.pid), {}
        watch(space, 500_000, each=lambda n: tenths.setdefault(n // 50_000, process.memory_info()))
    return [round(memory.rss / 1e6) for tenth, memory in tenths.items() if tenth]


def compare(broker):
    baselines = "tests.benchmarks.baselines"
    programs = {
        "factsieve": SCRIPTED,
        "sequential": (baselines, "sequential"),
        "concurrent": (baselines, "concurrent"),
    }
    no_op(broker, SCRIPTED)  # warms the broker's JIT for all
    rates = {name: no_op(broker, program) for name, program in programs.items()}
    return {
        name: f"{rate:,.0f}/s ({rates['factsieve'] / rate:.1f}x)" for name, rate in rates.items()
    }


PARTS = {
    "no-op": compare,
    "slow": lambda broker: "{:,.0f}/s of {:,.0f}/s allowed".format(*slow_check(broker)),
    "latency": lambda broker: "median {:.1f} ms, worst {:.1f} ms".format(*idle_latency(broker)),
    "memory": backlog_memory,
}

if __name__ == "__main__":
    run_parts(__doc__, PARTS)
