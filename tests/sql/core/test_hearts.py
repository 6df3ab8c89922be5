"""Hearts and the closing show, which are the same for every game."""

from itertools import pairwise

import pytest

from tests.support.table import refused


def heart(seat, piece, **fields):
    seat.send("heart", **{"step": seat.step, "piece": piece, **fields})


@pytest.fixture
def drawn(table):
    """The drawer, a guesser and a spectator of a game of Sketch whose first drawing is under way."""
    *players, watcher = table.room(2, spectators=1)
    players[0].start("sketch")
    drawer, guesser = sorted(players, key=lambda seat: seat.id != seat.game.drawer)
    drawer.move("choose", word=drawer.game.choices[0])
    return drawer, guesser, watcher


def end(*seats):
    next(seat for seat in seats if seat.view().you.host).send("end")


def test_a_heart_counts_once_can_be_taken_back_and_stays_in_the_summary(table, drawn):
    drawer, guesser, watcher = drawn
    end(*drawn)
    for seat in (guesser, guesser, watcher):
        heart(seat, 1)
    assert drawer.game.hearts == [{"piece": 1, "seats": [guesser.id, watcher.id]}]
    heart(guesser, 1, given=False)
    summary = drawer.game.summary
    drawer.send("start")
    assert drawer.game.hearts == []
    assert table.call("read_summary", summary).game.hearts == [{"piece": 1, "seats": [watcher.id]}]


def test_a_heart_needs_a_piece_on_show_that_is_someone_elses(drawn):
    drawer, guesser, _ = drawn
    with refused("no_piece"):
        heart(guesser, 1)
    end(*drawn)
    with refused("no_piece"):
        heart(guesser, 2)
    with refused("own_piece"):
        heart(drawer, 1)
    with refused("only_a_screen"):
        heart(drawer.invite(None, "screen"), 1)


def test_a_late_heart_does_not_land_in_the_next_game(drawn):
    _, guesser, _ = drawn
    end(*drawn)
    step = guesser.step
    guesser.send("start")
    with refused("too_late"):
        heart(guesser, 1, step=step)


def unfolding(table, players):
    table.set_limit("max_players", 100)
    seats = table.room(players)
    seats[0].start("exquisite")
    for _ in range(3):
        seats[0].send("skip", step=seats[0].step)
    return seats


def test_only_the_host_can_end_a_closing_show_early(table):
    ann, bob = unfolding(table, 2)
    table.sql("UPDATE seats SET browser = 'a phone' WHERE id = %s", bob.id)
    assert bob.game.show_ends - bob.view().now == 23_000
    for command in ("lobby", "start"):
        with refused("show_running"):
            bob.send(command)
    table.wait(23)
    bob.send("lobby")
    ann, bob = unfolding(table, 2)
    ann.send("lobby")
    assert bob.game is None


def test_only_the_host_starts_the_next_game_during_the_show_even_among_programs(table):
    ann, bob = unfolding(table, 2)
    with refused("show_running"):
        bob.send("start")
    ann.send("start")
    assert bob.game.phase == "head"


def test_a_crowds_show_is_three_minutes_of_figures_from_all_round_the_circle(table):
    game = unfolding(table, 40)[0].game
    shown = [figure for figure in game.figures if figure.unfolds < figure.until]
    assert (len(game.figures), len(shown)) == (40, 18)
    assert game.show_ends - game.since == 183_000
    assert all(a.until == b.unfolds and b.figure - a.figure <= 3 for a, b in pairwise(shown))
