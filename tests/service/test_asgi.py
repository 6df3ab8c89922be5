"""The tests of the socket's conversation again, under Hypercorn's own command and under Uvicorn."""

import asyncio
import inspect
import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from parlour.sockets.closing import Closing
from parlour.sockets.frames import frame
from parlour.sockets.messages import MessageTransport
from parlour.sockets.wire import Wire
from tests.service import test_changes, test_ink, test_socket
from tests.support.asgi import asgi_command, running_asgi
from tests.support.databases import RELEASE
from tests.support.programs import free_port
from tests.support.servers import PATIENCE, parlour_environment

for module in test_socket, test_ink, test_changes:
    for name, test in vars(module).items():
        if name.startswith("test_") and inspect.signature(test).parameters.keys() & {"two_workers", "drawing", "serve"}:
            globals()[name] = test
del test


@pytest.fixture(scope="module", params=["uvicorn", pytest.param("hypercorn", marks=pytest.mark.long)])
def server_name(request):
    return request.param


@pytest.fixture(scope="module")
def two_workers(server_name, databases):
    unlimited = {f"PARLOUR_{what}_PER_MINUTE": 100_000 for what in ("ROOMS", "JOINS", "UNKNOWN_CODES")}
    with (
        databases.fresh() as url,
        running_asgi(server_name, url, **unlimited) as one,
        running_asgi(server_name, url, **unlimited) as other,
    ):
        yield one, other


@pytest.fixture
def serve(server_name, database_url):
    with ExitStack() as servers:
        yield lambda **environment: servers.enter_context(running_asgi(server_name, database_url, **environment))


async def test_a_server_that_is_overtaken_ends(party, serve):
    server = serve()
    await party.room([server])
    server.sql(f"DROP SCHEMA {RELEASE.schema} CASCADE")
    await asyncio.to_thread(server.process.wait, PATIENCE)


async def test_on_the_plain_path_too_a_client_that_does_not_read_is_closed():
    sent, reading = [], asyncio.Event()

    async def send(event):
        sent.append(event)
        if event["type"] == "websocket.send":
            await reading.wait()

    transport = MessageTransport(asyncio.Queue().get, send)
    wire = Wire(transport, SimpleNamespace(max_unread_bytes=2**20, max_message_bytes=1024))
    transport.set_protocol(wire)
    await transport.pass_on({"type": "websocket.accept"})
    for _ in range(100):
        wire.write(frame(bytes(2**16)))
        await asyncio.sleep(0)
    assert not wire.is_open
    assert transport.get_write_buffer_size() < 2**20 + 2**17
    reading.set()
    await wire.ended
    assert sent[-1] == {"type": "websocket.close", "code": Closing.TOO_SLOW, "reason": "too_slow"}


async def test_a_worker_gives_its_own_metrics(party, two_workers):
    await party.room(two_workers[:1])
    metrics = (await party.http.get(f"{two_workers[0].url}/metrics")).text
    assert 'parlour_call_seconds_count{function="connect"}' in metrics
    assert "parlour_database_rooms " in metrics


async def test_it_runs_the_private_database_and_sends_sockets_elsewhere_as_it_stops(party, server_name, tmp_path):
    with running_asgi(server_name, "", PARLOUR_DATA_DIR=tmp_path) as server:
        ann, bob = await party.room([server])
        await ann.do("say", text="hello")
        await bob.until(bob.heard)
        assert list(tmp_path.rglob("postmaster.pid"))
        server.process.terminate()
        assert await ann.closed() == await bob.closed() == Closing.COME_BACK
        server.process.wait(PATIENCE)
    assert not list(tmp_path.rglob("postmaster.pid"))


def test_a_wrong_setting_stops_the_start_and_is_named(server_name):
    command, environment = asgi_command(server_name, free_port()), parlour_environment(PARLOUR_POOL_SIZE="many")
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert "PARLOUR_POOL_SIZE" in ended.stderr
