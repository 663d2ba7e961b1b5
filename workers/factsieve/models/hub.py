"""Fetches a model's files from Hugging Face, into the cache that its other clients share."""

from collections.abc import Sequence
from pathlib import Path

from huggingface_hub import hf_hub_download, model_info, try_to_load_from_cache

from factsieve.errors import Undecidable
from factsieve.settings.models import ModelSource

_ANSWER_S = 10


def fetch(source: ModelSource, files: Sequence[str], download: bool) -> Path:
    """The folder that holds `files`, named after their commit. A terminal shows the progress."""
    cached = [try_to_load_from_cache(source.name, file, revision=source.revision) for file in files]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    if not download:
        raise Undecidable("it is not in the cache, and models.download is off")
    # A download retries for a long while, so first ask once whether there is anything to get.
    try:
        model_info(source.name, revision=source.revision, timeout=_ANSWER_S)
    except Exception as error:  # The HTTP library differs between versions of the client.
        raise Undecidable(f"it is not in the cache, and fetching it failed: {error}") from error
    first, *rest = files
    folder = Path(hf_hub_download(source.name, first, revision=source.revision)).parent
    for file in rest:
        hf_hub_download(source.name, file, revision=folder.name)
    return folder
