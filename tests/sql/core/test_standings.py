"""The room, the summary, the CSV and the tally rank people alike, whatever happens after the end."""

import pytest


def finish(table, host, scores):
    host.start("sketch")
    for seat, score in scores.items():
        table.sql("SELECT add_score(%s, %s, %s)", host.room, seat, score)
    host.send("end")
    return host.game.summary


def places(seats):
    return {seat.name: seat.place for seat in seats if seat.place}


@pytest.fixture
def played(table):
    ann, bob, cat, dan = table.room(4)
    return ann, bob, finish(table, ann, {bob.id: 40, cat.id: 30, dan.id: 20, ann.id: 10})


def test_after_a_removal_everyone_moves_up_and_the_win_passes_on(table, played):
    ann, bob, key = played
    ann.send("remove", seat=bob.id)
    room = ann.view().room
    assert places(room.seats) == places(table.call("read_summary", key).seats) == {"Cat": 1, "Dan": 2, "Ann": 3}
    assert room.history[0].winners == [seat.name for seat in room.seats if seat.wins] == ["Cat"]


def test_a_removal_reaches_the_games_before_the_one_on_show(table, played):
    ann, bob, key = played
    finish(table, ann, {ann.id: 5})
    ann.send("remove", seat=bob.id)
    assert places(table.call("read_summary", key).seats) == {"Cat": 1, "Dan": 2, "Ann": 3}
    assert {seat.name: seat.wins for seat in ann.view().room.seats} == {"Ann": 1, "Cat": 1, "Dan": 0}


def test_a_new_name_is_the_same_everywhere(table, played):
    ann, bob, key = played
    bob.send("rename", name="Robert")
    assert table.call("read_summary", key).seats[0].name == "Robert"
    assert ann.view().room.history[0].winners == ["Robert"]
    assert "Robert" in [row[0] for row in table.call("read_results", key).rows]


def test_a_computer_that_is_dismissed_after_the_end_keeps_its_win(table):
    ann, bob = table.room(2)
    ann.send("computers", count=1)
    (computer,) = (seat for seat in ann.view().room.seats if seat.computer)
    table.sql("UPDATE seats SET status = 'connected' WHERE room_id = %s AND computer", ann.room)
    key = finish(table, ann, {computer.id: 9, ann.id: 1})
    ann.send("computers", count=0)
    ann.send("remove", seat=bob.id)
    assert places(table.call("read_summary", key).seats) == {computer.name: 1, "Ann": 2}
    assert ann.sees(ann).wins == 0
