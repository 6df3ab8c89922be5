"""What people make is taken down in one place, and nothing that was worked out from it is left behind."""

import pytest

from tests.support.ink import stroke
from tests.support.table import awards_of, refused

LINE = stroke((5, 5), (600, 399))


def play(seats, until):
    while seats[0].game.phase != until:
        for seat in seats:
            game = seat.game
            if game.get("task", "draw") == "draw":
                seat.draw([LINE])
            else:
                seat.move("write", text=f"{seat} at {game.round}")
            seat.move("done")


def skip_to_the_end(host):
    while host.game.phase != "finished":
        host.send("skip", step=host.step)


def everywhere(seat):
    """The finished game in the room, and in its summary."""
    return seat.game, seat.table.call("read_summary", seat.game.summary).game


def test_one_part_of_a_figure_goes_alone_and_the_figure_is_no_longer_a_favourite(table):
    ann, bob, _ = seats = table.room(3)
    ann.start("exquisite")
    play(seats, "finished")
    bob.send("heart", piece=2, step=bob.step)
    assert table.call("summary_preview", ann.game.summary).covers[0][0].sheet == ann.game.figures[1].parts[0].sheet
    (body,) = (piece for piece in ann.game.pieces if (piece.number, piece.place) == (2, 2))
    ann.send("wipe", pieces=[body.id])
    for game in everywhere(bob):
        assert game.hearts == []
        assert [part.blank for part in game.figures[1].parts] == [False, True, False]
        assert [piece.id for piece in game.pieces if "down" in piece] == [body.id]
    assert table.call("exquisite_read_parts", ann.game.summary, 2, "ink") == [LINE, b"", LINE]


@pytest.mark.parametrize(("number", "award"), [(102, "artist"), (101, "writer")])
def test_an_entry_taken_down_after_the_end_loses_its_win_its_award_and_its_points(table, number, award):
    ann, *_ = seats = table.room(3, spectators=1)
    ann.start("telephone")
    play(seats[:3], "album")
    ann.move("next", beat=1)
    seats[3].send("heart", piece=number, step=ann.step)
    skip_to_the_end(ann)
    key = ann.game.summary
    (loved,) = (piece for piece in ann.game.pieces if piece.number == number)

    def honours():
        points = sum(row[-1] for row in table.call("read_results", key).rows)
        wins = [seat.id for seat in ann.view().room.seats if seat.wins]
        return wins, award in awards_of(ann), points, [len(game.loved) for game in everywhere(ann)]

    assert honours() == ([loved.seat], True, 1, [1, 1])
    ann.send("wipe", pieces=[loved.id])
    assert honours() == ([], False, 0, [0, 0])
    assert ann.view().room.history[0].winners == []
    assert loved.get("text", "no text") not in str([everywhere(ann), table.call("read_results", key)])
    with refused("no_piece"):
        seats[3].send("heart", piece=number, step=ann.step)


def test_only_the_host_takes_down_and_only_what_there_is(table):
    ann, bob, _ = table.room(3)
    ann.start("telephone")
    with refused("not_host"):
        bob.send("wipe", pieces=[1])
    for named in ({}, {"pieces": [1, 99]}):
        with refused("no_sheet"):
            ann.send("wipe", **named)


def test_the_host_can_take_down_the_part_above_and_keeps_their_own(table):
    ann, bob, _ = seats = table.room(3)
    ann.start("exquisite")
    play(seats, "body")
    ann.draw([LINE])
    assert bob.game.source is None
    ann.send("wipe", pieces=[ann.game.source.id])
    assert (ann.game.source, ann.fetch(ann.game.sheet)) == (None, LINE)
    assert table.call("exquisite_read_draft", ann.code, ann.token, ann.step, "ink_above") is None


def test_a_heart_writes_one_row_and_leaves_the_summary_alone(table):
    ann, bob, _ = seats = table.room(3)
    ann.start("exquisite")
    play(seats, "finished")
    versions = "SELECT ARRAY(SELECT xmin::text FROM summaries UNION ALL SELECT xmin::text FROM pieces ORDER BY 1)"
    before = table.value(versions)
    bob.send("heart", piece=1, step=bob.step)
    assert table.value(versions) == before
    assert [game.hearts for game in everywhere(ann)] == [[{"piece": 1, "seats": [bob.id]}]] * 2


def test_ink_that_comes_after_a_heart_still_reaches_the_gallery(table):
    ann, bob = table.room(2)
    ann.start("exquisite")
    sheet = bob.game.sheet
    ann.draw([LINE])
    ann.send("end")
    bob.send("heart", piece=1, step=bob.step)
    table.call("hand_in_ink", bob.code, bob.token, sheet, 0, [LINE])
    assert [len(game.figures) for game in everywhere(ann)] == [2, 2]


def test_a_summary_holds_no_copy_and_nothing_typed_passes_for_a_quote(table):
    ann, bob = seats = table.room(2)
    ann.start("sketch", words_from="drawer")
    drawer = next(seat for seat in seats if seat.id == ann.game.drawer)
    drawer.move("choose", word="quokka")
    forged = '{"$quote": [1, "…"]}'
    (bob if drawer is ann else ann).say(forged)
    ann.send("end")
    assert "quokka" not in table.value("SELECT summaries::text FROM summaries")
    for game in everywhere(ann):
        assert (game.word, game.gallery[0].wrong[0].text, game.pieces[0].caption) == ("quokka", forged, "quokka")


@pytest.mark.parametrize("late_step", [1, 2, 3])
@pytest.mark.parametrize("ended", [False, True])
def test_a_drawing_whose_ink_all_comes_late_joins_its_chain(table, late_step, ended):
    ann, bob, cat = seats = table.room(3)
    ann.start("telephone", mode="draw_first" if late_step != 2 else "classic")
    while ann.game.round < late_step:
        play(seats, "describing" if ann.game.phase == "drawing" else "drawing")
    sheet = cat.game.sheet
    for seat in (ann, bob):
        seat.draw([LINE])
    ann.send("end") if ended else ann.send("skip", step=ann.step)
    table.call("hand_in_ink", cat.code, cat.token, sheet, 0, [LINE])
    skip_to_the_end(ann)
    for game in everywhere(ann):
        entries = {
            100 * chain + place: entry
            for chain, made in enumerate(game.chains, 1)
            for place, entry in enumerate(made, 1)
        }
        (piece,) = (piece for piece in game.pieces if piece.get("sheet") == sheet)
        assert ("blank" in piece, entries[piece.number]) == (False, {"seat": cat.id, "sheet": sheet})
    assert table.call("read_summary_sheet", ann.game.summary, sheet) == LINE


def test_ending_a_step_reads_only_the_end_of_each_sheet(table):
    ann, *_ = table.room(3)
    ann.start("exquisite")
    table.sql(
        "INSERT INTO ink SELECT room_id, id, index, %s FROM sheets, generate_series(0, 5999) AS index; ",
        LINE,
    )
    table.sql("UPDATE sheets SET count = 6000")
    read = "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'ink'"
    with table.connection.transaction():
        before = table.value(read)
        ann.send("skip", step=ann.step)
        assert 0 < table.value(read) - before < 200
    assert table.value("SELECT count(*) FROM pieces WHERE NOT blank") == 3
