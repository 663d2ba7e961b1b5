"""Finds the events in what `check` is given: JSON, JSON Lines, Markdown, folders and `-`."""

import sys
from codecs import BOM_UTF8
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

from pydantic_core import from_json

from factsieve.errors import FactsieveError
from factsieve.files import decode, read_text
from factsieve.serve.kinds import implied_kind
from factsieve_schemas import Json, Kind

MAX_DOCUMENT_BYTES = 200_000_000
_MARKDOWN = (".md", ".markdown", ".txt")
_IN_FOLDERS = (".md", ".markdown", ".json", ".jsonl", ".ndjson")


@dataclass(frozen=True, slots=True)
class Input:
    """One record, and where it stood. `is_file` means that the file is the report's text."""

    place: str
    record: bytes | Json
    kind: Kind | None = None
    is_file: bool = False
    path: Path | None = None


@dataclass(frozen=True)
class Reader:
    event_bytes: int
    dataset: str | None = None
    scores: list[Json] | None = None

    def read(self, paths: Sequence[Path]) -> Iterator[Input]:
        """The inputs, read only as they are asked for. A missing path is refused at once."""
        return chain.from_iterable(map(self._of_path, [*chain.from_iterable(map(_files, paths))]))

    def _of_path(self, path: Path) -> Iterator[Input]:
        piped = str(path) == "-"
        name = "stdin" if piped else str(path)
        try:
            # Not `sys.stdin`: a thread blocked on that one would abort the interpreter's exit.
            with open(sys.stdin.fileno() if piped else path, "rb", closefd=not piped) as file:
                inputs = self._of_file(name, path.suffix.lower(), file)
                if (first := next(inputs, None)) is None and not piped:
                    raise FactsieveError(f"{name} holds no events")
                for item in chain([first] if first else [], inputs):
                    yield replace(item, path=path)
        except OSError as error:
            raise FactsieveError(f"cannot read {name}: {error.strerror}") from error

    def _of_file(self, name: str, suffix: str, file: BinaryIO) -> Iterator[Input]:
        """Without a telling suffix, the first line decides, so that lines can be streamed."""
        head = [file.readline(self.event_bytes + 2)]
        while head[-1] and not head[-1].removeprefix(BOM_UTF8).strip():
            head.append(file.readline(self.event_bytes + 2))
        first = head[-1].removeprefix(BOM_UTF8).strip()
        opens_json = first.startswith((b'{"', b"[{")) or first in (b"{", b"[")
        if (suffix in _MARKDOWN and not opens_json) or (
            not suffix and first.startswith((b"#", b"|", b"---"))
        ):
            yield self._of_markdown(name, _whole(name, head, file))
        elif suffix == ".json" or first in (b"{", b"[", b"[{") or b"\0" in first[:4]:
            # The last is UTF-16, to be refused once and by name rather than line by line.
            yield from self._of_document(name, _whole(name, head, file))
        else:
            lines = chain(head, iter(lambda: file.readline(self.event_bytes + 2), b""))
            yield from self._of_lines(name, _cut_to(self.event_bytes, lines))

    def _of_markdown(self, name: str, data: bytes) -> Input:
        shown = name.encode(errors="replace").decode()
        event = {"id": shown[-1024:], "kind": "report", "text": decode(data, name)}
        return Input(name, event | ({"dataset": self.dataset} if self.dataset else {}), None, True)

    def _of_document(self, name: str, data: bytes) -> Iterator[Input]:
        if not (text := decode(data, name).strip()):
            return iter(())
        if (value := parsed(text)) is None and parsed(text.encode().splitlines()[0]):
            return self._of_lines(name, iter([data]))
        return self._of_value(name, value, data)

    def _of_lines(self, name: str, lines: Iterator[bytes]) -> Iterator[Input]:
        for number, raw in enumerate(chain.from_iterable(map(bytes.splitlines, lines)), 1):
            if line := raw.removeprefix(BOM_UTF8).strip():
                yield from self._of_value(f"{name}:{number}", parsed(line), line)

    def _of_value(self, place: str, value: Any, data: bytes) -> Iterator[Input]:
        if (members := members_of(value)) is None:
            inputs = [Input(place, data, implied_kind(value))]
            members = [value]
        else:
            wrapped = isinstance(value, dict) and "signals" in value
            inputs = [
                Input(f"{place}[{index}]", member, "signal" if wrapped else implied_kind(member))
                for index, member in enumerate(members)
            ]
        if self.scores is not None and all(each.kind == "signal" for each in inputs):
            from factsieve.signals.scores import with_scores

            scored = with_scores(members, self.scores)
            inputs = [replace(each, record=s) for each, s in zip(inputs, scored, strict=True)]
        yield from inputs


def read_scores(path: Path) -> list[Json]:
    try:
        scores = members_of(from_json(read_text(path)))
    except ValueError as error:
        raise FactsieveError(f"{path} is not JSON: {error}") from error
    if not scores:
        raise FactsieveError(f"{path} must be a list of scored signals, or hold one as `signals`")
    return scores


def _files(path: Path) -> list[Path]:
    if str(path) != "-" and not path.exists():
        raise FactsieveError(f"cannot read {path}: no such file")
    if str(path) == "-" or not path.is_dir():
        return [path]
    files = sorted(f for f in path.rglob("*") if f.suffix.lower() in _IN_FOLDERS and f.is_file())
    if not files:
        raise FactsieveError(f"{path} holds no Markdown or JSON files")
    return files


def _whole(name: str, head: list[bytes], file: BinaryIO) -> bytes:
    data = b"".join([*head, file.read(MAX_DOCUMENT_BYTES)])
    if len(data) > MAX_DOCUMENT_BYTES:
        raise FactsieveError(f"{name} has over {MAX_DOCUMENT_BYTES:,} bytes: use JSON Lines")
    return data


def _cut_to(limit: int, pieces: Iterator[bytes]) -> Iterator[bytes]:
    """Lines, of an overlong one only its first piece, which is enough to have it refused."""
    for piece in pieces:
        yield piece
        while len(piece) > limit and not piece.endswith(b"\n"):
            piece = next(pieces, b"")


def parsed(text: str | bytes) -> Any:
    """None for what is not JSON: the engine then says what is wrong with it."""
    try:
        return from_json(text)
    except ValueError:
        return None


def members_of(value: Any) -> list[Any] | None:
    """The events of a list, or of an object that only wraps them. None for anything else."""
    if isinstance(value, dict) and "kind" not in value:
        wrapped = value.get("signals", value.get("events"))
        return wrapped if isinstance(wrapped, list) else None
    return value if isinstance(value, list) and any(isinstance(v, dict) for v in value) else None
