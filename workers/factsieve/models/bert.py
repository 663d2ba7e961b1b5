"""BERT as an encoder: token ids in, token vectors out."""

from typing import Any

from factsieve.models.graph import INPUT, TOKENS
from factsieve.models.layers import Layers

# What the graph takes for granted of config.json, as (transformers' default, what is built).
ASSUMES = {"hidden_act": ("gelu", "gelu"), "position_embedding_type": ("absolute", "absolute")}
INPUTS = (TOKENS,)


def assemble(layers: Layers, config: dict[str, Any]) -> list[str]:
    op, weights = layers.op, layers.weights
    places = weights["embeddings.position_embeddings.weight"]
    places = places + weights["embeddings.token_type_embeddings.weight"][0]
    x = op("Add", layers.words(), op("Slice", places, [0], op("Shape", INPUT, start=1)))
    x = layers.norm(x, "embeddings.LayerNorm")
    for number in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{number}"
        parts = (layers.dense(x, f"{layer}.attention.self.{p}") for p in ("query", "key", "value"))
        attended = op("MultiHeadAttention", *parts, num_heads=config["num_attention_heads"])
        x = layers.after_attention(x, attended, layer)
    return [x]
