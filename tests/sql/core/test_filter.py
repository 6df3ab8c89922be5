import re

import pytest

from tests.support.cases import rows_of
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
    *("c*nt", "a**hole", "f*ggot"),
    *("🖕", "shït😂", "motherfuckers", "a sperm whale, shit", "Moby Dick is a dick"),
]
# Each line is a language, what it stops, and after the dash what it passes.
BY_LANGUAGE = """
    ar: يا شرموطة, كس أمك, ابن الكلب, طيزك - كسر, زبدة, تكنيك, كلب
    de: du Arschloch, Scheißspiel, fick dich, Hurensöhne - dick, Marsch, Barsch, das Ass, Moses
    es: hijo de puta, coño, cabrones, chinga tu madre - conos, negro, con, pollo, disputa, computadora
    es: p*ta, hijaputa - la zorra y las uvas
    fr: con, connard, enculés, ta gueule, m*rde - en retard, une râpe, pique-niquer, calcul, députée
    hi: तू चूतिया है, मादरचोद, bhosdike, गांडू - चुटकी, गांधी, लंदन, छोड़ दो
    it: stronzi, vaffanculo, porco dio - cazzuola, finocchio, cavallo di Troia, le rape
    ja: お前死ねよ, ちんこ, クソゲーだ クソ, キチガイ - パチンコ, いいしね, カステラ, 死ねない, ブスケット
    ja: お前しね - ウルトラマンコスモス
    ko: 너 꺼져, 등신아 - 불이 꺼져, 이 새끼 고양이
    ko: 개새끼야, 병신아, ㅅㅂ, 시 발 - 시발점, 새끼 고양이, 보지 마, 도시발전
    nl: klootzakken, kankerhoer, kutwijf - kanker, eikels, hoera, Dick
    pl: kurwą, zajebisty, ty chuju, wypierdalaj, fuck - cechuje, pedał, duplikat, sukienka
    pt: caralho, filho da puta, vai se foder - cuco, cubo, veado, disputa
    ru: блядь, пошёл нахуй, xуй, заебал, сууука, бл*ть - рубля, хлеба, страхуй, себя, Херсон, учёба
    tr: siktir git, SİKTİR, amk, orospu çocuğu - ÇOK SIKICI, sikinti, sıkıştı, götür, Amina
    uk: йобаний, підарас, курва - підарм, рубля, хліба, лайнер
    zh-Hans: 去死吧你, 我操这是啥 - 白色情人节, 我生日你妈来吗, 我操作
    zh-Hans: 你是傻逼吗, 他媽的, 傻 逼, 你是sb - 操场, 妈妈的手, 干什么, 性格交流, 这支那么长
"""
HARMLESS = [
    *(
        "Scunthorpe",
        "Penistone",
        "class assistant",
        "cocktail",
        "my pen is blue",
        "butter",
        "Dickens",
        "455",
        "13",
        "*hugs*",
    ),
    *(
        "Peter",
        "Malak",
        "Shota",
        "kurwa",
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


@pytest.mark.parametrize(("language", "line", "verdict"), rows_of("filter.tsv"))
def test_cases(table, language, line, verdict):
    assert table.value("SELECT is_rude(%s, %s)", line, language) is (verdict == "stopped")


@pytest.mark.parametrize("row", BY_LANGUAGE.strip().splitlines())
def test_a_room_stops_its_own_languages_abuse_and_passes_what_looks_like_it(table, row):
    language, stopped, passed = (part.split(", ") for part in re.split(": | - ", row.strip()))
    assert [line for line in stopped + passed if table.value("SELECT is_rude(%s, %s)", line, *language)] == stopped


def test_no_built_in_word_is_stopped(table):
    entries = "SELECT word FROM built_in_words WHERE is_rude(array_to_string(word || others, ', '), language)"
    assert table.sql(entries) == []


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
    host.put_words("cock", "tits")
    host.send("options", filtered=True)
    host.start("sketch", words_from="drawer")
    drawer, ann, bob = sorted(seats[:3], key=lambda seat: seat.id != host.game.drawer)
    drawer.move("choose", word="cock")
    host.send("pause", paused=True)
    for prober in (watcher, ann):
        for probe in ("cock", "tits", "shit"):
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


def test_the_host_may_give_a_stopped_name_or_let_it_in(table):
    (host,) = table.room()
    pupil = host.invite("Richard")
    host.send("options", classroom=True)
    host.send("rename", seat=pupil.id, name="Dick")
    host.send("options", filtered=False)
    host.send("options", filtered=True)
    for name in ("Ann Cock", "Cleo"):
        table.call("knock", host.code, name, "player", name.encode())
    knocks = host.view().you.door.knocks
    assert [knock.get("rude") for knock in knocks] == [True, None]
    host.send("answer_knocks", knocks=[knocks[0].id], allow=True)
    assert [seat.name for seat in host.view().room.seats][1:] == ["Dick", "Ann Cock"]


def test_a_list_full_of_one_rude_word_is_not_read_closely(table):
    (host,) = table.room()
    host.put_words(*(f"shit {number}" for number in range(10_000)))
    with table.connection.transaction():
        table.sql("SET LOCAL track_functions = 'all'")
        table.sql("SELECT require_polite(rooms, 'a shit 9999') FROM rooms")
        assert 0 < table.value("SELECT sum(calls) FROM pg_stat_xact_user_functions") < 500
    host.send("options", filtered=True)
    with refused("rude"):
        host.send("setup", game="who_am_i", settings={"topic": "shit 9999 and shit"})
