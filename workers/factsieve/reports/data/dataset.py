"""A table of record that follows its files, and keeps the last good data when one breaks."""

import threading
import time
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from factsieve.errors import FactsieveError
from factsieve.reports.data.auto import infer_profile
from factsieve.reports.data.columns import is_among, read_records
from factsieve.reports.data.files import read_rows
from factsieve.reports.data.names import NameIndex
from factsieve.reports.data.profile import Profile, load_profile
from factsieve.reports.data.records import Key, Record
from factsieve.reports.data.spelling import Spelling
from factsieve.reports.data.table import Table
from factsieve.reports.reading.labels import Labels
from factsieve.reports.statements.vocabulary import Vocabulary
from factsieve.settings.reports import DataFile, DatasetSettings
from factsieve.text.dates import parse_date


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The data as it stood at one moment."""

    profile: Profile
    labels: Labels
    names: NameIndex
    """Empty under a general profile, whose names are in `vocabulary`."""
    vocabulary: Vocabulary
    keys: list[Key]
    file_names: frozenset[str]
    versions: dict[str, str]
    missing: dict[str, str]
    """Why there are no values from `data` or from `fees`, or only some."""

    @property
    def year(self) -> int:
        """The year that the data is of, which tells the future from the past."""
        dates = filter(
            None, (parse_date(v.partition(" ")[0]) for v in self.versions.values() if " " in v)
        )
        return max((date.year for date in dates if date.year), default=time.localtime().tm_year)


@dataclass
class _File:
    settings: DataFile
    role: str
    stamp: object = ()
    records: list[Record] = field(default_factory=list)
    keys: list[Key] = field(default_factory=list)
    inferred: dict[str, Any] = field(default_factory=dict)
    version: str = ""
    problem: str = ""


class Dataset:
    """The files of one entry of the `datasets` setting."""

    def __init__(self, settings: DatasetSettings, reload_s: float) -> None:
        self._profile = None if settings.profile == "auto" else load_profile(settings.profile)
        shared = {key: getattr(settings, key) for key in ("net_assets_unit", "encoding", "sheet")}
        self._files = [
            _File(
                file.model_copy(update={k: getattr(file, k) or v for k, v in shared.items()}), role
            )
            for role, files in (("data", settings.data), ("fees", settings.fees))
            for file in files
        ]
        self._reload_s, self._looked, self._lock = reload_s, time.monotonic(), threading.Lock()
        self._refresh()
        self._snapshot = self._assemble()

    def current(self) -> Snapshot:
        """The newest good data. It reads the files that have changed, so it may block."""
        with self._lock:
            if time.monotonic() - self._looked >= self._reload_s:
                if self._refresh():
                    self._snapshot = self._assemble()
                self._looked = time.monotonic()
            return self._snapshot

    def _refresh(self) -> bool:
        changed = False
        for file in self._files:
            if (stamp := _stamp(file.settings.path)) != file.stamp:
                file.stamp, changed = stamp, True
                try:
                    self._read(file)
                except FactsieveError as error:
                    file.problem = str(error)
                    _warn(file)
        return changed

    def _read(self, file: _File) -> None:
        profile, inferred = self._profile, {}
        names = profile.name_columns if profile and not profile.general else ()
        table = read_rows(file.settings, partial(is_among, names=names) if names else None)
        if profile is None:
            inferred = infer_profile(file.settings.path, table)
            profile = Profile.model_validate(inferred)
        file.records, file.keys = read_records(table.rows, profile, file.settings, file.role)
        file.version, file.inferred = table.version, inferred

    def _inferred(self) -> Profile:
        """One profile for all files. Until one can be read, it stands for any table."""
        found: dict[str, Any] = {"general": True, "fields": {}}
        for key, value in (pair for file in self._files for pair in file.inferred.items()):
            if key == "fields":
                found[key] = value | found[key]
            elif isinstance(value, list):
                found[key] = [*dict.fromkeys([*found.get(key, ()), *value])]
            else:
                found[key] = value
        unread = {"value": {"title": "value", "unit": "number", "columns": ["value"]}}
        return Profile.model_validate(found | {"fields": found["fields"] or unread})

    def _assemble(self) -> Snapshot:
        profile = self._profile or self._inferred()
        keys = list({key: None for file in self._files for key in file.keys})
        missing: dict[str, str] = {
            field.file: f"no file of the dataset gives the {field.title['en']}"
            for role in ("data", "fees")
            for field in profile.fields.values()
            if field.file == role
            and not any(profile.fields[key.field].file == role for key in keys)
        }
        if not self._files:
            missing = dict.fromkeys(
                missing, "the settings name no data file (datasets.<name>.data)"
            )
        missing |= {file.role: file.problem for file in self._files if not file.records}
        names = [*profile.file_names, *(file.settings.path.name for file in self._files)]
        records = self._merged()
        return Snapshot(
            profile,
            Labels(profile),
            NameIndex(() if profile.general else records, Spelling(profile.names)),
            Vocabulary(Table(profile, records, keys)),
            keys,
            frozenset(name.lower() for name in names),
            {file.settings.path.name: file.version for file in self._files if file.version},
            missing,
        )

    def _merged(self) -> list[Record]:
        """One record for the rows that share a code or, where one has no code, a name."""
        merged: list[Record] = []
        by_code: dict[str, Record] = {}
        by_name: dict[str, Record] = {}
        for row in (row for file in self._files for row in file.records):
            name = "".join("|".join([*row.names, *row.groups.values()]).lower().split())
            record = by_code.get(row.code) or by_name.get(name)
            if record is None or (row.code and record.code not in ("", row.code)):
                merged.append(record := Record([], row.code, row.maker, row.groups))
            record.names += [name for name in row.names if name not in record.names]
            for key, cells in row.cells.items():
                record.cells[key] = record.cells.get(key, []) + cells
            for index, key_text in ((by_code, row.code), (by_name, name)):
                if key_text:
                    index.setdefault(key_text, record)
        for record in merged:
            record.names = record.names or [record.code]
        return merged


def _stamp(path: Path) -> object:
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino


def _warn(file: _File) -> None:
    from factsieve.logs import log

    log.warning("data_file_unusable", cause=file.problem, keeping=file.version or None)
