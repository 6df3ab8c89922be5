import pytest

from tests.support.ink import CLEAR, END, REDO, UNDO, begin, fill, points, stroke
from tests.support.table import refused

LINE, DOT = stroke((1, 1), (9, 9)), stroke((5, 5))
WHITE = (255, 255, 255)


@pytest.fixture
def studio(table):
    """A Sketch round under way: the drawer, who is also the host, and two who guess."""
    owner, *_ = seats = table.room(players=3)
    owner.start("sketch", words_from="drawer")
    seats.sort(key=lambda seat: seat.id != owner.game.drawer)
    table.sql("UPDATE rooms SET host_id = %s", seats[0].id)
    seats[0].move("choose", word="lighthouse")
    return seats


def new_sheet(drawer):
    return drawer.table.value("SELECT new_sheet(%s, %s)", drawer.room, drawer.id)


def show(drawer, sheet, *seats):
    audience = [seat.id for seat in seats] or None
    drawer.table.sql("SELECT show_sheet(%s, %s, %s::integer[])", drawer.room, sheet, audience)


def hand_in(seat, sheet, first, *chunks):
    seat.table.call("hand_in_ink", seat.code, seat.token, sheet, first, list(chunks))


def readers(sheet, seats):
    """Those who get its ink, on which the route and the socket's pages must agree."""
    paged = [seat for seat in seats if seat.table.call("ink_page", seat.room, sheet, 0, seat.id)]
    for seat in seats:
        if seat in paged:
            assert seat.fetch(sheet)
        else:
            with refused("no_sheet"):
                seat.fetch(sheet)
    return paged


def test_a_sheet_needs_no_game_and_is_seen_by_its_audience_alone(table):
    ann, bob, _cat = seats = table.room(players=3)
    sheet = new_sheet(ann)
    assert (ann.draw([LINE], sheet), bob.draw([DOT], sheet)) == ([], ["not_drawer"])
    assert readers(sheet, seats) == [ann]
    show(ann, sheet, bob)
    assert readers(sheet, seats) == [ann, bob]
    show(ann, sheet)
    assert readers(sheet, seats) == seats


def test_a_new_socket_takes_up_every_sheet_of_its_seat(table):
    (ann,) = table.room()
    sheets = [new_sheet(ann), new_sheet(ann)]
    ann.connect()
    assert [ann.draw([LINE], sheet) for sheet in sheets] == [[], []]


def test_a_view_that_names_a_sheet_gives_no_right_to_it(table, studio):
    ann, bob, cat = studio
    show(ann, ann.game.sheet, bob)
    assert [bool(seat.follows) for seat in (ann, bob, cat)] == [True, True, False]


def test_the_end_of_a_game_closes_its_sheets_and_its_summary_serves_the_public_ones(table, studio):
    ann, bob, _ = studio
    public, private = ann.game.sheet, new_sheet(bob)
    ann.draw([LINE])
    bob.draw([DOT], private)
    ann.send("end")
    assert bob.draw([DOT], private) == ["sheet_closed"]
    assert table.call("read_summary_sheet", ann.game.summary, public) == LINE
    with refused("no_sheet"):
        table.call("read_summary_sheet", ann.game.summary, private)


def test_no_ink_is_taken_in_a_pause(studio):
    ann, *_ = studio
    ann.send("pause", paused=True)
    assert ann.draw([LINE]) == ["paused"]
    with refused("paused"):
        hand_in(ann, ann.game.sheet, 0, LINE)
    ann.send("pause", paused=False)
    assert ann.draw([LINE]) == []


def test_ink_that_a_skip_overtook_is_handed_in_once_by_its_drawer(studio):
    ann, bob, _ = studio
    sheet = ann.game.sheet
    ann.draw([LINE])
    ann.send("skip", step=ann.step)
    with refused("not_drawer"):
        hand_in(bob, sheet, 1, DOT)
    with refused("bad_ink"):
        hand_in(ann, sheet, 2, DOT)
    hand_in(ann, sheet, 0, LINE)
    hand_in(ann, sheet, 0, LINE, DOT, UNDO)
    assert (bob.fetch(sheet), bob.follows["count"], bob.game.editions) == (LINE + DOT + UNDO, 3, {str(sheet): 1})
    with refused("sheet_closed"):
        hand_in(ann, sheet, 3, DOT)


def test_late_ink_has_half_a_minute_and_the_sheets_own_limit(table, studio):
    ann, *_ = studio
    sheet = ann.game.sheet
    ann.send("end")
    table.wait(29)
    with refused("sheet_full"):
        hand_in(ann, sheet, 0, *[END * 4096] * 257)
    table.wait(1)
    with refused("sheet_closed"):
        hand_in(ann, sheet, 0, DOT)


def test_a_wiped_sheet_is_blank_for_good(table, studio):
    ann, bob, _ = studio
    sheet, kept = ann.game.sheet, new_sheet(bob)
    ann.draw([LINE])
    bob.draw([DOT], kept)
    table.call("wipe_ink", ann.room, [sheet])
    assert (bob.follows["count"], bob.follows.open, bob.fetch(sheet), bob.fetch(kept)) == (0, False, b"", DOT)
    assert ann.draw([LINE]) == ["sheet_closed"]
    with refused("sheet_closed"):
        hand_in(ann, sheet, 0, LINE)
    ann.send("end")
    assert table.call("read_summary_sheet", ann.game.summary, sheet) == b""
    with refused("no_sheet"):
        ann.send("wipe", sheets=[kept + 1])


def test_a_sheet_is_blank_when_no_colour_is_left_on_it(table):
    (ann,) = table.room()
    blank = [[LINE, UNDO], [LINE, CLEAR], [UNDO, REDO], [begin(tool=1) + points((7, 7))], [fill(1, 1, WHITE)]]
    blank += [[begin(WHITE), points((1, 1))], [LINE, UNDO, CLEAR, UNDO, UNDO, REDO]]
    drawn = [[LINE], [fill(7, 7)], [LINE, DOT, UNDO], [LINE, UNDO, UNDO, REDO], [LINE, CLEAR, UNDO], [CLEAR, DOT]]
    blank += [[LINE] * 200 + [UNDO] * 200, [LINE] * 200 + [CLEAR]]
    drawn += [[LINE] * 200 + [UNDO] * 199, [begin()] + [points((1, 1))] * 300, [LINE] + [fill(1, 1, WHITE)] * 200]
    drawn += [[begin(tool=tool) + points((7, 7))] for tool in (2, 3, 4)]
    for chunks in blank + drawn:
        sheet = new_sheet(ann)
        ann.draw(chunks, sheet)
        assert table.call("is_blank_sheet", ann.room, sheet) == (chunks in blank), chunks
