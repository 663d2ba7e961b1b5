"""DeBERTa-v3 as the judge: token ids in, logits out.

It computes what transformers does, with less work. The position vectors are projected once, here.
Only the distances that occur in a text are scored. The last layer runs only for the tokens that
are read: the first, and the claim's.
"""

from typing import Any

import numpy as np
from onnx import TensorProto, helper

from factsieve.models.checkpoint import Array, Checkpoint
from factsieve.models.graph import INPUT, TOKENS
from factsieve.models.layers import Layers

# What the graph takes for granted of config.json, as (transformers' default, what is built).
ASSUMES = {
    "hidden_act": ("gelu", "gelu"),
    "pooler_hidden_act": ("gelu", "gelu"),
    "relative_attention": (False, True),
    "share_att_key": (False, True),
    "position_biased_input": (True, False),
    "norm_rel_ebd": ("none", "layer_norm"),
    "pos_att_type": (None, ["c2p", "p2c"]),
    "max_relative_positions": (-1, -1),
    "conv_kernel_size": (0, 0),
    "type_vocab_size": (0, 0),
}


# The last layer's rows: the first token, for the classifier, and then the claim's.
ROWS = helper.make_tensor_value_info("rows", TensorProto.INT64, ["rows"])
INPUTS = (TOKENS, ROWS)
MARKS = "marks"


def assemble(layers: Layers, config: dict[str, Any]) -> list[str]:
    """The classifier's logits, and with an adapter the odds that each row's token is unbacked."""
    op, weights = layers.op, layers.weights
    x = op("Squeeze", encode(layers, config, config["num_hidden_layers"]), [0])
    first = op("Gemm", op("Slice", x, [0], [1], [0]), *weights.layer("pooler.dense"), transB=1)
    outputs = [op("Gemm", op("Gelu", first), *weights.layer("classifier"), transB=1)]
    if weights.adapter:
        head = weights.adapter[f"{MARKS}.weight"], weights.adapter[f"{MARKS}.bias"]
        outputs.append(op("Gemm", x, *head, transB=1))
    return outputs


def encode(layers: Layers, config: dict[str, Any], depth: int) -> str:
    """The token vectors after `depth` layers."""
    attention = _Attention(layers, config)
    x = layers.norm(layers.words(), "embeddings.LayerNorm")
    for number in range(depth):
        layer, last = f"encoder.layer.{number}", number == config["num_hidden_layers"] - 1
        asking = layers.rows(x, ROWS.name) if last else x
        attended = attention.attend(asking, x, f"{layer}.attention.self")
        x = layers.after_attention(asking, attended, layer)
    return x


class _Attention:
    """Disentangled attention: a score has a term for content, and two for the tokens' distance."""

    def __init__(self, layers: Layers, config: dict[str, Any]) -> None:
        op = layers.op
        self._layers = layers
        self._heads: int = config["num_attention_heads"]
        self._size: int = config["hidden_size"] // self._heads
        self._scale = (3 * self._size) ** -0.5
        self._config = config

        tokens = op("Shape", INPUT, start=1)
        square = op("Concat", tokens, tokens, axis=0)
        table = distance_buckets(config["max_position_embeddings"], config["position_buckets"])
        buckets = op("Slice", table, [0, 0], square)
        lowest, highest = (
            op("Reshape", op(end, buckets), [1]) for end in ("ReduceMin", "ReduceMax")
        )
        self._start = op("Cast", lowest, to=TensorProto.INT64)
        self._stop = op("Add", op("Cast", highest, to=TensorProto.INT64), [1])
        buckets = op("Sub", buckets, lowest)
        shape = op("Concat", [1, self._heads], square, axis=0)
        self._by_query = op("Expand", buckets, shape)
        self._by_key = op("Expand", op("Transpose", buckets), shape)

    def attend(self, asking: str, x: str, name: str) -> str:
        """What `asking`, which is all of `x` or its `ROWS`, gathers from `x`."""
        op, dense = self._layers.op, self._layers.dense
        query = dense(asking, f"{name}.query_proj")
        key, value = dense(x, f"{name}.key_proj"), dense(x, f"{name}.value_proj")
        by_query, by_key = self._by_query, self._by_key
        if asking != x:
            by_query, by_key = (
                op("Gather", by_query, ROWS.name, axis=2),
                op("Gather", by_key, ROWS.name, axis=3),
            )
        from_query = self._distance_term(query, f"{name}.key_proj", by_query)
        from_key = self._distance_term(key, f"{name}.query_proj", by_key)
        terms = op("Add", from_query, op("Transpose", from_key, perm=[0, 1, 3, 2]))
        return op(
            "MultiHeadAttention",
            *(query, key, value, "", "", terms),
            num_heads=self._heads,
            scale=self._scale,
        )

    def _distance_term(self, content: str, projection: str, buckets: str) -> str:
        op = self._layers.op
        table = distance_table(self._layers.weights, self._config, projection) * self._scale
        near = op("Slice", table, self._start, self._stop, [1])
        heads = op("Reshape", content, [1, -1, self._heads, self._size])
        scores = op("FusedMatMul", op("Transpose", heads, perm=[0, 2, 1, 3]), near, transB=1)
        return op("GatherElements", scores, buckets, axis=3)


def distance_table(weights: Checkpoint, config: dict[str, Any], projection: str) -> Array:
    """Each head's vector for each distance. An adapter changes content only, and so not these."""
    vectors = weights["encoder.rel_embeddings.weight"]
    gain, shift = weights.layer("encoder.LayerNorm")
    spread = np.sqrt(vectors.var(axis=1, keepdims=True) + config["layer_norm_eps"])
    vectors = (vectors - vectors.mean(axis=1, keepdims=True)) / spread * gain + shift
    weight, bias = weights.layer(projection)
    table = (vectors @ weight.T + bias).reshape(len(vectors), config["num_attention_heads"], -1)
    return np.asarray(table.transpose(1, 0, 2))


def distance_buckets(length: int, span: int) -> Array:
    """The distance vector of each pair of places: one for each near distance, then logarithmic."""
    distance = np.subtract.outer(np.arange(length), np.arange(length))
    near = span // 2
    growth = np.log(np.maximum(abs(distance), near) / near) / np.log((length - 1) / near)
    far = (np.ceil(growth * (near - 1)) + near) * np.sign(distance)
    bucket = np.where(abs(distance) <= near, distance, far) + span
    return np.asarray(np.clip(bucket, 0, 2 * span - 1), np.int32)
