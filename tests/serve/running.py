"""Real servers for tests: on a thread, or as a process."""

import asyncio
import json
import re
import subprocess
import sys
import threading
from concurrent.futures import Future
from contextlib import contextmanager

import httpx

from factsieve import Engine, load_settings
from factsieve.errors import Undecidable
from factsieve.packaged import CONFIG
from factsieve.serve.server import serving
from factsieve.settings import merged
from factsieve.verifier import Outcome, Verifier
from factsieve_schemas import AnswerResult, Evidence, Span
from tests.support.scripted import Scripted

FUNDS = CONFIG / "demo/reports/settings.yaml"
SECRETS = {name: f"{name}-0123456789abcdef" for name in ("dana", "minsu", "bot", "other")}
TOKENS = {
    name: {"secret": secret, "role": "review" if name in ("dana", "minsu") else "verify"}
    for name, secret in SECRETS.items()
}


def report(id, fee="0.45", **fields):
    """Sound as it is, a rewrite with another fee, and a hold with an unknown dataset."""
    text = f"Harbor Global Equity charges a total fee of {fee}%. [Source: fund_fees.json]\n"
    return {"id": id, "kind": "report", "text": text} | fields


def answer(id, text, evidence="The motor is covered for 10 years.", **fields):
    return {"id": id, "kind": "answer", "text": text, "evidence": [evidence]} | fields


class Literal(Verifier):
    """Needs no model: an answer must be a copy of its evidence. It holds while `outage` lasts."""

    outage = threading.Event()

    async def verify(self, event):
        await asyncio.sleep(event.model_extra.get("sleep", 0))
        if "unsure" in (event.text or "unsure") or self.outage.is_set():
            raise Undecidable("the judge is unsure")
        if any(event.text in chunk.text for chunk in event.evidence):
            return Outcome("release", section=AnswerResult(status="pass", confidence=1))
        finding = self.toolkit.rules.finding("CONTRADICTED_CLAIM", f"Not so: {event.text}")
        finding.span = Span.of("/text", event.text)
        finding.evidence = [Evidence(source=c.chunk_id, quote=c.text) for c in event.evidence]
        return Outcome("rewrite", findings=[finding])


def literal_engine(settings, **options):
    """Reports are really checked. Nothing here needs a model or fetches a page."""
    return Engine(settings, verifiers={"answer": Literal, "signal": Scripted}, **options)


def own_settings(folder, **sections):
    reports = {"folder": folder / "saved", "check_urls": False}
    own = {"serve": {"port": 0, "store": folder / "s.db"}, "reports": reports}
    return load_settings(FUNDS, **merged(own, sections))


@contextmanager
def on_thread(settings, kafka=False):
    """Yields the address."""
    started = Future()

    async def main():
        try:
            async with serving(literal_engine(settings), kafka) as server:
                started.set_result(server)
                await server.until_stopped()
        except Exception as error:
            started.set_exception(error)

    thread = threading.Thread(target=asyncio.run, args=[main()])
    thread.start()
    server = started.result(60)
    try:
        yield server.url
    finally:
        server.should_exit = True
        thread.join()


def settings_file(folder, datasets=None):
    datasets = datasets or json.loads(load_settings(FUNDS).model_dump_json())["datasets"]
    (file := folder / "settings.json").write_text(json.dumps({"datasets": datasets}))
    return file


@contextmanager
def as_process(*arguments):
    """Yields the process and its address."""
    command = [sys.executable, "-m", "factsieve", "serve", "--port=0", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, re.search(r"http://[\d.:]+", process.stdout.readline())[0]
        finally:
            process.kill()


def http(url, holder=None, **options):
    headers = {"Authorization": f"Bearer {SECRETS[holder]}"} if holder else {}
    return httpx.Client(base_url=url, headers=headers, trust_env=False, timeout=60, **options)
