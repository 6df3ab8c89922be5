from datetime import timedelta

import pytest

from tests.support.table import Table


@pytest.fixture(scope="session")
def shared_table(databases):
    with databases.fresh() as url:
        table = Table(url)
        with table.connection:
            yield table


@pytest.fixture
def table(shared_table):
    """One database serves every test, since its compiled functions take longer to warm than a test takes to run."""
    limits = shared_table.sql("SELECT name, value FROM settings")
    shared_table.sql("SELECT setseed(0.25)")
    yield shared_table
    shared_table.sql("DELETE FROM rooms; DELETE FROM word_lists")
    shared_table.sql("UPDATE clock SET settled_at = '-infinity', paused = '0'")
    shared_table.move_clock(timedelta())
    for name, value in limits:
        shared_table.set_limit(name, value)
