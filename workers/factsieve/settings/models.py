"""Settings of the entailment and embedding models, and of the optional LLM."""

from typing import Literal, Self

from pydantic import (
    Field,
    HttpUrl,
    JsonValue,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    model_validator,
)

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


class Llm(Section):
    base_url: HttpUrl | None
    model: str | None
    api_key: SecretStr | None
    api_key_file: SettingsPath | None
    band: float = Field(ge=0, le=1)
    parameters: dict[str, JsonValue]
    max_evidence_characters: PositiveInt
    timeout_s: PositiveFloat
    max_in_flight: PositiveInt
    tokens_per_minute: PositiveInt | None
    max_wait_s: NonNegativeFloat
    cache_size: PositiveInt

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if self.base_url and not self.model:
            raise ValueError("llm.base_url needs llm.model")
        if self.base_url and self.base_url.password:
            raise ValueError("give the key as llm.api_key or llm.api_key_file, not in the URL")
        return self


class ModelSettings(Section):
    """The top-level keys of `config/settings/models.yaml`."""

    models: ModelsSection
    llm: Llm
