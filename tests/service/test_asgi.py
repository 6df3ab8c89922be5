"""The tests of the socket's conversation again, under Hypercorn's own command and under Uvicorn."""

import inspect
import subprocess

import pytest

from parlour.sockets.closing import Closing
from tests.service import test_changes, test_ink, test_socket
from tests.support.asgi import ASGI_SERVERS, asgi_command, running_asgi
from tests.support.programs import free_port
from tests.support.servers import PATIENCE, parlour_environment

for module in test_socket, test_ink, test_changes:
    for name, test in vars(module).items():
        if name.startswith("test_"):
            fixtures = inspect.signature(test).parameters.keys()
            if fixtures & {"two_workers", "drawing"} and "serve" not in fixtures:
                globals()[name] = test
del test


@pytest.fixture(scope="module", params=ASGI_SERVERS)
def two_workers(request, databases):
    unlimited = {f"PARLOUR_{what}_PER_MINUTE": 100_000 for what in ("ROOMS", "JOINS", "UNKNOWN_CODES")}
    with (
        databases.fresh() as url,
        running_asgi(request.param, url, **unlimited) as one,
        running_asgi(request.param, url, **unlimited) as other,
    ):
        yield one, other


async def test_a_worker_gives_its_own_metrics(party, two_workers):
    await party.room(two_workers[:1])
    metrics = (await party.http.get(f"{two_workers[0].url}/metrics")).text
    assert 'parlour_call_seconds_count{function="connect"}' in metrics
    assert "parlour_database_rooms " in metrics


@pytest.mark.parametrize("server_name", ASGI_SERVERS)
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


@pytest.mark.parametrize("server_name", ASGI_SERVERS)
def test_a_wrong_setting_stops_the_start_and_is_named(server_name):
    command, environment = asgi_command(server_name, free_port()), parlour_environment(PARLOUR_POOL_SIZE="many")
    ended = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert "PARLOUR_POOL_SIZE" in ended.stderr
