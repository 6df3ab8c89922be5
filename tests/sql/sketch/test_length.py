import pytest

from tests.sql.sketch.conftest import drawers_until_the_end


def test_a_class_plays_the_rounds_that_were_asked_for_and_nobody_draws_twice(sketch):
    sketch.deal(players=12, length="rounds", rounds=5)
    assert sketch.host.game.rounds == 5
    assert len(set(drawers_until_the_end(sketch.host))) == 5
    assert (sketch.host.game.round, sketch.host.game.ending) == (5, "played")


def test_when_the_minutes_are_up_the_round_in_hand_is_played_out(sketch, table):
    _, ann = sketch.start(players=2, length="minutes", minutes=1)
    view = ann.view()
    assert (view.game.rounds, view.game.ends - view.now) == (None, 60_000)
    table.wait(60)
    assert (ann.game.phase, ann.game.rounds, "ends" in ann.game) == ("drawing", 1, False)
    assert ann.say("lighthouse") == "right"
    table.wait(5)
    assert ann.game.ending == "played"


def test_minutes_outlast_the_turns_each_and_a_pause_takes_none_of_them(sketch, table):
    sketch.deal(players=2, words_from="drawer", turns_each=1, length="minutes", minutes=2)
    host = sketch.host
    table.wait(30)
    host.send("pause", paused=True)
    table.wait(600)
    assert "ends" not in host.game
    host.send("pause", paused=False)
    table.wait(89)
    assert (host.game.phase, host.game.round) == ("choosing", 6)
    table.wait(21)
    assert host.game.ending == "played"


@pytest.mark.parametrize("order", ["fair", "random"])
@pytest.mark.parametrize(("players", "turns", "joins_in"), [(2, 2, 4), (2, 2, 1), (2, 4, 7), (3, 3, 8), (3, 2, 4)])
def test_after_a_late_join_the_game_has_the_rounds_that_the_view_says(sketch, order, players, turns, joins_in):
    sketch.deal(players, words_from="drawer", turns_each=turns, order=order)
    host = sketch.host
    drawers_until_the_end(host, most=joins_in - 1)
    late = host.invite("Late")
    promised = host.game.rounds
    assert late.id in drawers_until_the_end(host)
    assert host.game.round == promised


def test_after_a_leaver_the_game_has_the_rounds_that_the_view_says(sketch):
    seats = sketch.deal(players=4, words_from="drawer", turns_each=3)
    host = sketch.host
    drawers_until_the_end(host, most=2)
    next(seat for seat in seats if seat.id not in {host.id, host.game.drawer}).leave()
    promised = host.game.rounds
    drawers_until_the_end(host)
    assert host.game.round == promised < 12


def test_the_lobby_says_how_long_sketch_would_take(table):
    table.set_limit("max_players", 30)
    host, *_ = table.room(28, spectators=2)

    def minutes(**settings):
        host.send("setup", game="sketch", settings=settings)
        return host.view().room.setup.minutes

    assert minutes() == 125
    assert minutes(turns_each=None) is None
    assert minutes(length="rounds", rounds=6, seconds=60) == 8
    assert minutes(length="minutes", minutes=10) == 11


def test_every_game_has_an_estimate_even_for_a_host_alone(table):
    (host,) = table.room(1)
    for game in table.call("about").games:
        host.send("setup", game=game.kind)
        assert 3 <= host.view().room.setup.minutes <= 30, game.kind
