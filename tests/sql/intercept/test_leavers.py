from tests.support.table import Seat, refused


def test_the_role_rotates_and_skips_the_disconnected(intercept):
    match = intercept(3, 2)
    match.players[1].leave()
    match.play(".. .. ..")
    assert [match.seat(turn.codemaster).name for turn in match.game.turns] == ["Ann", "Dan", "Cat", "Eve", "Ann", "Dan"]


def test_when_a_codemaster_goes_the_next_gets_a_new_code_and_the_full_time(intercept, table):
    match = intercept(3, 2)
    ann, bob, *_ = match.players
    old_code = ann.game.code
    ann.move("draft", words=["for the old code"])
    table.wait(50)
    ann.drop()
    table.wait(3 + 29)
    assert [each.seat for each in bob.game.awaited] == [bob.game.codemaster] == [ann.id]
    table.wait(1)
    assert (bob.game.codemaster, bob.seconds_left, bob.game.your_turn.clues) == (bob.id, 120, ["", "", ""])
    assert bob.game.code != old_code
    assert "new_codemaster" in bob.notices()
    assert "code" not in ann.connect().game
    assert ann.told() == ["code_passed_on"]


def test_both_codemasters_keep_their_codes_and_drafts_through_a_glance_away(intercept, table):
    match = intercept(3, 3)
    codemasters = match.teams["a"][0], match.teams["b"][0]
    for seat in codemasters:
        seat.move("draft", words=["half"])
    before = [seat.game for seat in codemasters]
    for seat in codemasters:
        seat.drop()
    table.wait(20)
    assert [each.seat for each in match.game.awaited] == [codemasters[0].id]
    assert [seat.connect().game for seat in codemasters] == before


def test_a_deadline_takes_an_absent_codemasters_draft_but_not_three_blanks(intercept, table):
    match = intercept(3, 3, seconds=20)
    ann, bob, *_ = match.players
    ann.drop()
    table.wait(20)
    assert (match.game.phase, match.game.codemaster) == ("coding", bob.id)
    bob.move("draft", words=["qwerty"])
    ann.connect()
    bob.drop()
    table.wait(20)
    assert (match.game.clues, bob.connect().told()) == (["qwerty", "", ""], ["clues_taken"])


def test_one_clue_of_a_draft_is_withdrawn_and_the_others_count(intercept, table):
    match = intercept(3, 3, seconds=20)
    ann, *_ = match.players
    for place, word in ((3, "zxcvb"), (1, "qwerty"), (2, "sh"), (2, "")):
        ann.move("draft", words=[word], place=place)
    table.wait(20)
    assert match.game.clues == ["qwerty", "", "zxcvb"]


def test_the_absent_are_told_of_the_teams_that_were_formed(table):
    ann, *_, eve = table.room(5)
    ann.start("intercept")
    eve.drop()
    table.wait(3)
    ann.move("deal")
    assert (ann.told(), eve.connect().told()) == ([], ["teams_formed"])


def test_the_waiting_codemaster_is_replaced_without_disturbing_the_turn(intercept, table):
    match = intercept(2, 3)
    ann, _, cat, dan, eve = match.players
    table.wait(50)
    step = ann.step
    cat.leave()
    assert (match.game.teams.b.codemaster, ann.step, ann.seconds_left) == (dan.id, step, 70)

    # The role comes round to Cat again, and the clues that she sent for her first code arrive only now.
    cat.connect()
    dan.leave()
    dan.connect()
    eve.leave()
    assert (match.game.teams.b.codemaster, ann.seconds_left) == (cat.id, 70)
    with refused("too_late"):
        match.write(cat, step=step)
    match.write(ann, step=step)


def test_clues_that_are_in_outlast_their_codemaster(intercept):
    match = intercept(2, 3)
    _, _, cat, dan, eve = match.players
    code = match.write(cat)
    cat.leave()
    match.play(".")
    dan.move("propose", code=code)
    eve.move("propose", code=code)
    assert (match.game.codemaster, match.game.turns[-1].missed) == (cat.id, False)


def test_a_guess_does_not_wait_for_someone_who_has_gone(intercept):
    match = intercept(3, 2)
    _, bob, cat, *_ = match.players
    code = match.write()
    bob.move("propose", code=code)
    cat.move("propose", code=code[::-1])
    cat.leave()
    assert (match.game.phase, match.game.turns[0].own_guess) == ("result", code)
    assert (bob.told(), cat.connect().told()) == ([], ["guess_made"])


def test_a_team_left_with_one_pauses_the_game_and_keeps_its_code(intercept, table):
    match = intercept(2, 3)
    ann = match.host
    before = ann.game
    table.wait(20)
    ann.leave()
    assert match.game.paused == "too_few"
    table.wait(100)
    after = ann.connect().game
    assert (after.paused, after.step, after.code, ann.seconds_left) == (None, before.step, before.code, 100)


def test_a_team_that_leaves_for_good_ends_the_game_with_the_standings_so_far(intercept, table):
    match = intercept().play(".m")
    for seat in match.teams["b"]:
        seat.leave()
    table.wait(120)
    assert (match.game.ending, match.winners) == ("too_few", ["Ann", "Bob"])


def test_the_game_for_three_waits_for_its_interceptor(intercept):
    match = intercept(2, 1)
    match.players[2].leave()
    assert match.game.paused == "too_few"


def test_a_seat_taken_back_by_name_has_its_team_keywords_code_draft_and_chat(intercept, table):
    match = intercept()
    ann, _, cat, dan = match.players
    dan.say("ours", to="team")
    cat.move("draft", words=["half done"])
    before = cat.game
    cat.leave()
    phone = Seat(table, "Cat", b"phone", table.call("claim_seat", ann.code, "cat", b"phone"))
    ann.send("admit", claim=ann.sees(cat).claim, allow=True)
    assert phone.connect().game == before
    assert phone.heard() == ["ours"]
    match.write(phone)


def test_a_shared_phone_that_was_away_keeps_its_codemasters_clues(intercept, table):
    match = intercept(3, 2)
    ann, bob, cat = phone = match.teams["a"]
    ann.move("draft", words=["one", "two", "three"])
    before = ann.game.your_turn
    for seat in phone:
        seat.drop()
    table.wait(36)
    for seat in (cat, bob, ann):
        seat.connect()
        table.wait(1)
    assert (ann.game.paused, ann.game.codemaster, ann.game.your_turn) == (None, ann.id, before)
