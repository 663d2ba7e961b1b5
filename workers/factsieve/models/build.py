"""Turns a checkpoint into an ONNX graph, with no torch."""

import json
from pathlib import Path

from factsieve.errors import Undecidable
from factsieve.models.bert import bert
from factsieve.models.deberta import deberta
from factsieve.models.graph import Checkpoint, Graph

BUILDERS = {"bert": bert, "deberta-v2": deberta}


def build(folder: Path, target: Path, precision: str) -> None:
    config = json.loads((folder / "config.json").read_bytes())
    if config.get("model_type") not in BUILDERS:
        raise Undecidable("unsupported")
    with Graph(target, precision) as graph:
        BUILDERS[config["model_type"]](graph, Checkpoint(folder / "model.safetensors"), config)
