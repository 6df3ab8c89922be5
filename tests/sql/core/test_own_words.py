from tests.support.table import refused


def own_words(host, kind):
    return host.table.value("SELECT next_settings(rooms, %s) ->> 'own_words' FROM rooms WHERE id = %s", kind, host.room)


def test_loading_a_list_turns_it_on_and_removing_it_turns_it_off(table):
    (host,) = table.room()
    host.send("setup", game="sketch", settings={"own_words": "mixed"})
    host.put_words("owl")
    assert [own_words(host, kind) for kind in ("sketch", "intercept", "who_am_i")] == ["mixed", "only", "only"]
    table.call("delete_room_words", host.code, host.token)
    assert (own_words(host, "sketch"), own_words(host, "intercept"), host.view().room.words) == ("off", "off", 0)


def test_an_empty_list_wipes_nothing(table):
    (host,) = table.room()
    host.put_words("yak", "owl")
    with refused("empty_list"):
        host.put_words("...")
    assert table.call("read_room_words", host.code, host.token) == [
        {"answers": [word], "note": None} for word in ("yak", "owl")
    ]


def test_the_rooms_list_says_what_else_is_right_for_its_words(table):
    seats = table.room(2)
    table.call("put_word_list", "Furniture", ["sofa"], {"sofa": ["divan"]})
    seats[0].send("use_words", list="Furniture")
    seats[0].start("sketch")
    drawer, ann = sorted(seats, key=lambda seat: seat.id != seats[0].game.drawer)
    drawer.move("choose", word="sofa")
    assert [ann.say(guess) for guess in ("couch", "divans", "a divan")] == ["wrong", "close", "right"]


def test_english_stands_in_for_the_lists_that_a_language_lacks(table):
    ann, _ = table.room(2)
    ann.start("sketch")
    room = table.value("UPDATE rooms SET language = 'tlh' WHERE code = %s RETURNING id", ann.view().room.code)
    for source in ("off", "things"):
        assert ("cat",) in table.sql("SELECT word FROM games, word_pool(games, %s) WHERE room_id = %s", source, room)
    assert ("Brave Badger",) in table.sql("SELECT friendly_names('tlh')")
