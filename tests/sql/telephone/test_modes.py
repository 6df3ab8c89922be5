"""What each mode asks for and hands on, how the pace is set, and the album's ways."""

import pytest

from tests.support.databases import RELEASE
from tests.support.ink import stroke
from tests.support.table import refused

# Four steps: the task, and what comes with it. `t` is a text, `d` a drawing, and each `u` a sheet underneath.
STEPS = {
    "classic": "write, draw t, describe d, draw t",
    "draw_first": "draw, describe d, draw t, describe d",
    "copies": "write, draw t, draw d, draw d",
    "sandwich": "write, draw t, draw d, describe d",
    "blind": "write, draw t, describe d, draw t",
    "story": "write, write t, write t, write t",
    "question": "write, draw t, draw t, draw t",
    "finish_it": "draw, draw u, draw u, draw u",
    "add_on": "write, draw t, draw tu, draw tuu",
    "torn": "draw, draw torn, draw torn, draw torn",
    "animation": "draw, draw d, draw d, draw d",
    "flipbook": "draw, draw d, draw d, draw d",
}


def handed(game):
    given = "".join(kind for key, kind in (("text", "t"), ("sheet", "d")) if key in (game.given or {}))
    under = game.under or {}
    return f"{game.task} {given}{'torn' if 'torn' in under else 'u' * len(under.get('layers', []))}".strip()


def holders(chains):
    return [[entry.seat for entry in chain] for chain in chains]


@pytest.mark.parametrize("mode", RELEASE.games["telephone"]["modes"])
def test_each_mode_asks_for_its_own_steps(telephone, mode):
    seats = telephone.start(4, mode=mode, steps=4)
    for step in STEPS[mode].split(", "):
        assert {handed(seat.game) for seat in seats} == {step}
        telephone.hand_in(*seats)
    assert {len(set(chain)) for chain in holders(telephone.chains(seats[0]))} == {1 if mode == "flipbook" else 4}


@pytest.mark.parametrize(("mode", "written"), [("question", "1"), ("add_on", "1"), ("story", "2")])
def test_the_sentence_that_is_handed_on_is_the_first_or_the_last(telephone, mode, written):
    seats = telephone.start(mode=mode)
    for _ in range(2):
        telephone.hand_in(*seats)
    assert {seat.game.given.text[-1] for seat in seats} == {written}


def test_more_steps_than_players_go_round_again_as_far_from_the_last_visit_as_can_be(telephone):
    seats = telephone.start(3, mode="story", steps=20)
    telephone.play(*seats)
    for chain in holders(telephone.chains(seats[0])):
        assert (len(chain), len(set(chain[:3])), chain[3:]) == (20, 3, chain[:-3])


def test_one_player_is_enough_for_a_flipbook_and_for_nothing_else(table, telephone):
    (ann,) = table.room()
    with refused("too_few"):
        ann.start("telephone", mode="animation")
    ann.send("setup", game="telephone", settings={"mode": "flipbook"})
    assert (ann.view().room.setup.min_players, ann.view().room.setup.computers) == (1, False)
    ann.send("start")
    telephone.play(ann)
    assert (ann.game.album.beat, len(ann.game.album.entries)) == (7, 6)


def test_a_backdrop_lies_under_every_frame_and_is_no_ghost(telephone):
    ann, *_ = seats = telephone.start(mode="flipbook", backdrop=True)
    backdrop, steps = ann.game.sheet, []
    for _ in range(3):
        before = ann.game.sheet
        telephone.hand_in(*seats)
        steps.append((ann.game.given == {"sheet": before}, ann.game.under.layers))
    assert steps == [(ghost, [{"sheet": backdrop}]) for ghost in (False, True, True)]


def test_a_loop_whose_first_frame_was_missed_begins_with_the_next(telephone):
    ann, bob, _ = seats = telephone.start(mode="animation", steps=3)
    telephone.hand_in(ann, bob)
    ann.send("skip", step=ann.step)
    assert sorted(handed(seat.game) for seat in seats) == ["draw", "draw d", "draw d"]


def test_taking_the_lower_sheet_down_takes_it_from_under_the_rest(table, telephone):
    ann, *_ = seats = telephone.start(mode="add_on", steps=4)
    for _ in range(3):
        telephone.hand_in(*seats)
    lower, upper = (layer.sheet for layer in ann.game.under.layers)
    assert ann.fetch(lower)
    assert [seat.game.beneath for seat in seats[1:]] == [[], []]
    ann.send("wipe", pieces=[ann.game.beneath[0].id])
    ann.send("wipe", sheets=[ann.game.sheet])
    assert ann.game.under.layers == [{}, {"sheet": upper}]
    top = ann.game.sheet
    telephone.hand_in(*seats)
    telephone.chains(ann)
    key = ann.game.summary
    (piece,) = (piece for piece in table.call("read_summary", key).game.pieces if piece.get("sheet") == top)
    assert piece.under == [{}, {"sheet": upper}]
    assert len(table.call("summary_preview", key).covers[0][0].under) == 2


def test_a_torn_picture_reaches_its_next_drawer_only_as_painted(table, telephone):
    ann, bob, _ = seats = telephone.start(mode="torn", steps=12)
    thirds = {}
    for _ in range(11):
        telephone.hand_in(*seats)
        lower = table.value("SELECT lies_on FROM sheets WHERE id = %s", ann.game.sheet)
        thirds |= {seat.game.sheet: seat.game.under.torn for seat in seats}
        assert thirds[ann.game.sheet] != thirds.get(lower)
        assert "layers" not in ann.game.under
        with refused("no_sheet"):
            ann.fetch(lower)
    with refused("no_sheet"):
        table.call("read_underlay", bob.code, bob.token, ann.game.sheet)
    assert set(thirds.values()) == {0, 1, 2}


def test_a_glimpse_lasts_five_seconds_from_when_it_is_on_screen(table, telephone):
    ann, bob, _ = seats = telephone.start(mode="copies")
    for _ in range(2):
        telephone.hand_in(*seats)
    original = ann.game.given.sheet
    table.wait(7)
    ann.move("seen")
    table.wait(4)
    ann.move("seen")
    assert ann.fetch(original)
    table.wait(1)
    ann.move("seen")
    assert (ann.game.given, bob.game.given is None) == (None, False)
    with refused("no_sheet"):
        ann.fetch(original)
    table.wait(8)
    assert bob.game.given is None


@pytest.mark.parametrize(
    ("settings", "seconds"),
    [
        ({"mode": "animation", "pace": "quickening", "draw_seconds": 100}, [100, 80, 60, 40]),
        ({"mode": "story", "pace": "quickening", "write_seconds": None}, [60, 48, 36, 24]),
        ({"mode": "finish_it"}, [10, 90, 90, 90]),
    ],
)
def test_the_clock_of_each_step(telephone, settings, seconds):
    seats = telephone.start(steps=4, **settings)
    for allowed in seconds:
        assert seats[0].seconds_left == allowed
        telephone.hand_in(*seats)


def test_at_the_pace_of_most_the_clock_starts_when_more_than_half_are_done(table, telephone):
    ann, bob, cat, _ = telephone.start(4, pace="most")
    telephone.hand_in(ann, bob)
    assert ann.game.deadline is None
    telephone.hand_in(cat)
    table.wait(5)
    cat.move("resume")
    assert ann.seconds_left == 15
    table.wait(15)
    assert (ann.game.round, ann.game.deadline) == (2, None)


@pytest.mark.parametrize("signed", [False, True])
def test_only_a_signed_game_says_whose_entry_was_handed_on(telephone, signed):
    seats = telephone.start(mode="add_on", signed=signed)
    telephone.hand_in(*seats)
    drawers = {seat.game.sheet: seat.id for seat in seats}
    telephone.hand_in(*seats)
    for seat in seats:
        assert seat.game.handed_by == (drawers[seat.game.under.layers[0].sheet] if signed else None)


def test_the_album_goes_back_and_can_wait_at_every_entry(table, telephone):
    ann, bob, _ = seats = telephone.start(album_waits=True)
    telephone.play(*seats)

    def step(way):
        ann.move(way, beat=ann.game.album.beat)
        table.wait(60)
        album = bob.game.album
        return album.chain, album.beat, len(album.entries)

    assert [step(way) for way in ("back", "next", "back")] == [(1, 1, 1), (1, 2, 2), (1, 1, 1)]
    ann.send("skip", step=ann.step)
    assert [step(way) for way in ("back", "back", "next", "next")] == [(1, 4, 3), (1, 3, 3), (1, 4, 3), (2, 1, 1)]
    with refused("not_host"):
        bob.move("back", beat=1)


def test_the_host_sets_the_speed_of_the_loops_and_the_summary_keeps_it(table, telephone):
    ann, bob, _ = seats = telephone.start(mode="animation", steps=2)
    telephone.play(*seats)
    with refused("not_host"):
        bob.move("speed", speed=12)
    ann.move("speed", speed=8)
    table.wait(3 * 12)
    assert table.call("read_summary", bob.game.summary).game.settings.speed == 8


def test_a_removed_players_frame_leaves_the_backdrop_where_it_was(telephone):
    ann, bob, cat, dan = seats = telephone.start(4, mode="animation", backdrop=True)
    backdrops = {seat.game.sheet for seat in seats}
    for _ in range(2):
        telephone.hand_in(*seats)
    ann.send("remove", seat=dan.id)
    for seat in (ann, bob, cat):
        seat.draw([stroke((1, 1))])
        seat.move("done")
    assert {seat.game.under.layers[0].sheet for seat in (ann, bob, cat) if seat.game.under} <= backdrops
