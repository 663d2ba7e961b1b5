"""What one pass over a report costs, against a bare Markdown parse, and how that grows.

    python -m tests.benchmarks.reports [FOLDER]

FOLDER holds report.md, fund_data.json and fund_fees.json, with net assets in won. Without it, a
report of about 12 KB is rendered on 2,015 invented funds. Times are the best CPU time of many runs.
"""

import json
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyromark

from factsieve.reports.score import outcome_of
from factsieve.reports.verifier import ReportVerifier
from factsieve.rules import Rules
from factsieve.settings import load_settings
from factsieve.verifier import Toolkit
from factsieve_schemas import ReportEvent
from tests.reports.render import invent_funds, render_report, write_dataset

PARSER = pyromark.Markdown(options=pyromark.Options.ENABLE_TABLES)


def milliseconds(job, runs=1):
    times = []
    for _ in range(runs):
        began = time.process_time()
        job()
        times.append(time.process_time() - began)
    return min(times) * 1000


def checker(dataset):
    verifier = ReportVerifier(Toolkit(load_settings(datasets={"funds": dataset}), Rules({})))
    return lambda text: outcome_of(verifier.audit(ReportEvent(id="r", text=text)))


def inputs(scratch):
    if len(sys.argv) > 1:
        folder = Path(sys.argv[1]).resolve()
        files = {"data": str(folder / "fund_data.json"), "fees": str(folder / "fund_fees.json")}
        return (folder / "report.md").read_text(encoding="utf-8"), files | {"net_assets_unit": 1}
    funds = invent_funds(2015)
    return render_report(random.Random(1), funds, 34).text, write_dataset(scratch, funds)


def cold_start(scratch, text, dataset):
    (scratch / "report.md").write_text(text, encoding="utf-8")
    (scratch / "settings.yaml").write_text(json.dumps({"datasets": {"funds": dataset}}))
    command = [sys.executable, "-m", "factsieve", "check", "--config", "settings.yaml", "report.md"]
    times = []
    for _ in range(5):
        began = time.perf_counter()
        done = subprocess.run(command, cwd=scratch, capture_output=True, check=False)
        times.append(time.perf_counter() - began)
        assert done.returncode in (0, 1), done.stderr
    return min(times) * 1000


RANKINGS = (
    "Store 17 had the highest sales in 2025. Store 23 ranked third by orders. "
    "Sales grew in 412 of the stores, by 5.2% on average. [Source: stores.csv]\n\n"
)


def rankings(scratch, rows):
    """One pass over 20 paragraphs that rank, count and average a whole table."""
    rng = random.Random(1)
    lines = [
        f"Store {at},{','.join(str(rng.randint(100, 999_999)) for _ in 'abc')}"
        for at in range(rows)
    ]
    path = scratch / "stores.csv"
    path.write_text("\n".join(["Store,Sales 2024 (USD),Sales 2025 (USD),Orders", *lines]))
    check = checker({"data": str(path), "profile": "auto"})
    return milliseconds(lambda: check(RANKINGS * 20), 4)


def main(scratch):
    text, dataset = inputs(scratch)
    check = checker(dataset)
    result = check(text)
    print(f"{len(text.encode()):,} bytes, {result.decision}, {result.section.figures}")
    parse = milliseconds(lambda: list(PARSER.events_with_range(text)), 200)
    once = milliseconds(lambda: check(text), 100)
    fresh = min(milliseconds(lambda c=c: c(text)) for c in [checker(dataset) for _ in range(5)])
    (scratch / "more").mkdir()
    more = write_dataset(scratch / "more", invent_funds(9 * 2015, seed=1))
    larger = checker(dataset | {role: [dataset[role], more[role]] for role in ("data", "fees")})
    copies = 900_000 // len(text.encode())
    rows = [
        ("a pyromark parse", parse, None, ""),
        ("one pass", once, parse, "a parse"),
        ("one pass on data just loaded", fresh, parse, "a parse"),
        ("10 times the text", milliseconds(lambda: check(text * 10), 10), once, "one pass"),
        ("10 times the funds", milliseconds(lambda: larger(text), 50), once, "one pass"),
        (
            f"{copies} times the text",
            milliseconds(lambda: check(text * copies), 3),
            once,
            "one pass",
        ),
        ("rankings on 1,000 rows", few := rankings(scratch, 1_000), None, ""),
        ("rankings on 10,000 rows", rankings(scratch, 10_000), few, "1,000 rows"),
        ("`factsieve check`, cold, wall clock", cold_start(scratch, text, dataset), None, ""),
    ]
    for name, cost, base, of in rows:
        print(f"{name:36} {cost:9.2f} ms", f"{cost / base:6.1f} x {of}" if base else "")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
