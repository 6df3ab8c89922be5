"""One browser is one person, and whoever only borrows a seat or stands in can do no lasting harm."""

import hashlib

import pytest

from tests.support.ink import stroke
from tests.support.table import Seat, refused


def join(host, name, browser, *, sharing=False, role="player"):
    token = f"{name} in {browser}".encode()
    ticket = host.table.call("join_room", host.code, name, role, token, browser, sharing)
    return Seat(host.table, name, token, ticket).connect()


def claim(seat, browser=b"stranger"):
    return Seat(seat.table, seat.name, browser, seat.table.call("claim_seat", seat.code, seat.name, browser, browser))


@pytest.mark.parametrize("going", [Seat.leave, Seat.drop, lambda _: None], ids=["left", "closed", "second tab"])
def test_a_removed_browser_loses_its_other_seats(table, going):
    (ann,) = table.room()
    tom = join(ann, "Tom", b"laptop")
    tom.say("hello")
    going(tom)
    screen = join(ann, None, b"laptop", role="screen")
    ann.send("remove", seat=join(ann, "Troll", b"laptop").id)
    for seat in (tom, screen):
        with refused("removed"):
            seat.connect()
    assert ann.heard() == ["hello"]


@pytest.mark.parametrize("removed", range(2))
def test_those_in_the_room_on_a_shared_device_stay(table, removed):
    (ann,) = table.room()
    phone = [join(ann, "Mum", b"phone"), join(ann, "Kid", b"phone", sharing=True)]
    alias = join(ann, "Alias", b"phone", sharing=True)
    alias.leave()
    ann.send("remove", seat=phone.pop(removed).id)
    assert phone[0].connect().closing is None
    with refused("removed"):
        alias.connect()


def test_a_browser_has_one_vote_the_owners_too(table):
    ann = Seat(table, "Ann", b"ann", table.call("create_room", "Ann", b"ann", "en", None, b"laptop")).connect()
    tab, stranger = join(ann, "Tab", b"laptop"), join(ann, "Stranger", b"phone")
    for voter in (ann, tab):
        voter.send("vote_out", seat=stranger.id, vote=True)
    assert [seat.voter for seat in stranger.view().room.seats] == [True, False, True]
    ann.send("vote_out", seat=stranger.id, vote=False)
    join(ann, "Cat", b"tablet").send("vote_out", seat=stranger.id, vote=True)
    assert stranger.closing is None
    tab.send("vote_out", seat=stranger.id, vote=True)
    assert stranger.closing == "removed"
    ann.send("remove", seat=tab.id)
    assert ann.closing is None


def test_a_room_is_not_listed_to_a_browser_that_it_barred(table):
    (ann,) = table.room()
    ann.send("options", listed=True, topic="Anyone")
    ann.send("remove", seat=join(ann, "Troll", b"laptop").id)
    assert [len(table.call("public_rooms", browser)) for browser in (b"laptop", b"phone", None)] == [0, 1, 1]


@pytest.mark.parametrize("who", ["borrower", "guest"])
def test_a_stand_in_runs_the_game_and_can_do_nothing_lasting(table, who):
    ann, bob, rude = table.room(3)
    ann.put_words("kiln")
    bob.say("hello")
    line = bob.lines()[-1].seq
    ann.send("remove", seat=rude.id)
    bar = ann.view().you.door.bars[0].id
    ann.leave()
    bob.leave()
    table.wait(30)
    eve = claim(ann).connect() if who == "borrower" else ann.invite("Eve")
    you = eve.view().you
    assert (you.host, you.stands_in, you.door.bars) == (True, True, [])
    for command, fields in [
        ("remove", {"seat": bob.id}),
        ("wipe", {"sheets": [1]}),
        ("delete_line", {"line": line}),
        ("relent", {"bar": bar}),
        ("use_words", {"list": "any"}),
        *(("options", {name: True}) for name in ("dealt_names", "filtered", "classroom", "listed", "auto_admit")),
        *(("options", {name: False}) for name in ("pad", "hide_code")),
    ]:
        with refused("not_host"):
            eve.send(command, **fields)
    for function, *arguments in [
        ("read_room_words",),
        ("delete_room_words",),
        ("put_room_words", ["other"]),
        ("read_setup",),
        ("carry_tally", {"tally": []}),
    ]:
        with refused("not_host"):
            table.call(function, eve.code, eve.token, *arguments)
    bob.connect()
    eve.send("options", locked=True)
    eve.start("sketch")
    eve.send("end")
    assert ann.connect().view().you.stands_in is False


@pytest.mark.parametrize("who", ["borrower", "guest"])
def test_a_stranger_who_stands_in_cannot_end_a_game_that_waits_for_its_players(table, who):
    ann, bob = table.room(2)
    ann.send("options", auto_admit=True)
    ann.start("sketch")
    ann.drop()
    bob.drop()
    table.wait(3)
    table.wait(30)
    eve = claim(ann).connect() if who == "borrower" else ann.invite("Eve")
    you = eve.view().you
    assert (you.stands_in, you.may_end) == (True, False)
    for command, fields in [("skip", {"step": eve.step}), ("end", {})]:
        with refused("not_host"):
            eve.send(command, **fields)


def test_a_stand_in_skips_and_ends_a_game_that_they_began_in_or_that_waits_for_nobody(table):
    ann, bob, _ = table.room(3)
    ann.start("sketch")
    eve = ann.invite("Eve")
    ann.drop()
    table.wait(3)
    table.wait(30)
    assert [seat.view().you.may_end for seat in (bob, eve)] == [True, False]
    bob.send("skip", step=bob.step)
    bob.send("hand_over", seat=eve.id)
    with refused("not_host"):
        eve.send("end")
    table.wait(120)
    assert eve.view().you.may_end
    eve.send("end")
    assert eve.game.ending == "host"


def test_a_seat_that_a_stand_in_gives_away_is_only_lent_and_never_to_themselves(table):
    ann, bob = table.room(2)
    ann.leave()
    bob.leave()
    table.wait(30)
    eve = join(ann, "Eve", b"laptop")
    claim(bob, b"laptop")
    with refused("not_host"):
        eve.send("admit", claim=eve.sees(bob).claim, allow=True)
    friend = claim(bob)
    eve.send("admit", claim=eve.sees(bob).claim, allow=True)
    friend.connect()
    assert (eve.sees(bob).lent, eve.sees(bob).voter) == (True, False)
    bob.connect()
    assert friend.closing == "replaced"


def test_nobody_walks_into_the_owners_seat_while_a_game_waits_for_others(table):
    ann, _ = seats = table.room(2)
    ann.start("sketch")
    for seat in seats:
        seat.drop()
    table.wait(600)
    assert table.call("claim_status", ann.code, claim(ann).token) == "waiting"


def test_a_borrower_does_not_read_what_was_private_to_the_seat(table):
    ann, bob = table.room(2)
    ann.send("options", chat="guesses", refereed=True)
    ann.send("role", role="spectator")
    line = "line_to_post(rooms, seat_by_id(id, %s), 'for the referee', route_line('room'), '1')"
    table.sql(f"SELECT store_lines(ARRAY[{line}]) FROM rooms", bob.id)
    ann.leave()
    bob.leave()
    assert claim(ann).connect().heard() == []
    assert ann.connect().heard() == ["for the referee"]


def test_removing_a_borrower_takes_down_what_they_said_and_not_what_the_owner_did(table):
    ann, bob = table.room(2)
    ann.say("mine")
    ann.send("hand_over", seat=bob.id)
    ann.leave()
    stranger = claim(ann)
    bob.send("admit", claim=bob.sees(ann).claim, allow=True)
    stranger.connect().say("rude")
    bob.send("remove", seat=ann.id)
    assert bob.heard() == ["mine"]


def test_a_stand_in_cannot_take_down_a_borrowers_work_by_removing_them(table):
    ann, eve, bob = table.room(3)
    ann.leave()
    bob.leave()
    table.wait(30)
    new_phone = claim(bob)
    eve.send("admit", claim=eve.sees(bob).claim, allow=True)
    new_phone.connect()
    with refused("not_host"):
        eve.send("remove", seat=bob.id)


def test_removing_a_big_screen_leaves_its_browser_the_seat_that_it_lent(table):
    ann, eve = table.room(2)
    bob, screen = join(ann, "Tom", b"laptop"), join(ann, None, b"laptop", role="screen")
    ann.leave()
    bob.leave()
    table.wait(30)
    friend = claim(bob)
    eve.send("admit", claim=eve.sees(bob).claim, allow=True)
    friend.connect()
    eve.send("remove", seat=screen.id)
    bob.connect()
    assert friend.closing == "replaced"


@pytest.mark.parametrize(("game", "settings"), [("exquisite", {}), ("telephone", {"mode": "draw_first"})])
def test_a_stand_in_is_not_told_whose_work_they_were_handed(table, game, settings):
    ann, bob, *_ = seats = table.room(4)
    ann.start(game, **settings)
    for seat in seats:
        seat.draw([stroke((10, 10), (90, 90))])
    ann.send("skip", step=ann.step)
    assert (bool(ann.game.source), bob.game.source) == (True, None)
    ann.leave()
    table.wait(30)
    assert (bob.view().you.stands_in, bob.game.source) == (True, None)


@pytest.mark.parametrize("twin", ["\u0410nna", "Ann\u0430", "\u0391NN\u0391"])
def test_a_name_that_only_looks_different_is_taken(table, twin):
    (ann,) = table.room()
    ann.invite("Anna")
    with refused("name_taken"):
        ann.invite(twin)
    assert ann.invite("Анна").closing is None


def test_a_makers_address_is_stored_under_a_key(table):
    address = hashlib.sha256(b"192.0.2.1").digest()
    for token in (b"first", b"second"):
        table.call("create_room", "Ann", token, "en", address)
    ((stored,),) = table.sql("SELECT DISTINCT maker FROM rooms")
    table.sql("UPDATE address_key SET key = 'another'")
    assert len({address, stored, table.value("SELECT maker_hash(%s)", address)}) == 3


def test_strangers_cannot_vote_out_those_who_went_home_and_nobody_escapes_a_vote(table):
    ann, bob = table.room(2)
    ann.leave()
    bob.leave()
    eve, fay, gus = (ann.invite(name) for name in ("Eve", "Fay", "Gus"))
    with refused("no_seat"):
        eve.send("vote_out", seat=bob.id, vote=True)
    eve.send("vote_out", seat=gus.id, vote=True)
    gus.leave()
    fay.send("vote_out", seat=gus.id, vote=True)
    assert gus.closing == "removed"


def test_a_rude_name_goes_with_its_bearer_in_a_room_with_no_filter(table):
    ann, bob = table.room(2)
    rude = ann.invite("Big Shit")
    ann.start("sketch")
    for seat in (bob, rude):
        ann.send("remove", seat=seat.id)
    assert [each.name for each in ann.view().room.removed] == ["Bob", "…"]


def test_removing_a_borrower_takes_down_what_they_drew_and_not_what_the_owner_did(table):
    def inked():
        return [sheet for (sheet,) in table.sql("SELECT DISTINCT sheet_id FROM ink JOIN pieces USING (sheet_id)")]

    ann, bob, _ = table.room(3)
    ann.start("exquisite")
    own = ann.game.sheet
    ann.draw([stroke((10, 10), (90, 90))])
    ann.send("skip", step=ann.step)
    ann.send("hand_over", seat=bob.id)
    ann.drop()
    table.wait(3)
    stranger = claim(ann)
    bob.send("admit", claim=bob.sees(ann).claim, allow=True)
    stranger.connect()
    for _ in ("the body, which was in hand", "the feet"):
        stranger.draw([stroke((20, 20), (80, 80))])
        bob.send("skip", step=bob.step)
    assert len(inked()) == 3
    bob.send("remove", seat=ann.id)
    assert inked() == [own]
    assert ann.connect().view().you.owner


def test_a_browser_has_one_heart_to_give_and_none_for_its_own_work(table):
    (ann,) = table.room()
    ann.send("role", role="spectator")
    browsers = {join(ann, name, name.encode()): name.encode() for name in ("Tom", "Una")}
    ann.start("sketch")
    drawer, guesser = sorted(browsers, key=lambda seat: seat.id != seat.game.drawer)
    drawer.move("choose", word=drawer.game.choices[0])
    ann.send("end")
    with refused("own_piece"):
        join(ann, "Own tab", browsers[drawer], role="spectator").send("heart", step=ann.step, piece=1)
    tab = join(ann, "Second tab", browsers[guesser], role="spectator")
    for seat in (guesser, tab):
        seat.send("heart", step=ann.step, piece=1)
    assert ann.game.hearts == [{"piece": 1, "seats": [tab.id]}]
