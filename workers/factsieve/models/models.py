"""What the rest of the service asks of the models."""

import asyncio
import threading
import time
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from factsieve.errors import Unavailable
from factsieve.lanes import queued
from factsieve.settings import Settings
from factsieve.settings.models import ModelSource

if TYPE_CHECKING:
    from factsieve.models.network import Classifier, Encoder, Network
    from factsieve.models.store import Files
    from factsieve.models.tokens import Spelt

Role = Literal["entailment", "embedding"]
ROLES: tuple[Role, ...] = get_args(Role)

_loading = threading.Lock()


class Marked(NamedTuple):
    """A word of a claim, and the log-odds that it is not backed."""

    start: int
    end: int
    doubt: float


class Reading(NamedTuple):
    """The probabilities are those of the whole claim."""

    entailment: float
    contradiction: float
    words: list[Marked]


class Words(NamedTuple):
    places: list[tuple[int, int]]
    vectors: NDArray[np.float32]


class Models:
    """Loads each model on first need. To use one blocks, so that goes on `lanes.model`.

    A model that cannot be had raises `Unavailable`. Each input is run alone, so its result never
    depends on the others in the call.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings.models
        self._networks: dict[Role, Network[Any]] = {}
        self._failures: dict[Role, tuple[float, str]] = {}
        self._loader = ThreadPoolExecutor(1, "factsieve-load")

    @property
    def versions(self) -> dict[str, str]:
        """What made the results so far: one entry for each loaded model."""
        return {role: network.version for role, network in self._networks.copy().items()}

    def judge(self, passages: str, claim: str) -> Reading:
        """Passages too long for one pass are read in windows, and the least neutral one answers."""
        network: Classifier = self.load("entailment")
        windows = map(network.read, network.tokens.pair(passages, claim))
        (entailment, _, contradiction), marks = min(windows, key=lambda read: read[0][1])
        words = [word for word in network.tokens.words(claim) if word.ids]
        doubts = np.logaddexp.reduceat(marks, _firsts(words)) if words else ()
        marked = [Marked(w.start, w.end, float(x)) for w, x in zip(words, doubts, strict=True)]
        return Reading(float(entailment), float(contradiction), marked)

    def length(self, texts: Iterable[str]) -> int:
        """How many tokens the judge would read."""
        tokens = self.load("entailment").tokens
        return sum(len(word.ids) for text in texts for word in tokens.words(text))

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """A vector of length 1 for each text, so that a dot product is a cosine."""
        network: Encoder = self.load("embedding")
        rows = [np.vstack(network.vectors(text)).sum(axis=0, dtype=np.float32) for text in texts]
        return _unit(np.array(rows))

    def words(self, text: str) -> Words:
        """A vector of length 1 for each word of a text, in its context."""
        network: Encoder = self.load("embedding")
        words = [word for word in network.tokens.words(text) if word.ids]
        tokens = np.vstack([window[1:-1] for window in network.vectors(text)], dtype=np.float32)
        if not words or len(tokens) != sum(len(word.ids) for word in words):
            return Words([(0, len(text))], self.embed([text]))  # The graph pools them itself.
        places = [(word.start, word.end) for word in words]
        return Words(places, _unit(np.add.reduceat(tokens, _firsts(words))))

    async def ready(self, *roles: Role) -> None:
        """Loads models on a thread of their own. A download must not run down an event's deadline,
        hold up a lane, or look like a check that hangs."""
        for role in roles:
            if role not in self._networks:
                with queued():
                    await asyncio.wrap_future(self._loader.submit(self.load, role))

    def load(self, role: Role) -> Any:
        """Fetches, builds and loads a model, as far as that has not been done."""
        if role not in self._networks:
            with _loading:
                if role not in self._networks:
                    self._networks[role] = self._open(role)
        return self._networks[role]

    def _open(self, role: Role) -> Network[Any]:
        from factsieve.models.store import ADAPTER, obtain

        retry_at, cause = self._failures.get(role, (0.0, ""))
        if time.monotonic() < retry_at:
            raise Unavailable(cause)
        source: ModelSource = getattr(self._settings, role)
        try:
            adapter = (self._settings.adapter or ADAPTER) if role == "entailment" else None
            files = obtain(source, self._settings, adapter)
            return _shared(role, files, source.max_tokens, self._settings.threads)
        except Exception as error:  # Some of the libraries below raise nothing more exact.
            origin = source.onnx or source.folder or source.name
            reason = str(error).partition("\n")[0] or type(error).__name__
            cause = f"the {role} model ({origin}) is unavailable: {reason}"
            self._failures[role] = (time.monotonic() + self._settings.retry_s, cause)
            raise Unavailable(cause) from error


def _firsts(words: Sequence[Spelt]) -> NDArray[np.int64]:
    """The place of each word's first token."""
    return np.cumsum([0, *(len(word.ids) for word in words[:-1])])


def _unit(rows: NDArray[np.float32]) -> NDArray[np.float32]:
    return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True))


@lru_cache(len(ROLES))
def _shared(role: Role, files: Files, max_tokens: int, threads: int) -> Network[Any]:
    """The engines of one process use one copy of each model."""
    from factsieve.models.network import Classifier, Encoder

    return (Classifier if role == "entailment" else Encoder)(files, max_tokens, threads)
