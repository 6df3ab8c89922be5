import pytest

from tests.support.table import feats_of


def test_feats_are_drawn_from_the_guesses(table, sketch):
    first, quick, slow, last = seats = sketch.start(4, word="owl", seconds=60)
    host = sketch.host
    for seat, seconds in ((quick, 4), (slow, 53)):
        table.wait(seconds)
        seat.say("owl")
    table.wait(8)
    assert feats_of(host) == {"lightning": ([quick.id], 4), "clear": ([first.id], 2), "buzzer": ([slow.id], 3)}

    drawer = next(seat for seat in seats if seat.id == host.game.drawer)
    drawer.move("choose", word="fox")
    for word in ("dog", "wolf", "badger", "weasel", "fox"):
        first.say(word)
    feats = feats_of(host)
    assert (feats["alone"], feats["ideas"]) == (([first.id], 1), ([first.id], 5))

    table.sql("UPDATE game_players SET score = CASE seat_id WHEN %s THEN 9000 ELSE score END", last.id)
    assert feats_of(host)["comeback"] == ([last.id], 3)


@pytest.mark.parametrize("chat", ["on", "guesses", "off"])
def test_close_and_hidden_guesses_are_ideas_too(sketch, chat):
    _, near, wild = sketch.start(3, word="lighthouse")
    sketch.host.send("options", chat=chat)
    verdicts = [
        near.say(word) for word in ("lighthose", "lighthuse", "lihgthouse", "dog", "cat", "x " * 40 + "lighthouse")
    ]
    assert verdicts[:4] == ["close", "close", "close", "wrong"]
    for word in ("a", "b", "c", "d", "e"):
        wild.say(word)
    assert feats_of(near)["ideas"] == ([near.id], 6)
