from tests.support.ink import stroke
from tests.support.table import awards_of, refused


def test_three_players_go_straight_to_a_final_worth_a_thousand(table, showdown):
    ann, bob, cat = showdown.start(rounds=1)
    piece = showdown.draw()
    assert {each.piece for each in ann.game.offered} == {piece[bob], piece[cat]}
    with refused("not_offered"):
        ann.move("pick", piece=piece[ann])
    ann.move("pick", piece=piece[bob])
    with refused("not_offered"):
        ann.move("pick", piece=piece[cat])
    bob.move("pick", piece=piece[cat])
    cat.move("pick", piece=piece[bob])
    assert showdown.finalists() == {piece[bob]: (1, 67, 667), piece[cat]: (2, 33, 333), piece[ann]: (3, 0, 0)}
    assert ann.sees(bob).score == 0
    prompt = ann.game.prompt
    table.wait(16)
    assert [ann.sees(seat).score for seat in (ann, bob, cat)] == [0, 667, 333]
    assert [(each.seat, each.caption) for each in ann.game.pieces] == [(seat.id, prompt) for seat in (bob, cat, ann)]
    assert awards_of(ann)["champion"] == ([bob.id], 1)
    assert ["Bob", 1, prompt, None, None, 667] in table.call("read_results", ann.game.summary).rows


def test_done_can_be_taken_back_and_a_blank_sheet_is_not_entered(showdown):
    ann, bob, cat = showdown.start()
    for seat in (ann, bob):
        seat.draw([stroke((1, 1), (9, 9))])
        seat.move("done")
    bob.move("resume")
    cat.move("done")
    assert (ann.game.phase, ann.game.working) == ("drawing", [bob.id])
    bob.move("done")
    assert (ann.game.phase, len(cat.game.offered), len(ann.game.offered)) == ("final", 2, 1)


def test_the_players_write_once_and_the_list_makes_up_for_the_rest(showdown):
    ann, bob, _ = showdown.start(prompts="players")
    ann.move("write", text="A shy volcano")
    bob.move("write", text="A loud sock")
    assert "volcano" not in str(bob.view())
    prompts = []
    for _ in range(3):
        showdown.skip()
        prompts.append(ann.game.prompt)
        showdown.skip()
    assert set(prompts[:2]) == {"A shy volcano", "A loud sock"}
    assert len(set(prompts) - {None}) == 3


def test_a_host_who_watches_types_each_prompt(table):
    teacher, pupil, *_ = table.room(4)
    teacher.send("role", role="spectator")
    teacher.start("showdown", prompts="host")
    for prompt in ("A volcano", "A glacier"):
        assert (pupil.game.phase, pupil.game.working) == ("prompting", [teacher.id])
        with refused("not_your_task"):
            pupil.move("write", text="Mine")
        teacher.move("write", text=prompt)
        teacher.move("done")
        assert pupil.game.prompt == prompt
        table.wait(60 + 4)


def test_own_words_are_prompts(table):
    ann, *_ = table.room(3)
    ann.put_words("photosynthesis")
    ann.start("showdown", own_words="only")
    assert ann.game.prompt == "photosynthesis"


def test_the_host_alone_reviews_and_what_they_take_down_is_never_seen(showdown):
    ann, bob, cat, dan = showdown.start(4, options={"host_admits": True}, rounds=1)
    piece = showdown.draw()
    sheets = {each.piece: each.sheet for each in ann.game.wall}
    assert (sheets.keys(), "wall" in cat.game) == (set(piece.values()), False)
    assert ann.fetch(sheets[piece[bob]])
    ann.send("wipe", pieces=[piece[bob]])
    showdown.skip()
    with refused("no_sheet"):
        cat.fetch(sheets[piece[bob]])
    assert {each.piece for each in cat.game.finalists} == {piece[ann], piece[cat], piece[dan]}
    ann.send("end")
    assert {each.seat for each in cat.game.pieces} == {ann.id, cat.id, dan.id}


def test_drawings_that_were_never_reviewed_are_never_shown(table, showdown):
    ann, bob, _ = showdown.start(options={"host_admits": True})
    showdown.draw()
    table.wait(600)
    assert (bob.game.phase, bob.game.round) == ("drawing", 2)
    showdown.draw()
    ann.send("end")
    assert bob.game.pieces == []


def test_no_late_stroke_changes_what_was_reviewed(table, showdown):
    _, bob, _ = showdown.start(options={"host_admits": True})
    sheet = bob.game.sheet
    showdown.draw()
    table.call("sheet_to_hand_in", bob.code, bob.token, sheet)
    showdown.skip()
    with refused("sheet_closed"):
        table.call("hand_in_ink", bob.code, bob.token, sheet, 1, [stroke((1, 1), (9, 9))])


def test_a_drawing_that_comes_too_late_for_a_review_is_not_shown_without_one(table, showdown):
    _, bob, _ = showdown.start(options={"host_admits": True}, rounds=1)
    sheet = bob.game.sheet
    showdown.skip()
    with refused("sheet_closed"):
        table.call("hand_in_ink", bob.code, bob.token, sheet, 0, [stroke((1, 1), (9, 9))])
    table.wait(4)
    assert bob.game.pieces == []


def test_a_drawing_whose_ink_all_comes_after_its_round_still_hangs(table, showdown):
    ann, bob, _ = showdown.start(rounds=1)
    sheet, prompt = bob.game.sheet, bob.game.prompt
    showdown.skip()
    table.wait(4)
    assert ann.game.pieces == []
    table.call("hand_in_ink", bob.code, bob.token, sheet, 0, [stroke((1, 1), (9, 9))])
    assert [(each.seat, each.sheet, each.caption) for each in ann.game.pieces] == [(bob.id, sheet, prompt)]
    assert table.call("read_summary_sheet", ann.game.summary, sheet) == stroke((1, 1), (9, 9))


def test_a_late_joiner_judges_at_once_and_draws_from_the_next_round(table, showdown):
    ann, *_ = showdown.start(6)
    early = ann.invite("Early")
    assert early.game.sheet is None
    showdown.draw()
    late = ann.invite("Late")
    assert len(early.game.offered) == len(late.game.offered) == 2
    table.wait(30 + 20 + 20)
    assert (late.game.round, bool(late.game.sheet)) == (2, True)


def test_only_finalists_are_named_and_a_big_screen_gets_the_wall(table, showdown):
    ann, *_ = seats = showdown.start(13)
    screen = ann.invite(None, "screen")
    piece = showdown.draw()
    assert [piece[seat] for seat in seats] != sorted(piece.values())
    for _ in ("judging", "final"):
        assert all(each.keys() == {"piece", "sheet"} for each in [*ann.game.offered, *screen.game.finalists])
        showdown.skip()
    assert len({each.seat for each in screen.game.finalists}) == 4
    assert [each.keys() for each in screen.game.wall] == [{"piece", "sheet"}] * 13
    assert ("wall" in ann.game, "yours" in screen.game, ann.seconds_left) == (False, False, 20 + 10)


def test_a_winner_that_is_taken_down_after_the_end_loses_its_points_and_award(table, showdown):
    ann, bob, cat = showdown.start(rounds=1)
    piece = showdown.draw()
    for seat, artist in ((ann, bob), (cat, bob), (bob, cat)):
        seat.move("pick", piece=piece[artist])
    showdown.skip()
    ann.send("wipe", pieces=[piece[bob]])
    assert (ann.sees(bob).score, ann.view().room.history[0].winners) == (0, ["Cat"])
    assert all(bob.id not in seats for seats, _ in awards_of(ann).values())
