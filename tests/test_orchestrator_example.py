import subprocess
import sys

from tests.feedback.shell import settings_file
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
