"""Writes an ONNX graph, with each weight going to disk as soon as it is made."""

from itertools import count
from pathlib import Path
from typing import Any, Self

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open

Array = NDArray[Any]
FUSED = {
    "MatMulNBits",
    "DynamicQuantizeMatMul",
    "Gelu",
    "SkipLayerNormalization",
    "FusedMatMul",
    "MultiHeadAttention",
}


class Checkpoint:
    def __init__(self, path: Path) -> None:
        self._file = safe_open(path, "np")
        self._names = {
            n.removeprefix("deberta.").removeprefix("bert."): n for n in self._file.keys()
        }

    def raw(self, name: str) -> Array:
        return self._file.get_tensor(self._names[name])

    def __getitem__(self, name: str) -> Array:
        return self.raw(name).astype(np.float32)

    def pair(self, name: str) -> tuple[Array, Array]:
        return self[f"{name}.weight"], self[f"{name}.bias"]


class Graph:
    def __init__(self, path: Path, precision: str) -> None:
        self._path, self.precision = path, precision
        self._data = path.with_suffix(".data").open("wb")
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._names = (f"t{number}" for number in count())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._data.close()

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [x if isinstance(x, str) else self.constant(np.asarray(x)) for x in inputs]
        output = next(self._names)
        domain = "com.microsoft" if kind in FUSED else ""
        self._nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def constant(self, array: Array) -> str:
        name = next(self._names)
        if array.nbytes < 65536:
            self._constants.append(numpy_helper.from_array(array, name))
            return name
        self._data.write(bytes(-self._data.tell() % 4096))
        tensor = TensorProto(
            name=name,
            dims=array.shape,
            data_location=TensorProto.EXTERNAL,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
        )
        place = {
            "location": Path(self._data.name).name,
            "offset": self._data.tell(),
            "length": array.nbytes,
        }
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._data.write(np.ascontiguousarray(array).data)
        self._constants.append(tensor)
        return name

    def linear(self, x: str, weight: Array, bias: Array, blockwise: bool = False) -> str:
        if self.precision == "fp32":
            return self.op("Add", self.op("MatMul", x, weight.T), bias)
        n, k = weight.shape
        if blockwise:
            blocks = weight.reshape(n, -1, 128)
            scale = np.abs(blocks).max(axis=2, keepdims=True) / 127 + 1e-12
            codes = (np.rint(blocks / scale) + 128).astype(np.uint8)
            return self.op(
                "MatMulNBits",
                x,
                codes,
                scale[..., 0],
                "",
                "",
                bias,
                K=k,
                N=n,
                bits=8,
                block_size=128,
                accuracy_level=4,
            )
        scale = np.abs(weight).max(axis=1) / 127 + 1e-12
        return self.op(
            "DynamicQuantizeMatMul", x, np.rint(weight.T / scale).astype(np.int8), scale, "", bias
        )

    def save(self, output: str) -> None:
        graph = helper.make_graph(
            self._nodes,
            "factsieve",
            [helper.make_tensor_value_info("input_ids", TensorProto.INT64, [1, "tokens"])],
            [helper.make_tensor_value_info(output, TensorProto.FLOAT, None)],
            self._constants,
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=9), self._path)
