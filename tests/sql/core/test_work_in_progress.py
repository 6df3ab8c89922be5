from tests.support.ink import stroke
from tests.support.table import refused


def test_watchers_see_how_far_everyone_has_got_and_nothing_else(table):
    ann, bob, cat, watcher = table.room(3, spectators=1)

    def work():
        return table.call("work_in_progress", watcher.code, watcher.token)

    assert work() == []
    ann.start("telephone")
    bob.move("write", text="a cat in a hat")
    cat.move("done")
    typed = work()[1].effort
    assert 2 <= typed <= 5
    assert work() == [
        {"seat": ann.id, "done": False, "draws": False, "effort": 0},
        {"seat": bob.id, "done": False, "draws": False, "effort": typed},
        {"seat": cat.id, "done": True, "draws": False, "effort": 0},
    ]
    ann.send("end")
    assert work() == []
    ann.start("exquisite")
    ann.draw([stroke((10, 10), (90, 90))] * 18)
    assert work()[0].draws
    assert 2 <= work()[0].effort <= 6
    with refused("bad_token"):
        table.call("work_in_progress", watcher.code, b"stranger")
