"""Settings given as variables: `FACTSIEVE_KAFKA__GROUP` is `kafka.group`."""

import json
import os
from contextlib import suppress
from typing import Any

PREFIX = "FACTSIEVE_"


def from_environment() -> dict[str, Any]:
    """The variables as nested settings. Lists, mappings and null are written as JSON.

    A name without `__` is no setting: Kubernetes sets `FACTSIEVE_PORT` and the like for a
    service of that name.
    """
    settings: dict[str, Any] = {}
    for name, text in sorted(os.environ.items()):
        if name.startswith(PREFIX) and "__" in name:
            *sections, key = name.removeprefix(PREFIX).lower().split("__")
            place = settings
            for section in sections:
                if not isinstance(place.get(section), dict):
                    place[section] = {}
                place = place[section]
            place[key] = _value(text)
    return settings


def _value(text: str) -> Any:
    if text == "null" or text.startswith(("[", "{")):
        with suppress(ValueError):
            return json.loads(text)
    return text
