"""Gets a model's files ready to load, building its graph once for all processes on a machine."""

import hashlib
import json
import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock
from huggingface_hub.constants import HF_HOME

from factsieve.errors import Undecidable
from factsieve.files import read_text
from factsieve.packaged import CONFIG as PACKAGED
from factsieve.settings.models import ModelSource, ModelsSection

# Raise this whenever the graphs that `build` writes change, so that cached ones are replaced.
GRAPH_FORMAT = 5

CONFIG, TOKENIZER, WEIGHTS = "config.json", "tokenizer.json", "model.safetensors"
ADAPTER = PACKAGED / "grounding" / "adapter.safetensors"
_GRAPH, _VERSION = "model.onnx", "version.txt"
_LOCK_WAIT_S = 1800  # for another process, which may be downloading or may be frozen


@dataclass(frozen=True)
class Files:
    graph: Path
    tokenizer: Path
    config: dict[str, Any] = field(hash=False)
    version: str


def obtain(source: ModelSource, settings: ModelsSection, adapter: Path | None = None) -> Files:
    if source.onnx:
        folder = original(source, settings, CONFIG, TOKENIZER)
        return Files(source.onnx, folder / TOKENIZER, _config(folder), _identity(source.onnx))
    entry = (settings.cache or Path(HF_HOME) / "factsieve") / _key(source, settings, adapter)
    # A finished entry needs no lock, so the cache may be read-only.
    if not entry.exists():
        entry.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(entry.with_suffix(".lock"), timeout=_LOCK_WAIT_S):
            if not entry.exists():
                _make(entry, source, settings, adapter)
    return Files(entry / _GRAPH, entry / TOKENIZER, _config(entry), read_text(entry / _VERSION))


def _key(source: ModelSource, settings: ModelsSection, adapter: Path | None) -> str:
    """Names a cache entry after everything that it is made from."""
    origin: list[object] = [source.name, source.revision]
    if source.folder:
        folder = original(source, settings, CONFIG, TOKENIZER, WEIGHTS).resolve()
        states = [(folder / file).stat() for file in (CONFIG, TOKENIZER, WEIGHTS)]
        origin = [str(folder), *((state.st_size, int(state.st_mtime)) for state in states)]
    described = json.dumps(
        [origin, settings.precision, GRAPH_FORMAT, adapter and _identity(adapter)]
    )
    return hashlib.sha256(described.encode()).hexdigest()[:16]


def original(source: ModelSource, settings: ModelsSection, *files: str) -> Path:
    """The folder with the model as it was published."""
    if not source.folder:
        from factsieve.models.hub import fetch

        return fetch(source, files, settings.download)
    if missing := [file for file in files if not (source.folder / file).is_file()]:
        raise Undecidable(f"its folder lacks {', '.join(missing)}")
    return source.folder


def _make(entry: Path, source: ModelSource, settings: ModelsSection, adapter: Path | None) -> None:
    """Builds an entry under another name, so that a crash never leaves half of one."""
    from factsieve.models.build import build
    from factsieve.models.checkpoint import Checkpoint

    folder = original(source, settings, CONFIG, TOKENIZER, WEIGHTS)
    origin = _identity(folder / WEIGHTS) if source.folder else f"{source.name}@{folder.name[:12]}"
    weights = Checkpoint(folder / WEIGHTS)
    if adapter and weights.adapt(adapter):
        origin += f" + {_identity(adapter)}"
    elif adapter and adapter != ADAPTER:
        raise Undecidable(f"models.adapter ({adapter}) was trained on another model")
    draft = entry.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        build(weights, _config(folder), settings.precision, draft / _GRAPH)
        for file in (CONFIG, TOKENIZER):
            shutil.copyfile(folder / file, draft / file)
        (draft / _VERSION).write_text(f"{origin} {settings.precision}.{GRAPH_FORMAT}", "utf-8")
        for path in draft.iterdir():
            with path.open("r+b") as written:
                os.fsync(written.fileno())
        draft.rename(entry)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _config(folder: Path) -> dict[str, Any]:
    return dict(json.loads(read_text(folder / CONFIG)))


def _identity(path: Path) -> str:
    with path.open("rb") as file:
        return f"sha256:{hashlib.file_digest(file, 'sha256').hexdigest()[:12]}"
