import pytest

from tests.support.table import refused

QUIET = ".. "
A, B = ["Ann", "Bob"], ["Cat", "Dan"]


@pytest.mark.parametrize(
    ("rounds", "winners", "won_by"),
    [
        pytest.param(".. .i .i", A, "interceptions", id="A intercepts twice"),
        pytest.param(".. i. i.", B, "interceptions", id="B intercepts twice"),
        pytest.param("m. m.", B, "miscommunications", id="A misses twice"),
        pytest.param(".m .m", A, "miscommunications", id="B misses twice"),
        pytest.param(".. .x .x", A, "interceptions", id="one wins as the other loses"),
        pytest.param("m. .i ii", A, "interceptions", id="two interceptions win although the tokens are level"),
        pytest.param("m. .i xi", B, "tokens", id="one team has both, and is behind"),
        pytest.param("mm .i mi", A, "tokens", id="one team has both, and is ahead"),
        pytest.param("m. ii ii", B, "tokens", id="both win"),
        pytest.param("mm mx", A, "tokens", id="both lose"),
        pytest.param(".m " + QUIET * 7, A, "tokens", id="round 8 ends"),
    ],
)
def test_a_game_is_won_on_tokens(intercept, rounds, winners, won_by):
    match = intercept().play(rounds)
    assert (match.game.ending, match.winners, match.game.won_by) == ("played", winners, won_by)


@pytest.mark.parametrize(
    "rounds",
    [
        pytest.param("m. .i mi", id="one team has both"),
        pytest.param(".. ii ii", id="both win"),
        pytest.param("mm mm", id="both lose"),
        pytest.param(QUIET * 8, id="round 8 ends"),
    ],
)
def test_a_tie_with_level_tokens_goes_to_the_keywords(intercept, rounds):
    game = intercept().play(rounds).game
    assert (game.phase, game.team, game.winners) == ("tiebreak", None, [])


def test_nothing_is_decided_until_the_round_is_over(intercept):
    match = intercept().play("m. m")
    assert (match.game.phase, match.game.team, match.game.teams.a.miscommunications) == ("coding", "b", 2)


def test_more_right_keywords_win_the_tiebreak_and_stay_hidden_until_both_are_in(intercept):
    words = ["Café", "ice cream", "T-shirt", "Straße", "jalapeño", "hot dog", "yo-yo", "naïve"]
    typed = dict(
        zip(words, ["CAFE", "icecream", "t shirt", "strasse", " jalapeno", "Hot-Dog", "yoyo", "naive!"], strict=True)
    )
    match = intercept(words=words, own_words="only").play("mm mm")
    ann, bob, cat, _ = match.players
    ours, theirs = ann.game.keywords, cat.game.keywords
    ann.move("keywords", words=theirs)
    bob.move("keywords", words=[theirs[0], theirs[0], theirs[3], ""])
    assert ann.game.answers == [theirs[0], theirs[0], theirs[3], theirs[3]]
    bob.move("answer", place=4, word=" ")
    assert ann.game.answers[3] == ""
    assert match.game.teams.a.locked
    assert "answers" not in cat.game.teams.a
    assert cat.game.answers == [""] * 4
    bob.move("cursor", place=2)
    assert (ann.game.cursors, cat.game.cursors) == ([{"seat": bob.id, "place": 2}], [])
    bob.move("cursor", place=None)
    assert ann.game.cursors == []
    with refused("too_long"):
        cat.move("keywords", words=["x" * 61, "", "", ""])
    cat.move("keywords", words=[typed[word] for word in ours])
    game = match.game
    assert (match.winners, game.won_by) == (B, "keywords")
    assert (game.teams.a.marks, game.teams.b.marks) == ([True, False, False, False], [True] * 4)
    assert (game.teams.a.keywords, game.teams.b.keywords) == (ours, theirs)


def test_level_again_is_a_shared_win(intercept):
    match = intercept().play("mm mm")
    ann, _, cat, _ = match.players
    ann.move("keywords", words=[cat.game.keywords[0], "", "", ""])
    cat.move("keywords", words=["", "", "", ann.game.keywords[3]])
    assert (match.winners, match.game.winners) == (A + B, ["a", "b"])


@pytest.mark.parametrize("saving", ["draft", "keywords"])
def test_teammates_answers_merge_box_by_box(intercept, table, saving):
    match = intercept().play("mm mm")
    ann, bob, cat, _ = match.players
    ours, theirs = ann.game.keywords, cat.game.keywords
    ann.move(saving, words=[*theirs[:3], ""])
    bob.move(saving, words=["", "", "", theirs[3]])
    for place in 1, 2, 3:
        cat.move("answer", place=place, word=ours[place - 1])
    assert ann.game.answers == bob.game.answers == theirs
    table.wait(120)
    assert (match.winners, match.game.teams.b.marks) == (A, [True, True, True, False])


def test_at_the_tiebreaks_deadline_a_draft_counts(intercept, table):
    match = intercept(seconds=30).play("mm mm")
    ann, bob, cat, _ = match.players
    with refused("too_late"):
        bob.move("draft", words=["an old clue"], step=bob.step - 1)
    cat.move("draft", words=[ann.game.keywords[0]])
    bob.leave()
    table.wait(29)
    assert match.game.phase == "tiebreak"
    table.wait(1)
    assert match.winners == B


@pytest.mark.parametrize("sizes", [(2, 1), (1, 2)])
@pytest.mark.parametrize(
    ("rounds", "interceptor_wins"),
    [(". i i", True), ("m m", True), ("m . . . i", True), (". x", True), (". . i . .", False), (". . . . .", False)],
)
def test_the_interceptor_needs_two_tokens_within_five_rounds(intercept, sizes, rounds, interceptor_wins):
    match = intercept(*sizes)
    (alone,), pair = sorted(match.teams.values(), key=len)
    assert "keywords" not in alone.game
    assert (alone.game.interceptor, alone.game.rounds) == (alone.game.your_team, 5)
    match.play(rounds)
    assert match.winners == [seat.name for seat in ([alone] if interceptor_wins else pair)]
    assert match.game.won_by == ("tokens" if interceptor_wins else "holding_out")


@pytest.mark.parametrize(("sizes", "rounds", "winners"), [((2, 2), ".m", A), ((2, 2), "mm", []), ((2, 1), "m", [])])
def test_a_game_cut_short_goes_to_the_team_that_is_ahead(intercept, sizes, rounds, winners):
    match = intercept(*sizes).play(rounds)
    match.host.send("end")
    assert (match.game.ending, match.winners) == ("host", winners)
