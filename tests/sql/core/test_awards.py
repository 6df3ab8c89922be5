"""What the core does with a game's feats. Each game's own are tested with the game."""

import pytest

from tests.support.databases import RELEASE
from tests.support.table import awards_of

FEATS = """
    CREATE OR REPLACE FUNCTION sketch_feats(game games) RETURNS SETOF feat
    LANGUAGE sql STABLE AS 'SELECT award, seat, merit, merit, NULL::integer FROM feats ORDER BY place'
"""


def test_the_best_get_an_award_and_as_many_as_may_be_get_one(own_table):
    own_table.sql("CREATE TABLE feats (place serial, award text, seat integer, merit numeric)")
    own_table.sql(FEATS)

    def given(players, **merits):
        """Each award has a digit for each seat in turn, or a dash."""
        ann, *_ = own_table.room(players)
        own_table.sql("DELETE FROM feats")
        for award, digits in merits.items():
            for seat, merit in enumerate(digits, 1):
                if merit != "-":
                    own_table.sql("INSERT INTO feats VALUES (DEFAULT, %s, %s, %s)", award, seat, int(merit))
        ann.start("sketch")
        ann.send("end")
        return {award: seats for award, (seats, _) in awards_of(ann).items()}

    assert given(5, best="132", shared="-2-22", common="3333") == {"best": [2], "shared": [2, 4, 5]}
    assert given(2, level="11") == {}
    assert given(3, a="9", b="9", c="9") == {"a": [1], "b": [1]}
    assert given(5, a="9", b="9", c="-9", d="--9", e="---9", f="----9") == {"a": [1], "c": [2], "d": [3], "e": [4]}

    own_table.sql("DROP FUNCTION sketch_feats; SELECT install_hooks()")
    assert given(2, a="9") == {}


@pytest.mark.parametrize("kind", RELEASE.game_kinds)
def test_a_game_in_which_nothing_happened_has_none(table, kind):
    ann, *_ = table.room(4)
    ann.start(kind)
    table.wait(200)
    if ann.game.phase != "finished":
        ann.send("end")
    assert awards_of(ann) == {}


@pytest.fixture
def guessed(table):
    """Ann hosts. Of two others, one has guessed the word after 2 seconds and one after 5."""
    ann, *others = table.room(5)
    ann.start("sketch", words_from="drawer")
    next(seat for seat in (ann, *others) if seat.id == ann.game.drawer).move("choose", word="owl")
    first, second, *_ = (seat for seat in others if seat.id != ann.game.drawer)
    for seat, seconds in ((first, 2), (second, 3)):
        table.wait(seconds)
        seat.say("owl")
    return ann, first, second


@pytest.mark.parametrize("passed_over", ["status = 'removed'", "computer = true"])
def test_only_people_who_are_still_in_the_room_compete(table, guessed, passed_over):
    ann, first, second = guessed
    table.sql(f"UPDATE seats SET {passed_over} WHERE id = %s", first.id)
    ann.send("end")
    assert awards_of(ann)["lightning"] == ([second.id], 5)


def test_an_award_of_someone_who_is_removed_afterwards_goes_to_the_next_best(guessed):
    ann, first, second = guessed
    ann.send("end")
    assert awards_of(ann)["lightning"] == ([first.id], 2)
    ann.send("remove", seat=first.id)
    assert awards_of(ann)["lightning"] == ([second.id], 5)
