import asyncio
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import psycopg
import pytest

from parlour.basics.errors import OperatorError
from parlour.database.calls import CONNECTION_OPTIONS
from parlour.database.install import TAKE_TURN, install
from parlour.database.release import Release
from parlour.settings import RULE_LIMITS
from tests.support.databases import RELEASE
from tests.support.servers import PATIENCE, running_server, wait_for

DAY = timedelta(days=1)
ADD_COLUMN = "ALTER TABLE rooms ADD COLUMN wallpaper text;"


@pytest.fixture
def next_release(tmp_path):
    def build(migration=None):
        folder = shutil.copytree(RELEASE.folder, tmp_path / "sql", ignore=shutil.ignore_patterns("*.txt"))
        if migration:
            (folder / "migrations/9999_next.sql").write_text(migration)
        return Release(folder)

    return build


def swept_by(table):
    body = table.value("SELECT prosrc FROM pg_proc WHERE oid = 'parlour.sweep'::regproc")
    (newest,) = table.sql("SELECT name FROM releases WHERE is_newest")
    assert newest[0] in body
    return newest[0]


def schemas(table):
    return {name for (name,) in table.sql("SELECT nspname FROM pg_namespace WHERE starts_with(nspname, 'parlour_')")}


def test_many_installers_can_start_on_an_empty_database_at_once(databases):
    with databases.fresh(empty=True) as url, ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda _: install(url, RELEASE, RULE_LIMITS), range(8)))
        with psycopg.connect(url) as connection:
            assert connection.execute("SELECT count(*) FROM parlour.migrations").fetchone() == (
                len(RELEASE.migrations),
            )
            assert connection.execute("SELECT name, is_newest FROM parlour.releases").fetchall() == [
                (RELEASE.schema, True)
            ]


def test_cron_follows_the_newest_release_until_the_operator_rolls_back(table, next_release):
    newer = next_release()
    install(table.url, newer, RULE_LIMITS)
    install(table.url, RELEASE, RULE_LIMITS)
    assert swept_by(table) == newer.schema
    install(table.url, RELEASE, RULE_LIMITS, make_newest=True)
    assert swept_by(table) == RELEASE.schema


def test_a_migration_takes_the_earlier_builds_functions_away_for_good(table, next_release):
    newer = next_release(ADD_COLUMN)
    install(table.url, newer, RULE_LIMITS)
    assert (schemas(table), swept_by(table)) == ({newer.schema}, newer.schema)
    with pytest.raises(OperatorError, match=r"too new .*9999_next.* Run the newer"):
        install(table.url, RELEASE, RULE_LIMITS)


def test_a_migration_that_fails_leaves_the_earlier_build_serving(table, next_release):
    ann, bob = table.room(2)
    with pytest.raises(psycopg.errors.DivisionByZero):
        install(table.url, next_release(f"{ADD_COLUMN} SELECT 1 / 0"), RULE_LIMITS)
    ann.say("Still here")
    assert bob.heard() == ["Still here"]


def test_a_call_that_would_deadlock_with_a_migration_is_cut_off(table, next_release, monkeypatch):
    monkeypatch.setattr("parlour.database.install.PAUSES_BEFORE_ATTEMPTS", (0,))
    # Neither side gives up by itself, however long the other takes to get there.
    monkeypatch.setattr("parlour.database.install.TAKE_TURN", f"{TAKE_TURN} SET LOCAL lock_timeout = '{PATIENCE}s';")
    table.sql(f"ALTER DATABASE {table.connection.info.dbname} SET deadlock_timeout = '{PATIENCE}s'")
    newer, waiting = next_release(ADD_COLUMN), "SELECT FROM pg_stat_activity WHERE %s = ANY (pg_blocking_pids(pid))"
    tables = ", ".join(
        name for (name,) in table.sql("SELECT 'parlour.' || tablename FROM pg_tables WHERE schemaname = 'parlour'")
    )
    with psycopg.connect(table.url, **CONNECTION_OPTIONS) as call, ThreadPoolExecutor(1) as thread:
        call.execute("BEGIN; LOCK parlour.bells IN ACCESS SHARE MODE")
        upgrade = thread.submit(install, table.url, newer, RULE_LIMITS)
        wait_for(lambda: table.sql(waiting, call.info.backend_pid))
        with pytest.raises(psycopg.errors.AdminShutdown):
            call.execute(f"LOCK {tables} IN ACCESS SHARE MODE")
        upgrade.result()
    assert schemas(table) == {newer.schema}


async def test_a_server_that_is_overtaken_sends_its_sockets_on_says_so_and_exits(database_url, next_release, party):
    with running_server(database_url, stderr=subprocess.PIPE) as server, server.process.stderr as log:
        ann, _ = await party.room([server])
        await asyncio.to_thread(install, database_url, next_release(ADD_COLUMN), RULE_LIMITS)
        assert await ann.closed() == 1013
        assert await asyncio.to_thread(server.process.wait, PATIENCE) == 1
        said = log.read()
    assert said.count("so this worker stops") == 1
    assert "Traceback" not in said


def test_an_edited_migration_is_refused(table):
    table.sql("UPDATE migrations SET checksum = 'other' WHERE name = '0001_rooms'")
    with pytest.raises(OperatorError, match="0001_rooms differs"):
        install(table.url, RELEASE, RULE_LIMITS)


def test_a_migration_gives_up_rather_than_hold_games_behind_a_backup(table, next_release, monkeypatch):
    monkeypatch.setattr("parlour.database.install.PAUSES_BEFORE_ATTEMPTS", (0,))
    newer = next_release(ADD_COLUMN)
    with table.connection.transaction():
        table.sql("LOCK rooms IN ACCESS SHARE MODE")
        with pytest.raises(OperatorError, match="nothing was changed"):
            install(table.url, newer, RULE_LIMITS)
    assert schemas(table) == {RELEASE.schema}
    install(table.url, newer, RULE_LIMITS)
    assert swept_by(table) == newer.schema


def test_an_old_release_is_dropped_after_a_week_unused_and_takes_nothing_with_it(table, next_release):
    newer = next_release()
    install(table.url, newer, RULE_LIMITS)
    table.room(2)[0].start("sketch")
    structure = """
        SELECT (SELECT count(*) FROM pg_constraint WHERE connamespace = 'parlour'::regnamespace), count(*)
        FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid
        WHERE relnamespace = 'parlour'::regnamespace AND NOT attisdropped
    """
    before = table.sql(structure)

    def sweep_after(span, *, old_worker_alive=False):
        table.sql("UPDATE releases SET used_at = used_at - %s", span)
        if old_worker_alive:
            table.call("sweep_if_due")
        table.sql("CALL parlour.sweep()")
        return schemas(table)

    assert sweep_after(30 * DAY, old_worker_alive=True) == {RELEASE.schema, newer.schema}
    assert sweep_after(6 * DAY) == {RELEASE.schema, newer.schema}
    assert sweep_after(2 * DAY) == {newer.schema}
    assert table.sql(structure) == before
    assert table.value(f"SELECT {newer.schema}.list_rooms()")[0].game == "sketch"
