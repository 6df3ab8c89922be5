import json

import pytest

from parlour.database.calls import adapted, timed_statement, translated_errors
from tests.support.databases import RELEASE


@pytest.fixture
def ann(table):
    (ann,) = table.room()
    table.sql(f"LISTEN parlour_{ann.room}")
    return ann


def heard(table):
    table.sql("SELECT")
    return [news.payload for news in table.connection.notifies(timeout=0)]


def as_a_worker(table, function, *arguments, on=None):
    """Returns the rooms that the worker is to ring for."""
    statement = timed_statement(RELEASE.schema, function, len(arguments))
    with translated_errors():
        return (on or table.connection).execute(statement, [*adapted(arguments), 4000, "{}"]).fetchone()[1]


def say(seat, text, on=None):
    return as_a_worker(
        seat.table, "command", seat.room, seat.connection, {"type": "say", "id": text, "text": text}, on=on
    )


def ring(seat):
    seat.table.sql("SELECT ring_bells(%s::bigint[])", [seat.room])


def test_a_workers_news_waits_for_the_bell_and_is_rung_once_in_order(table, ann):
    assert say(ann, "first") == say(ann, "second") == f"{{{ann.room}}}"
    assert heard(table) == []
    ring(ann)
    ring(ann)
    first, second = heard(table)
    assert "first" in first
    assert "second" in second


def test_the_tick_rings_what_a_worker_forgot(table, ann):
    say(ann, "anyone?")
    table.tick()
    assert ["anyone?" in news for news in heard(table)] == [True]
    assert table.value("SELECT count(*) FROM bells") == 0


def test_nothing_is_rung_before_its_commit(table, ann):
    with table.connect() as other, other.transaction():
        say(ann, "not yet", on=other)
        ring(ann)
        table.tick()
        assert heard(table) == []
    ring(ann)
    assert len(heard(table)) == 1


def test_a_refused_or_repeated_command_leaves_no_bell(table, ann):
    say(ann, "once")
    assert say(ann, "once") == say(ann, " ") == "{}"
    assert table.value("SELECT count(*) FROM bells") == 1


def test_the_bell_of_a_deleted_room_is_rung(table, ann):
    as_a_worker(table, "delete_room", ann.room)
    ring(ann)
    assert heard(table) == ["r"]


def test_a_caller_with_no_worker_notifies_as_it_commits_even_on_a_workers_connection(table, ann):
    say(ann, "from a worker")
    table.call("delete_room", ann.room)
    assert heard(table) == ["r"]


def test_signals_do_not_wait(table, ann):
    assert as_a_worker(table, "send_signals", json.dumps([[ann.room, ann.connection, {"type": "typing"}]])) == "{}"
    assert len(heard(table)) == 1


@pytest.mark.parametrize(("is_due", "waits"), [(True, "on"), (False, "off")])
def test_a_tick_that_changes_a_room_still_waits_for_the_disk(table, ann, is_due, waits):
    say(ann, "forgotten")
    table.sql("UPDATE rooms SET due_at = game_now() WHERE %s", is_due)
    with table.connection.transaction():
        table.sql("SET LOCAL synchronous_commit = on")
        table.call("tick")
        assert table.value("SHOW synchronous_commit") == waits
