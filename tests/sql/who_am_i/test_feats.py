from tests.support.table import feats_of


def test_feats_are_drawn_from_the_turns(table, who):
    first, second, third = who.start(3)

    def ask(seat, *votes):
        seat.move("ask", text="Am I real?")
        who.vote(*votes)
        if seat.game.phase == "deciding":
            seat.move("accept")
        seat.move("next")

    ask(first, "yes", "yes")
    ask(second, "yes", "no")
    who.find_out(third)
    ask(first, "yes", "yes")
    ask(second, "no", "no")
    who.find_out(first)
    assert feats_of(first) == {
        "detective": ([third.id], 1),
        "riddle": ([third.id], 3),
        "warm": ([first.id], 2),
        "debate": ([second.id], 1),
    }


def test_a_note_from_the_list_is_nobodys_riddle(table, who):
    first, *_ = who.deal(3)
    table.wait(95)
    first.character = table.value("SELECT persona FROM games, who_am_i_characters(games) WHERE seat_id = %s", first.id)
    who.find_out(first)
    assert table.sql("SELECT solved.* FROM games, who_am_i_solved(games) AS solved") == [(first.id, None, 1)]
