"""A build that brings a migration takes over, so that no earlier rule ever runs on its tables."""

import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import psycopg
from psycopg import sql

from parlour.database.calls import connection_options
from parlour.database.listener import CHANNEL_PREFIX

CUT_OFF_SECONDS = 0.02
CUT_OFF = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE wait_event = 'relation' AND %s = ANY (pg_blocking_pids(pid))
        AND usename = current_user AND application_name = current_setting('application_name')
"""


@contextmanager
def taking_over(connection: psycopg.Connection, url: str) -> Iterator[None]:
    """Locks every table and drops the earlier builds' functions, in the connection's transaction.

    A worker's call that queues behind the transaction is cut off, as by an outage, so the browser keeps its command
    and sends it again. Left waiting, it could deadlock with the upgrade, and would in the end be answered as failed.
    """
    is_over = threading.Event()
    [(installer,)] = connection.execute("SELECT pg_backend_pid()")
    with psycopg.connect(url, **connection_options(url)) as aside, ThreadPoolExecutor(1) as thread:

        def cut_off_calls() -> None:
            while not is_over.wait(CUT_OFF_SECONDS):
                aside.execute(CUT_OFF, [installer])

        thread.submit(cut_off_calls)
        try:
            lock_tables(connection)
            send_sockets_away(connection, aside)
            drop_releases(connection)
            yield
        finally:
            is_over.set()


def lock_tables(connection: psycopg.Connection) -> None:
    tables = connection.execute("SELECT tablename FROM pg_tables WHERE schemaname = 'parlour'")
    names = sql.SQL(", ").join(sql.Identifier("parlour", name) for (name,) in tables)
    connection.execute(sql.SQL("LOCK TABLE {}").format(names))


def send_sockets_away(connection: psycopg.Connection, aside: psycopg.Connection) -> None:
    """News of no known kind has a worker read the room again. That call is cut off, so it closes the room's sockets."""
    rooms = [room for (room,) in connection.execute("SELECT DISTINCT room_id FROM parlour.connections")]
    aside.execute("SELECT pg_notify(%s || room, '') FROM unnest(%s::bigint[]) AS room", [CHANNEL_PREFIX, rooms])


def drop_releases(connection: psycopg.Connection) -> None:
    for (schema,) in connection.execute("DELETE FROM parlour.releases RETURNING name").fetchall():
        connection.execute(sql.SQL("DROP SCHEMA IF EXISTS {} CASCADE").format(sql.Identifier(schema)))
