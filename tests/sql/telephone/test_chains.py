from collections import defaultdict
from itertools import pairwise

import pytest

from parlour.basics.refusal import Refusal
from tests.support.ink import CLEAR, stroke
from tests.support.table import refused


def kinds(chain):
    return "".join("d" if "sheet" in entry else "w" for entry in chain)


def holder_of(seats, given):
    (seat,) = [seat for seat in seats if seat.game.given == given]
    return seat


@pytest.mark.parametrize(("mode", "pattern"), [("classic", "wdwd"), ("draw_first", "dwdw"), ("copies", "wddd")])
def test_each_chain_passes_through_everyone_once(telephone, mode, pattern):
    seats = telephone.start(4, mode=mode)
    telephone.play(*seats)
    chains = telephone.chains(seats[0])
    assert [kinds(chain) for chain in chains] == [pattern] * 4
    assert all(sorted(entry.seat for entry in chain) == [1, 2, 3, 4] for chain in chains)
    passes = [(a.seat, b.seat) for chain in chains for a, b in pairwise(chain)]
    assert len(set(passes)) == len(passes)


def test_in_any_circle_no_chain_comes_twice_and_each_comes_from_someone_new(table):
    shifts = defaultdict(list)
    for places, shift in table.sql(
        "SELECT places, telephone_shift(round, places) "
        "FROM generate_series(3, 100) AS places, generate_series(1, least(places, 15)) AS round ORDER BY places, round"
    ):
        shifts[places].append(shift)
    for places, own in shifts.items():
        assert len({shift % places for shift in own}) == len(own)
        unavoidable = places % 2 == 1 and len(own) == places
        assert len({(b - a) % places for a, b in pairwise(own)}) == len(own) - 1 - unavoidable


@pytest.mark.parametrize(("players", "steps", "rounds"), [(3, None, 3), (10, None, 8), (10, 9, 9), (4, 15, 15)])
def test_there_is_a_step_for_each_player_up_to_eight_unless_the_host_says(telephone, players, steps, rounds):
    assert telephone.start(players, steps=steps)[0].game.rounds == rounds


def test_done_can_be_taken_back_and_a_deadline_takes_what_there_is(table, telephone):
    ann, bob, cat = seats = telephone.start()
    telephone.hand_in(ann, bob)
    ann.move("resume")
    ann.move("write", text="  second   thoughts ")
    telephone.hand_in(cat)
    assert (bob.game.phase, bob.game.working, bob.seconds_left) == ("writing", [ann.id], 45)
    table.wait(45)
    assert holder_of(seats, {"text": "second thoughts"}) is not ann
    telephone.work(ann)
    sheet = ann.game.sheet
    table.wait(90)
    assert holder_of(seats, {"sheet": sheet}).game.task == "describe"


def test_a_sentence_has_up_to_120_characters_and_is_only_for_writers(telephone):
    ann, *_ = seats = telephone.start()
    ann.move("write", text="é" * 120)
    with refused("too_long"):
        ann.move("write", text="é" * 121)
    ann.move("write", text=" ")
    assert ann.game.text is None
    telephone.hand_in(*seats)
    with refused("not_your_task"):
        ann.move("write", text="not a drawing")
    with refused("not_your_task"):
        ann.move("surprise")


def test_a_surprise_is_from_the_list_or_the_rooms_own_words_and_replaces_nothing(telephone):
    ann, bob, _ = telephone.start()
    ann.put_words(*(f"own{number}" for number in range(20)))
    ann.move("write", text="mine")
    offers = set()
    for _ in range(12):
        ann.move("surprise")
        offers.add(ann.game.offer)
    assert len(offers) == 12
    assert {offer.startswith("own") for offer in offers} == {True, False}
    assert (ann.game.text, bob.game.offer) == ("mine", None)


@pytest.mark.parametrize("mode", ["classic", "draw_first"])
def test_an_empty_first_step_is_filled_from_the_list(telephone, mode):
    ann, bob, cat = telephone.start(mode=mode)
    telephone.hand_in(ann, bob)
    cat.move("done")
    assert all(seat.game.given for seat in (ann, bob, cat))
    telephone.play(ann, bob, cat)
    (filled,) = [chain for chain in telephone.chains(ann) if chain[0].seat is None]
    assert kinds(filled) == "wdw"


def test_after_a_cleared_sheet_the_next_player_draws_while_others_describe(telephone):
    ann, bob, cat = telephone.start()
    telephone.hand_in(ann, bob, cat)
    sentence = cat.game.given
    cat.draw([stroke((5, 5)), CLEAR])
    cat.move("done")
    telephone.hand_in(ann, bob)
    assert holder_of((ann, bob, cat), sentence).game.task == "draw"
    assert (ann.game.phase, ann.seconds_left) == ("describing", 90)
    telephone.play(ann, bob, cat)
    assert sorted(map(kinds, telephone.chains(ann))) == ["wd", "wdw", "wdw"]


def test_a_drawing_reaches_only_its_author_and_the_next_player_during_their_step(telephone):
    *players, watcher = seats = telephone.start(4, spectators=1)
    telephone.hand_in(*players)
    ann, sheet = players[0], players[0].game.sheet

    def readers():
        found = []
        for seat in seats:
            try:
                seat.fetch(sheet)
            except Refusal:
                continue
            found.append(seat)
        return found

    assert readers() == [ann]
    telephone.hand_in(*players)
    assert readers() == [ann, holder_of(players, {"sheet": sheet})]
    assert (watcher.game.task, watcher.game.given, watcher.game.sheet) == (None, None, None)
    telephone.hand_in(*players)
    assert readers() == [ann]
    telephone.chains(ann)
    assert readers() == seats


def test_a_copier_has_five_seconds_from_when_they_are_there(table, telephone):
    ann, bob, cat = seats = telephone.start(mode="copies")
    telephone.hand_in(*seats)
    telephone.hand_in(cat)
    cat.drop()
    table.wait(3)
    telephone.hand_in(ann, bob)
    original = ann.game.given.sheet
    ann.move("seen")
    table.wait(4)
    assert ann.fetch(original)
    assert ann.game.sheet != original
    table.wait(1)
    assert (ann.game.task, ann.game.given) == ("draw", None)
    for seat in (ann, ann.connect()):
        with refused("no_sheet"):
            seat.fetch(original)
    assert cat.fetch(cat.connect().game.given.sheet)
    cat.move("seen")
    table.wait(5)
    assert cat.game.given is None


def test_a_leaver_stalls_nothing_but_a_glance_away_is_waited_for(table, telephone):
    ann, bob, cat = telephone.start(write_seconds=None)
    cat.move("write", text="half a thought")
    cat.drop()
    telephone.hand_in(ann, bob)
    table.wait(20)
    assert (ann.game.phase, [each.seat for each in ann.game.awaited]) == ("writing", [cat.id])
    table.wait(15)
    holder_of((ann, bob), {"text": "half a thought"})
    assert cat.connect().told() == ["passed_on"]
    cat.leave()
    telephone.play(ann, bob)
    assert len(telephone.chains(ann)) == 3


def test_a_late_joiner_takes_over_a_leavers_place_or_else_watches(telephone):
    ann, bob, cat = telephone.start()
    dan, eve = ann.invite("Dan"), ann.invite("Eve")
    assert (dan.game.task, dan.game.joining) == (None, [])
    with refused("not_playing"):
        dan.move("done")
    telephone.work(cat)
    cat.leave()
    assert dan.game.joining == [dan.id]
    telephone.hand_in(ann, bob)
    assert [seat.game.task for seat in (dan, eve, cat.connect())] == ["draw", None, None]
    assert "place_taken" in cat.told()
    eve.leave()
    bob.leave()
    assert cat.game.joining == [], "she would meet her own chain"
    telephone.play(ann, dan)
    assert all(len({entry.seat for entry in chain}) == len(chain) for chain in telephone.chains(ann))


def test_a_game_cut_short_shows_what_there_is(table, telephone):
    ann, bob, _ = telephone.start()
    telephone.work(bob)
    ann.send("end")
    assert table.call("read_summary", ann.game.summary).game.chains == [[{"seat": bob.id, "text": "Bob 1"}]]


def test_a_removed_players_work_is_neither_passed_on_nor_shown(table, telephone):
    ann, bob, cat, dan = telephone.start(4)
    telephone.work(dan)
    ann.send("remove", seat=dan.id)
    telephone.play(ann, bob, cat)
    assert "Dan 1" not in str(telephone.chains(ann))
    ann.send("remove", seat=cat.id)
    for game in (ann.game, table.call("read_summary", ann.game.summary).game):
        assert "Cat " not in str(game.chains)
        assert "Bob 1" in str(game.chains)


@pytest.mark.parametrize(
    ("mode", "rounds", "task"), [("classic", 1, "draw"), ("classic", 2, "write"), ("copies", 2, "draw")]
)
def test_whoever_works_from_a_removed_players_entry_goes_on_with_a_free_hand(table, telephone, mode, rounds, task):
    ann, bob, cat, dan = seats = telephone.start(4, mode=mode)
    for _ in range(rounds):
        drawn = dan.game.sheet
        telephone.hand_in(*seats)
    (reader,) = (seat for seat in seats if seat.game.given in ({"text": "Dan 1"}, {"sheet": drawn}))
    telephone.work(reader)
    work = reader.game.text or reader.game.sheet
    ann.send("remove", seat=dan.id)
    game = reader.game
    assert (game.task, game.given, game.copying, game.text or game.sheet) == (task, None, False, work)
    assert [seat for seat in (ann, bob, cat) if seat.told() == ["given_gone"]] == [reader]
    table.wait(5)
    ann.send("end")
    assert work in [entry.get("text") or entry.sheet for chain in ann.game.chains for entry in chain]


def test_a_drawer_whose_sheet_is_wiped_gets_another(telephone):
    ann, *_ = telephone.start(mode="draw_first")
    telephone.hand_in(ann)
    ann.send("wipe", sheets=[ann.game.sheet])
    assert ann.id in ann.game.working
    telephone.work(ann)
    sheet = ann.game.sheet
    ann.send("end")
    assert ann.game.chains == [[{"seat": ann.id, "sheet": sheet}]]


def test_a_drawing_whose_ink_all_came_late_still_joins_its_chain(table, telephone):
    ann, bob, _ = seats = telephone.start()
    telephone.hand_in(*seats)
    sheet = bob.game.sheet
    ann.send("skip", step=ann.step)
    table.call("hand_in_ink", bob.code, bob.token, sheet, 0, [stroke((1, 1))])
    telephone.play(*seats)
    assert [chain[1] for chain in telephone.chains(ann) if len(chain) == 3] == [{"seat": bob.id, "sheet": sheet}]
