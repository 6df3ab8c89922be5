import uuid
from datetime import timedelta

import pytest

from tests.support.table import refused


def test_too_few_players_pause_the_game_and_it_resumes_as_it_was(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    table.wait(8)
    before = ann.game
    bob.leave()
    table.wait(100)
    assert (ann.game.paused, ann.game.deadline, ann.game.time_left) == ("too_few", None, 12_000)
    with refused("paused"):
        ann.move("choose", word="cat")
    bob.connect()
    assert (ann.game.phase, ann.game.step, ann.game.paused, ann.seconds_left) == (before.phase, before.step, None, 12)


def test_after_the_grace_period_the_game_ends_with_the_standings_so_far(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    table.call("add_score", ann.room, bob.id, 10)
    ann.send("pause", paused=True)
    bob.leave()
    table.wait(119)
    assert ann.game.phase == "choosing"
    table.wait(1)
    assert (ann.game.phase, ann.game.ending, ann.sees(bob).place) == ("finished", "too_few", 1)


def test_the_host_stops_the_clock(table):
    ann, _ = table.room(2)
    ann.start("sketch")
    ann.send("pause", paused=True)
    table.wait(1000)
    assert ann.game.paused == "host"
    ann.send("pause", paused=False)
    assert ann.seconds_left == 20


def test_an_outage_takes_no_time_from_a_game_and_no_seat_from_a_player(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    table.wait(5)
    bob.drop()
    table.outage(3 * 86400)
    assert (ann.game.phase, ann.seconds_left) == ("choosing", 15)
    table.wait(9)
    assert ann.sees(bob).connected
    table.wait(1)
    assert not ann.sees(bob).connected


def test_nothing_is_applied_before_an_outage_is_booked(table):
    ann, _ = table.room(2)
    ann.start("sketch")
    table.sql("UPDATE test_clock SET moment = moment + interval '1 hour'")
    table.tick()
    ann.say("anyone there?")
    assert (ann.game.phase, ann.seconds_left) == ("choosing", 20)
    table.outage(0)


def test_a_dead_workers_seats_are_released_and_its_lease_is_not_regained(table):
    ann, bob = table.room(2)
    doomed = uuid.uuid4()
    table.call("open_lease", doomed)
    bob.connect(doomed)
    table.wait(6)
    assert (bob.closing, ann.sees(bob).connected) == ("come_back", True)
    table.wait(29)
    assert ann.sees(bob).connected
    table.wait(1)
    assert not ann.sees(bob).connected
    assert table.call("renew_lease", doomed) is None
    with refused("come_back"):
        bob.connect(doomed)


def test_one_rooms_failure_is_backed_off_and_stops_no_other_clock(own_table):
    broken, healthy = (own_table.room(2)[0] for _ in range(2))
    for host in (broken, healthy):
        host.start("sketch")
    own_table.sql(f"ALTER TABLE sheets ADD CHECK (room_id <> {broken.room})")
    own_table.move_clock(timedelta(seconds=20))
    served = list(iter(lambda: own_table.call("tick"), None))
    assert sorted((entry.room, "failure" in entry) for entry in served) == [(broken.room, True), (healthy.room, False)]
    assert (broken.game.phase, healthy.game.phase) == ("choosing", "drawing")
    own_table.move_clock(timedelta(seconds=1))
    assert "failure" in own_table.call("tick")
    own_table.move_clock(timedelta(seconds=1))
    assert own_table.call("tick") is None


@pytest.mark.parametrize(
    ("code", "kind", "fields"), [("too_late", "move", {"move": "reroll", "step": 1}), ("empty", "say", {"text": " "})]
)
def test_a_refusal_does_not_undo_the_deadline_that_came_before_it(table, code, kind, fields):
    ann, _ = table.room(2)
    ann.start("sketch")
    table.move_clock(table.value("SELECT due_at - game_now() FROM rooms WHERE id = %s", ann.room))
    assert ann.game.phase == "choosing"
    with refused(code):
        ann.send(kind, **fields)
    assert ann.game.phase == "drawing"
