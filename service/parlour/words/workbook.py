"""A program that prints a workbook's visible sheets as JSON, given the file as its input.

The library lays a sheet out in full, so a tiny file with one far-off cell can ask for gigabytes, and end the process
that reads it. That process is therefore this one, and no worker.
"""

import json
import resource
import sys
from contextlib import suppress
from io import BytesIO

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MEMORY_BYTES = 2**29


def as_text(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def main() -> None:
    # macOS has no such limit.
    with suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
    book = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    sheets = {}
    for about in book.sheets_metadata:
        if (about.typ, about.visible) == (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            rows = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
            sheets[about.name] = ["\0".join(map(as_text, row)).rstrip("\0") for row in rows]
    json.dump({name: rows for name, rows in sheets.items() if any(rows)}, sys.stdout)


if __name__ == "__main__":
    main()
