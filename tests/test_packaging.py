"""What the wheel carries."""

import os
import subprocess
import sys
import zipfile

from hatchling.builders.wheel import WheelBuilder

from tests.support.workers import ROOT


def test_the_wheel_runs_the_demo_away_from_the_checkout(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")

    def python(*arguments):
        env = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        options = {"cwd": tmp_path, "env": env, "encoding": "utf-8", "timeout": 120}
        return subprocess.check_output([sys.executable, *arguments], **options)

    defaults = python("-c", "from factsieve.packaged import CONFIG; print(CONFIG)")
    assert defaults.startswith(str(tmp_path))
    assert "a corrected version passes" in python("-m", "factsieve", "demo")
