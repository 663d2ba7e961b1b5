"""Worker processes for tests and benchmarks."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.support.kafka import wait_until

ROOT = Path(__file__).parents[2]
REAL = ("factsieve", "worker")
SCRIPTED = ("tests.support.scripted",)


class WorkerProcess:
    def __init__(self, config, log, program, env):
        self.log = log
        with log.open("wb") as file:
            self.process = subprocess.Popen(
                [sys.executable, "-m", *program, "--config", config],
                stdout=file,
                stderr=file,
                cwd=ROOT,
                env=os.environ | env,
            )

    def logged(self, event):
        lines = self.log.read_text().splitlines(keepends=True)
        entries = [json.loads(line) for line in lines if line[0] == "{" and line[-1] == "\n"]
        return [entry for entry in entries if entry["event"] == event]

    def wait_for(self, event, times=1, timeout=90):
        def seen():
            ended = self.process.poll() is not None
            found = self.logged(event)[times - 1 :]
            assert found or not ended, self.log.read_text()[-3000:]
            return found

        return wait_until(seen, f"{event} in {self.log}", timeout)[0]

    def ready(self):
        self.wait_for("assigned")
        return self

    def get(self, path):
        port = self.wait_for("serving")["port"]
        return httpx.get(f"http://127.0.0.1:{port}{path}", trust_env=False, timeout=30)

    def metric(self, name, **labels):
        """The sum of a metric's samples that carry these labels."""
        return sum(s.value for s in self._samples(name) if labels.items() <= s.labels.items())

    def count_above(self, histogram, bound):
        buckets = {s.labels["le"]: s.value for s in self._samples(f"{histogram}_bucket")}
        return buckets["+Inf"] - buckets[bound]

    def _samples(self, name):
        families = text_string_to_metric_families(self.get("/metrics").text)
        return [sample for family in families for sample in family.samples if sample.name == name]

    def stop(self, number=signal.SIGTERM):
        """Signals the worker and returns its exit status."""
        self.process.send_signal(number)
        return self.process.wait(90)

    def kill(self):
        return self.stop(signal.SIGKILL)


class Workers:
    """Starts workers on a `Space`, and kills those that are left at the end."""

    def __init__(self, space, folder):
        self.space, self.folder, self.all = space, Path(folder), []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for worker in self.all:
            worker.kill()

    def start(self, program=REAL, env=None, **sections):
        """`program=SCRIPTED` runs the real worker around checks that do as each event says."""
        name = f"{self.space.group}-{len(self.all)}"
        config = self.folder / f"{name}.json"
        config.write_text(json.dumps(self.space.settings(**sections), default=str))
        self.all.append(WorkerProcess(config, self.folder / f"{name}.log", program, env or {}))
        return self.all[-1]
