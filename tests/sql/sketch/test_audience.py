"""Spectators guess too."""


def test_a_spectator_is_judged_in_private_and_the_reveal_gives_their_share(sketch):
    drawer, ann, _, quick, near, slow, _ = sketch.start(spectators=4)
    assert [near.say("tower"), near.say("lighthous"), quick.say("Lighthouse")] == ["wrong", "close", "right"]
    assert quick.say("it is a lighthouse") is None
    assert (ann.heard(), slow.heard(), near.heard()) == ([], ["tower"], ["tower", "lighthous"])
    assert drawer.heard() == ["tower", "lighthous", "it is a lighthouse"]
    assert [seat.game.get("word") for seat in (quick, near, slow, ann)] == ["lighthouse", None, None, None]
    assert (ann.game.phase, ann.game.guessed, ann.game.earned, ann.game.get("audience")) == ("drawing", [], [], None)
    assert "guessed" not in ann.notices()
    sketch.host.send("skip", step=ann.step)
    assert (ann.game.audience, ann.sees(quick).score) == ({"right": 1, "of": 4}, 0)


def test_an_audience_that_only_watches_has_no_share_and_starts_each_round_afresh(sketch):
    *players, watcher = sketch.start(spectators=1)
    watcher.say("lighthouse")
    for _ in range(2):
        sketch.host.send("skip", step=watcher.step)
    next(seat for seat in players if seat.id == watcher.game.drawer).move("choose", word="anchor")
    assert "word" not in watcher.game
    sketch.host.send("skip", step=watcher.step)
    assert "audience" not in watcher.game


def test_a_pause_stops_a_spectators_guess_and_still_hides_the_word(sketch):
    *_, watcher, other = sketch.start(spectators=2)
    sketch.host.send("pause", paused=True)
    assert watcher.send("say", text="lighthouse") == {"paused": True}
    assert (other.heard(), watcher.game.get("word")) == ([], None)


def test_a_spectator_guesses_with_the_chat_off(sketch):
    drawer, *_, watcher = sketch.start(spectators=1)
    sketch.host.send("options", chat="off")
    assert (watcher.say("tower"), watcher.say("lighthouse"), drawer.heard()) == ("wrong", "right", [])
