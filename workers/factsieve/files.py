"""Reads users' text files, and writes files whole or not at all."""

import os
import secrets
from pathlib import Path

from factsieve.errors import FactsieveError


def decode(data: bytes, name: object) -> str:
    """UTF-8 as text, without its byte order mark and with its line ends as saved."""
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise FactsieveError(
            f"{name} is not UTF-8 (at byte {error.start}): save it as UTF-8"
        ) from error


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), path)
    except OSError as error:
        raise FactsieveError(f"cannot read {path}: {error.strerror}") from error


def write_atomically(path: Path, text: str) -> None:
    """Replaces a file in one step, so that no reader sees half of it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("x", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
