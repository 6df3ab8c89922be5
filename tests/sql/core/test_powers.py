"""Who is owner and host, as seats are left, claimed and moved."""

import pytest

from tests.support.races import race
from tests.support.table import Seat, refused


def claim(seat, token=b"claimant", browser=None):
    return Seat(seat.table, seat.name, token, seat.table.call("claim_seat", seat.code, seat.name, token, browser))


def arrive(seat, key=b"key", token=b"phone"):
    return Seat(seat.table, seat.name, token, seat.table.call("accept_transfer", seat.code, key, token))


def powers(seat):
    you = seat.view().you
    return {power for power in ("owner", "host") if you[power]}


@pytest.fixture
def borrowed(table):
    """The owner Ann is away, Bob stands in, and he has let someone into her seat."""
    ann, bob = table.room(2)
    ann.drop()
    table.wait(33)
    tab = claim(ann, browser=b"tab")
    bob.send("admit", claim=bob.sees(ann).claim, allow=True)
    return ann, bob, tab.connect()


def test_nobody_stands_in_until_the_host_has_been_away_30_seconds_and_then_the_room_is_told(table):
    ann, bob = table.room(2)
    ann.drop()
    table.wait(3 + 29)
    claim(ann)
    assert powers(bob) == set()
    with refused("not_host"):
        bob.send("admit", claim=bob.sees(ann).claim, allow=True)
    version = bob.view().version
    table.wait(1)
    assert (powers(bob), bob.notices()[-1]) == ({"host"}, "stands_in")
    assert bob.view().version > version
    ann.connect()
    assert (powers(bob), bob.notices().count("stands_in"), bob.notices()[-1]) == (set(), 1, "new_host")
    ann.drop()
    table.wait(3 + 29)
    assert powers(bob) == set()


def test_a_stand_in_cannot_make_the_role_their_own(table):
    ann, bob, cat = table.room(3)
    ann.leave()
    table.wait(30)
    bob.send("hand_over", seat=cat.id)
    assert (powers(bob), powers(cat)) == (set(), {"host"})
    assert (powers(ann.connect()), powers(cat)) == ({"owner", "host"}, set())


def test_a_claim_on_the_owners_seat_carries_no_powers_however_it_moves_on(table, borrowed):
    ann, _, tab = borrowed
    table.call("offer_transfer", ann.code, tab.token, b"key")
    phone = arrive(tab).connect()
    assert (phone.id, powers(phone)) == (ann.id, set())
    with refused("not_owner"):
        table.call("delete_own_room", ann.code, phone.token)
    with refused("not_host"):
        phone.send("hand_over", seat=ann.id)
    with refused("owners_name"):
        phone.send("rename", name="Fool")


def test_the_owners_token_wins_the_seat_back(table, borrowed):
    ann, bob, tab = borrowed
    table.call("offer_transfer", ann.code, tab.token, b"key")
    assert (powers(ann.connect()), powers(bob), tab.closing) == ({"owner", "host"}, set(), "replaced")
    with refused("bad_token"):
        tab.connect()
    with refused("no_transfer"):
        arrive(tab)


def test_a_borrower_can_be_removed_and_the_owner_cannot(table, borrowed):
    ann, bob, tab = borrowed
    table.sql("UPDATE rooms SET host_id = %s WHERE id = %s", bob.id, bob.room)
    bob.send("remove", seat=ann.id)
    with refused("bad_token"):
        tab.connect()
    with refused("barred"):
        claim(ann, browser=b"tab")
    assert powers(ann.connect()) == {"owner"}


def test_a_room_that_admits_by_name_gives_away_no_hosts_role(table):
    ann, bob = table.room(2)
    ann.send("options", auto_admit=True)
    ann.send("hand_over", seat=bob.id)
    bob.leave()
    assert (powers(claim(bob).connect()), powers(ann)) == (set(), {"owner", "host"})
    ann.leave()
    assert powers(claim(ann, b"other").connect()) == set()


def test_an_owner_whose_place_was_taken_still_gets_in(table):
    table.set_limit("max_players", 1)
    (ann,) = table.room()
    ann.leave()
    table.wait(120)
    ann.invite("Bob")
    assert (powers(ann.connect()), ann.view().you.role) == ({"owner", "host"}, "spectator")


def test_a_lone_host_on_a_new_device_does_not_wait_for_themselves(table):
    (ann,) = table.room()
    ann.leave()
    table.wait(30)
    assert powers(claim(ann).connect()) == {"host"}


def test_but_an_empty_locked_room_stays_locked_and_says_that_nobody_can_answer(table):
    (ann,) = table.room()
    ann.send("options", locked=True)
    ann.leave()
    assert table.call("ask_after", ann.code, claim(ann).token) == {"status": "waiting", "seat": None, "host": None}


def test_a_claim_that_is_withdrawn_or_abandoned_leaves_the_hosts_screen(table):
    ann, bob, cat = table.room(3)
    bob.leave()
    cat.leave()
    table.call("withdraw_request", ann.code, claim(bob).token)
    assert ann.sees(bob).claim is None
    claim(bob)
    claim(cat, b"patient")
    table.wait(100)
    assert table.call("ask_after", ann.code, b"patient").host == "Ann"
    table.wait(20)
    assert (ann.sees(bob), bool(ann.sees(cat).claim)) == (None, True)


def test_letting_in_a_claimant_who_never_comes_locks_nobody_out(table):
    ann, bob = table.room(2)
    bob.leave()
    stranger = claim(bob)
    ann.send("admit", claim=ann.sees(bob).claim, allow=True)
    assert bob.connect().closing is None
    with refused("bad_token"):
        stranger.connect()


def test_a_move_to_another_device_carries_ownership_and_works_once(table):
    ann, bob = table.room(2)
    table.call("offer_transfer", ann.code, ann.token, b"key")
    tokens = (b"phone", b"tablet")
    runners = [
        lambda on, token=token: table.call("accept_transfer", ann.code, b"key", token, on=on) for token in tokens
    ]
    assert race(table, ann.room, *runners).count("no_transfer") == 1
    (token,) = (token for token in tokens if table.call("claim_status", ann.code, token) == "granted")
    assert bob.sees(ann).connected
    assert ann.closing == "come_back"
    with refused("bad_token"):
        ann.connect()
    ann.token = token
    assert powers(ann.connect()) == {"owner", "host"}


def test_a_key_runs_out_and_dies_with_its_seat(table):
    ann, bob = table.room(2)
    table.call("offer_transfer", ann.code, ann.token, b"key")
    table.wait(300)
    table.call("offer_transfer", ann.code, bob.token, b"other")
    ann.send("remove", seat=bob.id)
    for key in (b"key", b"other"):
        with refused("no_transfer"):
            arrive(ann, key)


def test_a_seat_can_be_made_the_owners(table, borrowed):
    ann, bob, _ = borrowed
    table.sql("SELECT make_owner(seat_by_id(%s, %s)), settle(%s)", bob.room, bob.id, bob.room)
    assert powers(bob) == {"owner", "host"}
    with refused("bad_token"):
        ann.connect()


def test_a_vote_is_counted_again_when_someone_goes(table):
    ann, bob, cat, dan, eve = table.room(5)
    for voter in (ann, bob):
        voter.send("vote_out", seat=eve.id, vote=True)
    cat.drop()
    assert eve.closing is None
    table.wait(3)
    assert (eve.closing, dan.notices()[-1]) == ("removed", "voted_out")


def test_a_winner_stays_in_the_tally_however_long_away(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    table.call("add_score", ann.room, bob.id, 10)
    ann.send("end")
    ann.send("lobby")
    bob.leave()
    table.wait(600)
    assert (ann.sees(bob).wins, ann.sees(bob).gone) == (1, True)


def test_a_pause_stays_with_whoever_paused(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    ann.send("pause", paused=True)
    ann.send("hand_over", seat=bob.id)
    bob.send("pause", paused=True)
    assert bob.game.paused_by == ann.id
