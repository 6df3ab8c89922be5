"""A word list that was saved as a table."""

from marshmallow import Schema

from parlour.api.schemas.fields import flag, record, several, text, whole


class TableChoice(Schema):
    """Where a table's words are. Columns and rows count from 1, empty ones too."""

    column = whole("Holds the words; 0 for every column.", required=False)
    others = whole("Holds their other right answers.", least=1, required=False, allow_none=True)
    first_row = whole("Holds the first word.", least=1, required=False)
    sheet = whole("Of a workbook's `sheets`.", least=1, required=False)


class TableRow(Schema):
    number = whole()
    cells = several(text())


class WordTable(Schema):
    rows = several(record(TableRow), "The first that are not empty, with long cells cut short.")
    guess = record(TableChoice)
    is_evident = flag("False for what looks like a plain list.")
    sheets = several(text(), "The names of a workbook's visible sheets that hold anything.")
    sheet = whole("Which of them the rows are from, counting from 1.")


class WordsPreview(Schema):
    table = record(WordTable, "Null for JSON.", allow_none=True)
