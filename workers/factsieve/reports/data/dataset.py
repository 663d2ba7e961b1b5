"""A table of record that follows its files, and keeps the last good data when one breaks."""

import hashlib
import threading
import time
from dataclasses import dataclass, field
from pathlib import Path

from factsieve.errors import FactsieveError
from factsieve.files import read_text
from factsieve.reports.data.columns import Layout, is_among
from factsieve.reports.data.files import read_rows
from factsieve.reports.data.names import NameIndex
from factsieve.reports.data.profile import Profile, load_profile
from factsieve.reports.data.records import Key, Record
from factsieve.reports.data.spelling import Spelling
from factsieve.reports.reading.labels import Labels
from factsieve.settings.reports import DataFile, DatasetSettings
from factsieve.text.dates import parse_date


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The data as it stood at one moment."""

    profile: Profile
    labels: Labels
    names: NameIndex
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
    version: str = ""
    problem: str = ""


class Dataset:
    """The files of one entry of the `datasets` setting."""

    def __init__(self, settings: DatasetSettings, reload_s: float) -> None:
        self._profile = load_profile(settings.profile)
        self._spelling, self._labels = Spelling(self._profile.names), Labels(self._profile)
        unit = {"net_assets_unit": settings.net_assets_unit}
        self._files = [
            _File(file if file.net_assets_unit else file.model_copy(update=unit), role)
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
        path, names = file.settings.path, self._profile.name_columns
        text = read_text(path)
        rows, version = read_rows(path, text, lambda header: is_among(header, names))
        if not rows:
            raise FactsieveError(f"{path} has no rows")
        headers = list({header: None for row in rows for header in row})
        layout = Layout(headers, self._profile, file.settings, file.role)
        if not (records := [record for row in rows if (record := layout.record(row))]):
            raise FactsieveError(f"{path} has no column of names: one of {', '.join(names)}")
        file.records, file.keys = records, [key for key, _ in layout.columns.values()]
        file.version = f"{version} {hashlib.sha256(text.encode()).hexdigest()[:12]}".strip()

    def _assemble(self) -> Snapshot:
        keys = list({key: None for file in self._files for key in file.keys})
        missing: dict[str, str] = {
            field.file: f"no file of the dataset gives the {field.title['en']}"
            for role in ("data", "fees")
            for field in self._profile.fields.values()
            if field.file == role
            and not any(self._profile.fields[key.field].file == role for key in keys)
        }
        if not self._files:
            missing = dict.fromkeys(
                missing, "the settings name no data file (datasets.<name>.data)"
            )
        missing |= {file.role: file.problem for file in self._files if not file.records}
        names = [*self._profile.file_names, *(file.settings.path.name for file in self._files)]
        return Snapshot(
            self._profile,
            self._labels,
            NameIndex(self._merged(), self._spelling),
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
            name = "".join("".join(row.names).lower().split())
            record = by_code.get(row.code) or by_name.get(name)
            if record is None or (row.code and record.code not in ("", row.code)):
                merged.append(record := Record([], row.code, row.maker))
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
