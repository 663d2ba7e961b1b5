"""Reads a published model's weights one at a time, by the names that transformers gives them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import load_file

from factsieve.errors import Undecidable

Array = NDArray[Any]
WITNESS = "classifier.weight"  # An adapter has a copy, to know its model by.
_ROWS_AT_ONCE = 8192


class Checkpoint:
    """`adapter` holds `NAME.down` and `NAME.up` for each layer that training has changed."""

    def __init__(self, path: Path) -> None:
        self.adapter: dict[str, Array] = {}
        file: Any = safe_open(path, "np")
        self._file, names = file, file.keys()
        self._names = {name.removeprefix("deberta.").removeprefix("bert."): name for name in names}

    def __getitem__(self, name: str) -> Array:
        return np.asarray(self._slice(name)[:], np.float32)

    def adapt(self, path: Path) -> bool:
        """Takes an adapter, if it was trained on these weights."""
        trained = {name: weight.astype(np.float32) for name, weight in load_file(path).items()}
        if WITNESS in self._names and np.array_equal(trained.pop(WITNESS, []), self[WITNESS]):
            self.adapter = trained
        return bool(self.adapter)

    def layer(self, name: str) -> tuple[Array, Array]:
        """A layer's weight and bias."""
        return self[f"{name}.weight"], self[f"{name}.bias"]

    def adapted(self, name: str) -> tuple[Array, Array]:
        """The same, with the adapter's change merged in."""
        weight, bias = self.layer(name)
        if f"{name}.up" in self.adapter:
            weight = weight + self.adapter[f"{name}.up"] @ self.adapter[f"{name}.down"]
        return weight, bias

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
