import pytest

from tests.support.table import refused


@pytest.fixture
def seats(telephone):
    """Three players and a spectator, at the album's first entry."""
    seats = telephone.start(spectators=1)
    telephone.play(*seats[:3])
    return seats


def place(seat):
    album = seat.game.album
    return album.chain, album.beat, len(album.entries)


def step(host):
    host.move("next", beat=host.game.album.beat)


def test_it_runs_by_itself_one_entry_at_a_time_and_alike_for_all(table, seats):
    ann, *_, watcher = seats
    seen = []
    while ann.game.phase == "album":
        assert ann.game.album == watcher.game.album
        if place(ann) not in seen:
            seen.append(place(ann))
        table.wait(2)
    assert seen == [(chain, beat, min(beat, 3)) for chain in (1, 2, 3) for beat in (1, 2, 3, 4)]
    assert (ann.game.ending, [seat.wins for seat in ann.view().room.seats]) == ("played", [0] * 4)


def test_a_drawing_is_out_of_reach_until_its_beat(table, seats):
    ann, *_, watcher = seats
    sheet = table.value("SELECT sheet_id FROM pieces WHERE room_id = %s AND number = 102", ann.room)
    with refused("no_sheet"):
        watcher.fetch(sheet)
    with refused("no_piece"):
        ann.move("heart", piece=102)
    step(ann)
    assert watcher.fetch(watcher.game.album.entries[1].sheet)


def test_the_host_holds_steps_and_skips_even_from_a_spectators_seat(table, seats):
    ann, bob, _, watcher = seats
    with refused("not_host"):
        bob.move("hold", held=True)
    ann.send("hand_over", seat=watcher.id)
    watcher.move("hold", held=True)
    table.wait(60)
    for _ in range(2):
        watcher.move("next", beat=1)
    table.wait(60)
    assert place(bob) == (1, 2, 2)
    watcher.send("skip", step=watcher.step)
    assert place(bob) == (2, 1, 1)
    watcher.move("hold", held=False)
    table.wait(4)
    assert place(bob) == (2, 2, 2)


def test_a_forgotten_hold_lets_go(table, seats):
    seats[0].move("hold", held=True)
    table.wait(300)
    assert (place(seats[0]), seats[0].game.album.held) == ((1, 2, 2), False)


def test_the_favourites_close_the_show_and_most_hearts_wins(table, seats):
    ann, *_, watcher = seats
    step(ann)
    step(ann)
    sentence, drawing, description = ann.game.album.entries
    by_id = {seat.id: seat for seat in seats}
    with refused("own_piece"):
        by_id[drawing.seat].move("heart", piece=drawing.piece)
    for seat, entry in ((sentence.seat, drawing), (description.seat, drawing), (drawing.seat, description)):
        by_id[seat].move("heart", piece=entry.piece)
    watcher.send("heart", step=watcher.step, piece=drawing.piece)
    for _ in range(3):
        ann.send("skip", step=ann.step)
    assert (ann.game.album.chain, ann.game.album.entries) == (None, [drawing, description])
    table.wait(10)
    assert ann.game.loved == [{"seat": drawing.seat, "hearts": 3}, {"seat": description.seat, "hearts": 1}]
    assert [seat.id for seat in ann.view().room.seats if seat.wins] == [drawing.seat]


def test_a_crowds_album_ends_and_leaves_the_other_chains_to_the_gallery(table, telephone):
    table.set_limit("max_players", 100)
    ann, *_ = telephone.start(14)
    for _ in range(8):
        ann.send("skip", step=ann.step)
    assert (ann.game.album.chains, ann.game.album.unshown) == (12, 2)
    table.wait(120)
    assert len(ann.game.chains) == 14


@pytest.mark.parametrize("how", ["wipe", "remove its artist", "remove its admirer"])
def test_what_is_taken_down_is_no_favourite_and_wins_nothing(table, seats, how):
    ann, *_, watcher = seats
    step(ann)
    while (drawing := ann.game.album.entries[-1]).seat == ann.id or "sheet" not in drawing:
        step(ann)
    watcher.send("heart", step=watcher.step, piece=drawing.piece)
    if how == "wipe":
        ann.send("wipe", sheets=[drawing.sheet])
        with refused("no_piece"):
            watcher.send("heart", step=watcher.step, piece=drawing.piece)
    else:
        ann.send("remove", seat=drawing.seat if "artist" in how else watcher.id)
    assert ann.game.hearts == []
    ann.send("end")
    assert not any(seat.wins for seat in ann.view().room.seats)
