"""Requests a second, 500 at once over 50 loopback origins, beside stock httpx and lychee."""

import argparse
import asyncio
import json
import resource
import shutil
import ssl
import subprocess
import time

import httpx
import uvloop

from factsieve.settings import load_settings
from factsieve.web.fetcher import Fetcher
from factsieve.web.guard import Guard
from factsieve.web.transport import Transport
from tests.benchmarks.fetching_origins import ALLOWED, origins

AT_ONCE = 500


def addresses(bases, count):
    return [f"{bases[n % len(bases)]}/small/{n}" for n in range(count)]


async def each(status_of, urls):
    left = iter(urls)

    async def one_by_one():
        return [await status_of(url) for url in left]

    parts = await asyncio.gather(*(one_by_one() for _ in range(AT_ONCE)))
    return sum(part.count(200) for part in parts)


async def stock_httpx(urls):
    async with httpx.AsyncClient(trust_env=False, timeout=None) as client:

        async def status_of(url):
            return (await client.get(url)).status_code

        return await each(status_of, urls)


async def ours(urls, **limits):
    settings = load_settings(fetch=ALLOWED | limits).fetch
    guard = Guard(settings.allow_hosts)
    fetcher = Fetcher(settings, Transport(guard, ssl.create_default_context()), guard)

    async def status_of(url):
        async with fetcher.download(url) as download:
            return download.status

    try:
        return await each(status_of, urls)
    finally:
        await fetcher.aclose()


def lychee(program, urls):
    """It reads no body and vets no address."""
    options = f"--max-concurrency {AT_ONCE} --host-concurrency 10 --host-request-interval 1ms"
    command = [program, "--no-progress", "--format", "json", *options.split(), "-"]
    done = subprocess.run(command, input="\n".join(urls), capture_output=True, text=True, env={})
    return json.loads(done.stdout)["successful"]


def cpu_s():
    return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def measure(name, run, urls, baseline=None):
    began, used = time.perf_counter(), cpu_s()
    assert run(urls) == len(urls)
    rate, cpu_ms = len(urls) / (time.perf_counter() - began), 1000 * (cpu_s() - used) / len(urls)
    print(f"{name:38}{rate:7.0f}/s {rate / (baseline or rate):6.1f}x {cpu_ms:6.2f} CPU ms a URL")
    return rate


def main(program):
    with origins() as bases:
        few, many = addresses(bases, 1000), addresses(bases, 10_000)
        stock = measure("stock httpx", lambda urls: uvloop.run(stock_httpx(urls)), few)
        measure("factsieve", lambda urls: uvloop.run(ours(urls)), many, stock)
        lifted = {"per_host": 10, "per_host_per_s": 1000}
        name = "factsieve, with lychee's host limits"
        measure(name, lambda urls: uvloop.run(ours(urls, **lifted)), many, stock)
        if program:
            measure("lychee", lambda urls: lychee(program, urls), many, stock)
        else:
            print("lychee is not on PATH; name it with --lychee")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lychee", default=shutil.which("lychee"), help="its executable")
    main(parser.parse_args().lychee)
