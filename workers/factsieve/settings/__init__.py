"""Settings: the packaged defaults, then the user's file, then the environment."""

from collections.abc import Mapping
from functools import reduce
from os import PathLike
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from factsieve.errors import FactsieveError
from factsieve.packaged import CONFIG, packaged, read_yaml
from factsieve.settings.answers import AnswerSettings
from factsieve.settings.base import settings_folder
from factsieve.settings.environment import from_environment
from factsieve.settings.feedback import FeedbackSettings
from factsieve.settings.models import ModelSettings
from factsieve.settings.reports import ReportSettings
from factsieve.settings.serve import ServeSettings
from factsieve.settings.service import ServiceSettings
from factsieve.settings.signals import SignalSettings


class Settings(
    ServeSettings,
    FeedbackSettings,
    SignalSettings,
    ModelSettings,
    AnswerSettings,
    ReportSettings,
    ServiceSettings,
):
    """Every setting. Make one with `load_settings`."""


def load_settings(path: str | PathLike[str] | None = None, /, **overrides: Any) -> Settings:
    """Merges the defaults, a YAML file, `FACTSIEVE_*` variables and `overrides`, in that order."""
    defaults = [packaged(f"settings/{file.name}") for file in CONFIG.glob("settings/*.yaml")]
    layers = [*defaults, _from_file(Path(path)) if path else {}, from_environment(), overrides]
    token = settings_folder.set(Path(path).absolute().parent if path else Path.cwd())
    try:
        return Settings.model_validate(reduce(merged, layers))
    except ValidationError as error:
        faults = "; ".join(
            f"{'.'.join(map(str, fault['loc']))}: "
            + ("no such setting" if fault["type"] == "extra_forbidden" else fault["msg"])
            for fault in error.errors()
        )
        # The validation error is dropped because it quotes values, and some are secrets.
        raise FactsieveError(f"bad settings: {faults}") from None
    finally:
        settings_folder.reset(token)


def merged(base: Mapping[str, Any], over: Mapping[str, Any]) -> dict[str, Any]:
    """`base` with `over` laid on it, mapping by mapping. An empty section changes nothing."""
    result = dict(base)
    for key, value in over.items():
        nested = isinstance(result.get(key), Mapping) and isinstance(value, Mapping | None)
        result[key] = merged(result[key], value or {}) if nested else value
    return result


def _from_file(path: Path) -> Mapping[str, Any]:
    try:
        content = read_yaml(path) or {}
    except OSError as error:
        raise FactsieveError(f"cannot read {path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        unseen = {"\t", "\xa0"} & set(path.read_text("utf-8", errors="ignore"))
        hint = "\nIt holds tabs or no-break spaces: use plain spaces." if unseen else ""
        raise FactsieveError(f"{path} is not valid YAML: {error}{hint}") from error
    if not isinstance(content, Mapping):
        raise FactsieveError(f"{path} must hold settings by name, such as `kafka: {{group: a}}`")
    return content
