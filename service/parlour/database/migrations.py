"""Tables change by numbered migrations: forward only, and never edited once applied."""

import hashlib
from pathlib import Path

import psycopg

from parlour.basics.errors import OperatorError
from parlour.database.release import Release

# `usable_from` is always null, by which builds before 0.3 can tell that the database is too new for them.
BOOKKEEPING = """
    CREATE SCHEMA IF NOT EXISTS parlour;
    SET LOCAL search_path = parlour;
    CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, checksum text NOT NULL, usable_from text);
"""


def checksum_of(migration: Path) -> str:
    return hashlib.sha256(migration.read_text("utf-8").encode()).hexdigest()


def due_migrations(connection: psycopg.Connection, release: Release) -> list[Path]:
    """Refuses a database that this build's migrations did not make."""
    connection.execute(BOOKKEEPING)
    due = {path.stem: path for path in release.migrations}
    for name, checksum in connection.execute("SELECT name, checksum FROM migrations ORDER BY name"):
        if name not in due:
            raise OperatorError(
                f"The database is too new for this build (it has migration {name}). "
                "Run the newer Parlour, or restore a backup from before the upgrade."
            )
        if checksum != checksum_of(due.pop(name)):
            raise OperatorError(
                f"Migration {name} differs from the one that made this database. Restore the file, "
                "or use a fresh database."
            )
    return list(due.values())


def apply_migration(connection: psycopg.Connection, migration: Path) -> None:
    connection.execute(migration.read_text("utf-8").encode())
    connection.execute("INSERT INTO migrations VALUES (%s, %s)", [migration.stem, checksum_of(migration)])
