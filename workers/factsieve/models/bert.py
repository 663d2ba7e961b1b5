"""BERT as an encoder: token ids in, token vectors out."""

from typing import Any

from factsieve.models.graph import Checkpoint, Graph


def bert(g: Graph, weights: Checkpoint, config: dict[str, Any]) -> None:
    eps = config["layer_norm_eps"]
    x = g.op("Gather", weights["embeddings.word_embeddings.weight"], "input_ids")
    places = (
        weights["embeddings.position_embeddings.weight"]
        + weights["embeddings.token_type_embeddings.weight"][0]
    )
    places = g.op("Slice", places[None], [0], g.op("Shape", "input_ids", start=1), [1])
    x = g.op(
        "SkipLayerNormalization", x, places, *weights.pair("embeddings.LayerNorm"), epsilon=eps
    )
    for number in range(config["num_hidden_layers"]):
        at = f"encoder.layer.{number}."
        q, k, v = (
            g.linear(x, *weights.pair(f"{at}attention.self.{p}")) for p in ("query", "key", "value")
        )
        x = finish_layer(
            g,
            weights,
            at,
            x,
            g.op("MultiHeadAttention", q, k, v, num_heads=config["num_attention_heads"]),
            eps,
        )
    g.save(x)


def finish_layer(g: Graph, weights: Checkpoint, at: str, x: str, attended: str, eps: float) -> str:
    y = g.linear(attended, *weights.pair(at + "attention.output.dense"))
    x = g.op(
        "SkipLayerNormalization",
        y,
        x,
        *weights.pair(at + "attention.output.LayerNorm"),
        epsilon=eps,
    )
    y = g.op("Gelu", g.linear(x, *weights.pair(at + "intermediate.dense")))
    y = g.linear(y, *weights.pair(at + "output.dense"), blockwise=True)
    return g.op("SkipLayerNormalization", y, x, *weights.pair(at + "output.LayerNorm"), epsilon=eps)
