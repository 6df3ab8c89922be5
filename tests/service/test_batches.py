"""A worker's batches of chat lines, against a real database."""

import asyncio
from collections import Counter
from contextlib import nullcontext

import pytest

from parlour.basics.refusal import Refusal
from parlour.database.calls import Database, UnavailableError
from parlour.database.command_batcher import LONGEST_BATCH, CommandBatcher
from tests.support.databases import RELEASE


@pytest.fixture
def calls():
    return Counter()


@pytest.fixture
async def database(own_table, calls):
    database = Database(own_table.url, RELEASE.schema, 4, lambda name: nullcontext(calls.update([name])))
    await database.open()
    yield database
    await database.close()


def saying(database, *lines):
    batcher = CommandBatcher(database, 4, lambda: 0)
    said = (
        batcher.apply(seat.room, seat.connection, {"type": "say", "id": text, "text": text}) for seat, text in lines
    )
    return asyncio.gather(*said, return_exceptions=True)


async def test_lines_that_come_together_share_a_call_and_each_gets_its_own_answer(own_table, database, calls):
    (ann,), (bob,) = own_table.room(), own_table.room()
    texts = [str(number) for number in range(LONGEST_BATCH)]
    *done, empty = await saying(database, *((ann, text) for text in texts), (bob, " "))
    assert (type(empty), empty.code, done) == (Refusal, "empty", [{}] * len(texts))
    assert ann.heard() == texts
    assert calls == {"command_batch": 2}


async def test_a_batch_that_the_database_gives_up_on_goes_again_one_by_one(own_table, database, calls):
    (ann,), (bob,) = own_table.room(), own_table.room()
    own_table.sql(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE query_canceled; END';"
        "CREATE TRIGGER fail BEFORE INSERT ON chat_lines FOR EACH ROW WHEN (NEW.text = 'slow') EXECUTE FUNCTION fail()"
    )
    done, failed = await saying(database, (ann, "quick"), (bob, "slow"))
    assert (done, failed.sqlstate, ann.heard()) == ({}, "57014", ["quick"])
    assert calls == {"command_batch": 1, "command": 2}


async def test_an_outage_is_told_to_every_line_of_the_batch(own_table, database, calls):
    (ann,), (bob,) = own_table.room(), own_table.room()
    own_table.sql(
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS "
        "'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()), pg_sleep(5); END';"
        "CREATE TRIGGER fail BEFORE INSERT ON chat_lines EXECUTE FUNCTION fail()"
    )
    assert list(map(type, await saying(database, (ann, "one"), (bob, "two")))) == [UnavailableError] * 2
    assert calls == {"command_batch": 1}
