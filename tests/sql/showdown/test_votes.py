from collections import Counter
from random import Random
from statistics import mean

import pytest

from tests.sql.core.test_crowds import ROWS_READ


@pytest.mark.parametrize("players", [5, 12])
def test_nobody_is_offered_their_own_drawing_or_a_pair_twice(showdown, players):
    seats = showdown.start(players, spectators=1)
    piece = showdown.draw()
    for seat in seats:
        pairs = showdown.judge(seat)
        assert len({frozenset(pair) for pair in pairs}) == len(pairs) >= (6 if players == 5 else 8)
        assert all(len(set(pair) - {piece.get(seat)}) == 2 for pair in pairs)
    assert showdown.host.game.phase == "final"
    assert min(piece.values()) in {each.piece for each in showdown.host.game.finalists}


def test_a_drawing_earns_for_its_pairs_and_its_votes_and_its_artist_is_told(showdown):
    seats = showdown.start(6)
    piece = showdown.draw()
    best, *_, worst = sorted(seats, key=piece.get)
    pairs = [pair for seat in seats for pair in showdown.judge(seat)]
    for seat in seats:
        showdown.judge(seat)
    seen = Counter(each for pair in pairs for each in pair)
    assert best.game.yours == {"seen": seen[piece[best]], "won": seen[piece[best]], "points": 500 + round(500 * 5 / 6)}
    assert worst.game.yours == {"seen": seen[piece[worst]], "won": 0, "points": 0}


@pytest.mark.parametrize(("spectators", "percent"), [(1, 25), (3, 50), (9, 50)])
def test_the_audience_weighs_no_more_than_the_players_and_earns_nothing(showdown, spectators, percent):
    ann, bob, cat, *audience = showdown.start(3, spectators)
    piece = showdown.draw()
    for seat, artist in ((ann, bob), (bob, cat), (cat, bob), *((seat, ann) for seat in audience)):
        seat.move("pick", piece=piece[artist])
    assert showdown.finalists()[piece[ann]][1] == percent
    assert "yours" not in audience[0].game


def test_one_browser_has_one_vote_and_none_for_its_own_drawing(table, showdown):
    ann, bob, cat, twin, tab = showdown.start(4, 1)
    table.sql(
        "UPDATE seats SET browser = 'x' WHERE room_id = %s AND id = ANY (%s)", ann.room, [bob.id, twin.id, tab.id]
    )
    piece = showdown.draw()
    assert {each.piece for each in bob.game.offered} == {piece[ann], piece[cat]}
    assert twin.game.offered == tab.game.offered == []
    assert ann.game.working == [ann.id, bob.id, cat.id]


def test_a_browser_gets_no_second_vote_by_claiming_a_seat(table, showdown):
    ann, bob, cat, _ = showdown.start(4, options={"auto_admit": True})
    table.sql("UPDATE seats SET browser = 'x' WHERE room_id = %s AND id = %s", ann.room, bob.id)
    piece = showdown.draw()
    bob.move("pick", piece=piece[ann])
    cat.leave()
    cat.token = b"second tab"
    table.call("claim_seat", cat.code, cat.name, cat.token, b"x")
    assert cat.connect().game.offered == []


def test_a_browser_keeps_its_vote_when_the_tab_that_had_it_closes(table, showdown):
    ann, *_, first, second = showdown.start(3, 2)
    table.sql("UPDATE seats SET browser = 'x' WHERE room_id = %s AND id >= %s", ann.room, first.id)
    showdown.draw()
    first.leave()
    second.move("pick", piece=second.game.offered[0].piece)
    assert first.connect().game.offered == []


def test_a_phase_does_not_wait_for_someone_who_has_gone(table, showdown):
    ann, bob, cat, watcher = showdown.start(3, 1)
    showdown.draw()
    watcher.drop()
    for seat in (ann, bob, cat):
        showdown.judge(seat)
    table.wait(3)
    assert ann.game.phase == "result"


def test_a_drawing_that_is_taken_down_leaves_the_pairs_and_its_voters_vote_again(showdown):
    ann, bob, *others = showdown.start(8)
    showdown.draw()
    lost = bob.game.offered[0].piece
    ann.send("wipe", pieces=[lost])
    assert all(lost not in pair for seat in (ann, bob, *others) for pair in showdown.judge(seat))
    lost = bob.game.offered[0].piece
    bob.move("pick", piece=lost)
    ann.send("wipe", pieces=[lost])
    assert len(bob.game.finalists) == 3
    assert bob.game.offered
    assert lost not in {each.piece for each in [*bob.game.offered, *ann.game.offered]}


def test_a_pick_in_a_crowd_reads_no_more_rows_than_in_a_smaller_one(table, showdown):
    def rows_read(players):
        *_, seat = showdown.start(players)
        showdown.draw()
        wanted, step = seat.game.offered[0].piece, seat.step
        with table.connection.transaction():
            before = table.value(ROWS_READ)
            seat.move("pick", piece=wanted, step=step)
            return table.value(ROWS_READ) - before

    table.set_limit("max_players", 200)
    assert rows_read(120) <= rows_read(55) + 5


def final_of_a_simulation(table, game, random):
    """Deals and tallies one judging, with voters who pick the lower number four times in five."""
    table.sql("DELETE FROM showdown_ballots WHERE room_id = %s", game)
    table.sql("UPDATE showdown_entries SET seen = 0, won = 0, finalist = false WHERE room_id = %s", game)
    table.sql("UPDATE games SET phase = 'judging' WHERE room_id = %s", game)
    table.sql("SELECT showdown_deal_pairs(games) FROM games WHERE room_id = %s", game)
    hands = table.sql("SELECT seat_id, pieces FROM showdown_ballots WHERE room_id = %s", game)
    pairs = [(seat, pair) for seat, hand in hands for pair in zip(hand[::2], hand[1::2], strict=True)]
    picks = [(min if random.random() < 0.8 else max)(pair) for _, pair in pairs]
    table.sql(
        "SELECT showdown_pick(games, seat, piece) FROM games, unnest(%s::int[], %s::int[]) AS picks (seat, piece) "
        "WHERE room_id = %s",
        *([seat for seat, _ in pairs], picks, game),
    )
    table.sql("SELECT showdown_begin_final(games) FROM games WHERE room_id = %s", game)
    finalists = table.sql("SELECT piece FROM showdown_entries WHERE room_id = %s AND finalist", game)
    return [pair for _, pair in pairs], [piece for (piece,) in finalists]


@pytest.mark.parametrize("runs", [20, pytest.param(300, marks=pytest.mark.long)])
def test_of_200_drawings_all_are_seen_alike_and_the_best_reach_the_final(table, showdown, runs):
    table.set_limit("max_players", 200)
    showdown.start(200)
    merit = {piece: rank for rank, piece in enumerate(sorted(showdown.draw().values()), 1)}
    random, ranks, better_on_the_left = Random(1), [], []
    for _ in range(runs):
        pairs, finalists = final_of_a_simulation(table, showdown.host.room, random)
        seen = Counter(each for pair in pairs for each in pair)
        assert len(seen) == 200
        assert 15 <= min(seen.values()) <= max(seen.values()) <= 17
        better_on_the_left += [left < right for left, right in pairs]
        ranks += [merit[piece] for piece in finalists]
    best, top_tenth = ranks.count(1) / runs, sum(rank <= 20 for rank in ranks) / len(ranks)
    print(f"The best is in {best:.0%} of finals, and {top_tenth:.0%} of finalists are of the best tenth.")
    assert 0.47 < mean(better_on_the_left) < 0.53
    assert top_tenth > 0.35
    assert best > 0.1 or runs < 100
