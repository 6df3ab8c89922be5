"""Many rooms' chat lines in one call."""

import json
from datetime import timedelta

import pytest

from tests.support.table import refused

WRONG = {"done": {"verdict": "wrong"}}


def batch(table, *lines):
    """Each line is a seat and its text, which is also the command's id."""
    sent = [[seat.room, seat.connection, {"type": "say", "id": f"#{text}", "text": text}] for seat, text in lines]
    return table.call("command_batch", json.dumps(sent))


def guesser(table, **options):
    host, *_ = seats = table.room(players=3)
    host.send("options", **options)
    host.start("sketch", words_from="drawer")
    seats.pop(host.game.drawer - 1).move("choose", word="lighthouse")
    return seats[-1]


def test_a_refusal_undoes_only_itself(table):
    ann, bob = guesser(table), guesser(table)
    wrong, empty, right, knowing = batch(table, (ann, "owl"), (ann, " "), (bob, "lighthouse"), (bob, "yes!"))
    assert (wrong, right, knowing) == (WRONG, {"done": {"verdict": "right"}}, {"done": {}})
    assert empty == {"refused": ["empty", "There is nothing to send.", {}]}
    assert (ann.heard(), bob.heard()) == (["owl"], ["yes!"])


def test_a_rooms_lines_and_notices_keep_their_order_among_other_rooms(table):
    ann, bob = guesser(table), guesser(table)
    batch(table, (ann, "owl"), (bob, "cat"), (ann, "bat"), (bob, "dog"), (ann, "lighthouse"), (ann, "yes!"))
    assert [line.get("notice", line.text) for line in ann.lines()[-4:]] == ["owl", "bat", "guessed", "yes!"]
    assert bob.heard() == ["cat", "dog"]


@pytest.mark.parametrize("chat", ["on", "guesses", "off"])
def test_a_line_is_applied_once_whichever_way_it_is_sent_again(table, chat):
    ann = guesser(table, chat=chat)
    assert batch(table, (ann, "owl"), (ann, "owl")) == [WRONG, WRONG]
    assert ann.send("say", id="#owl", text="lighthouse") == WRONG["done"]
    assert table.call("stored_answer", ann.room, ann.id, "#owl") == WRONG["done"]
    kept = table.sql("SELECT text FROM chat_lines WHERE room_id = %s AND missed_sheet IS NOT NULL", ann.room)
    assert kept == [("" if chat == "off" else "owl",)]
    assert batch(table, (ann, "lighthouse"), (ann, "lighthouse")) == [{"done": {"verdict": "right"}}] * 2


def test_a_new_holder_may_use_the_ids_of_the_old_one(table):
    (ann,) = table.room()
    ann.send("say", id="1", text="before")
    table.sql("SELECT change_holder(seat_by_id(%s, %s), %s, NULL)", ann.room, ann.id, ann.token)
    ann.send("say", id="1", text="after")
    assert ann.heard() == ["before", "after"]


def test_a_locked_room_and_one_with_a_deadline_are_passed_over(table):
    late = guesser(table)
    (locked,), (free,) = table.room(), table.room()
    table.move_clock(timedelta(seconds=late.seconds_left))
    with table.connect() as holder, holder.transaction():
        holder.execute("SELECT FROM rooms WHERE id = %s FOR NO KEY UPDATE", [locked.room])
        assert batch(table, (late, "lighthouse"), (locked, "hi"), (free, "hi")) == [None, None, {"done": {}}]
    assert late.heard() == locked.heard() == []
    assert late.say("lighthouse") is None


def test_a_line_with_no_room_is_passed_over_and_so_is_all_of_a_batch_that_fails(own_table):
    table = own_table
    (ann,), (gone,) = table.room(), table.room()
    table.sql("ALTER TABLE chat_lines ADD CHECK (text <> 'plum')")
    table.sql("DELETE FROM rooms WHERE id = %s", gone.room)
    assert batch(table, (ann, "fig"), (ann, "plum"), (gone, "hi")) == [None] * 3
    assert batch(table, (ann, "pear"), (gone, "hi")) == [{"done": {}}, None]
    assert ann.heard() == ["pear"]
    with refused("no_room"):
        gone.say("hi")


def test_a_wrong_guess_writes_its_room_and_its_line_and_nothing_else(table):
    ann = guesser(table)
    written = "SELECT relname, n_tup_ins + n_tup_upd FROM pg_stat_xact_user_tables"
    with table.connection.transaction():
        before = dict(table.sql(written))
        batch(table, (ann, "owl"))
        assert {name: now - before[name] for name, now in table.sql(written) if now > before[name]} == {
            "rooms": 1,
            "chat_lines": 1,
        }
