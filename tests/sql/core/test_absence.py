import pytest

from tests.support.table import refused

DINNER = 2 * 3600


def test_only_the_host_stops_the_wait_and_only_once(table):
    ann, *_ = seats = table.room(4)
    ann.start("sketch")
    while ann.game.drawer == ann.id:
        ann.send("skip", step=ann.step)
    drawer = next(seat for seat in seats if seat.id == ann.game.drawer)
    guest, guesser = (seat for seat in seats if seat not in {ann, drawer})
    drawer.drop()
    guesser.drop()
    table.wait(3)
    view = guest.view()
    assert view.game.awaited == [{"seat": drawer.id, "until": view.now + 30_000}]
    with refused("not_host"):
        guest.send("stop_waiting", step=guest.step)
    ann.send("stop_waiting", step=view.game.step)
    assert (ann.game.round, ann.game.awaited) == (view.game.round + 1, [])
    with refused("too_late"):
        ann.send("stop_waiting", step=view.game.step)


@pytest.mark.parametrize("kind", ["sketch", "who_am_i", "exquisite", "intercept"])
def test_a_pause_lasts_a_dinner_while_every_phone_sleeps(table, kind):
    ann, *others = seats = table.room(4)
    ann.start(kind)
    before = (ann.step, ann.seconds_left)
    ann.send("pause", paused=True)
    for seat in seats:
        seat.drop()
    table.wait(DINNER)
    assert ann.connect().game.paused == "host"
    ann.send("pause", paused=False)
    assert ann.game.paused == "too_few"
    table.wait(20)
    for seat in others:
        seat.connect()
    assert (ann.step, ann.seconds_left) == before


def test_a_pause_that_nobody_comes_back_to_ends_after_three_hours(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    ann.send("pause", paused=True)
    bob.drop()
    table.wait(3 * 3600 - 1)
    assert ann.game.paused == "host"
    table.wait(1)
    assert ann.game.ending == "too_few"


def test_after_a_pause_the_grace_period_begins_again(table):
    ann, bob = table.room(2)
    ann.start("sketch")
    ann.send("pause", paused=True)
    bob.drop()
    table.wait(DINNER)
    ann.send("pause", paused=False)
    table.wait(119)
    ann.send("pause", paused=False)
    assert ann.game.paused == "too_few"
    table.wait(1)
    assert ann.game.ending == "too_few"


def test_any_player_resumes_once_the_host_has_been_idle_for_two_minutes(table):
    ann, bob, watcher = table.room(2, spectators=1)
    ann.start("sketch")
    ann.send("pause", paused=True)
    table.wait(119)
    with refused("not_host"):
        bob.send("pause", paused=False)
    table.wait(1)
    with refused("not_host"):
        watcher.send("pause", paused=False)
    bob.send("pause", paused=False)
    assert (ann.game.paused, ann.seconds_left) == (None, 20)
    with refused("not_host"):
        bob.send("pause", paused=True)


def test_any_player_resumes_once_the_host_has_gone(table):
    ann, _, cat = table.room(3)
    ann.start("sketch")
    ann.send("pause", paused=True)
    ann.leave()
    table.wait(30)
    cat.send("pause", paused=False)
    assert cat.game.paused is None


@pytest.mark.parametrize("kind", ["sketch", "who_am_i", "exquisite", "intercept", "telephone"])
def test_a_game_outlasts_the_wifi_and_resumes_with_its_time(table, kind):
    ann, *others = seats = table.room(4)
    ann.start(kind)
    step, seconds = ann.step, ann.seconds_left
    for seat in seats:
        seat.drop()
    table.wait(DINNER)
    ann.connect()
    table.wait(600)
    assert ann.game.paused == "too_few"
    for seat in others:
        table.wait(2)
        seat.connect()
    assert (ann.game.paused, ann.step, ann.seconds_left) == (None, step, seconds - 3)


def test_a_host_on_the_cable_waits_three_hours_for_those_on_the_wifi(table):
    ann, bob, cat = table.room(3)
    ann.start("sketch")
    bob.drop()
    table.wait(10)
    cat.drop()
    table.wait(3 + 3 * 3600 - 1)
    assert ann.game.paused == "too_few"
    table.wait(1)
    assert ann.game.ending == "too_few"


def test_a_game_is_not_kept_for_those_who_walked_out(table):
    ann, bob, cat = table.room(3)
    ann.start("sketch")
    bob.leave()
    cat.leave()
    ann.drop()
    table.wait(600)
    assert ann.connect().game.paused == "too_few"
    table.wait(120)
    assert ann.game.ending == "too_few"


def test_whoever_is_slow_to_return_gets_a_moment_and_then_the_usual_wait(table):
    seats = table.room(3)
    seats[0].start("sketch")
    drawer = next(seat for seat in seats if seat.id == seats[0].game.drawer)
    first, second = (seat for seat in seats if seat is not drawer)
    for seat in seats:
        seat.drop()
    table.wait(180)
    first.connect()
    second.connect()
    table.wait(9)
    assert (first.game.paused, first.game.gives_up) == ("too_few", None)
    table.wait(1)
    view = first.view()
    assert (view.game.paused, view.game.awaited) == (None, [{"seat": drawer.id, "until": view.now + 30_000}])
    table.wait(119)
    assert not first.sees(drawer).gone
    table.wait(1)
    assert first.sees(drawer).gone
