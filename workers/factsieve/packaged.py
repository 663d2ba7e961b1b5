"""The defaults and rule data of `config/`, which a wheel carries as `factsieve/defaults`."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).parent
_IN_WHEEL = _PACKAGE / "defaults"
CONFIG = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parents[1] / "config"


class _Loader(yaml.CSafeLoader):
    """Refuses a repeated key, of which PyYAML would keep the last without a word."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(
                        None, None, f"{key.value} is given twice", key.start_mark
                    )
                seen.add(key.value)
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    """Parses a YAML or JSON file. The parser itself recognises UTF-8, UTF-16 and their marks."""
    with path.open("rb") as file:
        return yaml.load(file, _Loader)


@cache
def packaged(name: str) -> Any:
    """The parsed file `config/<name>`. Callers share it and must not change it."""
    return read_yaml(CONFIG / name)
