import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import psycopg
import pytest

from parlour.basics.errors import OperatorError
from parlour.database.install import install
from parlour.database.release import Release
from parlour.settings import RULE_LIMITS
from tests.support.databases import RELEASE

DAY = timedelta(days=1)
ADD_COLUMN = "ALTER TABLE rooms ADD COLUMN colour text;"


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


def test_the_previous_release_still_starts_if_the_migration_keeps_it_usable(table, next_release):
    newer = next_release(f"-- Usable from: {RELEASE.migrations[-1].stem}\n{ADD_COLUMN}")
    install(table.url, newer, RULE_LIMITS)
    install(table.url, RELEASE, RULE_LIMITS, make_newest=True)
    assert swept_by(table) == newer.schema
    ann, bob = table.room(2)
    ann.say("Still here")
    assert bob.heard() == ["Still here"]


@pytest.mark.parametrize("promise", ["", "-- Usable from: 9998_between\n"])
def test_a_database_that_is_too_new_is_refused(table, next_release, promise):
    install(table.url, next_release(promise + ADD_COLUMN), RULE_LIMITS)
    with pytest.raises(OperatorError, match=r"too new .*9999_next.* Run the newer"):
        install(table.url, RELEASE, RULE_LIMITS)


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
