"""Text to token ids, in as many windows as it takes to leave nothing out."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from factsieve.errors import Undecidable

_WORD = re.compile(r"\S+")
_WORDS_KEPT = 32_768


class Spelt(NamedTuple):
    """A word where it stands, and its tokens."""

    start: int
    end: int
    ids: tuple[int, ...]


class Window(NamedTuple):
    """The input of one pass, packed to be a small key. A pair's second text starts at `second`."""

    ids: bytes
    second: int

    @classmethod
    def of(cls, first: list[int], second: list[int]) -> Window:
        return cls(np.array(first + second, np.int32).tobytes(), len(first))

    def array(self) -> NDArray[np.int64]:
        return np.frombuffer(self.ids, np.int32).astype(np.int64)

    def rows(self) -> NDArray[np.int64]:
        """The places that the judge reads: the first, and those of the second text."""
        return np.array([0, *range(self.second, len(self.ids) // 4 - 1)], np.int64)


class Tokens:
    def __init__(self, path: Path, max_tokens: int) -> None:
        tokenizer = Tokenizer.from_file(str(path))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        self._max = max_tokens
        self._word = lru_cache(_WORDS_KEPT)(self._word_ids)
        # The markers around and between texts differ by model, so read them off a sample.
        word = self._encode("a")
        pair = self._tokenizer.encode(("a", "a")).ids
        first, second = (at for at in range(len(pair)) if pair[at : at + len(word)] == word)
        self._open, self._between = pair[:first], pair[first + len(word) : second]
        self._close = pair[second + len(word) :]
        self._spelt = {
            marker: self._encode(" ".join(self._tokenizer.id_to_token(marker) or ""))
            for marker in self._open + self._between + self._close
        }

    def single(self, text: str) -> list[Window]:
        room = self._max - len(self._open) - len(self._close)
        parts = (self._open + part + self._close for part in cut(self._ids(text), room, 0))
        return [Window.of(part, []) for part in parts]

    def pair(self, passage: str, claim: str) -> list[Window]:
        """The whole claim after each window of the passage. Windows overlap by a quarter."""
        tail = self._ids(claim) + self._close
        room = self._max - len(self._open) - len(self._between) - len(tail)
        ids = self._ids(passage)
        if room < min(len(ids), self._max // 4):
            raise Undecidable(
                f"a claim of {len(tail)} tokens leaves too little of "
                f"models.entailment.max_tokens ({self._max}) for its evidence"
            )
        heads = (self._open + part + self._between for part in cut(ids, room, room // 4))
        return [Window.of(head, tail) for head in heads]

    def words(self, text: str) -> list[Spelt]:
        """Each run of characters between spaces, with its tokens."""
        return [Spelt(*word.span(), self._word(word[0])) for word in _WORD.finditer(text)]

    def _word_ids(self, word: str) -> tuple[int, ...]:
        """A `[SEP]` in a text is spelt out, so that it separates nothing."""
        return tuple(
            part for token in self._encode(word) for part in self._spelt.get(token, (token,))
        )

    def _ids(self, text: str) -> list[int]:
        return [token for word in _WORD.findall(text) for token in self._word(word)]

    def _encode(self, text: str) -> list[int]:
        valid = text.encode(errors="replace").decode()
        return list(self._tokenizer.encode(valid, add_special_tokens=False).ids)


def cut(ids: list[int], room: int, overlap: int) -> list[list[int]]:
    """The fewest windows of at most `room` that cover `ids`, about equal in length."""
    if len(ids) <= room:
        return [ids]
    fresh = len(ids) - overlap
    count = -(-fresh // (room - overlap))
    return [ids[fresh * at // count : fresh * (at + 1) // count + overlap] for at in range(count)]
