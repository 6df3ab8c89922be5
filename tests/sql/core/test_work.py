"""What a crowd costs the database, counted in rows and not in time."""

from collections import Counter
from contextlib import contextmanager
from datetime import timedelta

import pytest

from tests.support.ink import END, stroke

TABLES = "SELECT relname, seq_tup_read + coalesce(idx_tup_fetch, 0), n_tup_upd FROM pg_stat_xact_user_tables"
DOT = stroke((5, 5))


@contextmanager
def counting(table):
    """Yields the rows read and the rows updated, by table, once the block has ended."""
    read, updated = Counter(), Counter()
    with table.connection.transaction():
        before = {name: counts for name, *counts in table.sql(TABLES)}
        yield read, updated
        for name, *counts in table.sql(TABLES):
            read[name], updated[name] = (now - then for now, then in zip(counts, before[name], strict=True))


def pens(table, count):
    """One seat with a sheet for each pen."""
    (ann,) = table.room()
    return ann, [table.value("SELECT new_sheet(%s, %s)", ann.room, ann.id) for _ in range(count)]


def store(ann, *runs):
    """Each run is a sheet and its indexes."""
    sheets, indexes = zip(*((sheet, index) for sheet, indexes in runs for index in indexes), strict=True)
    rooms, writers, chunks = ([each] * len(sheets) for each in (ann.room, ann.connection, DOT))
    return ann.table.call("store_ink", rooms, list(sheets), writers, list(indexes), chunks)


@pytest.mark.parametrize("is_analysed", [False, True], ids=["new database", "small database"])
def test_a_chunk_reads_its_own_sheet_however_many_pens_the_room_has(own_table, is_analysed):
    table = own_table
    early, (sheet,) = pens(table, 1)
    if is_analysed:
        table.sql("VACUUM ANALYZE sheets")
    assert store(early, (sheet, [0, 2])) == [[1, "gap"]]
    ann, sheets = pens(table, 100)
    for indexes in [0], [0, 1]:
        with counting(table) as (read, _):
            assert store(ann, *((sheet, indexes) for sheet in sheets)) == []
        assert len(sheets) <= read["sheets"] <= 4 * len(indexes) * len(sheets)


@pytest.mark.parametrize("held", [0, 10], ids=["all new", "sent again"])
def test_a_run_of_chunks_writes_its_sheet_twice_at_most(table, held):
    ann, sheets = pens(table, 12)
    if held:
        store(ann, *((sheet, range(held)) for sheet in sheets))
    with counting(table) as (_, updated):
        assert store(ann, *((sheet, range(64)) for sheet in sheets)) == []
    assert len(sheets) <= updated["sheets"] <= 2 * len(sheets)
    assert {ann.fetch(sheet) for sheet in sheets} == {DOT * 64}


def test_a_jumbled_batch_stores_each_chunk_once_and_as_many_as_fit(table):
    ann, (one, other) = pens(table, 2)
    table.sql("UPDATE sheets SET bytes_left = %s WHERE id = %s", 3 * len(DOT), other)
    failures = store(ann, (one, [0, 0]), (other, [0]), (one, [1, 2, 1, 4]), (other, [1, 2, 3, 4]))
    assert failures == [[6, "gap"], [9, "sheet_full"], [10, "gap"]]
    assert ann.fetch(one) == ann.fetch(other) == DOT * 3


def test_a_run_takes_as_few_notifications_as_will_hold_it(table):
    ann, (sheet,) = pens(table, 1)
    with table.connect() as listener:
        listener.execute(f"LISTEN parlour_{ann.room}")
        ann.draw([END, END, END, END * 4096, END * 4096, END], sheet)
        heard = [news.payload.split(" ") for news in listener.notifies(stop_after=3, timeout=30)]
    assert [(first, len(chunks)) for _, first, *chunks in heard] == [("0", 1), ("1", 3), ("4", 2)]


def test_a_command_reads_one_connection_however_many_the_room_has(table):
    table.set_limit("max_players", 40)
    *_, last = table.room(players=40)
    with counting(table) as (read, _):
        last.say("Hello")
    assert read["connections"] == 1


def test_a_live_rooms_deadline_goes_before_those_of_rooms_that_were_left(table):
    left = [table.room()[0] for _ in range(5)]
    for seat in left:
        seat.drop()
    host, _ = table.room(players=2)
    host.start("sketch")
    table.move_clock(timedelta(seconds=host.seconds_left))
    served = [table.call("tick").room for _ in range(6)]
    assert served[0] == host.room
    assert set(served[1:]) == {seat.room for seat in left}
