"""Standing links, the tally that is carried on, and when a room says it will go."""

import secrets
from datetime import timedelta

import pytest

from tests.support.races import race
from tests.support.table import Seat, refused

LINK = b"friday"


def ticket(table, name, token, *, maker=False, held=None, address=b"home", on=None):
    return table.call("open_link", LINK, name, "en", address, maker, held, token, name.encode(), on=on)


def arrive(table, name, **how):
    token = secrets.token_bytes(32)
    return Seat(table, name, token, ticket(table, name, token, **how)).connect()


def test_only_the_owner_makes_a_link_and_it_leads_to_their_room(table):
    ann, bob = table.room(2)
    with refused("not_owner"):
        table.call("make_link", bob.code, bob.token, LINK)
    table.call("make_link", ann.code, ann.token, LINK)
    cat = arrive(table, "Cat")
    assert (cat.code, cat.view().you.owner) == (ann.code, False)


def test_a_link_does_not_follow_its_old_code_to_a_stranger(table):
    ann = arrive(table, "Ann", maker=True)
    table.call("delete_room", ann.room)
    table.room()
    table.sql("UPDATE rooms SET code = %s", ann.code)
    assert table.call("linked_code", LINK) is None
    assert arrive(table, "Bob").code != ann.code


def test_a_room_is_started_only_by_someone_who_may_make_one(table):
    with refused("no_room"):
        arrive(table, "Bob", address=None)


def test_two_who_open_it_at_once_land_together(table):
    """The first has started a room and not yet committed when the second comes."""
    (other,) = table.room()

    def opener(name):
        def run(connection):
            with connection.transaction():
                code = ticket(table, name, name.encode(), on=connection).code
                connection.execute("SELECT FROM rooms WHERE id = %s FOR UPDATE", [other.room])
            return code

        return run

    first, second = race(table, other.room, opener("Bob"), opener("Cat"))
    assert first == second == table.call("linked_code", LINK)


def test_the_maker_gets_past_whatever_the_first_guest_did(table):
    bob = arrive(table, "Bob")
    bob.send("remove", seat=arrive(table, "Ann").id)
    bob.send("options", locked=True, host_admits=True)
    table.set_limit("max_players", 1)
    with refused("has_link"):
        table.call("make_link", bob.code, bob.token, b"mine")
    with refused("room_locked"):
        arrive(table, "Cat")
    you = arrive(table, "Ann", maker=True).view().you
    assert (you.owner, you.host, bob.view().you.owner, bob.view().you.host) == (True, True, False, False)


def test_the_maker_keeps_their_name_in_a_room_that_a_guest_listed_and_filled(table):
    bob = arrive(table, "Bob")
    bob.send("options", dealt_names=True, listed=True, topic="Anyone")
    table.set_limit("max_room_bytes", 1)
    with refused("name_taken"):
        arrive(table, "Bob", maker=True)
    view = arrive(table, "Ann", maker=True).view()
    assert (view.you.owner, view.room.seats[-1].name, view.room.listed) == (True, "Ann", False)


def test_the_maker_lifts_no_bar_on_a_namesake(table):
    ann = arrive(table, "Ann", maker=True)
    ann.send("remove", seat=arrive(table, "Eve").id)
    table.call("open_link", LINK, "Eve", "en", None, True, ann.token, b"unused", b"Ann")
    with refused("barred"):
        arrive(table, "Eve")


def test_an_arrival_whose_answer_was_lost_is_still_the_first(table):
    ticket(table, "Ann", b"lost", maker=True)
    again = ticket(table, "Ann", b"again", maker=True)
    Seat(table, "Ann", b"again", again).connect()
    assert (again.fresh, ticket(table, "Ann", b"phone", maker=True).fresh) == (True, False)


def test_a_maker_who_came_as_a_guest_keeps_that_seat(table):
    ann = arrive(table, "Bob").invite("Ann")
    answers = [ticket(table, "Ann", b"unused", maker=True, held=ann.token) for _ in range(2)]
    assert [(each.seat, each.held, each.fresh) for each in answers] == [(ann.id, True, True), (ann.id, True, False)]
    assert ann.view().you.owner


def test_the_makers_second_device_takes_over_their_seat(table):
    laptop = arrive(table, "Ann", maker=True)
    phone = arrive(table, "Annie", maker=True)
    assert (phone.id, phone.view().you.owner) == (laptop.id, True)
    with refused("bad_token"):
        laptop.connect()


def test_carried_wins_count_once_and_wait_for_latecomers(table):
    ann, bob = table.room(2)
    tally = {"tally": [{"name": "BOB", "wins": 2}, {"name": "Cat", "wins": 1}]}
    with refused("not_host"):
        table.call("carry_tally", bob.code, bob.token, tally)
    for _ in range(2):
        table.call("carry_tally", ann.code, ann.token, tally)
    ann.invite("Cat")
    bob.leave()
    table.wait(600)
    assert [seat.wins for seat in ann.view().room.seats] == [0, 2, 1]


def test_only_the_host_reads_every_games_settings(table):
    ann, bob = table.room(2)
    ann.put_words("kiln")
    ann.send("setup", game="intercept")
    assert table.call("read_setup", ann.code, ann.token).settings.sketch.own_words == "only"
    with refused("not_host"):
        table.call("read_setup", bob.code, bob.token)


@pytest.mark.parametrize(("early", "swept"), [(1, 0), (-1, 1)])
def test_a_room_goes_when_it_said_it_would(table, early, swept):
    (ann,) = table.room()
    left = table.call("room_card", ann.code).expires - table.value("SELECT wall_now()").timestamp() * 1000
    ann.leave()
    table.move_clock(timedelta(milliseconds=left, seconds=-early))
    assert table.call("delete_expired_rooms") == swept


def test_guests_who_must_wait_come_in_only_once_the_makers_options_hold(table):
    def come(name, *, maker=False):
        return table.call("open_link", LINK, name, "en", b"home", maker, None, name.encode(), None, True)

    with refused("not_open"):
        come("Pupil")
    teacher = Seat(table, "Ann", b"Ann", come("Ann", maker=True)).connect()
    assert table.call("linked_code", LINK) is None
    with refused("not_open"):
        come("Pupil")
    teacher.send("options", classroom=True)
    assert table.call("linked_code", LINK) == teacher.code
    with refused("knock_first"):
        come("Pupil")


def test_nothing_that_a_guest_chose_outlasts_the_makers_setup(table):
    bob = arrive(table, "Bob")
    bob.send("setup", game="intercept", settings={"seconds": 10})
    bob.send("setup", game="sketch", settings={"hints": False})
    bob.send("options", locked=True)
    ann = arrive(table, "Ann", maker=True)
    ann.send("setup", game="sketch", settings={"rounds": 3}, reset=True)
    assert table.call("read_setup", ann.code, ann.token).settings == {"sketch": {"rounds": 3}}
    assert (ann.view().room.locked, ann.view().room.linked) == (False, True)


def test_the_owner_is_told_which_parts_of_the_setup_another_host_changed(table):
    def not_theirs(seat):
        return sorted(table.call("read_setup", seat.code, seat.token).not_yours)

    ann, bob = table.room(2)
    ann.leave()
    table.wait(30)
    bob.send("setup", game="sketch", settings={"hints": False, "rounds": 3})
    bob.send("options", language="de")
    ann.connect().send("setup", game="sketch", settings={"rounds": 4})
    assert not_theirs(ann) == ["options.language", "sketch.hints"]
    ann.send("hand_over", seat=bob.id)
    bob.put_words("kiln")
    bob.send("setup", game="intercept")
    assert not_theirs(bob) == []
    ann.send("hand_over", seat=ann.id)
    assert not_theirs(ann) == ["game", "options.language", "sketch.hints", "words"]


def test_teams_go_by_name_and_wait_for_whoever_has_yet_to_come(table):
    def saved(host):
        return table.call("read_setup", host.code, host.token).by_name.sketch

    ann, bob, cat = table.room(3)
    lineup = [{"seat": bob.id, "team": 1}, {"seat": cat.id, "team": 2}]
    ann.send("setup", game="sketch", settings={"sides": "teams", "lineup": lineup})
    last_week = saved(ann)

    (ann,) = table.room()
    ann.send("setup", game="sketch", settings=last_week)
    cat = ann.invite("CAT")
    shown = ann.view().room.setup.settings.lineup
    assert shown == [{"seat": cat.id, "team": 2}]
    ann.send("setup", game="sketch", settings={"lineup": [*shown, {"seat": ann.id, "team": 2}]})
    assert {each.name: each.team for each in saved(ann).lineup} == {"Ann": 2, "Bob": 1, "CAT": 2}
    bob = ann.invite("Bob")
    ann.start("sketch")
    assert table.sql("SELECT seat_id FROM sketch_members WHERE room_id = %s AND team = 1", ann.room) == [(bob.id,)]
