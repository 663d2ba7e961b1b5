"""Real workers under load: scaling out, small events beside heavy ones, and a long steady run."""

import json
import statistics
import time
from collections import defaultdict
from contextlib import contextmanager

import psutil

from factsieve.settings import merged
from tests.benchmarks.harness import fresh, run_parts, steady_rate, watch
from tests.support import traffic
from tests.support.kafka import wait_until
from tests.support.newsroom import newsroom


@contextmanager
def stage(broker):
    """Fresh topics, and a function that starts a real worker on them."""
    with fresh(broker) as (space, workers), newsroom() as proxy:
        common = {"datasets": traffic.datasets(broker.folder), "fetch": {"proxy": proxy}}
        yield space, lambda **sections: workers.start(**merged(common, sections))


def slow_page_rate(broker, count):
    """Each page takes 2 s and a worker fetches 20 at once, which leaves the CPU mostly idle."""
    with stage(broker) as (space, start):
        fleet = [start(worker={"kinds": ["signal"]}, fetch={"at_once": 20}) for _ in range(count)]
        share = space.partitions // count
        wait_until(
            lambda: all(
                len(w.ready().logged("assigned")[-1]["partitions"]) == share for w in fleet
            ),
            "the partitions to be shared out",
        )
        traffic.publish(space, (traffic.signal(n, wait_s=2) for n in range(4000)))
        return steady_rate(watch(space, 4000, seconds=40), skip_s=6)


def scaling(broker):
    rates = {count: slow_page_rate(broker, count) for count in (1, 2, 4)}
    return {count: f"{rate:.1f}/s ({rate / rates[1]:.2f}x)" for count, rate in rates.items()}


def neighbours(broker):
    """20 small reports a second for 40 s, with a 900 KB one every 10 s and a backlog of signals."""
    large = traffic.report("large", size=1270)
    with stage(broker) as (space, start):
        worker = start().ready()
        traffic.publish(space, [traffic.report("first"), traffic.signal(9999)])
        space.records("verdicts", 2)
        traffic.publish(space, (traffic.signal(n, wait_s=5) for n in range(8000)))

        def events():
            for number in range(800):
                if number % 200 == 20:
                    space.publish([large | {"id": f"large-{number}"}])
                yield traffic.report(number)

        return {
            "large_bytes": len(large["text"].encode()),
            **latencies(space, events()),
            "loop_delays_over_1s": worker.count_above("factsieve_loop_delay_seconds", "1.0"),
            "rebalances": len(worker.logged("assigned")) - 1,
        }


def keys(space):
    time.sleep(0.25)
    return {record.key() for record in space.records("verdicts")}


def latencies(space, events, gap_s=0.05):
    """Sends events `gap_s` apart, and gives the milliseconds to their verdicts, for each kind."""
    sent, waits = {}, defaultdict(list)
    for event in events:
        sent[event["id"].encode()] = time.time()
        traffic.publish(space, [event])
        time.sleep(gap_s)
    wait_until(lambda: sent.keys() <= keys(space), "the verdicts")
    for record in space.records("verdicts"):
        if at := sent.pop(record.key(), None):
            waits[json.loads(record.value())["kind"]].append(record.timestamp()[1] - 1000 * at)
    return {
        kind: f"median {statistics.median(each):.0f} ms, "
        f"99th {statistics.quantiles(each, n=100, method='inclusive')[98]:.0f} ms"
        for kind, each in waits.items()
    }


def waiting(broker):
    """Quick signals and small reports, behind one slow host and answers that need the model."""
    slow = [traffic.signal(traffic.PUBLISHERS * n, wait_s=5) for n in range(1, 5501)]
    heavy = [traffic.answer(n, korean=True) for n in range(6500)]
    quick = (
        traffic.signal(n) if n % 2 else traffic.report(n)  # the slow host has the even numbers
        for n in range(2, 402)
    )
    with stage(broker) as (space, start):
        worker = start().ready()
        traffic.publish(space, [traffic.report("first"), traffic.signal(1), heavy.pop()])
        space.records("verdicts", 3, timeout=180)
        process = psutil.Process(worker.process.pid)
        at_rest = process.memory_info().rss
        traffic.publish(space, [*slow, *heavy])
        began = time.monotonic()
        wait_until(lambda: worker.metric("factsieve_queued") > 11_000, "all to be read")
        traffic.publish(space, [probe := traffic.signal(999)])  # each is looked at before it waits
        wait_until(lambda: probe["id"].encode() in keys(space), "all to be waiting", timeout=180)
        return (
            {"all_waiting_after_s": round(time.monotonic() - began)}
            | latencies(space, quick, 0.1)
            | {
                "waiting": [
                    worker.metric("factsieve_queued", topic=space.topics[name])
                    for name in ("signals", "outputs")
                ],
                "more_MB": round((process.memory_info().rss - at_rest) / 1e6),
            }
        )


def soak(broker):
    """50 mixed events a second for 20 minutes; what the worker holds, every second minute."""
    with stage(broker) as (space, start):
        worker = start(rules=traffic.RULES).ready()
        process, began, samples = psutil.Process(worker.process.pid), time.monotonic(), []
        for second in range(1, 1201):
            traffic.publish(space, map(traffic.mixed, range(50 * second, 50 * second + 50)))
            time.sleep(max(0, began + second - time.monotonic()))
            if second % 120 == 0:
                megabytes = round(process.memory_info().rss / 1e6)
                counts = (worker.metric(f"factsieve_{name}") for name in ("tasks", "lag"))
                samples.append((megabytes, len(process.net_connections()), *map(int, counts)))
    return dict(zip(("MB", "sockets", "tasks", "lag"), zip(*samples, strict=True), strict=True))


if __name__ == "__main__":
    run_parts(
        __doc__, {"scaling": scaling, "neighbours": neighbours, "waiting": waiting, "soak": soak}
    )
