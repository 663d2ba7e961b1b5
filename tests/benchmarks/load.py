"""Real workers under load: scaling out, small events beside heavy ones, and a long steady run."""

import json
import statistics
import time
from contextlib import contextmanager

import psutil

from tests.benchmarks.harness import fresh, run_parts, steady_rate, watch
from tests.support import traffic
from tests.support.kafka import wait_until
from tests.support.newsroom import newsroom


@contextmanager
def stage(broker):
    """Fresh topics, and a function that starts a real worker on them."""
    with fresh(broker) as (space, workers), newsroom() as proxy:
        common = {"datasets": traffic.datasets(broker.folder), "fetch": {"proxy": proxy}}
        yield space, lambda **sections: workers.start(**common, **sections)


def slow_page_rate(broker, count):
    """Each page takes 2 s and a worker has 20 in flight, which leaves the CPU mostly idle."""
    with stage(broker) as (space, start):
        fleet = [start(worker={"max_in_flight": 20, "kinds": ["signal"]}) for _ in range(count)]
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
        sent = {}
        for number in range(800):
            if number % 200 == 20:
                space.publish([large | {"id": f"large-{number}"}])
            small = traffic.report(number)
            sent[small["id"]] = time.time()
            space.publish([small])
            time.sleep(0.05)
        wait_until(lambda: space.lag() == 0, "the reports to be done")
        records = {record.key().decode(): record for record in space.records("verdicts")}
        waits = [records[id].timestamp()[1] - 1000 * at for id, at in sent.items()]
        return {
            "large_bytes": len(large["text"].encode()),
            "large": [
                json.loads(r.value())["decision"] for k, r in records.items() if "large-2" in k
            ],
            "signals_done": sum(key.startswith("signal") for key in records),
            "median_ms": round(statistics.median(waits)),
            "p99_ms": round(statistics.quantiles(waits, n=100)[98]),
            "worst_ms": round(max(waits)),
            "loop_delays_over_1s": worker.count_above("factsieve_loop_delay_seconds", "1.0"),
            "rebalances": len(worker.logged("assigned")) - 1,
        }


def soak(broker):
    """50 mixed events a second for 20 minutes; what the worker holds, every second minute."""
    with stage(broker) as (space, start):
        worker = start().ready()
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
    run_parts(__doc__, {"scaling": scaling, "neighbours": neighbours, "soak": soak})
