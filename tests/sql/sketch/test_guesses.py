import pytest

from parlour.words.reading import read_word_list
from tests.support.cases import rows_of
from tests.support.table import refused

MORE_GUESSES = [
    ("œuf", "oeuf", "right", "ligature"),
    ("phở", "pho", "right", "two accents on one letter"),
    ("كتاب", "كِتَاب", "right", "Arabic vowel points"),
    ("cat", "c\u200bat", "right", "zero-width space"),
    ("it's", "it`s", "right", "backtick for an apostrophe"),
    ("C++", "c", "wrong", "symbols count"),
    ("ice cream", "my icecream!", "close", "holds the word, spaced otherwise"),
    ("ice cream", "nice cream cake", "wrong", "begins inside another word"),
    ("猫", "是猫吗", "close", "a script without spaces"),
    ("cat", "my cat🐱", "close", "an emoji ends a word"),
    ("giraffe", "grafife", "wrong", "more than one slip"),
    ("giraffe", "so " * 11 + "giraffe", "close", "twelve words"),
    ("ﷺ" * 60, "ﷺ" * 59, "wrong", "folds to more than levenshtein takes"),
]


@pytest.mark.parametrize(("word", "guess", "verdict", "why"), rows_of("guesses.tsv") + MORE_GUESSES)
def test_verdicts(sketch, word, guess, verdict, why):
    _, ann = sketch.start(players=2, word=word)
    assert ann.say(guess) == verdict, why


@pytest.mark.parametrize(("word", "guess", "verdict", "others", "why"), rows_of("near-guesses.tsv"))
def test_near_guesses(sketch, word, guess, verdict, others, why):
    _, ann, bob = sketch.start(word=word)
    assert (ann.say(guess), bob.heard()) == (verdict, [guess] if others == "shown" else []), why


def test_a_round_whose_target_a_migration_emptied_is_judged_alike(sketch, table):
    _, ann, _ = sketch.start(word="Tür")
    table.sql("UPDATE sketch_rounds SET target = NULL")
    assert [ann.say("Türen"), ann.say("Tuer")] == ["close", "right"]


def test_a_right_guess_is_announced_and_its_text_shown_to_nobody(sketch):
    seats = sketch.start(spectators=1)
    seats[1].say("Lighthouse")
    for seat in seats:
        assert seat.heard() == []
        assert seat.notices()[-1] == "guessed"
        assert seat.game.guessed == [seats[1].id]
    assert [seat.game.get("word") for seat in seats] == ["lighthouse", "lighthouse", None, None]


def test_a_pause_buys_no_guesses_and_gives_nothing_away(sketch):
    drawer, ann, bob = sketch.start(players=3)
    host = sketch.host
    host.send("pause", paused=True)
    lines = ["back soon", "lighthous", "lighthouse"]
    assert [ann.say(line) for line in lines] == [None] * 3
    assert (ann.heard(), bob.heard(), drawer.game.guessed) == (lines, ["back soon"], [])
    host.send("pause", paused=False)
    assert ann.say("lighthouse") == "right"


def test_who_hears_what_during_a_round(sketch):
    drawer, ann, bob, cat, watcher, other_watcher = sketch.start(players=4, spectators=2)
    screen = drawer.invite(None, "screen")
    ann.say("lighthouse")
    assert bob.say("tower") == "wrong"
    assert bob.say("lighthous") == "close"
    assert drawer.say("lighthouse, yes") is None
    assert ann.say("easy") is None
    assert watcher.say("pylon") == "wrong"
    assert drawer.heard() == ann.heard() == ["tower", "lighthous", "lighthouse, yes", "easy", "pylon"]
    assert bob.heard() == ["tower", "lighthous"]
    assert cat.heard() == screen.heard() == drawer.invite("Late").heard() == ["tower"]
    assert watcher.heard() == other_watcher.heard() == ["tower", "pylon"]
    assert watcher.game.guessed == [ann.id]


def test_a_lines_audience_stays_as_it_was_written(sketch):
    drawer, ann, _ = sketch.start()
    drawer.say("they will never get it")
    ann.say("lighthouse")
    assert ann.heard() == []


def test_a_pasted_dictionary_learns_nothing_but_that_it_was_held_back(sketch):
    _, ann, bob = sketch.start()
    for last in ("lighthouse", "fox"):
        assert ann.send("say", text="cat dog hen " * 4 + last).items() >= {"verdict": "wrong", "too_long": True}.items()
    assert [line.to for line in ann.lines() if line.seat] == ["too_long"] * 2
    assert bob.heard() == []


@pytest.mark.parametrize(
    ("word", "guess", "spelling"),
    [
        ("elephant", "an elefant", "elephant"),
        ("giraffe", "girafe", "giraffe"),
        ("cat", "kat", "cat"),
        ("lion", "loin", "lion"),
        ("sofa", "cowch", "couch"),
        ("house", "horse", None),
        ("house", "louse", None),
        ("lamp", "limp", None),
        ("baseball", "a basketball", None),
        ("giraffe", "zebra girafe lion", None),
    ],
)
def test_a_misspelling_may_count_but_another_word_does_not(sketch, word, guess, spelling):
    _, ann, bob = sketch.start(word=word, misspellings=True)
    done = ann.send("say", text=guess)
    assert (done["verdict"], done.get("spelling")) == ("right" if spelling else "close", spelling)
    assert (bob.heard(), bob.game.guessed) == ([], [ann.id] if spelling else [])


def test_class_lets_misspellings_count_until_the_host_says_otherwise(table):
    (host,) = table.room()
    host.send("setup", game="sketch")
    counted = []
    for command, fields in [
        ("options", {"classroom": True}),
        ("options", {"classroom": False}),
        ("options", {"classroom": True}),
        ("setup", {"game": "sketch", "settings": {"misspellings": False}}),
        ("options", {"classroom": True, "locked": True}),
    ]:
        host.send(command, **fields)
        counted.append(host.view().room.setup.settings.misspellings)
    assert counted == [True, False, True, False, False]


def test_nothing_is_judged_outside_the_round(sketch, table):
    _, ann, bob = sketch.start(seconds=20)
    table.wait(20)
    assert ann.say("lighthouse") is None
    assert bob.heard() == ["lighthouse"]
    assert ann.sees(ann).score == 0


@pytest.mark.parametrize(("word", "code"), [("?!…", "no_letters"), ("  ", "empty"), ("a" * 61, "too_long")])
def test_a_word_that_cannot_be_guessed_is_refused(sketch, word, code):
    drawer, *_ = sketch.deal(words_from="drawer")
    with refused(code):
        drawer.move("choose", word=word)


@pytest.mark.parametrize(
    ("word", "mask", "direction"),
    [
        ("ice cream", "___ _____", "ltr"),
        ("T-shirt", "_-_____", "ltr"),
        ("cafe\u0301", "____", "ltr"),
        ("काला", "__", "ltr"),
        ("क्षमा", "__", "ltr"),
        ("👨‍👩‍👧 🇵🇱👍🏽", "_ __", "ltr"),
        ("שָׁלוֹם", "____", "rtl"),
    ],
)
def test_the_mask_counts_letters_as_a_reader_does(sketch, word, mask, direction):
    _, ann = sketch.start(players=2, word=word)
    assert (ann.game.mask, ann.game.direction) == (mask, direction)


@pytest.mark.parametrize(("word", "shown"), [("a", 0), ("cat", 1), ("ice cream", 4), ("lighthouse", 5)])
def test_hints_never_show_more_than_half(sketch, table, word, shown):
    _, ann = sketch.start(players=2, word=word)
    table.wait(119)
    mask = ann.game.mask
    assert sum(letter.isalpha() for letter in mask) == shown
    assert all(seen in {"_", letter} for seen, letter in zip(mask, word, strict=True))


def test_hints_come_as_time_runs_unless_they_are_off(sketch, table):
    _, ann = sketch.start(players=2)
    _, bob = sketch.start(players=2, hints=False)
    hidden = []
    for _ in range(3):
        table.wait(19)
        hidden.append(ann.game.mask.count("_"))
    assert hidden == [10, 9, 8]
    assert bob.game.mask == "_" * 10


@pytest.mark.parametrize(
    ("language", "word", "other"),
    [
        ("en", "sofa", "couch"),
        ("de", "Geige", "Violine"),
        ("es", "coche", "carro"),
        ("fr", "vélo", "bicyclette"),
        ("pl", "ziemniak", "kartofel"),
        ("pt", "trem", "comboio"),
    ],
)
def test_a_built_in_word_may_have_other_right_answers(sketch, language, word, other):
    drawer, ann = sketch.deal(players=2, words_from="drawer")
    sketch.table.sql("UPDATE rooms SET language = %s", language)
    drawer.move("choose", word=word)
    assert [ann.say(f"hm {other}"), ann.say(other)] == ["close", "right"]


@pytest.mark.parametrize(("entry", "guess", "verdict"), rows_of("list-entries.tsv"))
def test_what_is_right_for_an_entry_in_the_hosts_list(table, entry, guess, verdict):
    seats = table.room(2)
    read = read_word_list(entry.encode())
    table.call("put_room_words", seats[0].code, seats[0].token, read.words, read.others, read.notes)
    seats[0].start("sketch")
    drawer, ann = sorted(seats, key=lambda seat: seat.id != seat.game.drawer)
    drawer.move("choose", word=drawer.game.choices[0])
    assert (drawer.game.get("note"), ann.game.get("note")) == (read.notes.get(drawer.game.word), None)
    assert ann.say(guess) == verdict
