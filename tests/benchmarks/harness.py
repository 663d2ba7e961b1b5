"""What the benchmarks on real Kafka share."""

import argparse
import json
import tempfile
import time
from contextlib import closing, contextmanager

from tests.support.kafka import Broker, Space
from tests.support.workers import Workers


def run_parts(description, parts):
    """Runs the parts named on the command line, or all, on one broker, and prints their results."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    names = parser.parse_args().parts
    with tempfile.TemporaryDirectory() as folder, Broker(folder) as broker:
        for name in names:
            print(f"{name}: {json.dumps(parts[name](broker))}", flush=True)


@contextmanager
def fresh(broker):
    with closing(Space(broker, 12)) as space, Workers(space, broker.folder) as workers:
        space.create("outputs", "signals", "verdicts")
        yield space, workers


def watch(space, until, seconds=600, each=lambda count: None):
    """Samples of (time, verdicts so far), from the broker's offsets, so that no reader competes."""
    samples, end = [], time.monotonic() + seconds
    while time.monotonic() < end and (not samples or samples[-1][1] < until):
        time.sleep(0.25)
        count = sum(space.ends("verdicts"))
        samples.append((time.monotonic(), count))
        each(count)
    return samples


def steady_rate(samples, skip_s):
    """Events a second, from `skip_s` after the first verdict to the last sample but one."""
    began = next(at for at, count in samples if count)
    (t0, n0), *_, (t1, n1), _ = (sample for sample in samples if sample[0] >= began + skip_s)
    return (n1 - n0) / (t1 - t0)
