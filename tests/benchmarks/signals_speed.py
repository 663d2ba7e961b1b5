"""Signals end to end on pages of 150 KB, and beside pages that never end."""

import asyncio
import itertools
import resource
import statistics
import time
from collections import Counter

import uvloop

from factsieve.engine import Engine
from factsieve.settings import load_settings
from tests.benchmarks.fetching_origins import ALLOWED, LEADS, origins
from tests.web import hostile

HOSTILE_AT_ONCE = 20
SUMMARIES = {
    "copied, English": ("en", LEADS["en"], 1000),
    "copied, Korean": ("ko", LEADS["ko"], 1000),
    "wrong figure, with its fix": ("en", LEADS["en"].replace("{n}", "7{n}"), 200),
    "paraphrased (model)": ("en", "Tollen Glass put {n} electric furnaces into its works.", 100),
    "translated (model)": ("en", "Tollen Glass가 북부 공장에 전기로 {n}개를 설치했다.", 100),
}

numbers = itertools.count(3000)


def signal(bases, kind, summary=LEADS["en"]):
    """Each cites a page of its own, so that no cache helps."""
    n = next(numbers)
    url, text = f"{bases[n % len(bases)]}/{kind}/{n}", summary.format(n=n)
    return {"id": str(n), "kind": "signal", "title": text.rstrip("."), "summary": text, "url": url}


def peak_mb():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024


async def beside_hostile_pages(engine, bases):
    """Before any model is loaded, so that the peak of memory is the fetcher's."""
    await engine.verify(signal(bases, "en"))
    print(f"peak memory at rest: {peak_mb()} MB")
    for name in hostile.BY_NAME:
        began, waits = time.perf_counter(), []
        bad = asyncio.gather(*(engine.verify(signal(bases, name)) for _ in range(HOSTILE_AT_ONCE)))
        while not bad.done():
            asked = time.perf_counter()
            assert (await engine.verify(signal(bases, "en"))).outcome == "release"
            waits.append(1000 * (time.perf_counter() - asked))
        took = time.perf_counter() - began
        outcomes = Counter(verdict.outcome for verdict in bad.result())
        print(
            f"{name:8} {dict(outcomes)} in {took:.1f} s, peak {peak_mb()} MB;"
            f" {len(waits)} others took {statistics.median(waits):.0f} ms, at most {max(waits):.0f}"
        )


async def rates(engine, bases):
    for name, (kind, summary, count) in SUMMARIES.items():
        await engine.verify(signal(bases, kind, summary))
        events = [signal(bases, kind, summary) for _ in range(count)]
        began, used = time.perf_counter(), time.process_time()
        outcomes = Counter(v.outcome for v in await asyncio.gather(*map(engine.verify, events)))
        rate, cpu_s = count / (time.perf_counter() - began), time.process_time() - used
        print(f"{name:28}{rate:6.0f}/s {1000 * cpu_s / count:7.1f} CPU ms  {dict(outcomes)}")


async def main(bases):
    async with Engine(load_settings(fetch=ALLOWED)) as engine:
        await beside_hostile_pages(engine, bases)
        await rates(engine, bases)


if __name__ == "__main__":
    with origins() as urls:
        uvloop.run(main(urls))
