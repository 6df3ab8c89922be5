"""Brings a database up to this build: tables by migration, functions as a schema of their own."""

import time
from collections.abc import Mapping
from contextlib import ExitStack

import psycopg
from psycopg import sql
from psycopg.types.json import Jsonb

from parlour.basics.errors import OperatorError
from parlour.database.built_in_words import load_chinese_characters, load_names, load_words
from parlour.database.cron import point_sweep_at, schedule_jobs
from parlour.database.filter_lists import load_filter
from parlour.database.fitness import EXTENSIONS, check_extensions, check_server, connected
from parlour.database.migrations import apply_migration, due_migrations
from parlour.database.release import Release
from parlour.database.rules import add_missing_rules
from parlour.database.takeover import taking_over

# "parlour" in ASCII.
INSTALL_LOCK = 0x7061726C6F7572
# The wait for other installers has no limit, since one that freezes is cut off. The wait for a table is short,
# since every game's calls queue behind it, but longer than the second after which autovacuum makes way.
TAKE_TURN = f"""
    SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
    SET LOCAL idle_in_transaction_session_timeout = '30s';
    SET LOCAL statement_timeout = 0;
    SET LOCAL lock_timeout = 0;
    SELECT pg_advisory_xact_lock({INSTALL_LOCK});
    SET LOCAL lock_timeout = '2s';
"""
PAUSES_BEFORE_ATTEMPTS = (0, 0.5, 1)


def install(url: str, release: Release, rules: Mapping[str, int], *, make_newest: bool = False) -> None:
    """All or nothing, and one installer at a time, so any number of workers may start at once.

    A release becomes the newest when it is first installed, or by `make_newest`.
    """
    with connected(url) as connection:
        check_server(connection)
        for pause in PAUSES_BEFORE_ATTEMPTS:
            time.sleep(pause)
            try:
                with ExitStack() as until_committed, connection.transaction():
                    connection.execute(TAKE_TURN)
                    due = due_migrations(connection, release)
                    if 0 < len(due) < len(release.migrations):
                        until_committed.enter_context(taking_over(connection, url))
                    for migration in due:
                        apply_migration(connection, migration)
                    if add_release(connection, release) or make_newest:
                        mark_newest(connection, release)
                    add_missing_rules(connection, rules)
                    schedule_jobs(connection)
            except (psycopg.errors.LockNotAvailable, psycopg.errors.DeadlockDetected):
                continue
            return
    raise OperatorError(
        "Another session holds a lock that the upgrade needs, so nothing was changed. "
        "Let backups and long transactions end, and try again."
    )


def add_release(connection: psycopg.Connection, release: Release) -> bool:
    """Returns whether its functions had to be installed. The row comes first: its lock holds off a sweep."""
    connection.execute(
        "INSERT INTO parlour.releases (name, used_at) VALUES (%s, now()) "
        "ON CONFLICT (name) DO UPDATE SET used_at = now()",
        [release.schema],
    )
    if connection.execute("SELECT FROM pg_namespace WHERE nspname = %s", [release.schema]).rowcount:
        return False
    install_functions(connection, release)
    return True


def mark_newest(connection: psycopg.Connection, release: Release) -> None:
    connection.execute("UPDATE parlour.releases SET is_newest = (name = %s)", [release.schema])
    point_sweep_at(connection, release.schema)


def install_functions(connection: psycopg.Connection, release: Release) -> None:
    search_path = [release.schema, "parlour", *extension_schemas(connection)]
    connection.execute(sql.SQL("CREATE SCHEMA {}").format(sql.Identifier(release.schema)))
    connection.execute(
        sql.SQL("SET LOCAL search_path = {}").format(sql.SQL(", ").join(map(sql.Identifier, search_path)))
    )
    # Functions call each other across files, in no order.
    connection.execute("SET LOCAL check_function_bodies = off")
    connection.execute(b"\n".join(path.read_bytes() for path in release.sources))
    keep_plans_on_indexes(connection, release)
    for kind in release.game_kinds:
        hooks = [path.stem for path in release.folder.glob(f"games/{kind}/hooks/*.sql")]
        connection.execute("SELECT install_game(%s, %s, %s)", [kind, Jsonb(release.games[kind]), hooks])
    connection.execute("SELECT install_hooks()")
    for path in release.word_files:
        load_words(connection, path)
    for path in release.thing_files:
        load_words(connection, path, kind="things")
    load_names(connection, release.name_files)
    load_chinese_characters(connection)
    load_filter(connection, release.filter_files)
    connection.execute("ANALYZE game_kinds, built_in_words (kind, language, key, level, theme)")


def keep_plans_on_indexes(connection: psycopg.Connection, release: Release) -> None:
    """A connection keeps its plans, and one made while a table was nearly empty would go on scanning it as it fills.

    The settings go on the functions that set a search path, since every call enters by one of those. JIT is off
    because a one-row table that has to be scanned now looks costly enough to compile for. Every room wants the
    same plan, so none is made anew for a call's own values.
    """
    entrances = connection.execute(
        "SELECT oid::regprocedure::text FROM pg_proc WHERE pronamespace = %s::regnamespace AND proconfig IS NOT NULL",
        [release.schema],
    )
    alter = sql.SQL("ALTER ROUTINE {} SET enable_seqscan = off SET jit = off SET plan_cache_mode = force_generic_plan;")
    connection.execute(sql.Composed([alter.format(sql.SQL(signature)) for (signature,) in entrances]))


def extension_schemas(connection: psycopg.Connection) -> list[str]:
    """An extension that the database already has stays where it is."""
    check_extensions(connection)
    for extension in EXTENSIONS:
        create = sql.SQL("CREATE EXTENSION IF NOT EXISTS {} SCHEMA parlour").format(sql.Identifier(extension))
        try:
            connection.execute(create)
        except psycopg.errors.FeatureNotSupported:
            raise OperatorError(
                f"This PostgreSQL does not allow the {extension} extension. "
                f"Allow {' and '.join(EXTENSIONS)}: on Azure, in the server parameter azure.extensions."
            ) from None
    rows = connection.execute(
        "SELECT DISTINCT nspname FROM pg_extension JOIN pg_namespace ON pg_namespace.oid = extnamespace "
        "WHERE extname = ANY (%s) AND nspname <> 'parlour'",
        [list(EXTENSIONS)],
    )
    return [schema for (schema,) in rows]
