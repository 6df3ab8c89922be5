"""Cuts a list's text into entries. Each comes once, with how often it stood there, so repeats cost next to nothing."""

import csv
import html
import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from parlour.basics.refusal import Refusal
from parlour.words.table import EVERY_COLUMN, Choice, Row, is_total

Entries = Iterator[tuple[str, int]]

SEPARATORS = str.maketrans(dict.fromkeys(";\t，、；،؛", ","))
# What a document or a chat puts before the items of a list, and around it.
BULLET = re.compile(r"^[ \t\u3000]*(?:[-*–—·\uf0b7][ \t\u00a0](?:\[[ x]\] )?|•|[・･‣⁃◦▪●○■□◆◇☐①-⑳](?=\s*\w)|```\w*$)")
NUMBER = re.compile(r"^[ \t\u3000]*[(（]?(\d{1,5})(?:[.)．）、:](?!\d)|[.)、][ \t\u00a0]| [-–] )")
BETWEEN_ANSWERS = str.maketrans(dict.fromkeys([*",/\n", *map(chr, SEPARATORS)], "|"))
JSON_START = re.compile(r'\s*(?:\[[\s\[]*["{]|{\s*"|\[]\s*\Z)')
# A chat's fence, a comment, and a comma after the last item.
AROUND_JSON = re.compile(r"^(?:```|//).*|,(?=\s{0,80}][\s}`]{0,80}\Z)", re.MULTILINE)
FLASHCARD_MARKUP = re.compile(r"<[^<>]{0,200}>|\[sound:[^\[\]]{0,200}\]")


def json_items(text: str) -> list[str] | None:
    """The texts of a JSON array, which may be the only value of an object. None if the text is not meant as JSON."""
    if not JSON_START.match(AROUND_JSON.sub("", text[:1000])):
        return None
    try:
        value = json.loads(AROUND_JSON.sub("", text), parse_int=str, parse_float=str)
    except (ValueError, RecursionError):
        value = None
    if isinstance(value, dict) and len(value) == 1:
        (value,) = value.values()
    if not (isinstance(value, list) and all(isinstance(item, str) for item in value)):
        raise Refusal("not_a_json_list", 'That looks like JSON, but is not a plain list such as ["owl", "yak"].')
    return value


def cells_of_lines(lines: Counter[str]) -> Entries:
    """Each line is read alone, so that a stray quote cannot swallow the lines after it."""
    for line, times in zip(without_markers(list(lines)), lines.values(), strict=True):
        with_commas = line.translate(SEPARATORS)
        if '"' in line:
            cells = next(csv.reader([" ".join(with_commas.replace("\ufeff", " ").split())], skipinitialspace=True))
        else:
            cells = with_commas.split(",")
        if len(cells) == 1:
            yield cells[0], times
        else:
            yield from ((cell, count * times) for cell, count in Counter(cells).items())


def cells_of_column(rows: list[Row], choice: Choice, *, is_html: bool) -> Counter[str]:
    """A cell is one word, commas and all. Its other answers are joined to it as a plain list has them."""
    rows = [row for row in rows if row.number >= (choice.first_row or 1)]
    if choice.column == EVERY_COLUMN:
        cells = Counter(chain.from_iterable(row.cells for row in rows))
    else:
        cells = Counter(
            f"{row.cell(choice.column)}|{row.cell(choice.others).translate(BETWEEN_ANSWERS)}"
            for row in (rows[:-1] if rows and is_total(rows[-1]) else rows)
            if row.cell(choice.column).strip()
        )
    if is_html:
        return Counter(html.unescape(FLASHCARD_MARKUP.sub("", cell)) for cell in cells.elements())
    return cells


def without_markers(lines: list[str]) -> Iterator[str]:
    """A leading number is a marker only if the list has the one before or after it, so "1. FC Köln" stays whole."""
    matches = list(map(NUMBER.match, lines))
    numbers = {int(found[1]) for found in matches if found}
    for line, found in zip(lines, matches, strict=True):
        if found and not numbers.isdisjoint((int(found[1]) - 1, int(found[1]) + 1)):
            yield line[found.end() :]
        else:
            yield BULLET.sub("", line)


def as_line(answers: list[str]) -> str:
    """A word and its other answers, as a line that reads back the same."""
    line = " | ".join(answers)
    is_plain = not (re.search(r'[,"]|^[{\[]', line.translate(SEPARATORS)) or BULLET.match(line) or NUMBER.match(line))
    return line if is_plain else '"' + line.replace('"', '""') + '"'
