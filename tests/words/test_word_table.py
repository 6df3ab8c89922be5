import csv
import io

import pytest

from parlour.words.entries import as_line
from parlour.words.reading import find_table, read_word_list
from parlour.words.table import EVERY_COLUMN, Choice
from tests.support.cases import CASES
from tests.support.table import refused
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
        "Beast,Sound\nowl,hoot\nyak,grunt",
        "Topic,Word\nbirds,owl\ncattle,yak",
        "owl, a bird that hunts at night\nyak, an ox with long hair",
        'owl,"a bird,\nwise"\nyak,an ox',
        'owl\t"wise, they say\nyak\tan ox',
        "| Word | Meaning |\n| --- | --- |\n| owl | a bird |\n| yak | an ox |",
        "#html:true\n<b>owl</b>\ta bird\nyak&nbsp;[sound:yak.mp3]\tan ox",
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


def test_without_a_choice_every_cell_is_a_word_and_there_is_a_warning():
    read = read_word_list((TABLES / "index-column.csv").read_bytes())
    assert (read.words[:4], read.table.guess) == (["No.", "Word", "1", "lighthouse"], Choice(2, None, 2))
    with refused("word_too_long") as refusal:
        read_word_list((TABLES / "flashcards.txt").read_bytes())
    assert "column 1, from row 3" in refusal.value.message


def test_a_list_that_is_written_out_reads_back_the_same():
    entries = [["sofa", "couch"], ["Paris, France"], ['vinyl 12"'], ["1. FC"], ["2. Liga"], ["- x"], ["AC/DC"]]
    read = read_word_list("\n".join(map(as_line, entries)).encode())
    assert [[word, *read.others.get(word, [])] for word in read.words] == entries


def test_the_command_warns_and_takes_the_choice():
    path = TABLES / "index-column.csv"
    assert "--column 2 --first-row 2" in parlour_words("check", path).stderr
    chosen = parlour_words("check", path, "--column", "2", "--first-row", "3")
    assert (chosen.stdout.splitlines(), chosen.stderr) == (WORDS[1:], "")
