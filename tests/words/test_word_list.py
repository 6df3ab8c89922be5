import subprocess

import pytest

from parlour.words.entries import as_line
from parlour.words.reading import read_word_list
from tests.support.cases import CASES
from tests.support.servers import parlour_command, parlour_environment
from tests.support.table import refused

WORDS = ["lighthouse", "ice cream", "café", "T-shirt"]


def parlour_words(*arguments, **environment):
    command = parlour_command("words", *arguments)
    return subprocess.run(command, env=parlour_environment(**environment), capture_output=True, text=True, check=False)


@pytest.mark.parametrize("path", sorted((CASES / "word-lists").glob("*.[tcj]*")), ids=lambda path: path.name)
def test_saved_files_give_the_same_list(path):
    assert read_word_list(path.read_bytes()).words == WORDS


@pytest.mark.parametrize(
    "typed",
    [
        "lighthouse，ice cream、café；T-shirt",
        "lighthouse\tice\u00a0 cream\t\tcafe\u0301\tT-shirt\t",
        "1. lighthouse\n2) ice cream\n 3.\tcafé\n4. T-shirt",
        "- lighthouse\n  * ice cream\n•\tcafé\n•T-shirt",
        "```csv\nlighthouse,ice cream,café,T-shirt\n```",
        "(1) lighthouse\n(2) ice cream\n３．café\n４）T-shirt",
        "●lighthouse\n･ice cream\n- [ ] café\n④T-shirt",
        '{"words": ["lighthouse", "ice\\u0000cream\\ud800", "caf\\u00e9", "T-shirt"]}',
        '```json\n// mine\n["lighthouse", "ice cream", "café", "T-shirt",\n]\n```',
        "lighthouse\rice cream\rcafé\rT-shirt\x1a",
        '"lighthouse" ; "ice cream" ; "café" ; "T-shirt"',
        "“lighthouse”, ‘ice cream’, 'café', « T-shirt »",
        'sep=;\r\n"lighthouse\r\nice cream\n\ufeffcafé\u200b\nT-shirt',
    ],
)
def test_typed_forms_give_the_same_list(typed):
    assert read_word_list(typed.encode()).words == WORDS


def test_a_number_or_a_dash_that_belongs_to_a_word_stays():
    words = ["1. FC Köln", "2.5 litres", "3 wishes", "-40 degrees", "*NSYNC"]
    assert read_word_list("\n".join(words).encode()).words == words


def test_quotes_keep_a_comma_and_apostrophes_stay():
    assert read_word_list(b"\"Paris, France\",Noah's ark,'tis").words == ["Paris, France", "Noah's ark", "'tis"]


@pytest.mark.parametrize(
    ("saved", "code"),
    [
        ("café".encode("cp1252"), "not_utf8"),
        ("cat".encode("utf-16-le"), "not_utf8"),
        (b"a" * 61, "word_too_long"),
        ("ﷺ".encode() * 60, "word_too_long"),
        (b'[{"word": "owl"}]', "not_a_json_list"),
        (b'["a",' * 100_000, "not_a_json_list"),
        (b"a" * 200_000, "word_too_long"),
        (",".join(map(str, range(10_001))).encode(), "too_many_words"),
        (b"\n" * (2**20 + 1), "too_big"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals(saved, code):
    with refused(code):
        read_word_list(saved)


def test_ten_repeats_are_reported_once():
    read = read_word_list(b"owl\n" * 6 + b"Owl,?,OWL,?\n" * 3)
    assert read.dropped == [{"word": "owl", "reason": "repeat"}, {"word": "?", "reason": "no_letters"}]


def test_a_bar_gives_a_word_other_right_answers():
    read = read_word_list(b"sofa | couch|settee, AC/DC\ncar |")
    assert (read.words, read.others) == (["sofa", "AC/DC", "car"], {"sofa": ["couch", "settee"]})


def test_a_list_at_the_limits_is_read_whole():
    assert len(read_word_list("\n".join(f"{number:060}" for number in range(10_000)).encode()).words) == 10_000


def test_the_command_prints_what_it_reads_and_what_it_dropped():
    checked = parlour_words("check", CASES / "word-lists" / "repeats.txt")
    assert checked.stdout.splitlines() == WORDS
    assert "'ICE CREAM': it is a repeat" in checked.stderr


def test_the_command_offers_a_list_and_takes_it_away(database_url):
    assert (
        parlour_words("add", "Seaside", CASES / "word-lists" / "lines.txt", DATABASE_URL=database_url).returncode == 0
    )
    assert parlour_words("list", DATABASE_URL=database_url).stdout == "Seaside\t4\n"
    assert [parlour_words("remove", "Seaside", DATABASE_URL=database_url).returncode for _ in range(2)] == [0, 1]


def test_a_cell_with_a_line_break_holds_two_words_and_no_quote():
    assert read_word_list(b'"kite\nice cream",owl\nvinyl 12"').words == ["kite", "ice cream", "owl", 'vinyl 12"']


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-8"])
def test_a_byte_order_mark_names_the_encoding(encoding):
    assert read_word_list(("\ufeff" + "\r\n".join(WORDS)).encode(encoding)).words == WORDS


def test_answers_past_the_limits_are_dropped_and_the_list_is_kept():
    read = read_word_list(b"|".join(b"a%d" % number for number in range(12)) + b"\nowl | " + b"x" * 61)
    assert (read.words, list(read.others), len(read.others["a0"])) == (["a0", "owl"], ["a0"], 10)
    assert read.dropped == [{"word": word, "reason": "extra_answer"} for word in ("a11", "x" * 60)]


@pytest.mark.parametrize(
    ("entry", "answers", "note"),
    [
        ("bat (animal, flying)", "bat", "animal, flying"),
        ("(to) run", "run", "to"),
        ("to give up (sth)", "give up|to give up", "sth"),
        ("look after sb/sth", "look after", "sb/sth"),
        ("colo(u)r", "colour|color", None),
        ("lorry / pickup truck", "lorry|pickup truck", None),
        ("to begin/to start", "begin|to begin|start|to start", None),
        ("der Apfel, ¨-", "der Apfel", "¨-"),
        ("das Kind,-er", "das Kind", "-er"),
        ("Tisch, der", "Tisch", "der"),
        ("der/die Angestellte", "der Angestellte|die Angestellte", None),
        ("el amigo/a", "el amigo", "a"),
        ("abandon vt.", "abandon", "vt."),
        ("cat /kæt/", "cat", "kæt"),
        ("猫（ねこ）", "猫|ねこ", "ねこ"),
        ("食[た]べ 物[もの]", "食べ物|たべもの", "たべもの"),
        ("das Auto, -s (car)", "das Auto", "-s, car"),
        ("der Junge, -n, -n", "der Junge", "-n, -n"),
        ("die Ärztin, Ä-", "die Ärztin", "Ä-"),
        ("Lehrer*in", "Lehrer", "in"),
        ("apple, n.", "apple", "n."),
        ("take sth off", "take off", "sth"),
        ("bank²", "bank", "²"),
        ("TV/television", "TV|television", None),
        ("cat - Katze", "cat", "Katze"),
        ("cat: gato", "cat", "gato"),
        ("der Hund, -e = dog", "der Hund", "-e, dog"),
        *((whole, whole, None) for whole in ("Mission: Impossible", "2 + 2 = 4", "km²")),
        ("Face/Off |", "Face/Off", None),
        *((whole, whole, None) for whole in ("km/h", "24/7", "TCP/IP", "(none)", "To Kill a Mockingbird", "Malcolm X")),
    ],
)
def test_notes_are_no_part_of_an_answer(entry, answers, note):
    word, *others = answers.split("|")
    read = read_word_list(f"owl, {entry}, yak".encode())
    assert (read.words, read.others.get(word, []), read.notes.get(word)) == (["owl", word, "yak"], others, note)
    again = read_word_list(as_line([word, *others], note).encode())
    assert (again.words, again.others, again.notes) == ([word], read.others, read.notes)


@pytest.mark.parametrize("mark", [" - ", " – ", " = ", ": "])
def test_a_glossary_gives_its_terms(mark):
    meaning = "a bird that hunts at night, has big eyes, and turns its head right round"
    read = read_word_list(f"owl{mark}{meaning}\nyak{mark}an ox with hair, emu{mark}a bird that runs".encode())
    assert (read.words, read.notes["emu"]) == (["owl", "yak", "emu"], "a bird that runs")
