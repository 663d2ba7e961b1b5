"""The layers that both transformers share, exact or in 8 bits."""

from collections.abc import Iterator

import numpy as np
from onnx import TensorProto

from factsieve.models.checkpoint import Array, Checkpoint
from factsieve.models.graph import INPUT, Graph

_WORDS = "embeddings.word_embeddings.weight"
_LARGEST_WEIGHT = 63  # With an eighth bit, a CPU without VNNI needs a product half as fast.
_TINY = np.float32(1e-6)


class Layers:
    """Adds a checkpoint's layers to a graph, in fp32."""

    def __init__(self, graph: Graph, weights: Checkpoint, epsilon: float) -> None:
        self.graph, self.weights, self.epsilon = graph, weights, epsilon
        self.op = graph.op

    def words(self) -> str:
        """The input's word vectors."""
        return self.op("Gather", self.graph.stored(self.weights.rows(_WORDS)), INPUT)

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, *self.weights.layer(name), epsilon=self.epsilon)

    def rows(self, x: str, places: str) -> str:
        """The vectors of some tokens."""
        return self.op("Gather", x, places, axis=1)

    def product(self, x: str, weight: Array) -> str:
        return self.op("MatMul", x, weight.T)

    def dense(self, x: str, name: str) -> str:
        weight, bias = self.weights.adapted(name)
        return self.op("Add", self.product(x, weight), bias)

    def after_attention(self, x: str, attended: str, layer: str) -> str:
        """The rest of an encoder layer whose input was `x`."""
        y = self.dense(attended, f"{layer}.attention.output.dense")
        x = self.norm(self.op("Add", x, y), f"{layer}.attention.output.LayerNorm")
        weight, bias = self.weights.adapted(f"{layer}.intermediate.dense")
        y = self.op("BiasGelu", self.product(x, weight), bias)
        y = self.dense(y, f"{layer}.output.dense")
        return self.norm(self.op("Add", x, y), f"{layer}.output.LayerNorm")


class Int8Layers(Layers):
    """The same layers with 8-bit products.

    ONNX Runtime rounds a product's input with one scale for all of it. DeBERTa has a few values a
    hundred times the rest, which would round the rest to nothing. So channels and then tokens are
    brought to one size first, which needs no calibration text.
    """

    def __init__(self, graph: Graph, weights: Checkpoint, epsilon: float) -> None:
        super().__init__(graph, weights, epsilon)
        self._channel_sizes: dict[str, Array] = {}

    def words(self) -> str:
        scales: list[Array] = []

        def codes() -> Iterator[Array]:
            for rows in self.weights.rows(_WORDS):
                part, scale = _rounded(rows, 127)
                scales.append(scale)
                yield part

        found = self.op("Gather", self.graph.stored(codes()), INPUT)
        scale = self.op("Gather", self.graph.stored(scales), INPUT)
        return self.op("Mul", self.op("Cast", found, to=TensorProto.FLOAT), scale)

    def norm(self, x: str, name: str) -> str:
        return self.normed(super().norm(x, name), name)

    def normed(self, y: str, name: str) -> str:
        """Notes that `y` came from the named norm, whose weights tell the sizes of its channels."""
        sizes = np.hypot(*self.weights.layer(name))
        # A channel with a small gain often carries an outlier, so none counts as small.
        self._channel_sizes[y] = np.maximum(sizes, np.median(sizes))
        return y

    def rows(self, x: str, places: str) -> str:
        y = super().rows(x, places)
        self._channel_sizes[y] = self._channel_sizes[x]
        return y

    def product(self, x: str, weight: Array) -> str:
        if x in self._channel_sizes:
            # What is taken out of the input's channels goes into the weight's.
            shift = self._channel_sizes[x] / (np.linalg.norm(weight, axis=0) + _TINY)
            x, weight = self.op("Mul", x, 1 / shift), weight * shift
        peak = self.op("Add", self.op("ReduceMax", self.op("Abs", x), [-1]), _TINY)
        codes, scale = _rounded(weight, _LARGEST_WEIGHT)
        y = self.op("DynamicQuantizeMatMul", self.op("Div", x, peak), codes.T, scale.ravel())
        return self.op("Mul", y, peak)


def _rounded(rows: Array, largest: int) -> tuple[Array, Array]:
    """Each row as 8-bit integers, and the scale that restores it."""
    scale = np.maximum(np.abs(rows).max(axis=1, keepdims=True), _TINY) / largest
    return np.rint(rows / scale).astype(np.int8), scale
