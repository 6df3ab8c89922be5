"""Reads a word list as people type it or as their programs save it."""

import html
import re
from collections import Counter
from dataclasses import asdict, replace
from itertools import chain
from typing import Any

from parlour.basics.refusal import Refusal
from parlour.words.entries import Entries, cells_of_column, cells_of_lines, json_items, without_markers
from parlour.words.files import MAX_ENTRIES, File, open_file
from parlour.words.gathering import WordList, gather, too_many_words
from parlour.words.table import EVERY_COLUMN, Choice, Table, read_table

FLASHCARD_MARKUP = re.compile(r"<[^<>]{0,200}>|\[sound:[^\[\]]{0,200}\]")
LINE_BREAK = re.compile(r"<br ?/?>|</(?:div|p|li)>")
HTML_SIGN = re.compile(r"#html:true|</[a-z]+>|<br ?/?>|&(?:nbsp|amp|quot|#x?\d+);|\[sound:")
AS_A_LIST = Choice(EVERY_COLUMN, None, 1)


def read_word_list(saved: bytes, choice: Choice | None = None, sheet: int | None = None) -> WordList:
    """With no choice, what is plainly a table is read as one. Past a limit, the whole list is refused."""
    file = open_file(saved, sheet)
    if file.text and (items := json_items(file.text)) is not None:
        return gather((item.replace("\0", " "), times) for item, times in Counter(items).items())
    table = read_table(file)
    if choice:
        column = table.guess.column if choice.column is None else choice.column
        choice = Choice(column, choice.others, choice.first_row or table.guess.first_row)
    warning = None if choice else warning_for(table)
    try:
        read = gather(entries_of(file, choice or table.sure or AS_A_LIST))
    except Refusal as refusal:
        if not warning:
            raise
        raise Refusal(refusal.code, f"{refusal.message} {warning['message']}", refusal.details) from None
    if len(file.sheets) > 1 and not sheet:
        only = f"Of {len(file.sheets)} sheets, only “{file.sheets[file.sheet - 1]}” was read."
        warning = warning or {"code": "read_as_table", "message": "", "details": asdict(choice or table.guess)}
        warning["message"] = f"{warning['message']} {only}".strip()
    return replace(read, warning=warning)


def find_table(saved: bytes, sheet: int | None = None) -> Table | None:
    """Any file but JSON can be seen as one, if not always an evident one."""
    file = open_file(saved, sheet)
    return None if file.text and json_items(file.text) is not None else read_table(file)


def entries_of(file: File, choice: Choice) -> Entries:
    first_row = choice.first_row or 1
    if choice.column == EVERY_COLUMN and file.text is not None:
        lines = Counter(file.text.splitlines()[first_row - 1 :])
        if len(lines) > MAX_ENTRIES:
            raise too_many_words()
        return cells_of_lines(lines)
    if len(file.rows) > MAX_ENTRIES:
        raise too_many_words()
    rows = [row for row in file.rows if row.number >= first_row]
    if choice.column == EVERY_COLUMN:
        cells = Counter(chain.from_iterable(row.cells for row in rows))
    else:
        cells = cells_of_column(rows, choice)
    if HTML_SIGN.search(file.text or ""):
        cells = Counter(html.unescape(FLASHCARD_MARKUP.sub("", LINE_BREAK.sub(" ", cell))) for cell in cells.elements())
    return zip(without_markers(list(cells)), cells.values(), strict=True)


def warning_for(table: Table) -> dict[str, Any] | None:
    """What was left out of a table, or what might have been."""
    if sure := table.sure:
        above = [row for row in table.rows if row.number < (sure.first_row or 1)]
        filled = {place for row in table.rows for place, cell in enumerate(row.cells, 1) if cell}
        columns = sorted(filled - {sure.column, sure.others}) if sure.column else []
        left_out = [f"row {row.number} (“{', '.join(filter(None, row.cells))[:60]}”)" for row in above]
        left_out += [f"column {column}" for column in columns]
        where = f"column {sure.column}" if sure.column else "every column"
        message = f"This was read as a table, with the words in {where}. Left out: {', '.join(left_out) or 'nothing'}."
        return {"code": "read_as_table", "message": message, "details": asdict(sure)}
    if table.is_evident and (table.guess != Choice(1, None, 1) or any(row.width > 1 for row in table.rows)):
        message = (
            "This may be a table: unless a column is chosen, every cell counts as a word. "
            f"The words seem to be in column {table.guess.column}, from row {table.guess.first_row}."
        )
        return {"code": "looks_like_table", "message": message, "details": asdict(table.guess)}
    return None
