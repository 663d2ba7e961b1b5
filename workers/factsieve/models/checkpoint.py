"""Reads a published model's weights one at a time, by the names that transformers gives them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

from factsieve.errors import Undecidable

Array = NDArray[Any]
_ROWS_AT_ONCE = 8192


class Checkpoint:
    def __init__(self, path: Path) -> None:
        file: Any = safe_open(path, "np")
        self._file, names = file, file.keys()
        self._names = {name.removeprefix("deberta.").removeprefix("bert."): name for name in names}

    def __getitem__(self, name: str) -> Array:
        return np.asarray(self._slice(name)[:], np.float32)

    def layer(self, name: str) -> tuple[Array, Array]:
        """A layer's weight and bias."""
        return self[f"{name}.weight"], self[f"{name}.bias"]

    def rows(self, name: str) -> Iterator[Array]:
        """A large table in parts, so that it is never in memory whole."""
        table = self._slice(name)
        length = table.get_shape()[0]
        for start in range(0, length, _ROWS_AT_ONCE):
            yield np.asarray(table[start : min(start + _ROWS_AT_ONCE, length)], np.float32)

    def _slice(self, name: str) -> Any:
        if name not in self._names:
            raise Undecidable(f"its weights lack {name}")
        return self._file.get_slice(self._names[name])
