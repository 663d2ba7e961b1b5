"""Runs the tools that the deployment files are written for."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from unittest.mock import patch

import pytest

from factsieve.kafka.process import STOP_MARGIN_S
from factsieve.settings import load_settings

DEPLOY = Path(__file__).parents[2] / "deploy"
DOCKERFILE = (DEPLOY / "Dockerfile").read_text()


def run(tool, *arguments):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not on PATH")
    done = subprocess.run([tool, *arguments], capture_output=True, text=True, cwd=DEPLOY)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def container_settings(environment, file):
    """What a worker in the image makes of its variables and file. An unknown name raises."""
    environment = dict(re.findall(r"(FACTSIEVE_\w+)=(\S+)", DOCKERFILE)) | environment
    assert all("__" in name for name in environment.keys() - {"FACTSIEVE_CONFIG"})
    with patch.dict(os.environ, environment):
        return load_settings(file)


def longest_stop_s(settings):
    return settings.worker.drain_s + STOP_MARGIN_S
