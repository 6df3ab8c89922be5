from tests.support.table import feats_of


def test_feats_are_drawn_from_who_proposed_what(table, intercept):
    match = intercept(4, 2).play("m")
    match.turn(".")
    (reader,) = (seat for seat in match.teams["b"] if seat.id != match.game.codemaster)
    assert feats_of(match.host) == {"tuned": ([reader.id], 1)}
    match.host.move("next")

    code = match.write()
    game = match.game
    (hunch, *doubters), (second, first) = (map(match.seat, game.teams[team].guessers) for team in "ab")
    for seat in (hunch, first, second):
        seat.move("propose", code=code)
    for seat in doubters:
        seat.move("propose", code=code[::-1])
    match.host.send("skip", step=game.step)
    match.host.move("next")
    match.turn(".")
    feats = feats_of(match.host)
    assert (feats["breaker"], feats["hunch"]) == (([first.id], 1), ([hunch.id], 1))
    assert feats["smooth"] == ([match.game.codemaster], 1)


def test_a_proposal_from_a_shared_device_counts_for_its_holder_alone(intercept):
    match = intercept(3, 3)
    code = match.write()
    companion, holder = map(match.seat, match.game.teams[match.game.team].guessers)
    companion.move("propose", code=code, along=True)
    holder.move("propose", code=code)
    assert feats_of(match.host) == {"tuned": ([holder.id], 1)}
