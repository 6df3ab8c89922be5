"""The databases that operators really have."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from parlour.database.cluster import Cluster, programs
from parlour.database.cluster.account import Account
from parlour.database.install import install
from parlour.settings import RULE_LIMITS
from tests.support.databases import RELEASE, connect
from tests.support.programs import free_port, listening, program
from tests.support.servers import run_parlour, running_server, wait_for
from tests.support.table import Table

ROOT = Path(__file__).parents[2]
PGBOUNCER = """
[databases]
* = host={host} port={port} user={user}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {listen_port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """Has pg_cron, and is set up as Compose sets its own up. The role `parlour` is no superuser."""
    settings = {"shared_preload_libraries": "pg_cron", "cron.database_name": "parlour", "fsync": "off"}
    with Cluster(tmp_path_factory.mktemp("cron"), settings=settings, port=free_port()) as cluster:
        # A private cluster's superuser has the name that Compose gives to the plain role.
        query(cluster.conninfo(), "CREATE ROLE postgres LOGIN SUPERUSER")
        run_as_superuser(cluster, "--command=ALTER ROLE parlour RENAME TO founder")
        run_as_superuser(cluster, f"--file={ROOT / 'deploy/compose/init.sql'}")
        yield cluster


def run_as_superuser(cluster, *arguments):
    url = make_conninfo(cluster.conninfo(), user="postgres")
    command = [cluster.programs / "psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", url, *arguments]
    subprocess.run(command, env=os.environ | {"PARLOUR_ROLE_PASSWORD": "it's secret"}, check=True)


def new_database(cluster, name):
    run_as_superuser(cluster, f"--command=CREATE DATABASE {name} OWNER parlour TEMPLATE template0")
    return cluster.conninfo(name)


def query(url, statement):
    with connect(url) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


async def play_a_little(party, server):
    """Commands, deadlines, notifications and ink, which between them use every kind of connection."""
    clients = await party.room([server])
    await clients[0].do("start", game="sketch", settings={"words_from": "drawer"})
    for client in clients:
        await client.phase("choosing")
    drawer, guesser = sorted(clients, key=lambda client: client.id != client.game.drawer)
    await drawer.move("choose", word="Café")
    await drawer.until(lambda: drawer.sheet)
    await drawer.draw(0, b"\x07")
    await guesser.until(lambda: guesser.chunks == [b"\x07"])
    return drawer, guesser


@pytest.mark.parametrize("background_workers", ["on", "off"])
@pytest.mark.long
def test_pg_cron_sweeps_with_no_worker_alive(cluster, background_workers):
    url = cluster.conninfo()
    for _ in range(2):
        install(url, RELEASE, RULE_LIMITS)
    jobs = query(url, "SELECT jobname, schedule, username FROM cron.job ORDER BY 1")
    assert jobs == [("parlour-forget-runs", "2 4 * * *", "parlour"), ("parlour-sweep", "*/5 * * * *", "parlour")]
    query(url, "SELECT create_room('Ann', 'token') FROM generate_series(1, 250)")
    query(url, "UPDATE rooms SET acted_at = now() - interval '25 hours', left_at = NULL")
    query(url, "UPDATE clock SET renewed_at = now() - interval '25 hours'")
    [(fresh,)] = query(url, "SELECT create_room('Bob', 'token') ->> 'code'")

    # pg_cron counts in minutes, so the same jobs are made to run at the next start instead.
    query(url, "SELECT cron.schedule(jobname::text, '@reboot', command) FROM cron.job")
    query(url, "DELETE FROM cron.job_run_details")
    cluster.stop()
    cluster.settings["cron.use_background_workers"] = background_workers
    cluster.start()
    ended = "SELECT status, return_message FROM cron.job_run_details WHERE status IN ('succeeded', 'failed')"
    wait_for(lambda: len(query(url, ended)) == 2)
    assert {status for status, _ in query(url, ended)} == {"succeeded"}, query(url, ended)
    assert query(url, "DELETE FROM rooms RETURNING code") == [(fresh,)]
    query(url, "SELECT cron.unschedule(jobid) FROM cron.job")


@pytest.mark.parametrize("own_schema", [False, True], ids=["extensions with the tables", "extensions apart"])
@pytest.mark.long
async def test_a_game_goes_on_after_backup_and_restore_as_the_docs_give_them(cluster, party, tmp_path, own_schema):
    def follow_docs(tool, url):
        (line,) = re.findall(rf"(?m)^{tool} .*", (ROOT / "docs/operating.md").read_text())
        environment = {"DATABASE_URL": url, "PATH": f"{cluster.programs}:{os.defpath}"}
        subprocess.run(line, shell=True, cwd=tmp_path, env=environment, check=True)

    original, restored = (
        new_database(cluster, f"original_{own_schema:d}"),
        new_database(cluster, f"restored_{own_schema:d}"),
    )
    if own_schema:
        query(original, "CREATE SCHEMA extensions; CREATE EXTENSION unaccent SCHEMA extensions")
    with running_server(original) as server:
        drawer, guesser = await play_a_little(party, server)
        follow_docs("pg_dump", original)
        for client in (drawer, guesser):
            await client.close()
    follow_docs("pg_restore", restored)
    with running_server(restored) as server:
        assert server.sql("SELECT rolsuper FROM pg_roles WHERE rolname = current_user") == [(False,)]
        guesser.sheet, guesser.chunks = None, []
        await drawer.connect(server)
        await guesser.connect(server)
        await guesser.until(lambda: guesser.chunks == [b"\x07"])
        await guesser.do("say", text="cafe")
        await guesser.phase("reveal")
        server.sql("CALL parlour.sweep()")


def test_the_check_tells_a_cron_that_sweeps_from_one_that_does_not(cluster):
    url = cluster.conninfo()
    run_as_superuser(cluster, "--command=DELETE FROM cron.job")
    assert "FAIL  cron: pg_cron has no active job" in run_parlour("check", DATABASE_URL=url).stdout
    install(url, RELEASE, RULE_LIMITS)
    assert "ok    cron: pg_cron runs retention." in run_parlour("check", DATABASE_URL=url).stdout
    failed_run = "SELECT jobid, 1e9, 'failed', 'connection failed' FROM cron.job WHERE jobname = 'parlour-sweep'"
    run_as_superuser(
        cluster,
        f"--command=INSERT INTO cron.job_run_details (jobid, runid, status, return_message) {failed_run}",
        "--command=UPDATE cron.job_run_details SET username = 'parlour'",
    )
    assert "last sweep failed (connection failed)" in run_parlour("check", DATABASE_URL=url).stdout
    run_as_superuser(cluster, "--command=DELETE FROM cron.job; DELETE FROM cron.job_run_details")


def test_a_role_that_may_not_use_pg_cron_does_without(cluster):
    url = cluster.conninfo()
    run_as_superuser(cluster, "--command=DELETE FROM cron.job; REVOKE USAGE ON SCHEMA cron FROM parlour")
    try:
        install(url, RELEASE, RULE_LIMITS)
    finally:
        run_as_superuser(cluster, "--command=GRANT USAGE ON SCHEMA cron TO parlour")
    assert query(url, "SELECT jobname FROM cron.job") == []


def test_the_docs_schedule_the_sweep_from_another_database_with_no_superuser(cluster):
    docs = (ROOT / "docs/operating.md").read_text()
    (grant,), (schedule,) = (
        re.findall(rf"(?m)^{start} .*schedule_in_database.*", docs) for start in ("GRANT", "SELECT")
    )
    run_as_superuser(cluster, f"--command={grant}")
    query(cluster.conninfo(), schedule)
    jobs = query(cluster.conninfo(), "SELECT username, cron.unschedule(jobid) FROM cron.job WHERE jobname ~ 'sweep'")
    assert jobs == [("parlour", True)]


@pytest.mark.long
async def test_behind_pgbouncer_in_transaction_mode(cluster, party, tmp_path):
    direct, port = new_database(cluster, "pooled"), free_port()
    pooled = make_conninfo(direct, port=port)
    (tmp_path / "pgbouncer.ini").write_text(PGBOUNCER.format(listen_port=port, **conninfo_to_dict(direct)))
    not_as_root = ["--user", "nobody"] if os.geteuid() == 0 else []
    with listening([program("pgbouncer"), "--quiet", *not_as_root, tmp_path / "pgbouncer.ini"], port):
        deaf = run_parlour("serve", "--port", 0, DATABASE_URL=pooled)
        assert re.fullmatch(r"Error: Notifications do not arrive. Set PARLOUR_LISTEN_URL .*\n", deaf.stderr)
        with running_server(pooled, "--workers", 2, PARLOUR_LISTEN_URL=direct) as server:
            _, guesser = await play_a_little(party, server)
            with psycopg.connect(direct) as holder:
                holder.execute("SELECT FROM parlour.rooms FOR UPDATE")
                assert (await guesser.ask("say", text="out of time")).code == "failed"
            await guesser.do("say", text="cafe")
            await guesser.phase("reveal")


@pytest.mark.long
def test_postgresql_18(tmp_path):
    account = Account.for_folder(tmp_path)
    with Cluster(tmp_path, programs=programs.fetched(account, 18)) as cluster:
        install(cluster.conninfo(), RELEASE, RULE_LIMITS)
        table = Table(cluster.conninfo())
        with table.connection:
            assert table.connection.info.server_version // 10000 == 18
            seats = table.room(2)
            seats[0].start("sketch", words_from="drawer")
            drawer, guesser = sorted(seats, key=lambda seat: seat.id != seat.game.drawer)
            drawer.move("choose", word="Straße")
            guesser.say("STRASSE")
            assert guesser.game.phase == "reveal"
            table.outage(3 * 24 * 3600)
            table.sql("CALL parlour.sweep()")
            assert table.sql("SELECT FROM rooms") == []


def test_a_copy_of_the_data_folder_restores_the_private_cluster(tmp_path):
    (words := tmp_path / "words.txt").write_text("kettle\nteapot\n")
    run_parlour("words", "add", "Kitchen", words, PARLOUR_DATA_DIR=tmp_path / "data", DATABASE_URL="")
    copy = shutil.copytree(tmp_path / "data", tmp_path / "copy")
    assert run_parlour("words", "list", PARLOUR_DATA_DIR=copy, DATABASE_URL="").stdout == "Kitchen\t2\n"
