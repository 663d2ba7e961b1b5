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
_REMEMBERED = 8192  # passes, which is about 20 MB of the judge's. The encoder's are larger.

type Vector = NDArray[np.float32]


class Network[T](ABC):
    def __init__(self, files: Files, max_tokens: int, threads: int, remembered: int) -> None:
        most = files.config.get("max_position_embeddings", max_tokens)
        if max_tokens > most:
            raise Undecidable(f"it reads {most} tokens at most, but max_tokens is {max_tokens}")
        self.version = files.version
        self.tokens = Tokens(files.tokenizer, max_tokens)
        self._has_types = files.config.get("type_vocab_size", 0) > 1
        self._session = open_session(files.graph, threads)
        self._inputs = [entry.name for entry in self._session.get_inputs()]
        # A corrected draft is verified again, and popular evidence comes back.
        self.read = lru_cache(remembered)(self._read)
        # A graph of the wrong kind fails on this first pass, and not on an event.
        self.read(self.tokens.pair("a", "a")[0])

    @abstractmethod
    def _read(self, window: Window) -> T:
        """What the model makes of one window."""

    def _run(self, window: Window) -> list[Vector]:
        ids = window.array()[np.newaxis]
        types = np.zeros_like(ids)
        types[0, window.second :] = self._has_types
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": types}
        known["rows"] = window.rows()
        feed = {name: known[name] for name in self._inputs if name in known}
        return [np.asarray(output, np.float32) for output in self._session.run(None, feed)]


class Classifier(Network[tuple[Vector, Vector]]):
    def __init__(self, files: Files, max_tokens: int, threads: int) -> None:
        places = {name.lower(): int(at) for at, name in files.config.get("id2label", {}).items()}
        if set(places) != set(LABELS):
            raise Undecidable(
                f"its labels must be {', '.join(LABELS)}, but it has {', '.join(places) or 'none'}"
            )
        self._order = [places[label] for label in LABELS]
        super().__init__(files, max_tokens, threads, _REMEMBERED)

    def _read(self, window: Window) -> tuple[Vector, Vector]:
        """The probability of each of `LABELS`, and for each token of the claim the log-odds that
        it is not backed. A model with no adapter has only the first, which its tokens share."""
        logits, *marks = self._run(window)
        if logits.shape != (1, len(LABELS)):
            raise Undecidable("its graph gives no logits: export the classifier and set `onnx`")
        logits, count = logits[0, self._order], len(window.rows()) - 1
        odds = np.exp(logits - logits.max())
        if marks and marks[0].shape == (count + 1, 1):
            return odds / odds.sum(), marks[0][1:, 0]
        doubt = np.logaddexp(*logits[1:]) - logits[0] - np.log(max(count, 1))
        return odds / odds.sum(), np.full(count, doubt, np.float32)


class Encoder(Network[NDArray[np.float16]]):
    def __init__(self, files: Files, max_tokens: int, threads: int) -> None:
        super().__init__(files, max_tokens, threads, _REMEMBERED // 4)

    def vectors(self, text: str) -> list[NDArray[np.float16]]:
        """Those of each window of a text."""
        return list(map(self.read, self.tokens.single(text)))

    def _read(self, window: Window) -> NDArray[np.float16]:
        """The token vectors, or the graph's own vector if it pools them itself."""
        return np.array(self._run(window)[0][0], np.float16, ndmin=2)
