"""Models small enough to be made for each test."""

import json

import numpy as np
from onnx import TensorProto, helper, numpy_helper, save
from safetensors.numpy import save_file

WORDS = ["[UNK]", "[CLS]", "[SEP]", "a", "open", "shut", "door"]
WIDTH = 16
NLI = {"0": "CONTRADICTION", "1": "NEUTRAL", "2": "ENTAILMENT"}
LAYER = "encoder.layer.0"


def entail(models, pairs):
    """The three probabilities of each pair, in the order of transformers' records."""
    readings = (models.judge(*pair) for pair in pairs)
    return np.array([(yes, 1 - yes - no, no) for yes, no, _ in readings])


def write_tiny_bert(folder, seed=0, **config):
    folder.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(seed)
    tables = {"word": len(WORDS), "position": 128, "token_type": 2}
    shapes = {f"embeddings.{n}_embeddings.weight": (rows, WIDTH) for n, rows in tables.items()}
    dense = ["attention.self.query", "attention.self.key", "attention.self.value"]
    for name in [*dense, "attention.output.dense", "intermediate.dense", "output.dense"]:
        shapes |= {f"{LAYER}.{name}.weight": (WIDTH, WIDTH), f"{LAYER}.{name}.bias": (WIDTH,)}
    for name in ("embeddings", f"{LAYER}.attention.output", f"{LAYER}.output"):
        shapes |= {f"{name}.LayerNorm.weight": (WIDTH,), f"{name}.LayerNorm.bias": (WIDTH,)}
    weights = {name: random.standard_normal(shape, np.float32) for name, shape in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    usual = {
        "model_type": "bert",
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "max_position_embeddings": 128,
        "type_vocab_size": 2,
        "layer_norm_eps": 1e-12,
    }
    (folder / "config.json").write_text(json.dumps(usual | config))
    (folder / "tokenizer.json").write_text(json.dumps(_tokenizer()))
    return folder


def write_own_graph(path):
    """Logits that count the claim's words: `shut` for the first, `open` for the last."""
    table = np.zeros((len(WORDS), 3), np.float32)
    table[WORDS.index("shut"), 0] = table[WORDS.index("open"), 2] = 5
    nodes = [
        helper.make_node("Mul", ["input_ids", "attention_mask"], ["seen"]),
        helper.make_node("Mul", ["seen", "token_type_ids"], ["claim"]),
        helper.make_node("Gather", ["table", "claim"], ["counts"]),
        helper.make_node("ReduceMax", ["counts"], ["logits"], axes=[1], keepdims=0),
    ]
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "tokens"])
        for name in ("input_ids", "attention_mask", "token_type_ids")
    ]
    logits = helper.make_tensor_value_info("logits", TensorProto.FLOAT, ["batch", 3])
    constants = [numpy_helper.from_array(table, "table")]
    graph = helper.make_graph(nodes, "own", inputs, [logits], constants)
    save(helper.make_model_gen_version(graph, opset_imports=[helper.make_opsetid("", 17)]), path)
    return path


def _tokenizer():
    return {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {word: at for at, word in enumerate(WORDS)},
        },
    }
