"""Finds a model's files: in the cache, in the user's folder, or on Hugging Face."""

import hashlib
import shutil
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from huggingface_hub import constants

from factsieve.settings.models import ModelSource, ModelsSection

# Raise this whenever a builder's output changes, so that cached graphs are built again.
GRAPH_FORMAT = 1
DESCRIPTION = ("config.json", "tokenizer.json")
WEIGHTS = "model.safetensors"


@dataclass(frozen=True)
class Files:
    folder: Path
    graph: Path
    version: str


def obtain(source: ModelSource, settings: ModelsSection) -> Files:
    origin = source.folder or f"{source.name}@{source.revision}"
    key = hashlib.sha256(f"{origin} {settings.precision} {GRAPH_FORMAT}".encode()).hexdigest()
    entry = (settings.cache or Path(constants.HF_HOME) / "factsieve") / key[:16]
    if not entry.exists():
        entry.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(entry.with_suffix(".lock")):
            if not entry.exists():
                from huggingface_hub import snapshot_download

                from factsieve.models.build import build

                folder = source.folder or Path(
                    snapshot_download(
                        source.name,
                        revision=source.revision,
                        allow_patterns=[*DESCRIPTION, WEIGHTS],
                        local_files_only=not settings.download,
                    )
                )
                draft = entry.with_suffix(".draft")
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                build(folder, draft / "model.onnx", settings.precision)
                for name in DESCRIPTION:
                    shutil.copyfile(folder / name, draft / name)
                draft.rename(entry)
    return Files(entry, entry / "model.onnx", f"{source.name} {settings.precision}")
