def test_results_say_which_codes_a_team_read(table, intercept):
    match = intercept().play(".m")
    match.host.send("end")
    game = match.game
    words = [" / ".join(game.teams[turn.team].keywords[digit - 1] for digit in turn.code) for turn in game.turns]
    rows = [tuple(row) for row in table.call("read_results", game.summary).rows]
    assert rows[1:3] == [("Bob", 1, words[0], True, None, 0), ("Cat", 1, words[1], False, None, 0)]
    assert [(name, points) for name, *_, points in rows[4:]] == [("Ann", 1), ("Bob", 1), ("Cat", 0), ("Dan", 0)]


def test_a_removed_codemasters_clues_leave_the_table_and_the_summary(table, intercept):
    match = intercept(3, 3).play(".")
    codemaster = match.seat(match.game.codemaster)
    match.turn()
    match.host.send("remove", seat=codemaster.id)
    assert match.game.clues == ["…"] * 3
    match.host.send("end")
    turns = table.call("read_summary", match.game.summary).game.turns
    assert [turn.clues for turn in turns] == [["clue 0", "clue 1", "clue 2"], ["…"] * 3]


def test_a_codemaster_who_is_removed_after_handing_in_early_is_replaced(intercept):
    match = intercept(2, 3)
    cat, dan, _ = match.teams["b"]
    match.write(cat)
    match.host.send("remove", seat=cat.id)
    match.play(".")
    assert (match.game.phase, match.game.codemaster) == ("coding", dan.id)


def test_a_draft_goes_with_the_borrower_who_typed_it(intercept):
    ann, bob, _ = intercept(3, 2).teams["a"]
    ann.lend(bob).move("draft", words=["rude"])
    bob.send("remove", seat=ann.id)
    assert ann.connect().game.your_turn.clues == ["", "", ""]
