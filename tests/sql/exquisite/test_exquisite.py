import pytest

from tests.support.games.exquisite import cached_part, small_png, upload
from tests.support.ink import CLEAR, stroke
from tests.support.table import feats_of, refused

RED, BLUE = small_png("red"), small_png("blue")
LINE = stroke((5, 5), (600, 399))


def start(table, players, spectators=0, **settings):
    seats = table.room(players, spectators)
    seats[0].start("exquisite", **settings)
    return seats


def hand_in(*seats):
    for seat in seats:
        assert seat.draw([LINE]) == []
        seat.move("done")


def play_out(*seats):
    while seats[0].game.phase != "finished":
        hand_in(*[seat for seat in seats if seat.id in seats[0].game.drawing])
    return seats[0].game


def artists(game):
    return [[part.artist for part in figure.parts] for figure in game.figures]


def read(seat, wanted, step=None):
    return seat.table.call("exquisite_read_draft", seat.code, seat.token, step or seat.step, wanted)


def test_figures_move_one_place_round_the_circle(table):
    seats = start(table, 3)
    for phase, held in (("head", [1, 2, 3]), ("body", [2, 3, 1]), ("feet", [3, 1, 2])):
        assert [(seat.game.phase, seat.game.figure) for seat in seats] == [(phase, figure) for figure in held]
        assert seats[0].seconds_left == 120
        hand_in(*seats)
    assert artists(seats[0].game) == [[1, 3, 2], [2, 1, 3], [3, 2, 1]]
    assert [seat.wins for seat in seats[0].view().room.seats] == [0, 0, 0]


@pytest.mark.parametrize(("players", "hands"), [(2, 2), (4, 3), (15, 3)])
def test_there_are_as_many_figures_as_players(table, players, hands):
    game = play_out(*start(table, players))
    assert [len(set(figure)) for figure in artists(game)] == [hands] * players
    assert [figure.unfolds - game.since for figure in game.figures] == [3000 + 10_000 * n for n in range(players)]


def test_done_can_be_taken_back_while_others_draw(table):
    ann, bob, watcher = start(table, 2, spectators=1)
    hand_in(ann)
    assert (watcher.game.drawing, watcher.game.done) == ([bob.id], [ann.id])
    with refused("wrong_phase"):
        upload(ann, BLUE)
    ann.move("resume")
    upload(ann, BLUE)
    hand_in(bob)
    assert (watcher.game.phase, watcher.game.drawing) == ("head", [ann.id])
    step = bob.step
    ann.move("done")
    with refused("too_late"):
        bob.move("resume", step=step)


def test_the_next_artist_gets_the_peep_and_nothing_more(table):
    ann, bob, watcher = start(table, 2, spectators=1)
    assert (ann.game.peep, ann.game.draft) == (None, None)
    upload(ann, BLUE, ink=b"\x07")
    assert ann.game.draft
    assert (read(ann, "picture"), read(ann, "ink"), read(bob, "picture")) == (cached_part(BLUE).png, b"\x07", None)
    head = ann.step
    table.wait(120)
    assert bob.game.peep
    assert [read(bob, wanted) for wanted in ("peep", "picture", "ink")] == [cached_part(BLUE).peep, None, None]
    with refused("too_late"):
        read(ann, "picture", head)
    with refused("not_playing"):
        read(watcher, "peep")


def test_a_draft_without_ink_drops_the_ink_of_the_one_before(table):
    ann, _ = start(table, 2)
    upload(ann, RED, ink=b"\x07")
    upload(ann, BLUE)
    assert read(ann, "ink") is None


def test_an_upload_that_the_deadline_overtook_is_refused(table):
    ann, _ = start(table, 2)
    step = ann.step
    table.sql("UPDATE timers SET due_at = game_now(); UPDATE rooms SET due_at = game_now()")
    with refused("too_late"):
        upload(ann, RED, step)


def test_an_idler_stalls_nothing(table):
    ann, _ = start(table, 2, seconds=30)
    table.wait(90)
    assert ann.game.ending == "played"
    assert artists(ann.game) == [[1, 2, 1], [2, 1, 2]]
    assert all(part.blank for figure in ann.game.figures for part in figure.parts)


def test_with_no_limit_the_host_can_move_things_on(table):
    ann, _ = start(table, 2, seconds=None)
    table.wait(3600)
    assert (ann.game.phase, ann.game.deadline) == ("head", None)
    ann.send("skip", step=ann.step)
    assert ann.game.phase == "body"


def test_a_leaver_keeps_the_part_that_they_began(table):
    ann, bob, cat = start(table, 3)
    upload(cat, BLUE)
    cat.leave()
    hand_in(ann, bob)
    assert (bob.game.phase, bob.game.repeat) == ("body", False)
    assert read(bob, "peep") == cached_part(BLUE).peep


@pytest.mark.parametrize("left_behind", [None, "white", "#0000", [LINE, CLEAR]])
def test_a_part_never_begun_goes_to_someone_new_to_the_figure(table, left_behind):
    ann, bob, cat, dan = start(table, 4)
    if isinstance(left_behind, list):
        dan.draw(left_behind)
    elif left_behind:
        upload(dan, small_png(left_behind))
    dan.leave()
    step = ann.step
    table.wait(50)
    hand_in(ann, bob, cat)
    game = ann.game
    assert (game.phase, game.step, game.repeat, game.drawing) == ("head", step + 1, True, [ann.id])
    assert (game.figure, game.draft, ann.seconds_left) == (4, None, 120)
    with refused("not_yours"):
        upload(bob, RED)
    with refused("not_yours"):
        bob.move("done")
    assert [sorted(figure) for figure in artists(play_out(ann, bob, cat))] == [[1, 2, 3]] * 4


@pytest.mark.parametrize(("players", "staying"), [(3, 2), (6, 2), (6, 3), (7, 4)])
def test_no_figure_ends_with_a_hole(table, players, staying):
    seats = start(table, players)
    for seat in seats[staying:]:
        seat.leave()
    game = play_out(*seats[:staying])
    assert [part.blank for figure in game.figures for part in figure.parts] == [False] * 3 * players
    assert [len(set(figure)) for figure in artists(game)] == [min(staying, 3)] * players


def test_a_stand_in_who_leaves_is_replaced(table):
    ann, bob, cat, dan = start(table, 4)
    dan.leave()
    hand_in(ann, bob, cat)
    ann.leave()
    assert (bob.game.phase, bob.game.drawing, bob.game.figure) == ("head", [bob.id], 4)


def test_someone_who_is_back_in_time_draws_their_own_part(table):
    ann, bob, cat = start(table, 3)
    hand_in(ann, cat)
    cat.leave()
    hand_in(bob)
    cat.connect()
    assert (cat.game.phase, cat.game.figure, cat.game.drawing) == ("body", 1, [1, 2, 3])


def test_a_game_left_with_too_few_shows_what_was_drawn(table):
    ann, bob = start(table, 2)
    bob.leave()
    upload(ann, RED)
    table.wait(120)
    assert (ann.game.ending, artists(ann.game)) == ("too_few", [[ann.id, None, None]])
    with refused("no_sheet"):
        table.call("exquisite_read_parts", ann.game.summary, 2, "picture")


def test_a_game_ended_at_once_has_no_figures(table):
    ann, _ = start(table, 2)
    ann.send("end")
    assert ann.game.figures == []


def test_a_summary_keeps_its_own_figures_until_the_room_is_deleted(table):
    ann, bob = start(table, 2)
    first = play_out(ann, bob).summary
    table.wait(60)
    ann.start("exquisite")
    upload(ann, BLUE)
    assert table.call("exquisite_read_parts", first, 1, "ink") == [LINE] * 3
    ann.send("end")
    assert table.call("exquisite_read_parts", ann.game.summary, 1, "picture") == [cached_part(BLUE).png, None, None]
    table.call("delete_own_room", ann.code, ann.token)
    assert table.value("SELECT count(*) FROM uploads") == 0
    with refused("no_summary"):
        table.call("exquisite_read_parts", first, 1, "picture")


def test_a_part_is_drawn_on_a_sheet_that_only_its_artist_sees_until_the_end(table):
    ann, bob, watcher = start(table, 2, spectators=1)
    head = ann.game.sheet
    assert (ann.follows.sheet, ann.follows.width, ann.follows.height, watcher.follows) == (head, 700, 400, None)
    ann.draw([LINE])
    assert read(ann, "ink") == LINE
    ann.send("skip", step=ann.step)
    assert ann.draw([LINE], head) == ["sheet_closed"]
    assert (read(bob, "ink_above"), read(bob, "ink")) == (LINE, None)
    with refused("no_sheet"):
        bob.fetch(head)
    ann.send("end")
    assert (watcher.fetch(head), ann.game.figures[0].parts[0].sheet) == (LINE, head)


def test_late_ink_changes_the_path_of_the_peep(table):
    ann, bob = start(table, 2)
    head = ann.game.sheet
    ann.send("skip", step=ann.step)
    early = bob.game.peep
    table.call("hand_in_ink", ann.code, ann.token, head, 0, [LINE])
    assert (bob.game.peep, read(bob, "ink_above")) == (f"{early}&edition=1", LINE)


def test_an_upload_takes_the_place_of_the_sheet(table):
    ann, _ = start(table, 2)
    head = ann.game.sheet
    ann.draw([LINE])
    upload(ann, BLUE)
    assert (ann.game.sheet, read(ann, "ink"), ann.draw([LINE], head)) == (None, None, ["sheet_closed"])
    ann.send("end")
    with refused("no_sheet"):
        table.call("read_summary_sheet", ann.game.summary, head)


@pytest.mark.parametrize(("drawn", "notice"), [([LINE], "passed_on"), ([], "step_missed")])
def test_an_absent_artist_is_waited_for_and_then_told(table, drawn, notice):
    ann, bob, cat = start(table, 3)
    step = ann.step
    if drawn:
        cat.draw(drawn)
    cat.drop()
    hand_in(ann, bob)
    table.wait(3 + 29)
    assert (ann.step, ann.game.drawing, [absent.seat for absent in ann.game.awaited]) == (step, [cat.id], [cat.id])
    table.wait(1)
    assert (ann.step, ann.game.repeat) == (step + 1, not drawn)
    assert cat.connect().told() == [notice]


def test_a_wipe_takes_a_seats_sheets_and_uploads_out_of_every_game(table):
    ann, bob, cat = start(table, 3)
    upload(bob, BLUE)
    bob.move("done")
    first = play_out(ann, bob, cat).summary
    table.call("keep_painting", first, 2, b"stitched", 0)
    assert table.call("read_painting", first, 2) == b"stitched"
    table.wait(60)
    ann.start("exquisite")
    upload(bob, BLUE)
    bob.move("done")
    ann.send("remove", seat=bob.id)

    table.call("keep_painting", first, 2, b"stitched before the wipe", 0)
    assert table.value("SELECT count(*) FROM paintings") == 0
    assert table.value("SELECT count(*) FROM uploads") == 0
    inks = [table.call("exquisite_read_parts", first, figure, "ink") for figure in (1, 2, 3)]
    assert inks == [[LINE, LINE, b""], [None, LINE, LINE], [LINE, b"", LINE]]
    hand_in(ann, cat)
    assert (ann.game.phase, ann.game.repeat) == ("head", True)


def test_an_artist_whose_sheet_is_wiped_gets_a_fresh_one(table):
    ann, _ = start(table, 2)
    hand_in(ann)
    ann.send("wipe", sheets=[ann.game.sheet])
    assert (ann.game.done, ann.follows["count"], ann.draw([LINE])) == ([], 0, [])


def test_the_host_wipes_an_upload_by_the_sheet_that_it_replaced(table):
    ann, bob = start(table, 2)
    upload(bob, BLUE)
    bob.move("done")
    game = play_out(ann, bob)
    table.wait(60)
    ann.send("lobby")
    ann.send("wipe", sheets=[game.figures[1].parts[0].replaces])
    assert table.call("exquisite_read_parts", game.summary, 2, "picture") == [None] * 3
    assert table.call("exquisite_read_parts", game.summary, 2, "ink") == [None, LINE, LINE]


def test_ink_that_comes_after_the_end_is_in_the_summary(table):
    ann, bob = start(table, 2)
    for _ in range(3):
        feet = bob.game.sheet
        ann.send("skip", step=ann.step)
    table.call("hand_in_ink", bob.code, bob.token, feet, 0, [LINE])
    key = ann.game.summary
    assert table.call("read_summary", key).game.figures[1].parts[2].ink.endswith(f"/sheets/{feet}?edition=1")
    assert (table.call("read_summary_sheet", key, feet), ann.game.figures[1].parts[2].blank) == (LINE, False)


def test_standing_in_is_a_feat(table):
    ann, bob, cat, dan = start(table, 4)
    dan.leave()
    hand_in(ann, bob, cat)
    (stand_in,) = ann.game.drawing
    play_out(ann, bob, cat)
    assert stand_in in feats_of(ann)["rescue"][0]


def cut_off_with_a_head(table):
    """Ann is now standing in for Cat. Returns the way to hand in Cat's ink."""
    ann, bob, cat = start(table, 3)
    head = cat.game.sheet
    cat.drop()
    hand_in(ann, bob)
    table.wait(34)
    assert (ann.game.repeat, ann.game.figure) == (True, 3)
    cat.connect()
    return (ann, bob, cat), head, lambda: table.call("hand_in_ink", cat.code, cat.token, head, 0, [LINE])


def test_late_ink_takes_its_part_back_from_a_stand_in_who_drew_nothing(table):
    (ann, bob, cat), head, arrive = cut_off_with_a_head(table)
    arrive()
    ann.move("done")
    assert read(bob, "ink_above") == LINE
    game = play_out(ann, bob, cat)
    assert (artists(game), game.figures[2].parts[0].sheet) == ([[1, 3, 2], [2, 1, 3], [3, 2, 1]], head)
    assert game.awards == []


@pytest.mark.parametrize("after_the_end", [False, True])
def test_a_late_part_that_a_stand_in_drew_too_hangs_by_itself(table, after_the_end):
    (ann, bob, cat), head, arrive = cut_off_with_a_head(table)
    hand_in(ann)
    if after_the_end:
        assert len(play_out(ann, bob, cat).figures) == 3
    arrive()
    game = play_out(ann, bob, cat)
    assert artists(game)[2:] == [[ann.id, bob.id, ann.id], [cat.id, None, None]]
    assert table.call("read_summary_sheet", game.summary, head) == LINE
