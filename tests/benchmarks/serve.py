"""`factsieve serve` against the library, and its store at two sizes.

python -m tests.benchmarks.serve [rate] [store]
"""

import asyncio
import gc
import json
import random
import statistics
import sys
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil

from factsieve import Engine, load_settings
from factsieve.serve.store import Arrival, Store
from factsieve_schemas import order
from tests.serve.running import as_process, http, settings_file
from tests.support import traffic

AT_ONCE, ROUNDS, EVENTS = 32, 9, 400


async def rate(folder):
    """The two take turns on the same events, so that both meet the same load on the machine."""
    gc.set_threshold(20_000, 10, 10)  # as the server does for itself
    config = settings_file(folder, traffic.datasets(folder))
    with as_process("--config", config) as (process, url):
        port, rounds = int(url.rpartition(":")[2]), {"library": [], "http": []}
        idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(AT_ONCE)]

        async def over_http(body):
            reader, writer = connection = idle.pop()
            head = f"POST /v1/verify HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}"
            writer.write(f"{head}\r\n\r\n".encode() + body)
            head = await reader.readuntil(b"\r\n\r\n")
            assert head.startswith(b"HTTP/1.1 200")
            await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
            idle.append(connection)

        async with Engine(load_settings(config)) as engine:
            ways = {"library": (engine.verify, None), "http": (over_http, process.pid)}
            for turn in range(ROUNDS + 1):
                numbers = range(turn * EVENTS, (turn + 1) * EVENTS)
                events = [traffic.report(n, n % 10 > 0) for n in numbers]
                bodies = [json.dumps(event, ensure_ascii=False).encode() for event in events]
                for name, (verify, pid) in ways.items():
                    rounds[name].append(await timed(verify, iter(bodies), psutil.Process(pid)))
    result = {}
    for at, measure in enumerate(("a second", "a CPU second")):
        library, served = ([each[at] for each in rounds[name][1:]] for name in rounds)
        shares = sorted(round(b / a, 2) for a, b in zip(library, served, strict=True))
        medians = [round(statistics.median(rates)) for rates in (library, served)]
        result[measure] = {"library, http": medians, "shares": shares}
    return result


async def timed(verify, bodies, process):
    async def caller():
        for body in bodies:
            await verify(body)

    began, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.gather(*(caller() for _ in range(AT_ONCE)))
    return EVENTS / (time.perf_counter() - began), EVENTS / (sum(process.cpu_times()[:2]) - cpu)


async def fill(config, count):
    """Copies of real verdicts: a tenth rewrites, a tenth holds, and the rest releases."""
    settings, now = load_settings(config), datetime.now(UTC)
    events = [traffic.report(n, n % 10 > 0) for n in range(100)]
    events = [e | {"dataset": "gone"} if n % 10 == 1 else e for n, e in enumerate(events)]
    async with Engine(settings) as engine, Store(settings.serve.store) as store:
        real, ids = [await engine.verify(event) for event in events], []
        began = time.perf_counter()
        for first in range(0, count, 100):
            arrivals = []
            for number, (event, verdict) in enumerate(zip(events, real, strict=True), first):
                at = now - timedelta(seconds=(count - number) / 2)
                place = order.of_checks(order.sending(number), verdict.review, at)
                ids.append(random.randbytes(16).hex())
                own = {"id": ids[-1], "event_id": f"e{number}", "created_at": at, "order": place}
                copy = verdict.model_copy(update=own)
                arrivals.append(Arrival(copy, copy.model_dump_json().encode(), event=event))
            await store.add(*arrivals)
        return ids, count / (time.perf_counter() - began)


async def store(folder):
    configs, ids, result = [], [], {}
    for count in (1000, 100_000):
        (own := folder / str(count)).mkdir()
        configs.append(settings_file(own, traffic.datasets(own)))
        made, filed = await fill(configs[-1], count)
        ids.append(made)
    result["filed a second"] = round(filed)
    result["bytes a verdict"] = (own / "factsieve.db").stat().st_size // count
    paths = {
        "queue page": lambda _: "/",
        "queue, filtered": lambda _: "/?status=rewrite&kind=report&finding=FEE_MISMATCH",
        "queue, API": lambda _: "/v1/verdicts",
        "search, common word": lambda _: "/?q=수익률",
        "search, one id": lambda ids: f"/?status=all&q={random.choice(ids)}",
        "verdict by id": lambda ids: f"/v1/verdicts/{random.choice(ids)}",
        "verdict by event": lambda ids: f"/v1/events/e{random.randrange(len(ids))}",
        "summary": lambda _: "/summary",
    }
    with (
        as_process("--config", configs[0]) as (_, small),
        as_process("--config", configs[1]) as (_, large),
        http(small) as first,
        http(large) as second,
    ):
        for name, path in paths.items():
            times = [], []
            for _ in range(1 if name == "summary" else 100):
                for web, own_ids, taken in zip((first, second), ids, times, strict=True):
                    taken.append(web.get(path(own_ids)).raise_for_status().elapsed.total_seconds())
            result[f"{name}, ms"] = [round(statistics.median(each) * 1000, 1) for each in times]
    return result


if __name__ == "__main__":
    for part in sys.argv[1:] or ("rate", "store"):
        with tempfile.TemporaryDirectory() as scratch:
            measured = asyncio.run({"rate": rate, "store": store}[part](Path(scratch)))
        print(f"{part}: {json.dumps(measured, ensure_ascii=False, indent=1)}", flush=True)
