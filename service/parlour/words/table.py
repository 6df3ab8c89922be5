"""Tells a table from a list, and guesses where in it the words are."""

import re
from collections import Counter
from dataclasses import dataclass

from parlour.words.files import File, Row
from parlour.words.headings import ANY_HEADING, ASKS_FOR_A_WORD, OTHERS_HEADING, WORD_HEADING

SAMPLE_ROWS, SAMPLE_COLUMNS, SAMPLE_CELL_LENGTH = 30, 26, 80
# As a choice of column: for a list that runs along its rows.
EVERY_COLUMN = 0

# What a program writes above its rows, and the rule under a Markdown table's headings.
NOT_A_ROW = re.compile(r"#[a-z ]+:.*|#+ [^|]+|:?-{3,}:?")
# Anki names the columns that hold none of a card's fields.
NOT_A_FIELD = re.compile(r"#(?:guid|notetype|deck|tags) column:(\d{1,3})")
NUMERIC = re.compile(r"[\d\W]+")
TOTAL = re.compile(r"(total|sum|summe|gesamt|suma|somme|razem|soma):?", re.IGNORECASE)


@dataclass(frozen=True)
class Choice:
    """Columns and rows count from 1, as in a spreadsheet. Where one is None, the guess stands; `others` never does."""

    column: int | None = None
    others: int | None = None
    first_row: int | None = None


@dataclass(frozen=True)
class Table:
    # The first that are not empty, with long cells cut short.
    rows: list[Row]
    guess: Choice
    # False for a plain list, which is a table of one column only if someone says so.
    is_evident: bool
    # How to read it when nobody can be asked. None if it might as well be a list.
    sure: Choice | None
    sheets: list[str]
    sheet: int


def read_table(file: File) -> Table:
    rows = [
        Row(row.number, [" ".join(cell[:SAMPLE_CELL_LENGTH].split()) for cell in row.cells[:SAMPLE_COLUMNS]])
        for row in file.rows[:SAMPLE_ROWS]
    ]
    rows = [row for row in rows if row.width]
    content = [row for row in rows if is_content(row)]
    heading, body = split_heading(content)
    for row in rows:
        if row.cells[0].startswith("#columns:"):
            heading, body = Row(row.number, [row.cells[0].removeprefix("#columns:"), *row.cells[1:]]), content
    unused = {int(found[1]) for row in rows if (found := NOT_A_FIELD.fullmatch(row.cells[0]))}
    column = (
        column_named(heading, WORD_HEADING) or column_named(heading, ASKS_FOR_A_WORD) or likeliest_column(body, unused)
    )
    others = column_named(heading, OTHERS_HEADING)
    if file.separator == "|" and not heading and column == 1 and all(len(row.cell(2).split()) < 3 for row in body):
        others = 2
    guess = Choice(column, others, body[0].number if body else heading.number + 1 if heading else 1)
    has_columns = sum(row.width > 1 for row in body) > max(1, len(body) / 2)
    kinds = {kind_of(cells_under(body, place)) for place in range(1, SAMPLE_COLUMNS + 1) if place != column}
    is_saved_by_anki = any(row.cells[0].startswith(("#separator:", "#html:")) for row in rows)
    sure = None
    if (heading and heading.width > 1) or is_saved_by_anki or (has_columns and any(kinds) and has_words(body, column)):
        sure = guess
    elif (heading and not heading.cell(column).islower()) or (content and content[0] is not rows[0]):
        sure = Choice(EVERY_COLUMN, None, guess.first_row if heading else content[0].number)
    is_evident = bool(sure) or len(body) < len(rows) or len(file.sheets) > 1 or (has_columns and not file.is_typed)
    return Table(rows, guess, is_evident, sure, file.sheets, file.sheet)


def is_content(row: Row) -> bool:
    return not NOT_A_ROW.fullmatch(next(filter(None, row.cells))[:SAMPLE_CELL_LENGTH].strip())


def split_heading(rows: list[Row]) -> tuple[Row | None, list[Row]]:
    """The row of headings, if there is one, and the rows of words. What stands above either is a title."""
    usual = max(Counter(row.width for row in rows).items(), key=lambda seen: seen[::-1], default=(1, 0))[0]
    for place, row in enumerate(rows[:10]):
        above, below = rows[:place], rows[place + 1 :]
        stands_out = not above or above[-1].number < row.number - 1 or above[-1].width < row.width
        if row.width > 1 and stands_out and all(other.width < max(row.width, 3) for other in above):
            if (row.width >= usual or column_named(row, WORD_HEADING)) and is_heading(row, below):
                return row, below
        elif below and usual == row.width == 1 and column_named(row, WORD_HEADING) and place == has_title(rows):
            return row, below
    # A lone word in the first row may only lack its translation.
    while usual > 1 and len(rows) > 2 and rows[0].width == 1 and (has_gap(rows) or " " in "".join(rows[0].cells)):
        rows = rows[1:]
    return None, rows[1:] if usual == 1 and has_title(rows) else rows


def has_gap(rows: list[Row]) -> bool:
    return rows[1].number > rows[0].number + 1


def has_title(rows: list[Row]) -> bool:
    """One row, a gap, and then no more gaps."""
    return len(rows) > 2 and has_gap(rows) and rows[-1].number - rows[1].number == len(rows) - 2


def is_heading(row: Row, below: list[Row]) -> bool:
    """It takes two signs, or one strong one: `Kite,Drachen` and `name,Vorname` are words."""
    starts = [cell[0] for other in below for cell in other.cells if cell]
    has_capitals = all(cell[0].isupper() for cell in row.cells if cell)
    signs = int(has_capitals and sum(map(str.islower, starts)) > len(starts) * 0.7)
    for column, typed in enumerate(row.cells, 1):
        cell, under = typed.strip("*: "), cells_under(below, column)
        if WORD_HEADING.fullmatch(cell):
            signs += 1 if cell.islower() and row.width == 2 else 2
        signs += cell not in under and bool(ANY_HEADING.fullmatch(cell) or OTHERS_HEADING.fullmatch(cell))
        match kind_of(under) if cell else None:
            case "numbers":
                signs += 2 * (not NUMERIC.fullmatch(cell))
            case "sentences":
                signs += " " not in cell
            case "categories":
                signs += cell not in under and has_capitals
    return signs >= 2 and (has_capitals or bool(below))


def cells_under(rows: list[Row], column: int) -> list[str]:
    return [row.cell(column) for row in rows if row.cell(column)]


def kind_of(cells: list[str]) -> str | None:
    """What a column holds, if that is plainly not a list of words."""
    if len(cells) < 2:
        return None
    if all(map(NUMERIC.fullmatch, cells)):
        return "numbers"
    if sum(len(cell.split()) > 3 for cell in cells) > len(cells) / 2:
        return "sentences"
    return "categories" if len(cells) > 2 and len(set(cells)) <= len(cells) / 2 else None


def has_words(body: list[Row], column: int) -> bool:
    """It is mostly short texts, each different."""
    cells = set(cells_under(body, column))
    short = sum(len(cell.split()) <= 4 and not NUMERIC.fullmatch(cell) for cell in cells)
    return short > len(body) * 0.6 and all(len(cell.split()) < 10 for cell in cells)


def likeliest_column(body: list[Row], unused: set[int]) -> int:
    filled = [column for column in range(1, SAMPLE_COLUMNS + 1) if column not in unused and cells_under(body, column)]
    return next((column for column in filled if has_words(body, column)), min(filled, default=1))


def column_named(heading: Row | None, name: re.Pattern[str]) -> int | None:
    cells = heading.cells if heading else []
    return next((column for column, cell in enumerate(cells, 1) if name.fullmatch(cell.strip("*: "))), None)


def is_total(row: Row) -> bool:
    """A spreadsheet's sums, under its last row."""
    texts = [cell for cell in row.cells[:SAMPLE_COLUMNS] if cell and not NUMERIC.fullmatch(cell)]
    return len(texts) == 1 < row.width and TOTAL.fullmatch(texts[0]) is not None
