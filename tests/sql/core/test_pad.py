import pytest

from tests.support.ink import signature
from tests.support.table import refused


def doodle(seat):
    """Takes a place on the pad, draws, and returns the sheet."""
    seat.send("doodle")
    sheet = on_pad(seat)[seat.id]
    assert seat.draw([signature(sheet)], sheet) == []
    return sheet


def on_pad(viewer):
    return {each.seat: each.id for each in viewer.view().room.doodles}


def ink_rows(table):
    return table.value("SELECT count(*) FROM ink")


def test_everyone_has_a_sheet_of_their_own_which_all_may_see(table):
    ann, bob, watcher = table.room(2, spectators=1)
    hers, his = doodle(ann), doodle(watcher)
    ann.send("doodle")
    assert on_pad(bob) == {ann.id: hers, watcher.id: his}
    assert ann.draw([signature(1)], his) == ["not_drawer"]
    screen = ann.invite(None, "screen")
    assert screen.fetch(hers) == signature(hers)
    with refused("only_a_screen"):
        screen.send("doodle")
    assert ann.connect().draw([signature(hers)], hers) == []


def test_the_host_wipes_it_and_late_ink_finds_the_sheet_closed(table):
    ann, bob = table.room(2)
    sheets = [doodle(ann), doodle(bob)]
    with refused("not_host"):
        bob.send("wipe", sheets=sheets)
    ann.send("wipe", sheets=sheets)
    assert (on_pad(bob), ink_rows(table)) == ({}, 0)
    fresh = doodle(ann)
    assert bob.draw([signature(1)], sheets[1], first=1) == ["sheet_closed"]
    ann.send("wipe", sheets=sheets)
    assert on_pad(bob) == {ann.id: fresh}


def test_someone_who_is_removed_takes_their_doodle_with_them(table):
    ann, bob = table.room(2)
    hers, his = doodle(ann), doodle(bob)
    ann.send("remove", seat=bob.id)
    assert (on_pad(ann), ann.fetch(his)) == ({ann.id: hers}, b"")


@pytest.mark.parametrize("options", [{"pad": False}, {"classroom": True}, {"listed": True, "topic": "Cats"}])
def test_it_is_wiped_and_off_until_the_host_turns_it_on(table, options):
    ann, bob = table.room(2)
    ann.send("options", pad=True)
    doodle(bob)
    ann.send("options", **options)
    assert (bob.view().room.pad, on_pad(bob), ink_rows(table)) == (False, {}, 0)
    with refused("no_pad"):
        bob.send("doodle")
    with refused("not_host"):
        bob.send("options", pad=True)
    ann.send("options", pad=True)
    ann.send("options", locked=True)
    doodle(bob)


def test_a_game_starts_with_the_pad_wiped_and_a_refused_start_leaves_it(table):
    (ann,) = table.room()
    sheet = doodle(ann)
    with refused("too_few"):
        ann.start("sketch")
    assert on_pad(ann) == {ann.id: sheet}
    ann.invite("Bob")
    ann.start("sketch")
    assert (on_pad(ann), ink_rows(table)) == ({}, 0)
    with refused("no_pad"):
        ann.send("doodle")
    ann.send("end")
    ann.send("lobby")
    doodle(ann)


def test_on_a_full_pad_the_absent_make_way_and_then_the_earliest(table):
    *twelve, late, later = table.room(14)
    for seat in twelve:
        doodle(seat)
    with refused("pad_full"):
        late.send("doodle")
    twelve[5].leave()
    doodle(late)
    table.wait(120)
    doodle(later)
    assert {seat.id for seat in twelve} - on_pad(late).keys() == {twelve[5].id, twelve[0].id}
    twelve[0].send("wipe", sheets=list(on_pad(late).values()))
    assert ink_rows(table) == 0


def test_a_crowd_has_fewer_places(table):
    table.set_limit("max_players", 100)
    crowd = table.room(60)
    for seat in crowd[:10]:
        seat.send("doodle")
    with refused("pad_full"):
        crowd[10].send("doodle")


def test_a_full_sheet_is_replaced_but_not_at_once(table):
    (ann,) = table.room()
    sheet = doodle(ann)
    assert set(ann.draw([signature(sheet) * 170] * 40, sheet)) >= {"sheet_full"}
    left = table.value("SELECT bytes_left FROM sheets")
    assert ann.draw([b"\x03" * left], sheet) == []
    ann.send("doodle")
    assert on_pad(ann) == {ann.id: sheet}
    table.wait(30)
    assert doodle(ann) != sheet
    assert ink_rows(table) == 1


def test_doodling_all_evening_stores_a_bounded_number_of_sheets(table):
    (ann,) = table.room()
    for _ in range(30):
        ann.send("wipe", sheets=[doodle(ann)])
    assert table.value("SELECT count(*) FROM sheets") == 25
