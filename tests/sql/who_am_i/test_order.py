import pytest


def test_results_hold_each_character_and_a_removed_writers_is_replaced(table, who):
    finder, *others = who.start()
    who.find_out(finder)
    writer = next(seat for seat in others[:-1] if seat is not who.host)
    wearer = who.players[who.players.index(writer) + 1]
    who.host.send("remove", seat=writer.id)
    replacement = who.note(finder, wearer).character
    assert replacement not in {wearer.character, "…"}
    assert wearer.notices().count("note_replaced") == 1
    who.host.send("end")
    assert wearer.character not in str(table.call("read_summary", finder.game.summary))
    rows = {name: rest for name, *rest in table.call("read_results", finder.game.summary).rows}
    assert rows[finder.name] == [1, finder.character, True, None, 1]
    assert rows[wearer.name] == [0, replacement, False, None, 0]
    assert writer.name not in rows


def test_a_note_that_was_guessed_goes_with_its_writer_for_the_players_too(who):
    finder, other, *_, writer = who.start()
    who.find_out(finder)
    who.table.sql("SELECT erase_seat(seats) FROM seats WHERE room_id = %s AND id = %s", writer.room, writer.id)
    assert who.note(other, finder).character == "…"


@pytest.mark.parametrize("phase", ["assigning", "asking"])
def test_a_note_goes_with_the_borrower_who_wrote_it(who, phase):
    seats = who.deal(3)
    place = seats.index(who.host)
    host, wearer, owner = seats[place - 1], seats[place - 2], who.host
    owner.lend(host).move("assign", character="Zorro", link="https://example.org/zorro")
    while host.game.phase != phase:
        host.send("skip", step=host.step)
    assert who.note(host, wearer).character == "Zorro"
    host.send("remove", seat=owner.id)
    assert "zorro" not in str([owner.connect().game, host.game]).lower()
    assert who.note(host, wearer).written == (phase == "asking")


def test_a_note_that_was_only_typed_is_not_shown_when_the_host_ends_the_game(who):
    ann, bob = who.deal(2)
    ann.move("draft", character="Zorro")
    who.host.send("end")
    assert "Zorro" not in str(bob.game)


def test_typing_changes_no_note_that_is_stuck_on(who):
    ann, bob, cat = who.deal(3)
    ann.move("assign", character="Zorro")
    ann.move("draft", character="Zeu")
    assert who.note(cat, bob).character == "Zorro"
