"""Turns a published checkpoint into an ONNX graph, with no torch."""

from pathlib import Path
from typing import Any

from factsieve.errors import Undecidable
from factsieve.models import bert, deberta
from factsieve.models.checkpoint import Checkpoint
from factsieve.models.graph import Graph
from factsieve.models.layers import Int8Layers, Layers

_ARCHITECTURES = {"bert": bert, "deberta-v2": deberta}
_LAYERS = {"fp32": Layers, "int8": Int8Layers}


def build(weights: Checkpoint, config: dict[str, Any], precision: str, target: Path) -> None:
    """Writes the graph to `target`, and its weights beside it."""
    architecture = _ARCHITECTURES.get(config.get("model_type", ""))
    if not architecture:
        raise _unbuildable("model_type", config.get("model_type"))
    for key, (default, built) in architecture.ASSUMES.items():
        value = config.get(key, default)
        if _plain(value) != built:
            raise _unbuildable(key, value)
    with target.with_suffix(".data").open("wb") as data:
        graph = Graph(data)
        layers = _LAYERS[precision](graph, weights, config["layer_norm_eps"])
        graph.save(target, architecture.INPUTS, *architecture.assemble(layers, config))


def _plain(value: Any) -> Any:
    """A list of options is written in any order, or as `a|b`."""
    if isinstance(value, str) and "|" in value:
        value = value.split("|")
    return sorted(value) if isinstance(value, list) else value


def _unbuildable(key: str, value: Any) -> Undecidable:
    return Undecidable(
        f"no graph can be built for {key} {value!r}: export it to ONNX and name the file in `onnx`"
    )
