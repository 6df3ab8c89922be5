import json

import pytest

from tests.support.table import refused


@pytest.mark.parametrize("players", [2, 3, 10])
def test_each_player_writes_for_the_next_in_one_circle(who, players):
    seats = who.deal(players)
    assert [seat.game.target for seat in seats] == [seat.id for seat in [*seats[1:], seats[0]]]


def test_the_circle_is_random(who):
    assert len({tuple(seat.id for seat in who.deal(5)) for _ in range(4)}) > 1


def test_in_a_fuller_room_the_rest_watch(who):
    *players, extra = who.start(11)
    assert len(extra.game.notes) == len(players) == 10
    with refused("not_playing"):
        extra.move("ask", text="And me?")


def test_a_note_can_be_rewritten_until_the_last_one_is_in(who):
    ann, bob = who.deal(2)
    ann.move("assign", character="Zorro", link="https://example.org/zorro")
    ann.move("assign", character="  Mary   Poppins ")
    assert (who.note(ann, bob).character, who.note(ann, bob).get("link")) == ("Mary Poppins", None)
    bob.move("assign", character="Zorro")
    assert (ann.game.phase, ann.seconds_left) == ("countdown", 5)
    with refused("wrong_phase"):
        ann.move("assign", character="Zeus")


@pytest.mark.parametrize(
    "link",
    [
        "javascript:alert(1)",
        " JavaScript://https://a",
        "data:text/html,x",
        "//a.org",
        "a.org",
        "https://",
        "http://a b",
    ],
)
def test_a_link_must_be_a_web_address(who, link):
    ann, bob = who.deal(2)
    with refused("bad_link"):
        ann.move("assign", character="Zorro", link=link)
    assert not who.note(ann, bob).written


@pytest.mark.parametrize(
    ("typed", "kept"), [(" HTTP://a.org/Łódź\n", "HTTP://a.org/Łódź"), ("", None), ("  ", None), (None, None)]
)
def test_a_link_is_kept_as_typed_but_trimmed(who, typed, kept):
    ann, bob = who.deal(2)
    ann.move("assign", character="Zorro", link=typed)
    assert who.note(ann, bob).get("link") == kept


@pytest.mark.parametrize(("character", "code"), [(" ", "empty"), ("???", "no_letters"), ("x" * 61, "too_long")])
def test_a_character_must_be_something_to_guess(who, character, code):
    with refused(code):
        who.deal(2)[0].move("assign", character=character)


def test_blank_notes_are_filled_from_the_list_after_90_seconds(who, table):
    *players, watcher = who.deal(10, spectators=1)
    players[0].move("assign", character="Captain Nobody")
    table.wait(89)
    assert sum(note.written for note in watcher.game.notes) == 1
    table.wait(1)
    assert watcher.game.phase == "countdown"
    who.host.send("end")
    listed = {
        word for (word,) in table.sql("SELECT word FROM built_in_words WHERE kind = 'who_am_i' AND language = 'en'")
    }
    characters = {note.character for note in watcher.game.notes}
    assert (len(characters), characters - listed) == (10, {"Captain Nobody"})
    assert len(listed) >= 200


@pytest.mark.parametrize("phase", ["countdown", "asking", "voting", "deciding", "discussing", "result"])
def test_a_note_reaches_the_other_players_and_nobody_else(who, phase):
    *players, spectator = who.reach(phase, 3, spectators=1)
    for viewer in [*players, spectator, who.host.invite("Late"), who.host.invite(None, "screen")]:
        sent = json.dumps([viewer.view(), viewer.lines()])
        for wearer in players:
            allowed = viewer in players and viewer is not wearer
            assert (wearer.character in sent, wearer.link in sent) == (allowed, allowed)


def test_a_guessed_note_is_shown_to_all_and_may_be_spoken(who):
    ann, bob, _, spectator = who.start(3, spectators=1)
    who.find_out(ann)
    for viewer in (ann, spectator):
        assert (who.note(viewer, ann).character, who.note(viewer, ann).link) == (ann.character, ann.link)
    bob.say(ann.character)
    assert spectator.heard() == [ann.character]


def test_nobody_may_spell_out_a_note_that_they_can_see(who):
    ann, bob, _ = who.start(3)
    for spoiler in (f"you are {bob.character.upper()}!", "-".join(bob.character), f"see {bob.link}"):
        with refused("spoiler"):
            ann.say(spoiler)
    assert bob.heard() == []


def test_no_line_is_checked_against_a_note_that_its_sender_cannot_see(who):
    ann, bob, spectator = who.start(2, spectators=1)
    for sender in (ann, spectator, who.host.invite("Late")):
        sender.say(ann.character)
    assert bob.heard() == [ann.character] * 3
    ann.move("ask", text=f"Am I taller than {ann.character}?")
    assert (ann.game.phase, who.note(ann, ann).place) == ("voting", None)


def test_writing_your_own_character_is_not_refused_and_both_wearers_can_win(who, table):
    ann, bob = who.deal(2, ends_when="all")
    for seat in (ann, bob):
        seat.character = "Zorro"
    who.write_notes()
    table.wait(5)
    who.find_out(ann)
    who.find_out(bob)
    assert [note.place for note in ann.game.notes] == [1, 2]


@pytest.mark.parametrize(
    ("own", "listed", "shown"),
    [(None, False, None), (None, True, "Films"), (" ", True, "Films"), ("Cats", True, "Cats")],
)
def test_a_public_game_always_has_a_topic(table, own, listed, shown):
    ann, _ = table.room(2)
    ann.send("options", topic="Films", listed=listed)
    ann.start("who_am_i", topic=own)
    assert ann.game.topic == shown


def test_guesses_and_spoilers_are_judged_as_in_sketch(who):
    ann, bob, _ = who.deal(3)
    ann.character, bob.character = "Santa Claus", "Müller"
    who.write_notes()
    who.table.wait(5)
    for speaker, spoiler in ((ann, "Herr Mueller’s hat"), (bob, "are you Father Christmas?")):
        with refused("spoiler"):
            speaker.say(spoiler)
    ann.move("guess", text="Father Christmas 🎅")
    assert who.note(ann, ann).place == 1
