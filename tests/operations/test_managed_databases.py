"""Stand-ins for what lies between Parlour and a database that someone else runs."""

import asyncio
import configparser
import os
import ssl
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from parlour.basics.errors import OperatorError
from parlour.database.install import install
from parlour.database.listener import Listener
from parlour.settings import RULE_LIMITS
from tests.support.databases import RELEASE, connect
from tests.support.nginx import make_certificate
from tests.support.servers import PATIENCE

UNIT = Path(__file__).parents[2] / "deploy/systemd/parlour.service"
SSL_REQUEST_BYTES = 8
# What systemd leaves of /home, as a folder's mode.
HOME_MODES = {"yes": 0o000, "tmpfs": 0o555}
CONNECT_AS_A_SERVICE = """
import os, sys, psycopg
if os.geteuid() == 0:
    os.seteuid(65534)
psycopg.connect(sys.argv[1]).close()
"""
ALLOW_LIST = """
    CREATE FUNCTION allow_list() RETURNS event_trigger LANGUAGE plpgsql
        AS $$ BEGIN RAISE feature_not_supported USING MESSAGE = 'extension is not allow-listed'; END $$;
    CREATE EVENT TRIGGER allow_list ON ddl_command_start WHEN TAG IN ('CREATE EXTENSION') EXECUTE FUNCTION allow_list();
"""


async def copy(reader, writer):
    """Lets bytes gather before a write, so that a TLS record is as large as one can be."""
    with suppress(OSError):
        while first := await reader.read(1):
            await asyncio.sleep(0.02)
            writer.write(first + await reader.read(2**16))
    writer.close()


@asynccontextmanager
async def tls_proxy(url, folder, waking_seconds=0):
    """Ends TLS in front of the database, as a managed service's gateway does. Yields the address through it."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(make_certificate(folder), folder / "privkey.pem")
    target = conninfo_to_dict(url)

    async def serve(reader, writer):
        with suppress(OSError, EOFError):
            await reader.readexactly(SSL_REQUEST_BYTES)
            await asyncio.sleep(waking_seconds)
            writer.write(b"S")
            await writer.start_tls(context)
            back_reader, back_writer = await asyncio.open_unix_connection(
                f"{target['host']}/.s.PGSQL.{target.get('port', 5432)}"
            )
            await asyncio.gather(copy(reader, back_writer), copy(back_reader, writer))

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    try:
        port = server.sockets[0].getsockname()[1]
        yield make_conninfo(url, host="127.0.0.1", port=port, sslmode="require", gssencmode="disable")
    finally:
        server.close()


async def test_every_burst_of_notifications_is_read_behind_a_tls_proxy(database_url, tmp_path):
    heard = asyncio.Queue()
    async with tls_proxy(database_url, tmp_path) as url:
        line = await Listener.open(url, RELEASE.schema, lambda _, payload: heard.put_nowait(payload), lambda: None)
        try:
            await line.listen([1], [])
            with connect(database_url) as speaker:
                for burst in range(20):
                    payloads = [f"{number} {'x' * (6000 + 25 * burst)}" for number in range(5)]
                    speaker.execute("SELECT pg_notify('parlour_1', unnest(%s::text[]))", [payloads])
                    async with asyncio.timeout(PATIENCE):
                        assert [(await heard.get()).decode() for _ in payloads] == payloads
        finally:
            line.close()


async def test_a_database_that_wakes_slowly_is_given_the_operators_time(database_url, tmp_path):
    async with tls_proxy(database_url, tmp_path, waking_seconds=4) as url:
        hasty, patient = await asyncio.gather(
            asyncio.to_thread(install, url, RELEASE, RULE_LIMITS),
            asyncio.to_thread(install, make_conninfo(url, connect_timeout=PATIENCE), RELEASE, RULE_LIMITS),
            return_exceptions=True,
        )
    assert "Cannot reach the database" in str(hasty)
    assert patient is None


async def test_libpq_can_use_tls_with_the_home_folder_that_the_systemd_unit_leaves(database_url, tmp_path):
    unit = configparser.ConfigParser(strict=False)
    unit.read(UNIT)

    def connects(url, protection):
        with tempfile.TemporaryDirectory() as home:
            Path(home).chmod(HOME_MODES[protection])
            command = [sys.executable, "-c", CONNECT_AS_A_SERVICE, url]
            environment = {**os.environ, "HOME": f"{home}/parlour"}
            return subprocess.run(command, env=environment, capture_output=True, check=False).returncode == 0

    async with tls_proxy(database_url, tmp_path) as url:
        assert not await asyncio.to_thread(connects, url, "yes")
        assert await asyncio.to_thread(connects, url, unit["Service"]["ProtectHome"])


def test_an_extension_that_is_not_allowed_is_named(databases):
    with databases.fresh(empty=True) as url:
        with psycopg.connect(url) as connection:
            connection.execute(ALLOW_LIST)
        with pytest.raises(OperatorError, match=r"does not allow the unaccent extension.*azure\.extensions"):
            install(url, RELEASE, RULE_LIMITS)
