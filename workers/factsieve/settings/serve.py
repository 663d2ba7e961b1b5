"""Settings of `factsieve serve`."""

from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    PositiveFloat,
    PositiveInt,
    SecretStr,
    model_validator,
)

from factsieve.settings.base import Section, SettingsPath

Role = Literal["verify", "review"]

_Holder = Annotated[str, Field(pattern=r"^\w[\w.@ -]{0,63}$")]
_Host = Annotated[str, Field(pattern=r"^[A-Za-z0-9._-]+(:[0-9]+)?$")]
_split = BeforeValidator(lambda v: v.replace(",", " ").split() if isinstance(v, str) else v)


class Token(Section):
    secret: SecretStr | None = None
    secret_file: SettingsPath | None = None
    role: Role = "verify"

    @model_validator(mode="after")
    def _one_secret(self) -> Self:
        if (self.secret is None) == (self.secret_file is None):
            raise ValueError("give a secret or a secret_file")
        return self


class Serve(Section):
    host: str = Field(min_length=1)
    port: int = Field(ge=0, le=65535)
    hosts: Annotated[tuple[_Host, ...], _split]
    tokens: dict[_Holder, Token]
    cert_file: SettingsPath | None
    key_file: SettingsPath | None
    session_hours: PositiveFloat
    store: SettingsPath
    retention_days: PositiveFloat | None
    decided_days: PositiveFloat | None
    max_pending: PositiveInt
    max_pending_bytes: PositiveInt
    timeout_s: PositiveFloat

    @model_validator(mode="after")
    def _not_silently_plain(self) -> Self:
        if self.key_file and not self.cert_file:
            raise ValueError("key_file is given, so give cert_file too")
        return self


class ServeSettings(Section):
    """The top-level key of `config/settings/serve.yaml`."""

    serve: Serve
