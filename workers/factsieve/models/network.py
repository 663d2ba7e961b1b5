"""One loaded model: its tokenizer and its ONNX Runtime session."""

import json
from functools import cached_property

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from factsieve.errors import Undecidable
from factsieve.models.store import Files
from factsieve.models.tokens import Tokens, Window
from factsieve.settings.models import ModelSource

LABELS = ("entailment", "neutral", "contradiction")


class Network:
    def __init__(self, files: Files, source: ModelSource, threads: int) -> None:
        self.version = files.version
        self._config = json.loads((files.folder / "config.json").read_bytes())
        self.width: int = self._config["hidden_size"]
        self.tokens = Tokens(files.folder / "tokenizer.json", source.max_tokens)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(files.graph, options, ["CPUExecutionProvider"])
        self._inputs = [entry.name for entry in self._session.get_inputs()]

    def probabilities(self, window: Window) -> NDArray[np.float32]:
        """A classifier's probabilities, in the order of `LABELS`."""
        logits = self._run(window)[self._label_order]
        weights = np.exp(logits - logits.max())
        return np.asarray(weights / weights.sum())

    def token_sum(self, window: Window) -> NDArray[np.float32]:
        """The sum of an encoder's token vectors."""
        return np.asarray(self._run(window).sum(axis=0))

    def _run(self, window: Window) -> NDArray[np.float32]:
        ids = np.array([window.ids], np.int64)
        types = np.zeros_like(ids)
        types[0, window.second :] = self._config.get("type_vocab_size", 0) > 1
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": types}
        output = self._session.run(None, {name: feed[name] for name in self._inputs})[0]
        return np.asarray(output[0])

    @cached_property
    def _label_order(self) -> list[int]:
        places = {name.lower(): int(at) for at, name in self._config.get("id2label", {}).items()}
        if set(places) != set(LABELS):
            raise Undecidable(
                f"the entailment model needs the labels {', '.join(LABELS)} in its config.json, "
                f"but has {', '.join(places) or 'none'}"
            )
        return [places[label] for label in LABELS]
