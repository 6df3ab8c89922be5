"""A big room: what a change costs to send, what its views cost to fetch, and who is announced."""

from random import Random

import pytest

from parlour.fanout.snapshot import ViewSnapshot
from tests.support.changes import Follower, is_same, show
from tests.support.databases import RELEASE
from tests.support.games import player_of
from tests.support.plans import room_tables
from tests.support.records import parse

ROWS_READ = "SELECT sum(seq_tup_read + coalesce(idx_tup_fetch, 0)) FROM pg_stat_xact_user_tables"


@pytest.fixture
def table(own_table):
    """In the shared database, plans would depend on what other tests had left behind."""
    return own_table


@pytest.fixture(autouse=True)
def _room_for_a_crowd(table):
    table.set_limit("max_players", 100)
    table.set_limit("max_spectators", 100)


def test_a_right_guess_is_a_small_change_however_many_places_it_moves(table):
    seats = table.room(players=60, spectators=1)
    watcher = Follower(seats[-1])
    seats[0].start("sketch", words_from="drawer")
    most_moved = 0
    for _ in range(2):
        drawer = next(seat for seat in seats if seat.id == seats[0].game.drawer)
        drawer.move("choose", word="lighthouse")
        show(table, [watcher])
        # The last become the first.
        ranking = {seat.id: seat.score for seat in watcher.view.room.seats}
        for guesser in sorted(set(seats[:-1]) - {drawer}, key=lambda seat: (ranking[seat.id], seat.id))[:25]:
            before = watcher.view.room.seats
            table.wait(0.5)
            show(table, [watcher])
            assert guesser.say("lighthouse") == "right"
            show(table, [watcher])
            assert watcher.size < 510
            most_moved = max(
                most_moved, sum(a.place != b.place for a, b in zip(before, watcher.view.room.seats, strict=True))
            )
        assert is_same(watcher.view, watcher.seat.view())
        while seats[0].game.phase != "choosing":
            seats[0].send("skip", step=seats[0].step)
    assert most_moved > 50


def test_play_fetches_no_room_but_a_rename_and_the_end_do(table):
    seats = table.room(3)
    followers = [Follower(seat) for seat in seats]

    def fetches_room():
        has_room = show(table, followers).room is not None
        assert all(is_same(follower.view, follower.seat.view()) for follower in followers)
        return has_room

    seats[0].start("sketch", words_from="drawer", length="rounds", rounds=1)
    assert fetches_room()
    drawer, ann, bob = sorted(seats, key=lambda seat: seat.id != seats[0].game.drawer)
    drawer.move("choose", word="lighthouse")
    assert not fetches_room()
    ann.say("lighthouse")
    assert not fetches_room()
    seats[0].send("rename", seat=bob.id, name="Bobby")
    bob.say("lighthouse")
    assert fetches_room()
    table.wait(60)
    assert seats[0].game.phase == "finished"
    assert fetches_room()


def test_a_crowd_is_a_few_audiences_and_each_seat_still_gets_its_own_view(table):
    seats = table.room(players=30, spectators=30)
    seats[0].start("sketch", words_from="drawer")
    drawer = seats[seats[0].game.drawer - 1]
    drawer.move("choose", word="lighthouse")
    for guesser in [seat for seat in seats[1:30] if seat is not drawer][:10]:
        guesser.say("lighthouse")
    replaced = seats[-1].connection
    seats[-1].connect()
    sockets = [*(seat.connection for seat in seats), replaced], [*(seat.id for seat in seats), seats[-1].id]
    views = table.call("room_views", seats[0].room, *sockets)
    assert views.closings == {str(replaced): "replaced"}
    # The host, the other players and those who watch; and those who know the word.
    assert (len(views.yous), len(views.parts)) == (3, 1)
    snapshot = ViewSnapshot(views)
    assert [parse(snapshot.whole(seat.id)) for seat in seats] == [seat.view() for seat in seats]


def cost_of_views(table, kind, players):
    """The rows read and the text returned for a room whose game is under way."""
    seats = table.room(players)
    seats[0].start(kind)
    for _ in range(2):
        seats[0].send("skip", step=seats[0].step)
    for seat in seats:
        view = seat.view()
        if (command := player_of(kind).act(view, [view], Random(1))) and command.get("move") == "propose":
            seat.send(command.pop("type"), step=seat.step, **command)
    assert seats[0].game.phase != "finished"
    with table.connection.transaction(force_rollback=True):
        table.sql(f"ANALYZE {', '.join(room_tables(table.connection))}; SET LOCAL enable_seqscan = off")
        before = table.value(ROWS_READ)
        sockets = [seat.connection for seat in seats], [seat.id for seat in seats]
        size = table.value("SELECT length(room_views(%s, %s, %s)::text)", seats[0].room, *sockets)
        return table.value(ROWS_READ) - before, size


@pytest.mark.parametrize("kind", RELEASE.game_kinds)
def test_four_times_the_players_cost_four_times_the_views(table, kind):
    if most := table.call("game_description", kind).max_players:
        assert most <= 10, "Only a small game may build a whole view for each player."
        return
    small, large = (cost_of_views(table, kind, players) for players in (10, 40))
    assert large[0] < 4.5 * float(small[0])
    assert large[1] < 4.5 * small[1]


def test_a_private_part_reaches_its_audience_alone_whether_they_play_or_watch(own_table):
    table = own_table
    table.sql("""
        CREATE OR REPLACE FUNCTION sketch_private_views(game games, viewers integer[])
        RETURNS TABLE (audience integer[], shown jsonb) LANGUAGE sql STABLE AS $$
            SELECT ARRAY[seat], jsonb_build_object('hand', game.phase || seat) FROM unnest(ARRAY[1, 3]) AS seat
        $$
    """)
    seats = table.room(players=2, spectators=2)
    followers = [Follower(seat) for seat in seats]
    seats[0].start("sketch")
    for phase in ("choosing", "drawing"):
        show(table, followers)
        games = [follower.view["game"] for follower in followers]
        assert [game.get("hand") for game in games] == [f"{phase}1", None, f"{phase}3", None]
        table.wait((games[0]["deadline"] - followers[0].view.now) / 1000)


def test_spectators_come_and_go_unannounced_in_a_crowd(table):
    host, *_, last = table.room(players=2, spectators=50)
    last.leave()
    assert host.notices() == ["joined"] * 50
    host.invite("Late").leave()
    assert host.notices()[50:] == ["joined", "left"]


def test_a_crowds_mass_moves_are_settled_together(table):
    players = table.room(players=3, spectators=48)[:3]
    players[0].start("telephone")
    for seat in players:
        seat.move("write", text="A whale")
        seat.move("done")
    assert (players[0].game.phase, players[0].game.working) == ("writing", [])
    table.wait(0.25)
    assert players[0].game.phase == "drawing"
