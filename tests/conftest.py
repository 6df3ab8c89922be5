"""A real PostgreSQL for the whole run, a fresh database for each test, and real workers on demand."""

import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from parlour.database.cluster import private_cluster
from tests.support.databases import Databases
from tests.support.servers import running_server
from tests.support.table import Table

# The tests start hundreds of servers, and each would compile the package afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_modifyitems(items):
    """The fault tests mostly wait. Run last, they would leave the cores idle."""
    items.sort(key=lambda item: item.path.parent.name != "faults")


@pytest.fixture(scope="session")
def databases():
    folder = Path(tempfile.mkdtemp(prefix="parlour-tests-"))
    try:
        with private_cluster(folder) as url:
            # Autovacuum changes plans and takes locks when it likes, and a day on the clock must have 24 hours.
            yield Databases(url, autovacuum="off", timezone="UTC")
    finally:
        shutil.rmtree(folder)


@pytest.fixture
def database_url(databases):
    with databases.fresh() as url:
        yield url


@pytest.fixture
def own_table(database_url):
    """For a test that changes functions or tables."""
    table = Table(database_url)
    with table.connection:
        yield table


@pytest.fixture
def serve(database_url):
    """`serve()` starts one more `parlour serve` on this test's database; keywords are environment variables."""
    with ExitStack() as servers:
        yield lambda *flags, **environment: servers.enter_context(running_server(database_url, *flags, **environment))


@pytest.fixture(scope="session")
def two_workers(databases):
    """Two servers of one worker each on one database, shared by all tests that only make rooms of their own."""
    unlimited = {f"PARLOUR_{what}_PER_MINUTE": 100_000 for what in ("ROOMS", "JOINS", "UNKNOWN_CODES")}
    with databases.fresh() as url, running_server(url, **unlimited) as one, running_server(url, **unlimited) as other:
        yield one, other
