"""What all sections of the settings share."""

from contextvars import ContextVar
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict

settings_folder: ContextVar[Path] = ContextVar("settings_folder")

SettingsPath = Annotated[
    Path, AfterValidator(lambda path: settings_folder.get(Path.cwd()) / path.expanduser())
]
"""A path that, when relative, starts at the folder of the settings file."""


class Section(BaseModel):
    """A group of settings. Its defaults stand in `config/settings/`, not in Python."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
