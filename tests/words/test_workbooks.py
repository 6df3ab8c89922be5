from zipfile import ZipFile

import pytest

from parlour.words.reading import find_table, read_word_list
from parlour.words.table import Choice
from tests.support.cases import CASES
from tests.support.table import refused
from tests.support.workbooks import ods, zipped

XLSX = CASES / "word-tables" / "workbook.xlsx"
WEEKS = ods(
    Empty=[],
    One=[["Week 1"], [], ["", "No.", "Word"], ["", 1, "Paris, France"], ["", 2, 1984]],
    Two=[["owl"], ["bat (animal)"]],
)


def test_a_cell_is_a_word_and_rows_and_columns_count_as_on_screen():
    assert find_table(WEEKS).guess == Choice(3, None, 4)
    read = read_word_list(WEEKS)
    assert read.words == ["Paris, France", "1984"]
    assert read.warning["message"].endswith("Of 2 sheets, only “One” was read.")


def test_another_sheet_can_be_chosen():
    assert find_table(WEEKS).sheets == ["One", "Two"]
    read = read_word_list(WEEKS, sheet=2)
    assert (read.words, read.warning) == (["owl", "bat"], None)


def with_a_far_off_cell():
    with ZipFile(XLSX) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    far = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>'
    return zipped({name: part.replace(b"</sheetData>", far) for name, part in parts.items()})


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: zipped({"xl/workbook.xml": " " * (16 * 2**20 + 1)}), "workbook_too_big"),
        (lambda: zipped({"word/document.xml": "<document/>"}), "bad_workbook"),
        (lambda: XLSX.read_bytes()[:2000], "bad_workbook"),
        (with_a_far_off_cell, "bad_workbook"),
    ],
)
def test_refusals(make, code):
    with refused(code):
        read_word_list(make())


def test_a_cover_sheet_is_passed_over():
    assert read_word_list(ods(About=[["Made by Ms Okafor"]], Words=[["owl"], ["yak"]])).words == ["owl", "yak"]
