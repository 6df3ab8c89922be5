"""No query reads beyond its own room, even with the plans that a worker cached while the database was new."""

import json
import uuid
from datetime import timedelta
from random import Random

import pytest

from tests.support.evenings import play, start_game
from tests.support.plans import PlanCheck, room_tables
from tests.support.strategies import KINDS
from tests.support.table import Table


@pytest.fixture
def table(database_url):
    table = Table(database_url)
    with table.connection:
        table.sql("SET plan_cache_mode = force_generic_plan")
        yield table


def come_and_go(table, seats):
    host, guest, *_ = seats
    host.say("Good evening")
    host.lines()
    table.call("room_card", host.code)
    host.send("options", listed=True, topic="Cats")
    guest.send("report", reason="Dogs")
    table.call("inspect_room", host.code, 10)
    table.call("public_rooms")
    host.send("options", listed=False)
    table.call("send_signals", json.dumps([[host.room, host.connection, {"type": "typing"}]]))
    guest.drop()
    table.wait(4)
    table.call("claim_seat", host.code, guest.name, b"another token")
    table.call("claim_status", host.code, b"another token")
    worker = uuid.uuid4()
    table.call("open_lease", worker)
    guest.connect(worker)
    table.call("end_lease", worker)
    table.tick()
    guest.connect()
    watcher = host.invite("Watcher", "spectator")
    watcher.view()
    host.send("remove", seat=watcher.id)


def whole_evening(table, kind):
    seats = start_game(table, kind, 4)
    host = seats[0]
    come_and_go(table, seats)
    play(table, seats, Random(1), 1000)
    assert host.game.ending == "played"
    table.call("read_summary", host.game.summary)
    table.call("ink_page", host.room, 1, 0)
    host.start(kind)
    host.send("skip", step=host.step)
    host.send("end")


def older_evening(table):
    """The gateways' list of rooms and their search for lost seats read across rooms by design, and are left out."""
    room = table.call("older_create_room", 1, "Guest1", table.worker, 1).room
    number = table.value("SELECT number FROM older_drawing_rooms")
    table.call("older_join_room", number, 2, "Guest2", table.worker, 2)
    table.call("older_set_pen", room, 1, {"size": 2})
    table.call("older_word", room, 1, "owl")
    table.call("older_word", room, 2, "owl")
    table.sql("SELECT older_drawing_views(%s, '{1}', '{1}', NULL)", room)
    table.call("older_players", number)
    table.call("older_kick", room, 1, 2)
    table.call("older_leave", room, 1)
    (room,) = {table.call("older_join_trio", table.worker, connection).room for connection in (1, 2, 3)}
    table.call("older_add_drawing", room, 1, table.call("older_trio_state", room, 1, None).step, b"", b"", True)
    for seat in (1, 2, 3):
        table.call("older_leave", room, seat)


@pytest.mark.parametrize("rooms_of_each_game", [0, 1])
def test_every_query_keeps_to_its_room(table, rooms_of_each_game):
    for kind in KINDS * rooms_of_each_game:
        play(table, start_game(table, kind, 4), Random(0), 12)
    table.sql("VACUUM ANALYZE")
    check = PlanCheck(table.connection)
    with check.watching():
        for kind in KINDS:
            whole_evening(table, kind)
        older_evening(table)
        table.move_clock(timedelta(days=3))
        assert table.call("sweep_batch").rooms > 0
    assert check.tables_read() >= set(room_tables(table.connection))
    faults = check.faults()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    ("setting", "query", "fault"),
    [
        ("enable_seqscan = on", "FROM chat_lines WHERE text = ''", "scans chat_lines"),
        ("enable_seqscan = off", "FROM chat_lines WHERE seq = 1", "reads all of chat_lines_pkey"),
        ("enable_seqscan = off", "FROM chat_lines WHERE room_id > 1", "reads all of chat_lines_pkey"),
    ],
)
def test_a_query_without_its_room_is_found(table, setting, query, fault):
    check = PlanCheck(table.connection)
    with check.watching():
        table.sql(f"SET {setting}; DO $$ BEGIN PERFORM {query}; END $$")
    assert check.faults() == [f"{fault}: SELECT {query}"]
