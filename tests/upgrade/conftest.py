from contextlib import ExitStack
from functools import cache

import pytest

from tests.support.databases import connect
from tests.upgrade.group import Group
from tests.upgrade.released import Released
from tests.upgrade.staging import stage_release


@pytest.fixture(scope="session")
def unpacked(tmp_path_factory):
    return cache(lambda commit: Released(commit, tmp_path_factory.mktemp("released")))


@pytest.fixture
def released(request, unpacked):
    """Parametrise it indirectly, with a commit."""
    return unpacked(request.param)


@pytest.fixture
def old_database(databases, released):
    """As the release makes it."""
    with databases.fresh(empty=True) as url:
        stage_release(url, released)
        yield url


@pytest.fixture
async def party(released):
    async with released.clients.Party() as clients:
        yield clients


@pytest.fixture
def gather(released, party):
    """`await gather(server, other)` seats four players and a spectator, on the servers in turn."""
    with ExitStack() as connections:

        async def gathered(*servers, seed=0):
            database = connections.enter_context(connect(servers[0].database_url))
            group = Group(released, await party.room(servers, players=4, spectators=1), database, seed)
            await group.settled()
            return group

        yield gathered
