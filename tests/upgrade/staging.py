"""A database on which both builds' clocks stand still, so that a room stays in its phase until it is hurried."""

import psycopg
from psycopg import sql

from parlour.database.install import install
from parlour.settings import RULE_LIMITS
from tests.support.databases import RELEASE

UNLIMITED = {
    f"PARLOUR_{name}": 100_000 for name in ("ROOMS_PER_MINUTE", "JOINS_PER_MINUTE", "CHAT_BURST", "CHAT_PER_SECOND")
}
STOPPED_CLOCK = """
    CREATE OR REPLACE FUNCTION {}.wall_now() RETURNS timestamptz LANGUAGE plpgsql STABLE
        AS 'BEGIN RETURN (SELECT renewed_at FROM parlour.clock); END'
"""
# The same rolls in every run, whichever connection makes them.
SEEDED_DICE = """
    CREATE SEQUENCE IF NOT EXISTS public.rolls;
    CREATE OR REPLACE FUNCTION {}.dice() RETURNS double precision LANGUAGE sql
        AS $$ SELECT hashint8(nextval('public.rolls')) / 2 ^ 32 + 0.5 $$
"""
LOADED_DICE = "CREATE OR REPLACE FUNCTION {}.dice() RETURNS double precision LANGUAGE sql AS 'SELECT 0.5::float'"


def rig(url, statement):
    """Replaces a function in every build that is installed."""
    with psycopg.connect(url, autocommit=True) as connection:
        for (schema,) in connection.execute("SELECT name FROM parlour.releases").fetchall():
            connection.execute(sql.SQL(statement).format(sql.Identifier(schema)))


def stage_release(url, released):
    released.migrate(url)
    rig(url, STOPPED_CLOCK)
    rig(url, SEEDED_DICE)


def stage_this_build(url):
    install(url, RELEASE, RULE_LIMITS)
    rig(url, STOPPED_CLOCK)
    rig(url, SEEDED_DICE)
