"""Writes an ONNX graph. Each weight goes to disk as it is made, and is mapped from there."""

from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

from factsieve.models.checkpoint import Array

INPUT = "input_ids"
TOKENS = helper.make_tensor_value_info(INPUT, TensorProto.INT64, [1, "tokens"])
_RUNTIME_DOMAIN = "com.microsoft"
_RUNTIME_OPS = {"BiasGelu", "DynamicQuantizeMatMul", "FusedMatMul", "MultiHeadAttention"}
_PAGE = 4096


class Graph:
    """A graph over one text's token ids. Values are known by name."""

    def __init__(self, data: BinaryIO) -> None:
        self._data = data
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._names = (f"v{number}" for number in count())

    def op(self, kind: str, *inputs: ArrayLike, **attributes: Any) -> str:
        """Adds an operator. An input is a value's name, a constant, or "" if it is left out."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = next(self._names)
        domain = _RUNTIME_DOMAIN if kind in _RUNTIME_OPS else ""
        self._nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def stored(self, parts: Iterable[Array]) -> str:
        """Adds a constant that is `parts` one below the other, in the data file."""
        self._data.write(bytes(-self._data.tell() % _PAGE))
        offset, rows = self._data.tell(), 0
        for part in parts:
            self._data.write(np.ascontiguousarray(part).data)
            rows += len(part)
        tensor = TensorProto(
            name=next(self._names),
            dims=(rows, *part.shape[1:]),
            data_type=helper.np_dtype_to_tensor_dtype(part.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        tensor.external_data.add(key="location", value=Path(self._data.name).name)
        tensor.external_data.add(key="offset", value=str(offset))
        tensor.external_data.add(key="length", value=str(self._data.tell() - offset))
        self._constants.append(tensor)
        return tensor.name

    def save(self, path: Path, inputs: Sequence[onnx.ValueInfoProto], *results: str) -> None:
        outputs = [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in results]
        graph = helper.make_graph(self._nodes, "factsieve", inputs, outputs, self._constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=9), path)

    def _constant(self, value: ArrayLike) -> str:
        array = np.asarray(value)
        if array.nbytes > _PAGE:
            return self.stored([array])
        self._constants.append(numpy_helper.from_array(array, next(self._names)))
        return self._constants[-1].name
