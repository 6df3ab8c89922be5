"""The operator's settings that the rules apply, which are kept in the database."""

from collections.abc import Mapping

import psycopg

from parlour.database.fitness import connected

CHANGE = """
    UPDATE parlour.settings SET value = wanted.value
    FROM parlour.settings AS before JOIN unnest(%s::text[], %s::bigint[]) AS wanted (name, value) USING (name)
    WHERE settings.name = wanted.name AND settings.value <> wanted.value
    RETURNING settings.name, before.value
"""


def add_missing_rules(connection: psycopg.Connection, values: Mapping[str, int]) -> None:
    connection.execute(
        "INSERT INTO parlour.settings SELECT * FROM unnest(%s::text[], %s::bigint[]) ON CONFLICT DO NOTHING",
        [list(values), list(values.values())],
    )


def change_rules(url: str, values: Mapping[str, int]) -> dict[str, int]:
    """Returns the former value of each rule that changed."""
    with connected(url) as connection:
        return dict(connection.execute(CHANGE, [list(values), list(values.values())]).fetchall())


def stored_rules(url: str) -> dict[str, int]:
    with connected(url) as connection:
        try:
            return dict(connection.execute("SELECT name, value FROM parlour.settings").fetchall())
        except psycopg.errors.UndefinedTable:
            return {}
