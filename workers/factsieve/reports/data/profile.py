"""A profile: what a table's entries are called, their fields, and how both are written."""

import re
from decimal import Decimal
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import AfterValidator, BeforeValidator, Field, ValidationError, model_validator

from factsieve.errors import FactsieveError
from factsieve.packaged import CONFIG, packaged, read_yaml
from factsieve.reports.data.glossary import Kind
from factsieve.reports.moments import moment_of, parse_moment
from factsieve.settings.base import Section
from factsieve.text.units import unit_named
from factsieve.text.wordlists import either


def _checked(entry: str) -> str:
    if entry.replace(" ", "").isalnum():
        return entry  # Most are plain words, and compiling each would slow every start.
    try:
        groups = re.compile(entry).groups
    except re.error as error:
        raise ValueError(f"{entry!r} is no regular expression: {error}") from error
    if groups:
        raise ValueError(f"{entry!r} has a capturing group: write (?:...) or \\(")
    return entry


def _known_unit(unit: str) -> str:
    if unit not in ("number", "level") and unit_named(unit) is None:
        raise ValueError(f"{unit!r} is no unit that we know: write `number` for a plain count")
    return unit


def _known_finding(type: str) -> str:
    if type not in packaged("rules/reports.yaml"):
        raise ValueError(f"{type} is no finding type of reports")
    return type


def _period_key(period: object) -> str:
    text = str(period)
    if moment := parse_moment(text) or moment_of(text):
        return moment.key
    if re.fullmatch("[0-9]+[ym]|ytd|inception|", text):
        return text
    raise ValueError(f"{text!r} is no period: write one like 2026, 2026-Q3, 2026-03, 1y or ytd")


Period = Annotated[str, BeforeValidator(_period_key)]
FindingType = Annotated[str, AfterValidator(_known_finding)]
Entry = Annotated[str, Field(min_length=1), AfterValidator(_checked)]
Title = Annotated[
    dict[Literal["en", "ko"], str],
    Field(min_length=2),
    BeforeValidator(lambda title: {"en": title, "ko": title} if isinstance(title, str) else title),
]


class FieldProfile(Section):
    """One kind of figure that the entries have."""

    title: Title
    unit: Annotated[str, AfterValidator(_known_unit)] = Field(
        description="%, a currency code, another unit, `number` or `level`."
    )
    words: tuple[Entry, ...] = Field(default=(), description="What a report calls it.")
    hints: tuple[Entry, ...] = Field(
        default=(), description="Words that may mean it, or something else."
    )
    columns: tuple[str, ...] = Field(
        default=(), description="Headers in the data; may hold {period}."
    )
    periods: dict[str, Period] = Field(default={}, description="Headers, each with its period.")
    scale: Decimal | None = Field(default=None, gt=0, description="What a stored 1 is worth.")
    kind: Kind | None = Field(default=None, description="How it adds up; else as its title says.")
    tolerance: Decimal | None = Field(default=None, ge=0, description="Else the rounding shown.")
    finding: FindingType = "FIGURE_MISMATCH"
    file: Literal["data", "fees"] = "data"
    scaled: bool = Field(default=False, description="Stored in units of `net_assets_unit`.")
    levels: dict[int, Title] = Field(default={})
    difference: tuple[str, str] | None = Field(default=None, description="Of two other fields.")
    usual_period: str | None = None

    def level_called(self, text: str, in_full: bool) -> int | None:
        """The level whose official, Korean name is all that a text says.

        `in_full` asks for the field's noun after it, as in "높은 위험".
        """
        said = re.sub(r"\W", "", text)
        for level, title in self.levels.items():
            rest = said.removeprefix(title["ko"].replace(" ", ""))
            if rest != said and rest in self.title["ko"] and (rest or not in_full):
                return level
        return None

    @staticmethod
    def level_pattern(name: str) -> re.Pattern[str]:
        return re.compile(re.escape(name).replace(r"\ ", " ?"))

    @cached_property
    def level_names(self) -> re.Pattern[str]:
        """The name that may follow a level's number, as in "2등급(높은 위험)"."""
        names = (name for title in self.levels.values() for name in title.values())
        choices = either(self.level_pattern(name).pattern for name in names)
        return re.compile(rf"(?:등급)? ?[(,:-]? ?(?P<name>{choices})(?= ?(?:위험|risk|[)|]))")

    @cached_property
    def periodic(self) -> bool:
        return any("{period}" in column for column in self.columns)


class NameProfile(Section):
    """How names are built, and so how they may be shortened. All of it is optional."""

    form: tuple[Entry, ...] = Field(default=(), description="Ends the telling part of a full name.")
    variants: dict[str, list[Entry]] = Field(default={})
    classes: tuple[Entry, ...] = ()
    class_words: tuple[Entry, ...] = ()
    kinds: tuple[Entry, ...] = Field(default=(), description="Words in brackets after a name.")
    suffixes: tuple[Entry, ...] = Field(
        default=(), description="May follow a name and add nothing."
    )
    optional: tuple[Entry, ...] = Field(default=(), description="May be put in or left out.")
    makers: tuple[str, ...] = ()
    brands: tuple[str, ...] = ()
    spellings: dict[str, str] = Field(default={})
    common: tuple[Entry, ...] = Field(default=(), description="Name no entry by themselves.")


class NameFindings(Section):
    not_found: FindingType = "ENTRY_NOT_FOUND"
    inaccurate: FindingType = "ENTRY_NAME_INACCURATE"
    ambiguous: FindingType = "ENTRY_AMBIGUOUS"


class Profile(Section):
    """Everything that is particular to one kind of table."""

    general: bool = Field(default=False, description="Every figure is read as a query.")
    name_columns: tuple[str, ...] = ()
    group_columns: tuple[str, ...] = Field(default=(), description="Hold categories of entries.")
    period_columns: tuple[str, ...] = Field(default=(), description="Hold the period of a row.")
    field_column: str | None = Field(default=None, description="Holds what a row measures.")
    unit_column: str | None = Field(default=None, description="Holds the unit of that.")
    aliases: dict[str, list[str]] = Field(
        default={}, description="Other names of an entry or group."
    )
    code_columns: tuple[str, ...] = ()
    maker_columns: tuple[str, ...] = ()
    cumulative_columns: tuple[str, ...] = Field(
        default=(), description="Mark a file as cumulative."
    )
    file_names: tuple[str, ...] = Field(
        default=(), description="Other names that tags give the data."
    )
    headers: tuple[Entry, ...] = Field(
        default=(), description="Head a column of names in a report."
    )
    code: Entry | None = None
    others: tuple[Entry, ...] = Field(
        default=(), description="Have such figures, yet are no entries."
    )
    absent_fields: tuple[Entry, ...] = Field(default=(), description="Facts that the data lacks.")
    unrelated: tuple[Entry, ...] = Field(default=(), description="Figures that no data could give.")
    names: NameProfile = NameProfile()
    findings: NameFindings = NameFindings()
    fields: dict[str, FieldProfile] = Field(min_length=1)

    @model_validator(mode="after")
    def _fields_have_values(self) -> Self:
        stored = {name for name, field in self.fields.items() if field.columns or field.periods}
        is_dated = self.period_columns or any(field.periods for field in self.fields.values())
        if not self.general and (is_dated or not self.name_columns or not self.headers):
            raise ValueError("it needs name_columns and headers and no periods, or `general: true`")
        for name, field in self.fields.items():
            if name not in stored and not (field.difference and stored >= set(field.difference)):
                raise ValueError(f"{name} needs columns, or a difference of two fields that have")
        return self


def load_profile(source: str | Path) -> Profile:
    """A shipped profile by its name, or a user's by its path."""
    return _shipped(source) if isinstance(source, str) else _read(source)


@cache
def _shipped(name: str) -> Profile:
    return _read(CONFIG / "reports" / "profiles" / f"{name}.yaml")


def _read(path: Path) -> Profile:
    try:
        return Profile.model_validate(read_yaml(path))
    except OSError as error:
        raise FactsieveError(f"cannot read the profile {path}: {error.strerror}") from error
    except yaml.YAMLError as error:
        raise FactsieveError(f"the profile {path} is not valid YAML: {error}") from error
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
        raise FactsieveError(f"bad profile {path}: {faults}") from error
