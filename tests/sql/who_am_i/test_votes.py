import pytest

from tests.support.table import refused


@pytest.mark.parametrize(
    ("votes", "phase", "answer"),
    [
        (("yes", "yes", "yes"), "result", "yes"),
        (("no", "no", "no"), "result", "no"),
        (("yes", "unknown", "unknown"), "result", "yes"),
        (("no", "no", "unknown"), "result", "no"),
        (("unknown", "unknown", "unknown"), "result", "unknown"),
        (("yes", None, None), "result", "yes"),
        ((None, None, None), "result", "unknown"),
        (("yes", "yes", "no"), "deciding", "yes"),
        (("yes", "no", "no"), "deciding", "no"),
        (("yes", "no", "unknown"), "deciding", "unknown"),
        (("yes", "no", None), "deciding", "unknown"),
        (("yes", "yes", "discuss"), "deciding", "yes"),
        (("no", "discuss", "discuss"), "deciding", "no"),
        (("discuss", "unknown", None), "deciding", "unknown"),
    ],
)
def test_the_votes_on_a_question(who, table, votes, phase, answer):
    ann, *voters = who.reach("voting")
    who.vote(*votes)
    if None in votes:
        assert ann.game.phase == "voting"
        table.wait(10)
    assert ann.game.phase == phase
    expected = {voter.id: vote or "unknown" for voter, vote in zip(voters, votes, strict=True)}
    assert {ballot.seat: ballot.vote for ballot in ann.game.asked.votes} == expected
    if phase == "deciding":
        assert (ann.game.majority, ann.game.asked.answer) == (answer, None)
        ann.move("accept")
    assert (ann.game.phase, ann.game.asked.answer) == ("result", answer)
    assert {ballot.seat: ballot.vote for ballot in ann.game.history[0].votes} == expected


@pytest.mark.parametrize(
    ("yes", "no", "silent", "passes"),
    [(3, 2, 0, True), (3, 3, 0, False), (1, 0, 0, True), (0, 1, 0, False), (1, 0, 2, True), (0, 0, 2, False)],
)
def test_a_guess_needs_more_yes_than_no(who, table, yes, no, silent, passes):
    ann, bob, *_ = who.start(1 + yes + no + silent, ends_when="all")
    ann.move("guess", text="That sea captain")
    who.vote(*["yes"] * yes, *["no"] * no)
    table.wait(10 if silent else 0)
    note = who.note(ann, ann)
    assert (ann.game.phase, ann.game.asked.answer) == ("result", "yes" if passes else "no")
    assert (note.place, note.get("character"), note.turns) == ((1, ann.character, 1) if passes else (None, None, 1))
    ann.move("next")
    assert ann.game.turn == bob.id


@pytest.mark.parametrize(
    ("character", "guess", "exact"),
    [
        ("Pelé", " PELE ", True),
        ("Spider-Man", "spider man", True),
        ("Zorro", "Zoro", False),
        ("Zorro", "Zorro or so", False),
    ],
)
def test_only_a_guess_that_equals_the_character_needs_no_vote(who, table, character, guess, exact):
    ann, _ = who.deal(2)
    ann.character = character
    who.write_notes()
    table.wait(5)
    ann.move("guess", text=guess)
    assert (ann.game.phase, ann.game.asked.answer) == (("result", "yes") if exact else ("voting", None))


@pytest.mark.parametrize("vote", ["unknown", "discuss"])
def test_a_guess_takes_only_yes_or_no(who, vote):
    ann, bob = who.start(2)
    ann.move("guess", text="Zorro")
    with refused("yes_or_no"):
        bob.move("vote", vote=vote)


def test_votes_may_change_while_voting_and_discussing_but_not_between(who):
    ann, bob, *_ = who.reach("voting")
    bob.move("vote", vote="yes")
    who.vote("no", "no", "yes")
    assert ann.game.majority == "no"
    with refused("wrong_phase"):
        bob.move("vote", vote="yes")
    ann.move("discuss")
    who.vote("yes", "yes")
    assert (ann.game.phase, ann.game.majority) == ("discussing", "yes")
    ann.move("accept")
    assert ann.game.asked.answer == "yes"


def test_the_asker_does_not_vote(who):
    with refused("own_question"):
        who.reach("voting")[0].move("vote", vote="yes")


@pytest.mark.parametrize(
    ("phase", "move", "fields"),
    [
        ("asking", "ask", {"text": "Me?"}),
        ("asking", "guess", {"text": "Me"}),
        ("deciding", "accept", {}),
        ("deciding", "discuss", {}),
        ("discussing", "accept", {}),
        ("result", "next", {}),
    ],
)
def test_only_the_asker_leads_the_turn(who, phase, move, fields):
    with refused("not_your_turn"):
        who.reach(phase)[1].move(move, **fields)


def test_those_who_have_guessed_still_vote_but_take_no_turns(who):
    ann, bob, cat = who.start(3)
    who.find_out(ann)
    for asker in (bob, cat, bob):
        asker.move("ask", text="Am I real?")
        assert {"seat": ann.id, "vote": None} in asker.game.asked.votes
        who.vote("yes", "yes")
        asker.move("next")


@pytest.mark.parametrize(("history", "kept"), [(True, ["First?", "Second?"]), (False, ["Second?"])])
def test_you_see_your_own_history_and_the_summary_shows_everyones(who, table, history, kept):
    ann, bob, spectator = who.start(2, spectators=1, history=history)
    questions = [(ann, "First?"), (bob, "Mine?"), (ann, "Second?")]
    for asker, text in questions:
        asker.move("ask", text=text)
        who.vote("no")
        asker.move("next")
    assert [turn.text for turn in ann.game.history] == kept
    assert spectator.game.history == []

    who.host.send("end")
    summary = table.call("read_summary", ann.game.summary).game
    assert [(turn.seat, turn.text, turn.votes[0].vote) for turn in summary.history] == [
        (asker.id, text, "no") for asker, text in questions
    ]
    assert [(note.character, note.turns) for note in summary.notes] == [(ann.character, 2), (bob.character, 1)]
