"""`check --fix`: writes corrected events back where they were read."""

import json
import shutil
from codecs import BOM_UTF8
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from factsieve.cli.inputs import Input, members_of, parsed
from factsieve.errors import FactsieveError
from factsieve.files import decode, write_atomically
from factsieve_schemas import Json


class Fixes:
    """An event is found again by its content, so one that was changed meanwhile is left alone."""

    def __init__(self) -> None:
        self._by_file: defaultdict[Path, dict[str, Any]] = defaultdict(dict)
        self._markdown: set[Path] = set()

    def add(self, item: Input, fixed: Json) -> None:
        assert item.path
        record = item.record
        event = parsed(record.removeprefix(BOM_UTF8)) if isinstance(record, bytes) else record
        if item.is_file:
            self._markdown.add(item.path)
            self._by_file[item.path][event["text"]] = fixed["text"]
        else:
            self._by_file[item.path][_key(event)] = fixed

    def write(self) -> Iterator[tuple[Path, int]]:
        """Replaces each file in one step, and yields it with the number of events fixed."""
        for path, fixes in self._by_file.items():
            try:
                data = path.read_bytes()
                text = decode(data, path)
                if path in self._markdown:
                    text, count = fixes.get(text, text), int(text in fixes)
                else:
                    text, count = _fixed_json(text, fixes)
                if not count:
                    raise FactsieveError(f"{path} changed while it was checked, and is not fixed")
                _replace(path.resolve(), "\ufeff" * data.startswith(BOM_UTF8) + text)
            except OSError as error:
                raise FactsieveError(f"cannot fix {path}: {error.strerror}") from error
            yield path, count


def _fixed_json(text: str, fixes: dict[str, Json]) -> tuple[str, int]:
    """Only a document or a line that has a fix is written anew."""
    parts = [text] if parsed(text) is not None else text.split("\n")
    count = 0
    for number, part in enumerate(parts):
        whole = [parsed(body := part.strip())]
        events = members_of(whole[0]) or whole
        found = {at: fixed for at, event in enumerate(events) if (fixed := fixes.get(_key(event)))}
        for at, fixed in found.items():
            events[at] = fixed
        if found:
            second = body.partition("\n")[2]
            indent = second[: len(second) - len(second.lstrip(" \t"))] if second else None
            written = json.dumps(whole[0], ensure_ascii=False, indent=indent)
            written = written.replace("\n", "\r\n") if "\r\n" in body else written
            parts[number], count = part.replace(body, written), count + len(found)
    return "\n".join(parts), count


def _key(event: Any) -> str:
    return json.dumps(event, sort_keys=True)


def _replace(path: Path, text: str) -> None:
    """The new file has the old one's permissions before it has its name."""
    draft = path.with_name(f".{path.name}.fixed")
    try:
        write_atomically(draft, text)
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
