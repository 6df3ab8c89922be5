"""Reads a database as it stands, whichever build last upgraded it."""

import psycopg

from parlour.basics.errors import OperatorError
from parlour.database.fitness import connected
from parlour.database.release import Release


def schema_to_ask(url: str, release: Release) -> str | None:
    """This build's functions if they are installed, or else the newest. None if Parlour has never run here."""
    with connected(url) as connection:
        try:
            found = connection.execute(
                "SELECT name FROM parlour.releases ORDER BY name = %s DESC, is_newest DESC LIMIT 1", [release.schema]
            ).fetchone()
        except psycopg.errors.UndefinedTable:
            return None
    return found[0] if found else None


def require_function(url: str, schema: str, function: str) -> None:
    with connected(url) as connection:
        if not connection.execute("SELECT WHERE to_regproc(%s) IS NOT NULL", [f"{schema}.{function}"]).rowcount:
            raise OperatorError("The database is from a release that cannot answer this. Run `parlour migrate` first.")
