"""Runs the command line in this process."""

import json

from typer.testing import CliRunner

from factsieve.cli.app import app
from factsieve.errors import FactsieveError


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
