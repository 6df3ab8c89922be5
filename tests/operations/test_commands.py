"""What an operator types, and what comes back."""

import re
from importlib.metadata import version
from pathlib import Path

import psycopg
import pytest
from click.testing import CliRunner
from psycopg.conninfo import make_conninfo

from parlour.cli import main
from parlour.settings import RULE_LIMITS, read_settings
from parlour.sockets.closing import Closing
from tests.support.programs import free_port

ROOT = Path(__file__).parents[2]


def parlour(*arguments, **environment):
    return CliRunner().invoke(main, arguments, env=environment, catch_exceptions=False)


def complaint(*arguments, **environment):
    result = parlour(*arguments, **environment)
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    return line


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("PARLOUR_POOL_SIZE", "many"),
        ("PARLOUR_IDLE_SECONDS", "0"),
        ("PARLOUR_MAX_PLAYERS", "1\n2"),
        ("PARLOUR_PUBLIC_URL", "example.org"),
        ("PARLOUR_ALLOWED_ORIGINS", "example.org"),
        ("PARLOUR_TRUSTED_PROXIES", "127.0.0.1, nginx"),
        ("PARLOUR_ROOT_PATH", '/"><script>'),
        ("PARLOUR_ROOT_PATH", "/games/.."),
        ("PARLOUR_LOG_LEVEL", "loud"),
        ("PARLOUR_LISTEN_URL", "mysql://localhost/parlour"),
        ("PARLOUR_CONTACT", "the caretaker"),
        ("PORT", "http"),
        ("WEB_CONCURRENCY", "0"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line(database_url, variable, value):
    assert variable in complaint("serve", DATABASE_URL=database_url, **{variable: value})


@pytest.mark.parametrize("typed", ["games", "/games", "/games/", " /games "])
def test_a_root_path_is_read_however_it_is_typed(monkeypatch, typed):
    monkeypatch.setenv("PARLOUR_ROOT_PATH", typed)
    assert read_settings().root_path == "/games"


def test_empty_settings_are_unset_and_the_public_url_gives_the_root_path(monkeypatch):
    for variable in ("PARLOUR_POOL_SIZE", "PARLOUR_LOG_LEVEL", "PARLOUR_ROOT_PATH"):
        monkeypatch.setenv(variable, "")
    monkeypatch.setenv("PARLOUR_PUBLIC_URL", "https://example.org/play/")
    assert (read_settings().pool_size, read_settings().root_path) == (4, "/play")


def test_every_setting_is_in_the_docs_with_its_default(monkeypatch):
    rows = dict(re.findall(r"(?m)^\| `(\w+)`[ ◆]*\| (.*?) \|", (ROOT / "docs/settings.md").read_text()))
    set_by_flags = {"own_url", "shows_public_rooms"}
    settings = {name: value for name, value in vars(read_settings()).items() if name not in set_by_flags}
    for name, value in {**RULE_LIMITS, **settings.pop("rule_limits"), **settings}.items():
        default = rows["DATABASE_URL" if name == "database_url" else f"PARLOUR_{name.upper()}"]
        assert not default.isdigit() or int(default) == value


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://ann:hunter2@127.0.0.1:{port}/parlour",
        "postgresql://ann:x@hunter2@127.0.0.1:{port}/parlour",
        "postgresql://127.0.0.1:hunter2/x@127.0.0.1:{port}/parlour",
        "postgresql://127.0.0.1:{port}/hunter2@127.0.0.1:{port}/parlour",
        "postgresql://ann:hunter2%zz@127.0.0.1:{port}/parlour",
        "postgresql://ann:hunter2@[::1:{port}/parlour",
        "postgresql+psycopg://ann:hunter2@127.0.0.1:{port}/parlour",
        "host=127.0.0.1 port={port} password=my hunter2",
    ],
)
def test_a_database_out_of_reach_gives_one_line_without_the_password(url):
    line = complaint("migrate", DATABASE_URL=url.format(port=free_port()))
    assert "DATABASE_URL" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    ("spoiling", "advice"),
    [
        ('DROP COLLATION pg_catalog."und-x-icu"', "lacks ICU"),
        ("ALTER DATABASE {name} SET default_transaction_read_only = on", "Name the primary"),
        ("ALTER DATABASE {name} SET role = pg_monitor", "Use the role that owns the database"),
    ],
)
def test_an_unfit_database_gives_one_line(databases, spoiling, advice):
    with databases.fresh(empty=True) as url:
        with psycopg.connect(url) as connection:
            connection.execute(spoiling.format(name=connection.info.dbname))
        assert advice in complaint("migrate", DATABASE_URL=url)


def test_a_database_in_another_encoding_gives_one_line(databases):
    with psycopg.connect(databases.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING LATIN1 LOCALE 'C' TEMPLATE template0")
    line = complaint("migrate", DATABASE_URL=make_conninfo(databases.url, dbname="latin"))
    assert "LATIN1" in line
    assert "--encoding UTF8" in line


def test_the_version_is_printed():
    assert parlour("--version").output == f"parlour {version('parlour')}\n"


@pytest.mark.parametrize("command", [("rooms",), ("rooms", "list"), ("words", "list")])
def test_a_command_that_only_looks_leaves_an_empty_database_empty(databases, command):
    with databases.fresh(empty=True) as url:
        assert parlour(*command, DATABASE_URL=url).exit_code == 0
        with psycopg.connect(url) as connection:
            assert not connection.execute("SELECT FROM pg_namespace WHERE starts_with(nspname, 'parlour')").rowcount


async def test_the_operator_lists_rooms_and_deletes_one(serve, party):
    server = serve()
    database = {"DATABASE_URL": server.database_url}
    (ann, bob), (cat,) = await party.room([server]), await party.room([server], players=1)
    await ann.do("start", game="sketch")
    rows = [line.split() for line in parlour("rooms", **database).output.splitlines()]
    assert [row[:3] for row in rows[1:]] == [[ann.code, "2", "sketch/choosing"], [cat.code, "1", "-"]]

    assert "no room" in complaint("rooms", "delete", cat.code, "0000", **database)
    assert parlour("rooms", "delete", ann.code.lower(), ann.code, **database).output == "Deleted 1 room.\n"
    assert [await ann.closed(), await bob.closed()] == [Closing.ROOM_DELETED] * 2
    assert [line.split()[0] for line in parlour("rooms", "list", **database).output.splitlines()] == ["CODE", cat.code]
