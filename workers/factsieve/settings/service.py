"""Settings of the engine and the worker."""

from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    model_validator,
)

from factsieve.settings.base import Section, SettingsPath
from factsieve_schemas import Kind

# YAML reads a bare `off` as false.
RuleLevel = Annotated[
    Literal["critical", "high", "medium", "low", "off"],
    BeforeValidator(lambda level: "off" if level is False else str(level).lower()),
]
_upper = BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value)
_lower = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
_joined = BeforeValidator(lambda v: ",".join(map(str, v)) if isinstance(v, list) else v)
_split = BeforeValidator(lambda v: v.replace(",", " ").split() if isinstance(v, str) else v)
_KafkaName = Annotated[str, Field(pattern=r"^[A-Za-z0-9._-]{1,249}$")]


class Topics(Section):
    outputs: _KafkaName
    signals: _KafkaName
    verdicts: _KafkaName
    dead_letter: _KafkaName
    feedback: _KafkaName

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        names = list(vars(self).values())
        if len(set(names)) < len(names):
            raise ValueError("each topic needs a name of its own")
        return self


class Tls(Section):
    enabled: bool
    ca_file: SettingsPath | None
    cert_file: SettingsPath | None
    key_file: SettingsPath | None
    strict: bool

    @model_validator(mode="after")
    def _not_silently_plain(self) -> Self:
        if not self.enabled and (self.ca_file or self.cert_file or self.key_file):
            raise ValueError("certificates are given, so set enabled to true")
        return self


class Sasl(Section):
    mechanism: Annotated[
        Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512", "OAUTHBEARER"] | None, _upper
    ]
    username: str | None
    password: SecretStr | None
    password_file: SettingsPath | None
    token_url: Annotated[str, Field(pattern=r"^https?://")] | None
    scope: str | None
    extensions: dict[str, str]

    @model_validator(mode="after")
    def _complete(self) -> Self:
        bearer, secret = self.mechanism == "OAUTHBEARER", self.password or self.password_file
        if not bearer and (self.token_url or self.scope or self.extensions):
            raise ValueError("token_url, scope and extensions are for the mechanism OAUTHBEARER")
        if bearer and not self.token_url:
            if not secret:
                raise ValueError("give a token_url, or the token as the password or password_file")
        elif any(given := (self.mechanism, self.username, secret)) and not all(given):
            raise ValueError("give a mechanism, a username, and a password or password_file")
        return self


class Kafka(Section):
    bootstrap_servers: Annotated[str, _joined]
    group: str = Field(min_length=1)
    session_timeout_ms: int = Field(ge=300)
    connect_timeout_s: PositiveFloat
    stall_timeout_s: PositiveFloat
    topics: Topics
    create_topics: bool
    partitions: PositiveInt
    replication_factor: int
    max_verdict_bytes: int = Field(ge=16_384)
    tls: Tls
    sasl: Sasl


class Worker(Section):
    kinds: Annotated[frozenset[Kind], _split, Field(min_length=1)]
    max_in_flight: PositiveInt
    max_queued_bytes: PositiveInt
    retry_after_s: Annotated[tuple[Annotated[float, Field(gt=0, le=604_800)], ...], _split]
    drain_s: NonNegativeFloat
    rebalance_drain_s: NonNegativeFloat = Field(le=20)


class Http(Section):
    host: str
    port: int = Field(ge=0, le=65535)


class Logging(Section):
    level: Annotated[Literal["debug", "info", "warning", "error"], _lower]


class Tracing(Section):
    otlp_endpoint: str | None


class Limits(Section):
    event_bytes: PositiveInt
    nesting: int = Field(ge=4, le=100)
    deadline_s: PositiveFloat


class ServiceSettings(Section):
    kafka: Kafka
    worker: Worker
    http: Http
    logging: Logging
    tracing: Tracing
    limits: Limits
    rules: dict[Annotated[str, _upper], RuleLevel]
