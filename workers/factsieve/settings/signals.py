"""Settings of the signal verifier, fetching and search."""

from typing import Annotated
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SecretStr,
)

from factsieve.settings.base import Section


def _service_url(url: SecretStr) -> SecretStr:
    parts = urlsplit(url.get_secret_value())
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("give a URL such as http://host:port")
    return url


def _domain(name: str) -> str:
    """A domain as people paste it: in any case, perhaps with a scheme, `www.` or a slash."""
    return name.strip().lower().split("://")[-1].removeprefix("www.").strip("./")


ServiceUrl = Annotated[SecretStr, AfterValidator(_service_url)]
Domain = Annotated[str, AfterValidator(_domain)]
Tier = Annotated[int, Field(ge=1, le=4)]


class Fetch(Section):
    proxy: ServiceUrl | None
    allow_hosts: list[str]
    user_agent: str
    deadline_s: PositiveFloat
    max_bytes: PositiveInt
    max_pdf_pages: PositiveInt
    max_redirects: NonNegativeInt
    retries: NonNegativeInt
    max_retry_wait_s: NonNegativeFloat
    max_rest_s: NonNegativeFloat
    at_once: PositiveInt
    per_host: PositiveInt
    per_host_per_s: PositiveFloat
    cache_s: NonNegativeFloat
    failure_cache_s: NonNegativeFloat
    cache_bytes: NonNegativeInt


class Search(Section):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    searxng_url: ServiceUrl | None
    service: str | None
    options: dict[str, SecretStr]
    per_s: PositiveFloat
    pages: PositiveInt
    cache_s: NonNegativeFloat


class Sources(Section):
    tiers: dict[Domain, Tier]
    fields: dict[Domain, dict[str, Tier]]
    unlisted_tier: Tier


class Signals(Section):
    max_characters: PositiveInt
    max_field_characters: PositiveInt
    max_flags: PositiveInt
    max_claims: PositiveInt
    outdated_after_days: PositiveInt
    vague_below: PositiveInt
    max_penalty: NonNegativeInt


class SignalSettings(Section):
    """The top-level keys of `config/settings/signals.yaml`."""

    fetch: Fetch
    search: Search
    sources: Sources
    signals: Signals
