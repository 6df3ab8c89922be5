"""Fresh databases, copied from one that has this build installed."""

import itertools
from contextlib import contextmanager

import psycopg
from psycopg.conninfo import make_conninfo

from parlour.database.install import install
from parlour.database.release import Release
from parlour.settings import RULE_LIMITS

RELEASE = Release()
INSTALLED = "installed"


def connect(url):
    """A connection on which the tables and this build's functions need no prefix."""
    return psycopg.connect(url, autocommit=True, options=f"-c search_path={RELEASE.schema},parlour")


class Databases:
    def __init__(self, url, **settings):
        self.url = url
        self._numbers = itertools.count()
        # Tests that crash a database make a cluster of their own.
        self._run("ALTER SYSTEM SET fsync = off")
        for name, value in settings.items():
            self._run(f"ALTER SYSTEM SET {name} = '{value}'")
        self._run("SELECT pg_reload_conf()")
        self._run(f"CREATE DATABASE {INSTALLED}")
        install(make_conninfo(url, dbname=INSTALLED), RELEASE, RULE_LIMITS)

    @contextmanager
    def fresh(self, *, empty=False):
        name = f"test_{next(self._numbers)}"
        self._run(f"CREATE DATABASE {name} TEMPLATE {'template1' if empty else INSTALLED}")
        try:
            yield make_conninfo(self.url, dbname=name)
        finally:
            self._run(f"DROP DATABASE {name} WITH (FORCE)")

    def _run(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(statement)
