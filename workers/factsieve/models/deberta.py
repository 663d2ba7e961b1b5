"""DeBERTa-v3 as a classifier: token ids in, logits out."""

from typing import Any

import numpy as np

from factsieve.models.bert import finish_layer
from factsieve.models.graph import Checkpoint, Graph


def deberta(g: Graph, weights: Checkpoint, config: dict[str, Any]) -> None:
    eps, heads, width = (
        config["layer_norm_eps"],
        config["num_attention_heads"],
        config["hidden_size"],
    )
    size, span, limit = (
        width // heads,
        config["position_buckets"],
        config["max_position_embeddings"],
    )
    scale = (3 * size) ** -0.5
    x = g.op(
        "Cast", g.op("Gather", weights.raw("embeddings.word_embeddings.weight"), "input_ids"), to=1
    )
    x = g.op("LayerNormalization", x, *weights.pair("embeddings.LayerNorm"), epsilon=eps)
    rel = weights["encoder.rel_embeddings.weight"]
    gain, shift = weights.pair("encoder.LayerNorm")
    rel = (rel - rel.mean(1, keepdims=True)) / np.sqrt(
        rel.var(1, keepdims=True) + eps
    ) * gain + shift
    d = np.arange(limit)[:, None] - np.arange(limit)
    mid = span // 2
    far = (
        np.ceil(np.log(np.maximum(abs(d), mid) / mid) / np.log((limit - 1) / mid) * (mid - 1)) + mid
    )
    table = np.clip(np.where(abs(d) <= mid, d, far * np.sign(d)) + span, 0, 2 * span - 1).astype(
        np.int32
    )
    n = g.op("Shape", "input_ids", start=1)
    nn = g.op("Concat", n, n, axis=0)
    idx = g.op("Slice", table, [0, 0], nn)
    lo = g.op("Reshape", g.op("ReduceMin", idx), [1])
    hi = g.op("Add", g.op("Cast", g.op("Reshape", g.op("ReduceMax", idx), [1]), to=7), [1])
    idx = g.op("Sub", idx, lo)
    lo = g.op("Cast", lo, to=7)
    shape = g.op("Concat", [1, heads], nn, axis=0)
    c2p, p2c = g.op("Expand", idx, shape), g.op("Expand", g.op("Transpose", idx), shape)
    for number in range(config["num_hidden_layers"]):
        at = f"encoder.layer.{number}."
        last = number == config["num_hidden_layers"] - 1
        wq, wk, wv = (
            weights.pair(f"{at}attention.self.{p}_proj") for p in ("query", "key", "value")
        )
        k, v = g.linear(x, *wk), g.linear(x, *wv)
        if last:
            x, c2p, p2c = (
                g.op("Slice", x, [0], [1], [1]),
                g.op("Slice", c2p, [0], [1], [2]),
                g.op("Slice", p2c, [0], [1], [3]),
            )
        q = g.linear(x, *wq)

        def term(t, w, index):
            p = ((rel @ w[0].T + w[1]) * scale).reshape(-1, heads, size).transpose(1, 2, 0)
            t = g.op("Transpose", g.op("Reshape", t, [1, -1, heads, size]), perm=[0, 2, 1, 3])
            return g.op(
                "GatherElements", g.op("MatMul", t, g.op("Slice", p, lo, hi, [2])), index, axis=3
            )

        bias = g.op("Add", term(q, wk, c2p), g.op("Transpose", term(k, wq, p2c), perm=[0, 1, 3, 2]))
        x = finish_layer(
            g,
            weights,
            at,
            x,
            g.op("MultiHeadAttention", q, k, v, "", "", bias, num_heads=heads, scale=scale),
            eps,
        )
    x = g.op(
        "Gelu", g.op("Gemm", g.op("Reshape", x, [1, -1]), *weights.pair("pooler.dense"), transB=1)
    )
    g.save(g.op("Gemm", x, *weights.pair("classifier"), transB=1))
