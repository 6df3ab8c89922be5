from tests.support.table import feats_of


def test_feats_are_drawn_from_the_chains_and_the_hearts(table, telephone):
    ann, bob, cat, watcher = telephone.start(spectators=1)
    players = (ann, bob, cat)
    for seat in players:
        seat.move("write", text="The purple whale sings" if seat is ann else "The end")
        seat.move("done")
    telephone.hand_in(*players)
    for seat in players:
        seat.move("write", text="the WHALE is purple")
        seat.move("done")
    chains = telephone.chains(ann)
    number = [chain[0].seat for chain in chains].index(ann.id) + 1
    _, drawn, described = chains[number - 1]
    for seat in (bob, cat, watcher):
        seat.send("heart", piece=100 * number + 1, given=True, step=ann.step)
    reader = next(seat for seat in players if seat.id == described.seat)
    reader.send("heart", piece=100 * number + 2, given=True, step=ann.step)
    assert feats_of(ann) == {
        "artist": ([drawn.seat], 1),
        "writer": ([ann.id], 3),
        "reader": ([reader.id], 2),
        "generous": ([reader.id], 2),
    }
