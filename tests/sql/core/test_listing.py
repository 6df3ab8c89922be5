import pytest

from tests.support.table import refused


@pytest.fixture
def listed(table):
    """Makes a listed room, as if from an address."""

    def make(address):
        (host,) = table.room()
        table.sql("UPDATE rooms SET maker = %s WHERE id = %s", address, host.room)
        host.send("options", listed=True, topic="Cats")
        return host

    yield make
    table.sql("DELETE FROM listing_bars; UPDATE settings SET value = 1 WHERE name = 'public_rooms'")


def shown(table):
    return {card.code for card in table.call("public_rooms")}


def test_with_public_rooms_off_none_is_shown_or_listed(table, listed):
    listed(b"a")
    table.set_limit("public_rooms", 0)
    assert shown(table) == set()
    with refused("no_public_rooms"):
        listed(b"b")


def test_a_bar_unlists_a_makers_rooms_and_outlives_them_until_it_is_lifted(table, listed):
    first, second, other = listed(b"a"), listed(b"a"), listed(b"b")
    assert table.call("bar_maker", first.code) is True
    assert shown(table) == {other.code}
    assert "unlisted" in second.notices()
    table.call("delete_room", first.room)
    with refused("listing_barred"):
        listed(b"a")
    assert table.call("lift_bar", first.code.lower()) is True
    assert listed(b"a").code in shown(table)


def test_a_bar_on_an_unknown_maker_holds_for_that_room_alone(table, listed):
    first, second = listed(None), listed(None)
    assert table.call("bar_maker", first.code) is False
    assert shown(table) == {second.code}
    with refused("listing_barred"):
        first.send("options", listed=True)


def test_a_seat_has_one_report_which_the_room_never_sees(table):
    ann, bob = table.room(2)
    bob.send("report", reason="first")
    bob.send("report", reason="a rude host")
    with refused("too_long"):
        bob.send("report", reason="x" * 301)
    ann.send("remove", seat=bob.id)
    reports = table.call("inspect_room", ann.code, 10).reports
    assert [(report.name, report.reason) for report in reports] == [("Bob", "a rude host")]
    assert "rude host" not in str([ann.view(), ann.lines()])
