import csv
import io
import re

import pytest

from parlour.words.entries import as_line
from parlour.words.reading import find_table, read_word_list
from parlour.words.table import EVERY_COLUMN, Choice
from tests.support.cases import CASES
from tests.words.test_word_list import WORDS, parlour_words

TABLES = CASES / "word-tables"
# Each file's separator, and the column and row at which its words start.
SAVED = {"flashcards.txt": ("\t", 1, 3), "index-column.csv": (";", 2, 2), "title-and-headings.csv": (",", 1, 4)}


def as_guessed(saved):
    table = find_table(saved)
    assert table.is_evident
    return read_word_list(saved, table.guess)


@pytest.mark.parametrize("name", SAVED)
def test_the_guess_finds_the_words(name):
    saved = (TABLES / name).read_bytes()
    _, column, first_row = SAVED[name]
    assert find_table(saved).guess == Choice(column, None, first_row)
    assert read_word_list(saved, Choice(column)).words == WORDS


@pytest.mark.parametrize("name", SAVED)
@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_separators_line_endings_and_empty_rows_make_no_difference(name, separator, ending):
    rows = list(csv.reader((TABLES / name).read_text("utf-8").splitlines(), delimiter=SAVED[name][0]))
    for gap in ([], [[]], [["", "", ""]]):
        text = io.StringIO()
        csv.writer(text, delimiter=separator, lineterminator=ending).writerows(
            spaced for row in rows for spaced in (*gap, row)
        )
        assert as_guessed(text.getvalue().encode("utf-8-sig")).words == WORDS


@pytest.mark.parametrize(
    "typed",
    [
        "Word\nowl\nyak",
        "# Exported today\nowl\nyak",
        "Word,Legs\nowl,2\nyak,4\nTotal,6",
        "Zoo trip\n\nowl\nyak",
        "Tier;Lektion\nowl;1\nyak;2",
        "#separator:Semicolon\n#columns:Code;Word;Back\nab;owl;Eule\ncd;yak;Yak",
        "No.,Word\n1,<b>owl</b>&nbsp;\n2,yak",
        "Name,Sound\nowl,hoot\nyak,grunt",
        "Year 7, spring term\nEnglish,German,Page\nowl,Eule,4\nyak,Yak,9",
        "Слово;Перевод\nowl;сова, филин\nyak;як, бык",
        "#separator:tab\n#notetype column:1\n#deck column:2\nBasic\tZoo\towl\tEule\nCloze\tFarm\tyak\tYak",
        "Topic,Word\nbirds,owl\ncattle,yak",
        "owl, a bird that hunts at night\nyak, an ox with long hair",
        'owl,"a bird,\nwise"\nyak,an ox',
        'owl\t"wise, they say\nyak\tan ox',
        "| Word | Meaning |\n| --- | --- |\n| owl | a bird |\n| yak | an ox |",
        "#html:true\n<b>owl</b>\ta bird\nyak&nbsp;[sound:yak.mp3]\tan ox",
        "owl\ta bird, wise;yak\tan ox;",
        "English,Polish\nowl,Sowa\nyak,Jak",
        "Английский;Русский\nowl;Сова\nyak;Як",
        "Column 1,Column 2\nowl,Eule\nyak,Yak",
        "Question,Answer\nWhat hunts mice at night?,owl\nWhat has very long hair?,yak",
        "Timestamp,Your name,Suggest a word\n1/2/2027 10:00:01,Ann,owl\n1/2/2027 10:01:11,Bob,yak",
    ],
)
def test_other_tables(typed):
    assert as_guessed(typed.encode()).words == ["owl", "yak"]


@pytest.mark.parametrize(
    "saved",
    [
        *(path.read_bytes() for path in sorted((CASES / "word-lists").iterdir()) if path.suffix != ".md"),
        b"kite, lamp\nmoth, owl",
        b"sofa | couch\ncar | auto",
        b"cat\n\ndog\n\nword\n\nowl",
        b"",
    ],
)
def test_a_plain_list_is_no_table(saved):
    table = find_table(saved)
    assert table is None or not table.is_evident


@pytest.mark.parametrize(
    "typed",
    ["Zoo trip\nowl, yak | ox, emu", "Zoo trip;;\r\nowl;yak | ox;emu\r\n", "Beasts\nowl\nyak | ox\nemu"],
)
def test_a_title_can_be_left_out_of_a_plain_list(typed):
    read = read_word_list(typed.encode(), Choice(EVERY_COLUMN, first_row=2))
    assert (read.words, read.others) == (["owl", "yak", "emu"], {"yak": ["ox"]})


def test_a_column_of_other_answers():
    read = as_guessed(b'Word,Meaning,Also right\nsofa,a seat,"couch, settee / Sofa"\n"Paris, France",a city,\n,,stray')
    assert (read.words, read.others) == (["sofa", "Paris, France"], {"sofa": ["couch", "settee"]})


@pytest.mark.parametrize("path", sorted(TABLES.glob("*.[tcx]*")), ids=lambda path: path.name)
def test_what_is_plainly_a_table_is_read_as_the_page_would(path):
    read = read_word_list(path.read_bytes())
    assert read.words == as_guessed(path.read_bytes()).words == WORDS
    assert read.warning["code"] == "read_as_table"


def test_the_warning_says_what_was_left_out_and_every_cell_can_still_be_had():
    saved = (TABLES / "index-column.csv").read_bytes()
    assert read_word_list(saved).warning["message"].endswith("Left out: row 1 (“No., Word”), column 1.")
    assert read_word_list(saved, Choice(EVERY_COLUMN, first_row=1)).words[:4] == ["No.", "Word", "1", "lighthouse"]


@pytest.mark.parametrize("first", ["Kite,Drachen", "name,Vorname", "term,Semester", "back,Rücken", "kite,"])
def test_what_might_be_a_list_loses_no_word(first):
    saved = f"{first}\nrun,laufen\nswim,schwimmen\nread,lesen".encode()
    assert find_table(saved).guess == Choice(1, None, 1)
    read = read_word_list(saved)
    assert read.words == [word for word in re.split(r"[,\n]", saved.decode()) if word]
    assert read.warning["code"] == "looks_like_table"


def test_a_list_that_is_written_out_reads_back_the_same():
    entries = [["sofa", "couch"], ["Paris, France"], ['vinyl 12"'], ["1. FC"], ["2. Liga"], ["- x"], ["AC/DC"]]
    entries = [["Word"], *entries, ["to go"], ["yes; no"]]
    read = read_word_list("\n".join(as_line(answers, None) for answers in entries).encode())
    assert [[word, *read.others.get(word, [])] for word in read.words] == entries


def test_the_command_warns_and_takes_the_choice():
    path = TABLES / "index-column.csv"
    unchosen = parlour_words("check", path)
    assert unchosen.stdout.splitlines() == WORDS
    assert "Left out: row 1" in unchosen.stderr
    chosen = parlour_words("check", path, "--column", "2", "--first-row", "3")
    assert (chosen.stdout.splitlines(), chosen.stderr) == (WORDS[1:], "")


def test_headings_alone_are_no_words():
    assert read_word_list(b"Week 3\nWord,Meaning,Unit\n").words == []


def test_a_flashcards_markup_is_no_part_of_its_word():
    read = as_guessed(b"ice<br>cream\tEis\nl&#x27;eau\tWasser\nowl [sound:owl.mp3]\tEule")
    assert (read.words, read.notes) == (["ice cream", "l'eau", "owl"], {})


def test_a_first_row_that_is_like_the_rest_is_no_heading():
    saved = b"English,German,owl,Eule\nEnglish,German,yak,Yak\nEnglish,German,emu,Emu\nEnglish,German,cat,Katze"
    assert read_word_list(saved).words == ["owl", "yak", "emu", "cat"]
