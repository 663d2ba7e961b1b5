"""What the rest of the service asks of the models."""

import asyncio
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, get_args

import numpy as np
from numpy.typing import NDArray

from factsieve.errors import Undecidable
from factsieve.lanes import queued
from factsieve.settings import Settings
from factsieve.settings.models import ModelSource

if TYPE_CHECKING:
    from factsieve.models.network import Network
    from factsieve.models.store import Files

Role = Literal["entailment", "embedding"]
ROLES: tuple[Role, ...] = get_args(Role)

_loading = threading.Lock()


class Models:
    """Loads each model on first need. `entail` and `embed` block, so they go on `lanes.model`.

    A model that cannot be had raises `Undecidable`. Each input is run alone, so its result never
    depends on the others in the call.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings.models
        self._networks: dict[Role, Network] = {}
        self._failures: dict[Role, tuple[float, str]] = {}
        self._loader = ThreadPoolExecutor(1, "factsieve-load")

    @property
    def versions(self) -> dict[str, str]:
        """What made the results so far: one entry for each loaded model."""
        return {role: network.version for role, network in self._networks.copy().items()}

    def entail(self, pairs: Sequence[tuple[str, str]]) -> NDArray[np.float32]:
        """For each (passage, claim), the probabilities of entailment, neutral and contradiction.

        A passage too long for one pass is read in windows, and the least neutral one answers.
        """
        rows = np.empty((len(pairs), 3), np.float32)
        for row, (passage, claim) in zip(rows, pairs, strict=True):
            network = self.load("entailment")
            windows = map(network.read, network.tokens.pair(passage, claim))
            row[:] = min(windows, key=lambda probabilities: probabilities[1])
        return rows

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A vector of length 1 for each text, so that a dot product is a cosine."""
        network = self.load("embedding")
        rows = np.zeros((len(texts), network.width), np.float32)
        for row, text in zip(rows, texts, strict=True):
            for window in network.tokens.single(text):
                row += network.read(window)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows

    async def ready(self, *roles: Role) -> None:
        """Loads models on a thread of their own. A download must not run down an event's deadline,
        hold up a lane, or look like a check that hangs."""
        for role in roles:
            if role not in self._networks:
                with queued():
                    await asyncio.wrap_future(self._loader.submit(self.load, role))

    def load(self, role: Role) -> Network:
        """Fetches, builds and loads a model, as far as that has not been done."""
        if role not in self._networks:
            with _loading:
                if role not in self._networks:
                    self._networks[role] = self._open(role)
        return self._networks[role]

    def _open(self, role: Role) -> Network:
        from factsieve.models.store import obtain

        retry_at, cause = self._failures.get(role, (0.0, ""))
        if time.monotonic() < retry_at:
            raise Undecidable(cause)
        source: ModelSource = getattr(self._settings, role)
        try:
            files = obtain(source, self._settings)
            return _shared(role, files, source.max_tokens, self._settings.threads)
        except Exception as error:  # Some of the libraries below raise nothing more exact.
            origin = source.onnx or source.folder or source.name
            reason = str(error).partition("\n")[0] or type(error).__name__
            cause = f"the {role} model ({origin}) is unavailable: {reason}"
            self._failures[role] = (time.monotonic() + self._settings.retry_s, cause)
            raise Undecidable(cause) from error


@lru_cache(len(ROLES))
def _shared(role: Role, files: Files, max_tokens: int, threads: int) -> Network:
    """The engines of one process use one copy of each model."""
    from factsieve.models.network import Classifier, Encoder

    return (Classifier if role == "entailment" else Encoder)(files, max_tokens, threads)
