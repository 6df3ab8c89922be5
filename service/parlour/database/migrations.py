"""Tables change by numbered migrations: forward only, and never edited once applied."""

import hashlib
import re

import psycopg

from parlour.basics.errors import OperatorError
from parlour.database.release import Release

BOOKKEEPING = """
    CREATE SCHEMA IF NOT EXISTS parlour;
    SET LOCAL search_path = parlour;
    CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY, checksum text NOT NULL, usable_from text);
"""
# A migration that leaves the tables usable by older builds says so in a line that names the last one they must have.
USABLE_FROM = re.compile(r"^-- Usable from: (\w+)", re.MULTILINE)


def migrate(connection: psycopg.Connection, release: Release) -> bool:
    """Returns whether this build knows all of the database's migrations. If not, it is an older one that still fits."""
    connection.execute(BOOKKEEPING)
    rows = connection.execute("SELECT name, checksum, usable_from FROM migrations ORDER BY name").fetchall()
    known = {path.stem for path in release.migrations}
    for name, _, usable_from in rows:
        if name not in known and usable_from not in known:
            raise OperatorError(
                f"The database is too new for this build (it has migration {name}). "
                "Run the newer Parlour, or restore a backup from before the upgrade."
            )
    applied = {name: checksum for name, checksum, _ in rows}
    for path in release.migrations:
        source = path.read_text("utf-8")
        checksum = hashlib.sha256(source.encode()).hexdigest()
        if path.stem not in applied:
            connection.execute(source.encode())
            promise = USABLE_FROM.search(source)
            connection.execute(
                "INSERT INTO migrations VALUES (%s, %s, %s)", [path.stem, checksum, promise and promise[1]]
            )
        elif applied[path.stem] != checksum:
            raise OperatorError(
                f"Migration {path.stem} differs from the one that made this database. Restore the file, "
                "or use a fresh database."
            )
    return applied.keys() <= known
