"""Opens the store's file, and brings it up to this release's version."""

import sqlite3
from pathlib import Path

from factsieve.errors import FactsieveError

MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
"""A store's version is how many of them it has had. One that was released is never edited."""

_APPLICATION_ID = int.from_bytes(b"fsv1")


def connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=30, autocommit=True, check_same_thread=False)
    database.execute("PRAGMA synchronous = NORMAL")
    return database


def prepare(path: Path) -> None:
    """Creates or upgrades a store, wholly or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)  # it holds events' text
    database = connect(path)
    try:
        database.execute("BEGIN IMMEDIATE")
        owner, version, tables = database.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_schema)"
            " FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != _APPLICATION_ID:
            raise FactsieveError(f"{path} is another program's database: set serve.store")
        if version > len(MIGRATIONS):
            raise FactsieveError(
                f"{path} has version {version}, from a newer factsieve; this one reads up to "
                f"{len(MIGRATIONS)}. Upgrade factsieve, or set serve.store to another file"
            )
        for migration in MIGRATIONS[version:]:
            database.executescript(migration.read_text(encoding="utf-8"))
        database.execute(f"PRAGMA application_id = {_APPLICATION_ID}")
        database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
        database.execute("COMMIT")
        database.execute("PRAGMA journal_mode = WAL")
    finally:
        database.close()
