WORDS = [f"word {number}" for number in range(7)]


def play(seats, pick, **settings):
    """Plays a game of one turn each. Returns what each drawer was offered, and what they drew."""
    host, rounds = seats[0], []
    host.start("sketch", turns_each=1, **settings)
    while host.game.phase != "finished":
        drawer = next(seat for seat in seats if seat.id == host.game.drawer)
        choices = drawer.game.choices
        rounds.append((choices, pick(choices)))
        drawer.move("choose", word=pick(choices))
        for _ in ("drawing", "reveal"):
            host.send("skip", step=host.step)
    return rounds


def deal(host, levels, besides=(), theme=None, among=None):
    statement = "SELECT deal_words(games, 'off', %s, %s, %s, %s) FROM games WHERE room_id = %s"
    return host.table.value(statement, levels, list(besides), theme, among, host.room)


def test_no_word_is_drawn_twice_while_another_is_undrawn(table):
    seats = table.room(2)
    seats[0].put_words(*WORDS)
    rounds = [played for _ in range(7) for played in play(seats, min, own_words="only")]
    drawn = [word for _, word in rounds]
    assert sorted(drawn[:7]) == sorted(drawn[7:]) == WORDS
    assert [len(choices) for choices, _ in rounds[:8]] == [3, 3, 3, 3, 3, 2, 1, 3]


def test_a_mixed_word_keeps_coming_until_it_is_drawn(table):
    seats = table.room(2)
    seats[0].put_words("Our cat")
    passed_over = [played for _ in range(2) for played in play(seats, lambda hand: hand[0], own_words="mixed")]
    assert [choices[1] for choices, _ in passed_over] == ["Our cat"] * 4
    (_, drawn), (choices, _) = play(seats, lambda hand: hand[1], own_words="mixed")
    assert (drawn, len(choices), "Our cat" in choices) == ("Our cat", 3, False)


def test_a_deal_can_be_kept_to_given_words_and_away_from_others(sketch):
    sketch.deal()
    among = ["Cat", "dog", "no such word"]
    assert sorted(deal(sketch.host, ["easy"] * 3, among=among)) == ["cat", "dog"]
    assert deal(sketch.host, ["easy"] * 3, besides=["cat"], among=among) == ["dog"]
    assert deal(sketch.host, ["easy"] * 3, besides=among, among=among) == []


def test_a_theme_goes_on_to_medium_words_but_never_to_hard_ones(sketch, table):
    sketch.deal()
    food = "SELECT word, level FROM built_in_words WHERE (kind, language, theme) = ('sketch', 'en', 'food')"
    levels = dict(table.sql(food))
    expected = sorted(level for level in levels.values() if level != "hard")
    drawn = []
    for _ in range(len(expected) + 1):
        drawn += deal(sketch.host, ["easy"], theme="food")
        table.sql("SELECT use_word(games, %s) FROM games", drawn[-1])
    assert [levels[word] for word in drawn] == [*expected, "easy"]
    assert len(set(drawn[:-1])) == len(expected)


def test_an_accent_makes_another_card(table):
    seats = table.room(2)
    seats[0].put_words("papa", "papá")
    seats[0].start("sketch", own_words="only")
    drawer = next(seat for seat in seats if seat.id == seat.game.drawer)
    assert sorted(drawer.game.choices) == ["papa", "papá"]
    drawer.move("choose", word="papá")
    assert drawer.game.word == "papá"
    assert table.value("SELECT deal_words(games, 'only', '{own, own}') FROM games") == ["papa"]


def test_loading_a_list_turns_it_on_even_if_drawers_were_to_type(table):
    (host,) = table.room()
    host.send("setup", game="sketch", settings={"words_from": "drawer", "own_words": "mixed"})
    host.put_words("owl")
    settings = host.view().room.setup.settings
    assert (settings.words_from, settings.own_words) == ("list", "mixed")
