"""A loaded model: its tokenizer and its ONNX Runtime session."""

from abc import ABC, abstractmethod
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from factsieve.errors import Undecidable
from factsieve.models.session import open_session
from factsieve.models.store import Files
from factsieve.models.tokens import Tokens, Window

LABELS = ("entailment", "neutral", "contradiction")
# A corrected draft is verified again, and popular evidence comes back. This is about 20 MB.
_REMEMBERED = 8192


class Network(ABC):
    def __init__(self, files: Files, max_tokens: int, threads: int) -> None:
        most = files.config.get("max_position_embeddings", max_tokens)
        if max_tokens > most:
            raise Undecidable(f"it reads {most} tokens at most, but max_tokens is {max_tokens}")
        self.version = files.version
        self.tokens = Tokens(files.tokenizer, max_tokens)
        self._has_types = files.config.get("type_vocab_size", 0) > 1
        self._session = open_session(files.graph, threads)
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        self.read = lru_cache(_REMEMBERED)(self._read)
        # A graph of the wrong kind fails on this first pass, and not on an event.
        [self.width] = self.read(self.tokens.single("")[0]).shape

    @abstractmethod
    def _read(self, window: Window) -> NDArray[np.float32]:
        """What the model makes of one window: a vector of `width` numbers."""

    def _run(self, window: Window) -> NDArray[np.float32]:
        ids = window.array()[np.newaxis]
        types = np.zeros_like(ids)
        types[0, window.second :] = self._has_types
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": types}
        feed = {name: known[name] for name in self._inputs if name in known}
        return np.asarray(self._session.run(None, feed)[0][0], np.float32)


class Classifier(Network):
    def __init__(self, files: Files, max_tokens: int, threads: int) -> None:
        places = {name.lower(): int(at) for at, name in files.config.get("id2label", {}).items()}
        if set(places) != set(LABELS):
            raise Undecidable(
                f"its labels must be {', '.join(LABELS)}, but it has {', '.join(places) or 'none'}"
            )
        self._order = [places[label] for label in LABELS]
        super().__init__(files, max_tokens, threads)

    def _read(self, window: Window) -> NDArray[np.float32]:
        """The probability of each of `LABELS`."""
        logits = self._run(window)
        if logits.shape != (len(LABELS),):
            raise Undecidable("its graph gives no logits: export the classifier and set `onnx`")
        odds = np.exp(logits[self._order] - logits.max())
        return np.asarray(odds / odds.sum())


class Encoder(Network):
    def _read(self, window: Window) -> NDArray[np.float32]:
        """The sum of the token vectors, or the graph's own vector if it pools them itself."""
        return np.asarray(np.atleast_2d(self._run(window)).sum(axis=0))
