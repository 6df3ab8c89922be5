import pytest

from tests.support.catalogues import FOLDERS, catalogue
from tests.support.table import refused
from tools.languages.report import LANGUAGES

RUDE = [
    *(
        "fuck",
        "Oh SHIT!",
        "sh1t",
        "$hit",
        "fuuuuck",
        "f u c k",
        "f.u.c.k",
        "ｆｕｃｋ",
        "fu\u200bck",
        "BigDick69",
        "fuck_you",
    ),
    *("Arschloch", "hijo de puta", "connard", "kurwa", "caralho", "stronzo", "блядь", "你是傻逼吗", "씨발", "🖕"),
    "他妈的",
]
HARMLESS = [
    *("Scunthorpe", "Penistone", "class assistant", "cocktail", "my pen is blue", "butter", "Dickens", "455", "13"),
    *(
        "Peter",
        "Anita Sharma",
        "Regina",
        "that is hard",
        "one bite",
        "pros and con",
        "edit",
        "マグロ",
        "我的奶奶",
        "妈妈的手",
        "it's a hit",
    ),
]


@pytest.fixture(autouse=True)
def without_jit(table):
    """As in the functions that a worker calls."""
    table.sql("SET jit = off")
    yield
    table.sql("RESET jit")


def test_rude_words_are_found_through_disguises_and_everyday_ones_are_not(table):
    found = [text for text in RUDE + HARMLESS if table.value("SELECT is_rude(%s, 'en')", text)]
    assert found == RUDE


@pytest.mark.parametrize(
    ("text", "language", "is_rude"),
    [("con", "fr", True), ("con", "es", False), ("dick", "de", False), ("negro", "es", False), ("fuck", "pl", True)],
)
def test_the_rooms_language_decides_a_word_with_two_meanings(table, text, language, is_rude):
    assert table.value("SELECT is_rude(%s, %s)", text, language) is is_rude


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_interfaces_own_prose_and_the_friendly_names_pass(table, language):
    prose = " ".join(text for folder in FOLDERS for text in catalogue(folder, language).values())
    names = table.value("SELECT string_agg(name, ' ') FROM friendly_names(%s) AS name", language)
    words = sorted(set(f"{prose} {names}".split()))
    found = table.sql("SELECT word FROM unnest(%s::text[]) AS word WHERE is_rude(word, %s)", words, language)
    assert found == []


@pytest.mark.parametrize("options", [{"filtered": True}, {"listed": True, "topic": "Cats"}])
def test_a_filtered_or_listed_room_refuses_rude_lines_topics_and_moves(table, options):
    ann, bob = table.room(2)
    bob.say("shit happens")
    ann.send("options", **options)
    with refused("rude"):
        bob.say("oh shit")
    with refused("rude_topic"):
        ann.send("options", topic="shit")
    with refused("rude"):
        ann.start("who_am_i", topic="shit")
    bob.say("Scunthorpe")
    assert ann.heard() == ["shit happens", "Scunthorpe"]
    ann.start("sketch", words_from="drawer")
    drawer = ann if ann.game.drawer == ann.id else bob
    with refused("rude"):
        drawer.move("choose", word="big shit")


def test_the_games_own_word_is_left_alone_and_the_filter_does_not_give_it_away(table):
    seats = table.room(3, spectators=1)
    host, watcher = seats[0], seats[3]
    host.put_words("cock", "tit")
    host.send("options", filtered=True)
    host.start("sketch", words_from="drawer")
    drawer, ann, bob = sorted(seats[:3], key=lambda seat: seat.id != host.game.drawer)
    drawer.move("choose", word="cock")
    host.send("pause", paused=True)
    for prober in (watcher, ann):
        for probe in ("cock", "tit", "shit"):
            with refused("rude"):
                prober.say(probe)
    host.send("pause", paused=False)
    assert ann.say("Cock") == bob.say("cock") == "right"
    watcher.say("a fine cock")
    assert bob.heard() == ["a fine cock"]


def test_the_filter_replaces_a_rude_name_and_refuses_another(table):
    (ann,) = table.room()
    rude, fine = ann.invite("Shithead"), ann.invite("Scunthorpe")
    rude.say("hello")
    ann.send("options", listed=True, topic="Cats")
    assert "Shithead" not in str([fine.view(), fine.lines()])
    assert ann.sees(fine).name == "Scunthorpe"
    with refused("rude_name"):
        ann.invite("BigDick69")
    with refused("rude_name"):
        rude.send("rename", name="Sh1thead")
    rude.send("rename", name="Reformed")
