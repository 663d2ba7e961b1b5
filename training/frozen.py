"""The published weights, which training never changes, on ONNX Runtime in 8 bits.

On a CPU without bf16 that is over twice as fast as torch, and the adapter learns on the very
rounding that it is used with.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from onnx import TensorProto, ValueInfoProto, helper
from torch import Tensor

from factsieve.models import deberta
from factsieve.models.checkpoint import Array, Checkpoint
from factsieve.models.graph import TOKENS, Graph
from factsieve.models.layers import Int8Layers
from factsieve.models.session import open_session

type Function = Callable[[Tensor], Tensor]

_VECTORS = helper.make_tensor_value_info("x", TensorProto.FLOAT, None)


class Frozen:
    """Makes functions of a checkpoint's weights. Their graphs are written to `folder`."""

    def __init__(self, weights: Checkpoint, config: dict[str, Any], folder: Path) -> None:
        self.weights, self.config = weights, config
        self._paths = (folder / f"{number}.onnx" for number in range(1000))

    def bottom(self, depth: int) -> Function:
        """From token ids to their vectors after `depth` layers."""
        return self._compiled(TOKENS, lambda layers: deberta.encode(layers, self.config, depth))

    def product(self, weight: Array, norm: str | None = None) -> Function:
        """`x @ weight.T`, with its gradient. `norm` names the norm that `x` comes from."""
        x = _VECTORS.name
        forward = self._compiled(
            _VECTORS, lambda layers: layers.product(layers.normed(x, norm) if norm else x, weight)
        )
        backward = self._compiled(_VECTORS, lambda layers: layers.product(x, weight.T))

        class Product(torch.autograd.Function):
            @staticmethod
            def forward(_: Any, x: Tensor) -> Tensor:
                return forward(x.detach())

            @staticmethod
            def backward(_: Any, *gradients: Tensor) -> Tensor:
                # The graph adds a little to each row's peak, which a gradient must dwarf.
                size = gradients[0].abs().max().clamp(min=1e-30) / 1e3
                return backward(gradients[0] / size).mul_(size)

        apply: Function = Product.apply
        return apply

    def _compiled(self, given: ValueInfoProto, assemble: Callable[[Int8Layers], str]) -> Function:
        path = next(self._paths)
        with path.with_suffix(".data").open("wb") as data:
            graph = Graph(data)
            layers = Int8Layers(graph, self.weights, self.config["layer_norm_eps"])
            graph.save(path, [given], assemble(layers))
        session = open_session(path, threads=1)
        return lambda x: torch.from_numpy(session.run(None, {given.name: x.numpy()})[0])
