"""Settings of the report verifier."""

from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveInt,
    model_validator,
)

from factsieve.settings.base import Section, SettingsPath

Unit = Annotated[Decimal, Field(gt=0)]


def _known_encoding(name: str) -> str:
    try:
        b"a".decode(name, "ignore")
    except LookupError as error:
        raise ValueError(f"{name!r} is no encoding: write one like cp949 or utf-16") from error
    return name


Encoding = Annotated[str, AfterValidator(_known_encoding)]


class DataFile(Section):
    """A JSON, CSV or Excel file of record. A bare path stands for `{path: ...}`."""

    path: SettingsPath
    net_assets_unit: Unit | None = None
    cumulative: bool | None = None
    encoding: Encoding | None = None
    sheet: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_path(cls, value: Any) -> Any:
        return value if isinstance(value, dict | DataFile) else {"path": value}


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [] if value is None else [value]


DataFiles = Annotated[tuple[DataFile, ...], BeforeValidator(_as_list)]


class DatasetSettings(Section):
    """The files of one table of record, and the profile that says how to read them."""

    data: DataFiles = ()
    fees: DataFiles = ()
    net_assets_unit: Unit | None = None
    encoding: Encoding | None = None
    sheet: str | None = None
    profile: Literal["funds", "auto"] | SettingsPath = Field(
        default="funds", union_mode="left_to_right"
    )


class Reports(Section):
    folder: SettingsPath
    reload_s: NonNegativeFloat
    max_characters: PositiveInt
    max_figures: PositiveInt
    max_findings: PositiveInt
    max_urls: PositiveInt
    max_comparisons: PositiveInt
    check_urls: bool


class ReportSettings(Section):
    """The top-level keys of `config/settings/reports.yaml`."""

    datasets: dict[str, DatasetSettings]
    reports: Reports
