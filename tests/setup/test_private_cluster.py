"""The private cluster. Run as root, these tests also cover the stand-in user: pytest's folders are closed to others."""

import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import psutil
import psycopg
import pytest

from parlour.basics.errors import OperatorError
from parlour.database.cluster import Cluster, private_cluster
from tests.support.programs import free_port

PYTHON = [sys.executable, "-c"]
IMPORT_PATH = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}

COMMAND = """
import pathlib, sys
from parlour.database.cluster import private_cluster
with private_cluster(pathlib.Path(sys.argv[1])) as conninfo:
    print(conninfo, flush=True)
    sys.stdin.read()
"""

# Root gives up its rights after the imports, since its Python may lie where nobody else can read.
PLAIN_USER = """
import os, pathlib, pwd, tempfile, psycopg
from parlour.database.cluster import Cluster
if os.geteuid() == 0:
    nobody = pwd.getpwnam("nobody")
    os.setgroups([]), os.setgid(nobody.pw_gid), os.setuid(nobody.pw_uid)
with tempfile.TemporaryDirectory(dir="/tmp") as folder, Cluster(pathlib.Path(folder)) as cluster:
    with psycopg.connect(cluster.conninfo()) as connection:
        print(connection.execute("SELECT current_database()").fetchone()[0])
    print(cluster.postmaster().uids().real == os.getuid() != 0)
"""


def ask(conninfo, query):
    with psycopg.connect(conninfo, autocommit=True) as connection:
        cursor = connection.execute(query)
        return cursor.fetchone()[0] if cursor.description else None


def processes_of(data_dir):
    """The server's processes work in the folder, and the keepers name it."""
    return [
        process
        for process in psutil.process_iter(["cwd", "cmdline"])
        if Path(process.info["cwd"] or "/").is_relative_to(data_dir) or str(data_dir) in (process.info["cmdline"] or ())
    ]


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def answers(conninfo):
    return psycopg.pq.PGconn.ping(conninfo.encode()) == psycopg.pq.Ping.OK


def start_command(data_dir):
    return subprocess.Popen(
        [*PYTHON, COMMAND, data_dir], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=IMPORT_PATH
    )


def test_data_outlives_a_restart_in_a_long_path_that_other_users_cannot_enter(tmp_path):
    tmp_path.chmod(0o700)
    data_dir = tmp_path / ("Zoë's party folder " * 8).strip()
    with private_cluster(data_dir) as conninfo:
        ask(conninfo, "CREATE TABLE kept AS SELECT 'żółw' AS word")
        assert ask(conninfo, "SHOW listen_addresses") == ""
        sockets = Path(ask(conninfo, "SHOW unix_socket_directories"))
        assert sockets.stat().st_mode & 0o777 == 0o700
        assert processes_of(data_dir)
    assert processes_of(data_dir) == []
    assert not sockets.exists()
    assert tmp_path.stat().st_mode & 0o777 == 0o700

    with private_cluster(data_dir) as conninfo:
        assert ask(conninfo, 'SELECT upper(word COLLATE "und-x-icu") FROM kept') == "ŻÓŁW"


def test_a_plain_user_runs_the_server_as_themselves():
    answer = subprocess.run([*PYTHON, PLAIN_USER], env=IMPORT_PATH, stdout=subprocess.PIPE, text=True, check=True)
    assert answer.stdout.split() == ["parlour", "True"]


def test_the_server_runs_until_the_last_command_ends_whichever_started_it(tmp_path):
    with ExitStack() as first:
        conninfo = first.enter_context(private_cluster(tmp_path))
        started = ask(conninfo, "SELECT pg_postmaster_start_time()")
        with private_cluster(tmp_path) as visitor:
            assert visitor == conninfo
        with private_cluster(tmp_path):
            first.close()
            assert ask(conninfo, "SELECT pg_postmaster_start_time()") == started
    assert processes_of(tmp_path) == []


def test_commands_that_start_together_share_a_server_and_leave_nothing_when_killed(tmp_path):
    with start_command(tmp_path) as one, start_command(tmp_path) as other:
        conninfo = one.stdout.readline().strip()
        assert other.stdout.readline().strip() == conninfo
        assert ask(conninfo, "SELECT current_database()") == "parlour"
        one.kill()
        other.kill()
    eventually(lambda: processes_of(tmp_path) == [])


def test_a_crashed_server_comes_back_at_the_same_address(tmp_path):
    with private_cluster(tmp_path) as conninfo:
        ask(conninfo, "CREATE TABLE kept AS SELECT 7 AS number")
        Cluster(tmp_path / "postgres").crash()
        eventually(lambda: answers(conninfo))
        assert ask(conninfo, "SELECT number FROM kept") == 7
    assert processes_of(tmp_path) == []


def test_data_from_a_missing_major_version_is_refused_and_kept(tmp_path):
    Cluster(tmp_path / "postgres")
    version = tmp_path / "postgres/data/PG_VERSION"
    version.write_text("99\n")
    with pytest.raises(OperatorError, match="need PostgreSQL 99") as refusal, private_cluster(tmp_path):
        pass
    assert "\n" not in str(refusal.value)
    assert version.read_text() == "99\n"


def test_a_server_that_cannot_start_says_why(tmp_path):
    Cluster(tmp_path / "postgres")
    (tmp_path / "postgres/data/postgresql.auto.conf").write_text("max_connections = plenty\n")
    with (
        pytest.raises(OperatorError, match=r"did not start .*contains errors.*postgres\.log"),
        private_cluster(tmp_path),
    ):
        pass
    assert processes_of(tmp_path) == []


def test_a_data_folder_that_cannot_be_made_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OperatorError, match="PARLOUR_DATA_DIR"), private_cluster(tmp_path / "file/data"):
        pass


def test_a_chosen_bin_folder_without_a_server_is_refused(tmp_path):
    with pytest.raises(OperatorError, match="holds no PostgreSQL"):
        Cluster(tmp_path / "postgres", programs=tmp_path)


def test_a_throwaway_cluster_takes_settings_and_a_port_and_survives_a_crash(tmp_path):
    port = free_port()
    with Cluster(tmp_path, settings={"work_mem": "7MB"}, port=port) as cluster:
        conninfo = cluster.conninfo()
        assert ask(conninfo, "SELECT inet_server_port()") == port
        cluster.crash()
        assert not answers(conninfo)
        cluster.start()
        assert ask(conninfo, "SHOW work_mem") == "7MB"
    assert processes_of(tmp_path) == []
