from datetime import timedelta
from random import Random
from uuid import uuid4

import pytest
from psycopg import sql

from tests.support.databases import RELEASE
from tests.support.games import player_of
from tests.support.servers import run_parlour, wait_for

HOUR = timedelta(hours=1)
MINUTE = timedelta(minutes=1)
# Every other table belongs to rooms.
SHARED_TABLES = {
    "address_key",
    "bells",
    "clock",
    "listing_bars",
    "migrations",
    "rate_counters",
    "releases",
    "settings",
    "sweeps",
    "word_lists",
    "workers",
}
OLD_ROOMS = """
    INSERT INTO rooms (created_at, acted_at, left_at)
    SELECT moment, moment, moment FROM generate_series(1, %s), (SELECT wall_now() - %s AS moment) AS _
"""


def after(table, span, *, workers=True):
    """Time passes, and the sweep runs as cron runs it. Returns the codes of the rooms that are left."""
    if workers:
        table.move_clock(span)
        table.tick()
    else:
        table.sql("UPDATE test_clock SET moment = moment + %s", span)
    table.sql("CALL parlour.sweep()")
    return [code for (code,) in table.sql("SELECT code FROM rooms ORDER BY id")]


def play(table, seats, kind="sketch", after_each_move=lambda: None):
    player, random = player_of(kind), Random(1)
    seats[0].put_words(*(f"zyx{number:03}q" for number in range(50)))
    seats[0].start(kind, **player.SETTINGS[0])
    while seats[0].game.phase != "finished":
        views = [seat.view() for seat in seats]
        choices = ((seat, player.act(view, views, random)) for seat, view in zip(seats, views, strict=True))
        seat, command = next((choice for choice in choices if choice[1]), (None, None))
        if command is None:
            table.wait(5)
        elif (action := command.pop("type")) == "upload":
            player.upload(seat, command["body"])
        else:
            seat.send(action, **({"step": seat.step} if action == "move" else {}) | command)
        after_each_move()


def test_a_room_goes_a_day_after_the_last_person_left(table):
    ann, bob = table.room(2)
    ann.invite(None, "screen")
    ann.leave()
    after(table, HOUR)
    bob.drop()
    table.wait(3)
    assert after(table, 24 * HOUR - MINUTE) == [ann.code]
    assert after(table, MINUTE) == []


def test_a_sleeping_worker_is_told_to_wake_just_as_the_next_room_expires(table):
    def sleep_left():
        return timedelta(seconds=table.call("seconds_to_next_sweep"))

    assert sleep_left() == 24 * HOUR
    (ann,), (bob,) = table.room(1), table.room(1)
    after(table, HOUR)
    bob.drop()
    table.wait(3)
    after(table, 5 * MINUTE)
    ann.drop()
    table.wait(3)
    after(table, 3 * HOUR)
    assert after(table, sleep_left() - MINUTE) == [ann.code, bob.code]
    assert sleep_left() == 10 * MINUTE, "sweeps are no closer than that"
    assert after(table, MINUTE) == [ann.code]


@pytest.mark.parametrize("is_empty", [True, False])
def test_time_runs_on_while_all_workers_sleep_unless_someone_was_cut_off(table, is_empty):
    (ann,) = table.room(1)
    if is_empty:
        ann.drop()
        table.wait(3)
    ((worker, before),) = table.sql("SELECT id, game_now() FROM workers")
    table.call("rest_lease", worker)
    table.sql("UPDATE test_clock SET moment = moment + %s", HOUR)
    table.call("open_lease", uuid4())
    assert table.sql("SELECT game_now() - %s, renewed_at = wall_now() FROM clock", before) == [(HOUR * is_empty, True)]


def test_an_outage_does_not_put_off_the_stated_day_of_deletion(table):
    (ann,) = table.room(1)
    stated = table.call("room_card", ann.code).expires
    table.sql("UPDATE clock SET paused = paused + %s", HOUR)
    assert table.call("room_card", ann.code).expires == stated


def test_a_room_that_was_never_entered_goes_after_a_day(table):
    code = table.call("create_room", "Ann", b"token").code
    assert after(table, 24 * HOUR - MINUTE) == [code]
    assert after(table, MINUTE) == []


def test_coming_back_starts_the_day_afresh(table):
    (ann,) = table.room()
    ann.leave()
    after(table, 23 * HOUR)
    ann.connect().leave()
    assert after(table, 24 * HOUR - MINUTE) == [ann.code]
    assert after(table, MINUTE) == []


def test_open_tabs_keep_a_room_two_hours_more_and_are_told(table):
    (ann,) = table.room()
    after(table, HOUR)
    ann.say("Anyone?")
    assert after(table, 26 * HOUR - MINUTE) == [ann.code]
    table.sql(f"LISTEN parlour_{ann.room}")
    assert after(table, MINUTE) == []
    assert "r" in [news.payload for news in table.connection.notifies(timeout=0)]
    assert ann.closing == "room_deleted"


def test_a_completed_room_is_kept_for_two_days_unless_play_goes_on(table):
    done, again = table.room(2), table.room(2)
    for seats in (again, done):
        play(table, seats)
    for seat in done:
        seat.leave()
    after(table, 47 * HOUR)
    again[0].start("sketch")
    assert after(table, HOUR - MINUTE) == [done[0].code, again[0].code]
    assert after(table, MINUTE) == [again[0].code]


def test_a_completed_room_is_not_deleted_under_people_who_are_talking(table):
    ann, bob = table.room(2)
    play(table, [ann, bob])
    after(table, 47 * HOUR)
    ann.say("Another?")
    assert after(table, 2 * HOUR - MINUTE) == [ann.code]
    assert after(table, MINUTE) == []


def test_a_game_that_the_host_ended_is_not_completed(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    ann.send("end")
    ann.leave()
    bob.leave()
    assert after(table, 24 * HOUR) == []


def test_with_no_worker_alive_everyone_left_when_the_last_one_did(table):
    ann, _ = table.room(2)
    ann.start("sketch")
    table.call("count_hits", "joins", 60, 1)
    stopped_at = table.value("SELECT game_now()")
    assert after(table, 24 * HOUR - MINUTE, workers=False) == [ann.code]
    assert table.value("SELECT count(*) FROM connections") == 2
    assert after(table, MINUTE, workers=False) == []
    assert table.sql("SELECT id::text FROM workers UNION ALL SELECT key FROM rate_counters") == []
    assert table.value("SELECT game_now()") == stopped_at


def test_live_workers_and_counters_stay(table):
    table.sql("INSERT INTO workers VALUES (gen_random_uuid(), game_now())")
    table.call("count_hits", "short", 60, 1)
    table.call("count_hits", "long", 600, 1)
    after(table, 2 * MINUTE)
    assert table.sql("SELECT id FROM workers") == [(table.worker,)]
    assert table.sql("SELECT key FROM rate_counters") == [("long",)]


def test_the_operator_sets_the_periods(table):
    table.set_limit("idle_seconds", 60)
    table.set_limit("keep_abandoned_seconds", 120)
    table.set_limit("keep_completed_seconds", 600)
    completed = table.room(2)
    play(table, completed)
    table.room()
    assert len(after(table, 2 * MINUTE)) == 2
    assert after(table, MINUTE) == [completed[0].code]
    assert after(table, 7 * MINUTE) == []


def test_among_50000_rooms_a_batch_reads_only_the_due_ones(table):
    table.sql(OLD_ROOMS, 50_000, HOUR)
    table.sql(OLD_ROOMS, 250, 25 * HOUR)
    table.sql("ANALYZE rooms")
    rows_read = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'rooms'"
    with table.connection.transaction():
        before = table.value(rows_read)
        assert 0 < table.call("sweep_batch").rooms <= 100
        assert table.value(rows_read) - before < 1000
    assert len(after(table, MINUTE)) == 50_000


def test_a_busy_room_holds_up_no_other(table):
    table.sql(OLD_ROOMS, 3, 25 * HOUR)
    with table.connect() as other, other.transaction():
        other.execute("SELECT FROM rooms ORDER BY id LIMIT 1 FOR NO KEY UPDATE")
        assert len(after(table, MINUTE)) == 1
    assert after(table, MINUTE) == []


def test_workers_sweep_only_when_nobody_has_for_ten_minutes(table):
    after(table, MINUTE)
    table.sql(OLD_ROOMS, 1, 25 * HOUR)
    table.move_clock(9 * MINUTE)
    assert table.call("sweep_if_due") is None
    table.move_clock(MINUTE)
    assert [table.call("sweep_if_due") for _ in range(3)] == [
        {"rooms": 1, "more": True},
        {"rooms": 0, "more": False},
        None,
    ]


def test_without_pg_cron_a_worker_sweeps(table, serve):
    table.sql(OLD_ROOMS, 250, 25 * HOUR)
    table.sql(OLD_ROOMS, 1, HOUR)
    serve()
    wait_for(lambda: table.value("SELECT finished_at FROM sweeps"))
    assert table.value("SELECT count(*) FROM rooms") == 1


def test_parlour_sweep_runs_it_now(table):
    after(table, MINUTE)
    table.sql(OLD_ROOMS, 250, 25 * HOUR)
    assert run_parlour("sweep", DATABASE_URL=table.url).stdout == "Deleted 250 rooms.\n"


def room_tables(table):
    names = table.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'parlour'")
    return {name for (name,) in names} - SHARED_TABLES


def tables_with_rows(table, names):
    probes = [sql.SQL("(SELECT {} FROM {} LIMIT 1)").format(name, sql.Identifier(name)) for name in names]
    return {name for (name,) in table.sql(sql.SQL(" UNION ALL ").join(probes))}


def test_every_table_of_a_room_hangs_from_it_by_cascade(table):
    """This holds for tables that no bot fills, too. A null in a key would let a row hang from nothing."""
    reached = table.sql("""
        WITH RECURSIVE hanging (id) AS (
            SELECT 'rooms'::regclass::oid
            UNION
            SELECT conrelid FROM pg_constraint JOIN hanging ON hanging.id = confrelid
            WHERE confdeltype = 'c'
                AND NOT EXISTS (
                    SELECT FROM pg_attribute WHERE attrelid = conrelid AND attnum = ANY (conkey) AND NOT attnotnull
                )
        )
        SELECT id::regclass::text FROM hanging
    """)
    assert {name for (name,) in reached} == room_tables(table)


@pytest.mark.parametrize("kind", RELEASE.game_kinds)
def test_no_table_keeps_a_row_of_a_room_deleted_at_any_point_of_a_game(table, kind):
    names = room_tables(table)
    seats = table.room(table.call("game_description", kind).min_players + 1)
    filled = set()

    def delete_and_look():
        present = tables_with_rows(table, names)
        if present - filled:
            filled.update(present)
            with table.connection.transaction(force_rollback=True):
                table.call("delete_room", seats[0].room)
                assert tables_with_rows(table, names) == set()

    table.sql(
        "INSERT INTO sheets (room_id, id, drawer_id, bytes_given, bytes_left) VALUES (%s, 0, 1, 0, 0)", seats[0].room
    )
    table.sql("INSERT INTO ink VALUES (%s, 0, 0, 'ink')", seats[0].room)
    play(table, seats, kind, delete_and_look)
    assert {"ink", "chat_lines", "events", "summaries"} <= filled
    assert any(name.startswith(kind) for name in filled)
    assert after(table, 48 * HOUR) == []
    assert tables_with_rows(table, names) == set()
