"""Spectators who wait for a player's seat."""

import pytest

from tests.support.table import refused


@pytest.fixture
def full(table):
    """Ann, Bob and Cat fill the room. Eve and then Dan queue, and Fay only watches."""
    table.set_limit("max_players", 3)
    seats = table.room(3, spectators=3)
    for seat in (seats[4], seats[3], seats[4]):
        seat.send("queue", queued=True)
    return seats


def players(seat):
    return [each.name for each in seat.view().room.seats if each.role == "player"]


def test_a_free_seat_goes_to_the_first_in_the_queue_and_not_to_a_newcomer(table, full):
    ann, bob, cat, dan, eve, _ = full
    assert ann.view().room.queue == [eve.id, dan.id]
    bob.send("role", role="spectator")
    assert (players(ann), eve.told(), ann.view().room.queue) == (["Ann", "Cat", "Eve"], ["seated"], [dan.id])
    cat.leave()
    table.wait(120)
    with refused("players_full"):
        ann.invite("Gus")
    assert players(ann) == ["Ann", "Dan", "Eve"]


def test_someone_who_is_away_or_has_left_the_queue_is_passed_over(full):
    ann, bob, _, dan, eve, fay = full
    eve.leave()
    dan.send("queue", queued=False)
    fay.send("queue", queued=True)
    ann.send("remove", seat=bob.id)
    assert players(ann) == ["Ann", "Cat", "Fay"]
    assert eve.connect().view().room.queue == [eve.id]


def test_whoever_is_seated_in_a_game_joins_it_at_its_next_step(full):
    ann, bob, cat, _, eve, _ = full
    ann.start("sketch")
    ann.send("remove", seat=cat.id if ann.game.drawer == bob.id else bob.id)
    assert (eve.view().you.role, eve.view().you.playing) == ("player", False)
    ann.send("skip", step=ann.step)
    assert eve.view().you.playing


def test_the_hosts_swap_takes_turns_and_a_double_tap_swaps_once(full):
    ann, bob, cat, dan, eve, _ = full
    with refused("not_host"):
        bob.send("swap", seats=[eve.id])
    for _ in range(2):
        ann.send("swap", seats=[eve.id])
    assert (players(ann), ann.view().room.queue, bob.told()) == (["Ann", "Cat", "Eve"], [dan.id, bob.id], ["swapped"])
    ann.start("sketch")
    assert eve.view().you.playing
    with refused("game_running"):
        ann.send("swap", seats=[dan.id])
    ann.send("end")
    ann.send("swap", seats=[dan.id, bob.id])
    assert (players(ann), ann.view().room.queue) == (["Ann", "Bob", "Dan"], [cat.id, eve.id])


@pytest.mark.parametrize("queues_first", [True, False])
def test_a_game_that_is_short_of_players_takes_someone_from_the_queue_at_once(table, queues_first):
    table.set_limit("max_players", 2)
    ann, bob, cat = table.room(2, spectators=1)
    ann.start("sketch")
    steps = [lambda: cat.send("queue", queued=True), lambda: ann.send("remove", seat=bob.id)]
    for step in steps if queues_first else reversed(steps):
        step()
    assert (cat.view().you.playing, cat.game.paused) == (True, None)


def test_a_referee_is_passed_over_while_the_game_runs(table):
    table.set_limit("max_players", 3)
    ann, bob, _ = table.room(3)
    ann.send("role", role="spectator")
    ann.invite("Dan")
    ann.send("options", refereed=True)
    ann.start("sketch")
    ann.send("queue", queued=True)
    ann.send("remove", seat=bob.id)
    assert "Ann" not in players(ann)
    ann.send("end")
    assert "Ann" in players(ann)
