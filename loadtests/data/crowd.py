"""Fills a database with stored rooms, by copying one short game of each kind."""

from random import Random

from psycopg import sql

from tests.support.evenings import chat, play, start_game
from tests.support.plans import room_tables
from tests.support.strategies import KINDS
from tests.support.table import Table

COLUMNS = """
    SELECT attname FROM pg_attribute WHERE attrelid = %s::regclass AND attnum > 0 AND NOT attisdropped ORDER BY attnum
"""
# The originals have the ids from 1, and copy n has the next ids after copy n - 1.
COPY = sql.SQL("""
    INSERT INTO {table} OVERRIDING SYSTEM VALUE
    SELECT {values} FROM generate_series(1, {copies}) AS copy, {table} AS original ORDER BY copy
""")
UNIQUE_VALUES = {("rooms", "code"): "original.code || copy", ("summaries", "key"): "gen_random_uuid()"}


def store_rooms(table: Table, count: int, history: int) -> None:
    """`history` multiplies the chat and ink of each. The database must be new."""
    for kind in KINDS:
        host, *_ = seats = start_game(table, kind, 3)
        play(table, seats, Random(0), 3, chunks=10 * history)
        host.send("end")
        for seat in seats[1:]:
            seat.leave()
        chat(table, host, (history - 1) * table.value("SELECT last_line + 1 FROM rooms WHERE id = %s", host.room))
        host.leave()
    table.sql("DELETE FROM room_words; SET session_replication_role = replica")
    for name in room_tables(table.connection):
        values = [value_of(name, column) for (column,) in table.sql(COLUMNS, name)]
        copies = count // len(KINDS) - 1
        table.sql(COPY.format(table=sql.Identifier(name), values=sql.SQL(", ").join(values), copies=copies))
    table.sql("RESET session_replication_role; SELECT setval('rooms_id_seq', max(id)) FROM rooms")


def value_of(table: str, column: str) -> sql.Composable:
    kept = sql.Identifier("original", column)
    if column == ("id" if table == "rooms" else "room_id"):
        return sql.SQL("{} + copy * {}").format(kept, len(KINDS))
    return sql.SQL(UNIQUE_VALUES[table, column]) if (table, column) in UNIQUE_VALUES else kept
