from collections import Counter

import pytest

from tests.sql.sketch.conftest import drawers_until_the_end
from tests.support.table import refused


def line_up(table, *sizes, **settings):
    """Teams of these sizes, as lists of seats. The host leads the first, and someone in it is choosing."""
    seats = table.room(sum(sizes))
    waiting = iter(seats)
    teams = [[next(waiting) for _ in range(size)] for size in sizes]
    lineup = [{"seat": seat.id, "team": number} for number, team in enumerate(teams, 1) for seat in team]
    seats[0].start("sketch", sides="teams", teams=len(sizes), lineup=lineup, words_from="drawer", **settings)
    return teams


def draw(team):
    """Returns the team's drawer, who has begun, and then their teammates."""
    drawer = team[0].game.drawer
    team = sorted(team, key=lambda seat: seat.id != drawer)
    team[0].move("choose", word="lighthouse")
    return team


def scores(seat):
    return [team.score for team in seat.game.teams]


def test_teams_are_dealt_evenly_around_the_hosts_line_up(table):
    host, bob, *_ = table.room(8, spectators=1)
    lineup = [{"seat": seat, "team": team} for seat, team in [(host.id, 2), (bob.id, 2), (3, 4), (9, 1), (77, 1)]]
    host.start("sketch", sides="teams", teams=3, lineup=lineup)
    teams = [team.seats for team in host.game.teams]
    assert sorted(map(len, teams)) == [2, 3, 3]
    assert {host.id, bob.id} <= set(teams[1])
    assert sorted(seat for team in teams for seat in team) == list(range(1, 9))


def test_the_host_can_take_someone_out_of_the_line_up(table):
    host, bob = table.room(2)
    host.send("setup", game="sketch", settings={"lineup": [{"seat": 1, "team": 1}]})
    with refused("not_host"):
        bob.start("sketch", lineup=[])
    host.send("setup", game="sketch", settings={"lineup": []})
    assert host.view().room.setup.settings.lineup == []


@pytest.mark.parametrize("settings", [{"teams": 3}, {"lineup": [{"seat": 1, "team": 2}, {"seat": 2, "team": 2}]}])
def test_no_team_starts_empty(table, settings):
    host, _ = table.room(2)
    with refused("empty_team"):
        host.start("sketch", sides="teams", **settings)


def test_each_teams_first_guess_scores_and_the_drawer_doubles_their_own(table):
    home, (dan, eve, fay) = line_up(table, 3, 3)
    drawer, mate, slow = draw(home)
    table.wait(30)
    assert [dan.say("lighthouse"), eve.say("lighthouse")] == ["right", "right"]
    assert (scores(dan), dan.game.phase, "word" in fay.game) == ([0, 388], "drawing", False)
    table.wait(30)
    mate.say("lighthouse")
    assert (scores(dan), slow.game.phase) == ([550, 388], "reveal")
    assert [earned.points for earned in dan.game.earned] == [388, 0, 275, 275]
    assert [dan.sees(seat).score for seat in (drawer, slow, fay)] == [550, 550, 388]


def test_a_drawer_with_no_teammate_is_paid_for_the_first_guess_once(table):
    home, (cat,), (dan,) = line_up(table, 2, 1, 1, scoring="flat")
    _, mate = draw(home)
    mate.leave()
    cat.say("lighthouse")
    assert scores(cat) == [2, 1, 0]
    mate.connect().say("lighthouse")
    dan.say("lighthouse")
    assert scores(cat) == [2, 1, 1]


@pytest.mark.parametrize(
    ("settings", "turns"), [({"turns_each": 2}, 6), ({"length": "rounds", "rounds": 10}, 4), ({"order": "random"}, 6)]
)
def test_uneven_teams_take_equal_turns_in_order_and_so_do_their_members(table, settings, turns):
    teams = line_up(table, 3, 2, 1, **settings)
    host = teams[0][0]
    assert host.game.rounds == 3 * turns
    drawers = drawers_until_the_end(host)
    assert len(drawers) == 3 * turns
    for number, team in enumerate(teams):
        taken = Counter(drawers[number::3])
        assert set(taken) == {seat.id for seat in team}
        assert max(taken.values()) - min(taken.values()) <= 1


def test_when_the_minutes_are_up_the_other_teams_still_get_their_turn(table):
    (host, _), *_ = line_up(table, 2, 2, 2, length="minutes", minutes=1)
    table.wait(10)
    drawers_until_the_end(host, most=1)
    table.wait(50)
    assert (host.game.round, host.game.rounds) == (4, 6)
    table.wait(50)
    assert (host.game.round, host.game.ending) == (6, "played")


def test_a_late_joiner_goes_to_the_smallest_team_and_wins_with_it(table):
    (host, *_), (dan, eve) = teams = line_up(table, 3, 2)
    draw(teams[0])
    dan.say("lighthouse")
    late = host.invite("Late")
    assert (host.game.teams[1].seats, host.sees(late).score) == ([dan.id, eve.id, late.id], 500)
    host.send("remove", seat=eve.id)
    host.send("end")
    room = host.view().room
    assert room.history[0].winners == [dan.name, "Late"]
    assert [seat.wins for seat in room.seats] == [0, 0, 0, 1, 1]
    summary = table.call("read_summary", host.game.summary)
    assert [(team.place, team.seats) for team in summary.game.teams] == [(2, [1, 2, 3]), (1, [dan.id, late.id])]


def test_the_game_waits_for_a_second_team_and_a_newcomer_can_be_it(table):
    (host, _), (cat,) = line_up(table, 2, 1)
    cat.leave()
    assert host.game.paused == "too_few"
    late = host.invite("Late")
    assert (host.game.paused, host.game.teams[1].seats) == (None, [cat.id, late.id])


def test_no_guess_scores_while_the_game_waits_for_a_second_team(table):
    (host, bob), (cat, dan) = line_up(table, 2, 2)
    drawer = next(seat for seat in (host, bob, cat, dan) if seat.id == host.game.drawer)
    drawer.move("choose", word="lighthouse")
    team, rivals = ((host, bob), (cat, dan)) if drawer in (host, bob) else ((cat, dan), (host, bob))
    guesser = next(seat for seat in team if seat is not drawer)
    for seat in rivals:
        seat.leave()
    assert guesser.send("say", text="lighthouse") == {"paused": True}
    assert (guesser.game.guessed, guesser.sees(guesser).score) == ([], 0)


def test_a_leaver_shortens_the_game_but_leaves_the_turns_equal(table):
    (host, bob, _), _ = line_up(table, 3, 2, turns_each=1)
    drawers_until_the_end(host, most=4)
    bob.leave()
    assert host.game.rounds == 6
    drawers_until_the_end(host)
    assert host.game.round == 6


def test_all_together_win_only_by_beating_the_rooms_best_at_that_length(table):
    seats = table.room(3)
    host = seats[0]

    def play(seconds, rounds=1):
        host.start("sketch", sides="together", words_from="drawer", length="rounds", rounds=rounds)
        _, guesser, _ = draw(seats)
        table.wait(seconds)
        guesser.say("lighthouse")
        assert host.game.phase == "reveal"
        table.wait(5 + 20)
        (team,) = host.game.teams
        return team.get("to_beat"), team.score, len(host.view().room.history[-1].winners)

    assert play(60) == (None, 275, 3)
    assert play(60) == (275, 275, 0)
    assert play(30) == (275, 388, 3)
    assert play(60) == (388, 275, 0)
    assert play(60, rounds=2) == (None, 275, 3)
    assert [host.sees(seat).wins for seat in seats] == [3, 3, 3]
