"""Tells a table from a list, and guesses where in it the words are."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

SAMPLE_ROWS, SAMPLE_COLUMNS, SAMPLE_CELL_LENGTH = 30, 26, 80
# As a choice of column: for a list that runs along its rows, under a title.
EVERY_COLUMN = 0
# A definition may be any length. The size of the whole file is what is limited.
csv.field_size_limit(2**24)

# In the order in which a tie is settled. A bar between spaces belongs to a word's other answers.
SEPARATORS = ("\t", ";", ",", "|", "，")
# A spreadsheet's note on its own separator.
SEPARATOR_NOTE = re.compile(r"\Asep=.(?=[\r\n])[^\r\n]*(?:\r\n|\r|\n)")
# What a program writes above its rows, and the rule under a Markdown table's headings.
NOT_A_ROW = re.compile(r"#[a-z ]+:.*|#+ .+|:?-{3,}:?")
NUMERIC = re.compile(r"[\d\W]+")
TOTAL = re.compile(r"(total|sum|summe|gesamt|suma|somme|razem|soma):?", re.IGNORECASE)

WORD_HEADING = re.compile(
    r"words?|terms?|vocab(ulary)?|keywords?|front|wort|wörter|begriffe?|vokabeln?|palabras?|términos?|vocabulario"
    r"|mots?|termes?|vocabulaire|has[łl][oa]|s[łl]ow[oa]|s[łl]ówk[oa]|palavras?|termos?|vocabulário",
    re.IGNORECASE,
)
OTHERS_HEADING = re.compile(
    r"(s[iy]n[oóô]n[iy]m|altern|also|other|accept|aka\b|auch|weitere|también|otr[ao]s|aussi|autres|inne|także|também"
    r"|outr[ao]s).*",
    re.IGNORECASE,
)
ANY_HEADING = re.compile(
    r"#|n[or°º]\.?|id|name|back|meaning|definition|translation|category|english|bedeutung|übersetzung|deutsch|significado"
    r"|definición|español|sens|définition|français|znaczenie|definicja|polski|definição|português",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Choice:
    """Columns and rows count from 1, as in a spreadsheet. Where one is None, the guess stands; `others` never does."""

    column: int | None = None
    others: int | None = None
    first_row: int | None = None


@dataclass(frozen=True)
class Row:
    number: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column - 1] if column and column <= len(self.cells) else ""

    @property
    def width(self) -> int:
        return sum(map(bool, self.cells))


@dataclass(frozen=True)
class Table:
    """The first rows of a text that are not empty, with long cells cut short."""

    separator: str
    rows: list[Row]
    guess: Choice
    # False for a plain list, which is a table of one column only if someone says so.
    is_evident: bool


def rows_of(text: str, separator: str, most: int) -> list[Row]:
    """A quoted cell may hold line breaks. If the quotes do not pair up, each line is read alone."""

    def numbered(rows: Iterable[list[str]]) -> list[Row]:
        return list(islice((Row(number, cells) for number, cells in enumerate(rows, 1) if any(cells)), most))

    def read(lines: Iterable[str], *, strict: bool) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    try:
        return numbered(read(io.StringIO(text, newline=None), strict=True))
    except csv.Error:
        lines = io.StringIO(text, newline=None)
        return numbered([] if line.isspace() else next(read([line], strict=False)) for line in lines)


def sample(text: str, separator: str) -> list[Row]:
    rows = [
        Row(row.number, [" ".join(cell[:SAMPLE_CELL_LENGTH].split()) for cell in row.cells[:SAMPLE_COLUMNS]])
        for row in rows_of(text, separator, SAMPLE_ROWS)
    ]
    return [row for row in rows if row.width]


def separator_of(text: str) -> str:
    """The one that cuts the most of the first lines into the same number of cells."""
    lines = "\n".join(found[0][:2000] for found in islice(re.finditer(r"[^\r\n]+", text), SAMPLE_ROWS))
    lines = lines if lines.startswith("|") else lines.replace(" | ", " ")

    def evenness(separator: str) -> int:
        lengths = Counter(len(row.cells) for row in sample(lines, separator) if len(row.cells) > 1)
        return max(lengths.values(), default=0)

    return max(SEPARATORS, key=evenness)


def read_table(text: str) -> Table:
    separator = separator_of(text)
    rows = sample(text, separator)
    content = [row for row in rows if not NOT_A_ROW.fullmatch(next(filter(None, row.cells)))]
    heading, body = split_heading(content)
    column = column_named(heading, WORD_HEADING) or likeliest_column(body)
    others = column_named(heading, OTHERS_HEADING)
    if separator == "|" and not heading and column == 1 and all(len(row.cell(2).split()) < 3 for row in body):
        others = 2
    guess = Choice(column, others, body[0].number if body else 1)
    has_columns = sum(row.width > 1 for row in body) > 1
    # People put a space after a comma, and spreadsheets do not.
    is_typed = separator == "，" or (separator in ",;" and not re.search(rf"{separator}\S", text[:2000]))
    is_uneven = column != 1 or any(len(cell.split()) > 3 for row in body for cell in row.cells[1:])
    return Table(separator, rows, guess, len(body) < len(rows) or (has_columns and (is_uneven or not is_typed)))


def split_heading(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows of words. What stands above either is a title."""
    for place, row in enumerate(rows[:-1][:10]):
        above = rows[place - 1] if place else None
        stands_out = above is None or above.number < row.number - 1 or above.width < row.width
        if stands_out and column_named(row, WORD_HEADING) and (row.width > 1 or has_title(rows) == bool(place)):
            return row, rows[place + 1 :]
    widths = [row.width for row in rows]
    if sum(width > 1 for width in widths) > max(1, len(rows) / 2):
        rows = rows[next(place for place, width in enumerate(widths) if width > 1) :]
    elif has_title(rows):
        rows = rows[1:]
    if len(rows) > 1 and rows[0].width > 1 and is_heading(rows[0], rows[1:]):
        return rows[0], rows[1:]
    return None, rows


def has_title(rows: list[Row]) -> bool:
    """One row, a gap, and then no more gaps."""
    numbers = [row.number for row in rows]
    return len(rows) > 2 and numbers[1] > numbers[0] + 1 and numbers[-1] - numbers[1] == len(rows) - 2


def is_heading(row: Row, below: list[Row]) -> bool:
    """It has a common heading, or text above a column of numbers, or capitals above a column that has none."""
    for column, cell in enumerate(row.cells, 1):
        under = [other.cell(column) for other in below if other.cell(column)]
        if ANY_HEADING.fullmatch(cell):
            return True
        if cell and len(under) > 1 and all(map(NUMERIC.fullmatch, under)) and not NUMERIC.fullmatch(cell):
            return True
    starts = [cell[0] for other in below for cell in other.cells if cell]
    return all(cell[0].isupper() for cell in row.cells if cell) and sum(map(str.islower, starts)) > len(starts) * 0.7


def is_total(row: Row) -> bool:
    """A spreadsheet's sums, under its last row."""
    texts = [cell for cell in row.cells[:SAMPLE_COLUMNS] if cell and not NUMERIC.fullmatch(cell)]
    return len(texts) == 1 < row.width and TOTAL.fullmatch(texts[0]) is not None


def column_named(heading: Row | None, name: re.Pattern[str]) -> int | None:
    cells = heading.cells if heading else []
    return next((column for column, cell in enumerate(cells, 1) if name.fullmatch(cell.strip("*: "))), None)


def likeliest_column(body: list[Row]) -> int:
    """The first that is mostly short texts, each different: not numbers, categories or definitions."""
    for column in range(1, SAMPLE_COLUMNS + 1):
        cells = {row.cell(column) for row in body}
        short = sum(0 < len(cell.split()) <= 4 and not NUMERIC.fullmatch(cell) for cell in cells)
        if short > len(body) * 0.6 and all(len(cell.split()) < 10 for cell in cells):
            return column
    return next((column for row in body for column, cell in enumerate(row.cells, 1) if cell), 1)
