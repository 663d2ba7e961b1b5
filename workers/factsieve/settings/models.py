"""Settings of the entailment and embedding models."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, PositiveInt

from factsieve.settings.base import Section, SettingsPath


class ModelSource(Section):
    name: str = Field(min_length=1)
    revision: str | None
    folder: SettingsPath | None
    onnx: SettingsPath | None
    max_tokens: int = Field(ge=32)


class ModelsSection(Section):
    entailment: ModelSource
    embedding: ModelSource
    adapter: SettingsPath | None
    precision: Literal["int8", "fp32"]
    threads: PositiveInt
    cache: SettingsPath | None
    download: bool
    retry_s: NonNegativeFloat


class ModelSettings(Section):
    """The top-level keys of `config/settings/models.yaml`."""

    models: ModelsSection
