"""From the bytes of a file to its text and its rows."""

import csv
import io
import json
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import webencodings

from parlour.basics.refusal import Refusal, too_big

MAX_BYTES = 2**20
MAX_UNPACKED_BYTES = 16 * 2**20
WORKBOOK_SECONDS = 10
# Different lines or cells, or rows of a table, whether they are kept or dropped.
MAX_ENTRIES = 50_000
# A definition may be any length. The size of the whole file is what is limited.
csv.field_size_limit(2**24)

# In the order in which a tie is settled.
SEPARATORS = ["\t", ";", ",", "|", "，"]
# A spreadsheet's note on its own separator.
SEPARATOR_NOTE = re.compile(r"\Asep=.(?=[\r\n])[^\r\n]*(?:\r\n|\r|\n)")
# Quizlet can put a semicolon between its cards, in place of a new line.
ONE_LINE_OF_CARDS = re.compile(r"(?:[^;\t\r\n]++\t[^;\t\r\n]++(?:;|\s*\Z)){2,}+\s*")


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
class File:
    # None for a workbook.
    text: str | None
    rows: list[Row]
    separator: str = ""
    # Whether a space follows each separator, as when people type and not when programs save.
    is_typed: bool = False
    # A workbook's sheets that hold anything, and which of them the rows are from.
    sheets: list[str] = field(default_factory=list)
    sheet: int = 1


def open_file(saved: bytes, sheet: int | None = None) -> File:
    if len(saved) > MAX_BYTES:
        raise too_big(MAX_BYTES)
    if saved.startswith(b"PK\x03\x04"):
        sheets = sheets_of(saved)
        # A sheet far shorter than another is likely to be a cover.
        sizes = [sum(map(bool, rows)) for rows in sheets.values()]
        sheet = sheet or next((place for place, size in enumerate(sizes, 1) if size > max(sizes) / 2), 1)
        rows = next(islice(sheets.values(), sheet - 1, None), [])
        return File(None, numbered(row.split("\0") for row in rows), sheets=list(sheets), sheet=sheet)
    not_utf8 = Refusal("not_utf8", 'That file is not UTF-8 text. Save it as .xlsx or "CSV UTF-8", or as text in UTF-8.')
    try:
        text = SEPARATOR_NOTE.sub("", webencodings.decode(saved, webencodings.UTF8, errors="strict")[0])
    except UnicodeDecodeError:
        raise not_utf8 from None
    if "\0" in text:
        raise not_utf8
    if ONE_LINE_OF_CARDS.fullmatch(text):
        text = text.replace(";", "\n")
    lines = "\n".join(found[0][:300] for found in islice(re.finditer(r"[^\r\n]+", text), 30))
    # A bar between spaces belongs to a word's other answers.
    lines = lines if lines.startswith("|") else re.sub(r' \|(?=[ "]|$)', " ", lines, flags=re.MULTILINE)
    saved_with = separator_in(re.sub(r"[,;] (?!\")|，", " ", lines))
    separator = saved_with or separator_in(lines) or ","
    return File(text, rows_of(text, separator), separator, is_typed=not saved_with)


def separator_in(lines: str) -> str | None:
    # It takes a sixth of a second to load, which a worker's start need not wait for.
    from clevercsv.detect import Detector  # noqa: PLC0415

    found = [separator for separator in SEPARATORS if separator in lines]
    dialect = Detector().detect(lines, delimiters=found) if len(found) > 1 else None
    return dialect.delimiter if dialect and dialect.delimiter in found else next(iter(found), None)


def numbered(rows: Iterable[list[str]]) -> list[Row]:
    filled = (Row(number, cells) for number, cells in enumerate(rows, 1) if any(cells) and "".join(cells).strip())
    return list(islice(filled, MAX_ENTRIES + 1))


def rows_of(text: str, separator: str) -> list[Row]:
    """A quoted cell may hold line breaks. If the quotes do not pair up, each line is read alone."""

    def read(lines: Iterable[str], *, strict: bool) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)

    try:
        return numbered(read(io.StringIO(text, newline=None), strict=True))
    except csv.Error:
        lines = io.StringIO(text, newline=None)
        return numbered([] if line.isspace() else next(read([line], strict=False)) for line in lines)


def sheets_of(saved: bytes) -> dict[str, list[str]]:
    """Each row is its cells, with NUL between them."""
    too_large = Refusal(
        "workbook_too_big",
        f"That workbook is over {MAX_UNPACKED_BYTES // 2**20} MiB unpacked. Copy the words into a new one.",
        {"limit": MAX_UNPACKED_BYTES // 2**20},
    )
    reader = [sys.executable, "-P", str(Path(__file__).with_name("workbook.py"))]
    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(saved)).infolist()) > MAX_UNPACKED_BYTES:
            raise too_large
        printed = subprocess.run(reader, input=saved, capture_output=True, timeout=WORKBOOK_SECONDS, check=True).stdout
    except (BadZipFile, NotImplementedError, ValueError, subprocess.SubprocessError):
        message = "That file cannot be read as an .xlsx or .ods workbook. Copy the words into a new one, or paste them."
        raise Refusal("bad_workbook", message) from None
    sheets: dict[str, list[str]] = json.loads(printed)
    return sheets
