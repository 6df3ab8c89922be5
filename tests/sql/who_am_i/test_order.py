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
