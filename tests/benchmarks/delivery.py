"""The worker's own cost on real Kafka, beside the usual FastStream set-ups."""

import random
import statistics
import time

import psutil

from tests.benchmarks.harness import fresh, run_parts, watch
from tests.support.kafka import wait_until
from tests.support.scripted import report
from tests.support.workers import SCRIPTED

TEXT = "The fund held its weights through the quarter. " * 42  # a 2 KB event
PROGRAMS = {
    "factsieve": SCRIPTED,
    "batch": ("tests.benchmarks.baselines", "batch"),
    "publish_batch": ("tests.benchmarks.baselines", "publish_batch"),
    "sequential": ("tests.benchmarks.baselines", "sequential"),
}


def race(broker, events, names, *, rounds, seconds, skip_s):
    """Each program reads the same backlog in turn. Gives the medians of events and CPU a second."""
    results = {name: [] for name in names}
    with fresh(broker) as (space, workers):
        space.publish(events)
        backlog = sum(space.ends("outputs"))
        for turn, name in enumerate(["factsieve", *names * rounds]):  # the first warms the broker
            before, cpu = sum(space.ends("verdicts")), []
            worker = workers.start(PROGRAMS[name], kafka={"group": f"{space.group}-{turn}"})
            wait_until(lambda before=before: sum(space.ends("verdicts")) > before, "a verdict")
            time.sleep(skip_s)
            times = psutil.Process(worker.process.pid).cpu_times
            samples = watch(
                space,
                before + 0.9 * backlog,
                seconds,
                each=lambda _, cpu=cpu, times=times: cpu.append(sum(times()[:2])),
            )
            worker.kill()
            (t0, n0), (t1, n1) = samples[0], samples[-1]
            if turn:
                results[name].append(((n1 - n0) / (t1 - t0), 1e6 * (cpu[-1] - cpu[0]) / (n1 - n0)))
    medians = {
        name: [*map(statistics.median, zip(*runs, strict=True))] for name, runs in results.items()
    }
    return {
        name: f"{rate:,.0f}/s ({medians['factsieve'][0] / rate:.2f}x), {cpu:.0f} us of CPU each"
        for name, (rate, cpu) in medians.items()
    }


def no_op(broker):
    events = (report(n, TEXT) for n in range(200_000))
    return race(broker, events, list(PROGRAMS), rounds=3, seconds=4, skip_s=0.5)


def some_slow(broker):
    """One check in a hundred takes 100 ms, and the others no time."""
    slow = random.Random(0).choices([{}, {"sleep": 0.1}], [99, 1], k=200_000)
    events = (report(n, TEXT, **script) for n, script in enumerate(slow))
    return race(broker, events, ["factsieve", "publish_batch"], rounds=3, seconds=4, skip_s=0.5)


def all_slow(broker):
    """Checks take 100 ms, and one in a hundred 5 s. 500 slots allow 3,356 a second."""
    sleeps = random.Random(0).choices([0.1, 5], [99, 1], k=120_000)
    events = (report(n, TEXT, sleep=sleep) for n, sleep in enumerate(sleeps))
    return race(broker, events, ["factsieve", "publish_batch"], rounds=1, seconds=20, skip_s=5)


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


PARTS = {
    "no-op": no_op,
    "some-slow": some_slow,
    "all-slow": all_slow,
    "latency": lambda broker: "median {:.1f} ms, worst {:.1f} ms".format(*idle_latency(broker)),
    "memory": backlog_memory,
}

if __name__ == "__main__":
    run_parts(__doc__, PARTS)
