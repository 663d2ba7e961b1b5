"""The example orchestrator and the manual's examples, run as written."""

import json
import os
import re
import select
import subprocess
import sys

from tests.feedback.shell import factsieve, settings_file
from tests.support.workers import ROOT

EXAMPLE = ROOT / "examples" / "orchestrator"


def test_the_example_releases_corrects_redrafts_and_holds(space, workers, tmp_path):
    workers.start(
        datasets={"funds": {"data": EXAMPLE / "funds.json"}}, worker={"kinds": ["report"]}
    )
    command = [sys.executable, EXAMPLE / "orchestrator.py", settings_file(space, tmp_path)]

    *settled, held = subprocess.check_output(command, text=True, timeout=180).splitlines()

    sound = "Harrow Global Equity has a total fee of 0.48%. [Source: funds.json]"
    assert settled == [
        f"sound: released: {sound}",
        f"wrong-fee: corrected: {sound}",
        "too-sure: released: Markets move both ways.",
    ]
    assert held.startswith("unknown: held as ")


def test_the_examples_in_the_manual_print_what_their_comments_say(space, workers, tmp_path):
    workers.start(worker={"kinds": ["answer"]})
    page = (ROOT / "docs/orchestrating.md").read_text()
    awaiting, following = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    kafka = space.settings()["kafka"]
    environment = os.environ | {
        "FACTSIEVE_KAFKA__BOOTSTRAP_SERVERS": kafka["bootstrap_servers"],
        "FACTSIEVE_KAFKA__PARTITIONS": str(kafka["partitions"]),
        "FACTSIEVE_KAFKA__TOPICS": json.dumps(kafka["topics"]),
    }

    def first_line(code):
        command = [sys.executable, "-c", code]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as run:
            printed = select.select([run.stdout], [], [], 120)[0] and run.stdout.readline()
            run.kill()
        return printed

    assert f"  # {first_line(awaiting) or 'nothing'}" in awaiting
    blocked = space.verdicts(1)[0]["id"]
    factsieve("review", "accept", blocked, "--overrule", "--config", settings_file(space, tmp_path))
    assert f"  # {first_line(following) or 'nothing'}" in following
