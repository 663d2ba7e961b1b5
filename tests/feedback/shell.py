"""Runs the command line."""

import json
import subprocess
import sys
from typing import NamedTuple

from typer.testing import CliRunner

from factsieve.cli.app import app
from factsieve.errors import FactsieveError

# Not `ru_maxrss`, which starts at the peak of the parent process.
_MEASURED = """
import re, sys, time
from factsieve.cli.app import app
app(sys.argv[1:], standalone_mode=False)
peak_kb = re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]
print(int(peak_kb) * 1024 / 1e6, time.process_time(), file=sys.stderr)
"""


class Measured(NamedTuple):
    output: str
    peak_mb: float
    cpu_s: float


def measured(*arguments):
    """Runs a command in a process of its own."""
    command = [sys.executable, "-c", _MEASURED, *arguments]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return Measured(done.stdout, *map(float, done.stderr.split()[-2:]))


def factsieve(*arguments, status=0, input=None):
    """What a command prints. With `status=2`, the sentence that it refuses with."""
    result = CliRunner().invoke(app, [str(argument) for argument in arguments], input=input)
    if isinstance(result.exception, FactsieveError):
        assert status == 2, result.exception
        return str(result.exception)
    if not isinstance(result.exception, SystemExit | None):
        raise result.exception
    assert result.exit_code == status, result.output
    return result.stdout


def settings_file(space, folder, **sections):
    path = folder / "settings.json"
    path.write_text(json.dumps(space.settings(**sections), default=str))
    return path


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
