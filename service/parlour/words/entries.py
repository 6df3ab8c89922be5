"""Cuts a list's text into entries. Each comes once, with how often it stood there, so repeats cost next to nothing."""

import json
import re
from collections import Counter
from collections.abc import Iterator

from parlour.basics.refusal import Refusal
from parlour.words.files import Row
from parlour.words.headings import WORD_HEADING
from parlour.words.notes import BEFORE_MEANING, BRACKETS, ENDING, take_apart
from parlour.words.table import Choice, is_content, is_total

Entries = Iterator[tuple[str, int]]

SEPARATORS = ",;\t，、；،؛"
# A meaning of three words or more takes the rest of its line, unless another word is explained there.
MEANING = rf"{BEFORE_MEANING}(?:[^ {SEPARATORS}]{{1,30}} ){{2}}(?:(?!{BEFORE_MEANING})[^\t]){{1,200}}+$"
# A separator does not count inside quotes, brackets or a meaning, or before an ending as in "die Adresse,-en".
CELL = re.compile(
    rf'[ \ufeff]*"((?:[^"]|"")*+)" *(?![^{SEPARATORS}])'
    rf"|((?:{BRACKETS}|{MEANING}|,{ENDING}(?={BEFORE_MEANING}| *+(?![^{SEPARATORS}(\[]))|[^{SEPARATORS}])++)"
)
# What a document or a chat puts before the items of a list, and around it.
BULLET = re.compile(r"^[ \t\u3000]*(?:[-*–—·\uf0b7][ \t\u00a0](?:\[[ x]\] )?|•|[・･‣⁃◦▪●○■□◆◇☐①-⑳](?=\s*\w)|```\w*$)")
NUMBER = re.compile(r"^[ \t\u3000]*[(（]?(\d{1,5})(?:[.)．）、:](?!\d)|[.)、][ \t\u00a0]| [-–] )")
BETWEEN_ANSWERS = str.maketrans(dict.fromkeys(f"/\n{SEPARATORS}", "|"))
JSON_START = re.compile(r'\s*(?:\[[\s\[]*["{]|{\s*"|\[]\s*\Z)')
# A chat's fence, a comment, and a comma after the last item.
AROUND_JSON = re.compile(r"^(?:```|//).*|,(?=\s{0,80}][\s}`]{0,80}\Z)", re.MULTILINE)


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
        for (quoted, bare), count in Counter(CELL.findall(line)).items():
            # The first quote of a cell that held a line break has no partner on its line.
            yield quoted.replace('""', '"') or (bare.replace('"', "") if is_unclosed(bare) else bare), count * times


def is_unclosed(cell: str) -> bool:
    return cell.lstrip().startswith('"') and cell.count('"') == 1


def cells_of_column(rows: list[Row], choice: Choice) -> Counter[str]:
    """A cell is one word, commas and all. Its other answers follow it after a NUL, which no file holds."""
    return Counter(
        f"{row.cell(choice.column)}\0{row.cell(choice.others).translate(BETWEEN_ANSWERS)}"
        for row in (rows[:-1] if rows and is_total(rows[-1]) else rows)
        if row.cell(choice.column).strip() and is_content(row)
    )


def without_markers(lines: list[str]) -> Iterator[str]:
    """A leading number is a marker only if the list has the one before or after it, so "1. FC Köln" stays whole."""
    matches = list(map(NUMBER.match, lines))
    numbers = {int(found[1]) for found in matches if found}
    for line, found in zip(lines, matches, strict=True):
        if found and not numbers.isdisjoint((int(found[1]) - 1, int(found[1]) + 1)):
            yield line[found.end() :]
        else:
            yield BULLET.sub("", line)


def as_line(answers: list[str], note: str | None) -> str:
    """A word, its note and its other answers, as a line that reads back the same."""
    word, *others = answers
    line = " | ".join([f"{word} ({note})" if note else word, *others])
    if not others and (WORD_HEADING.fullmatch(line) or take_apart(line, as_written=False)[0] != [word]):
        line += " |"
    is_plain = not (re.search(rf'[{SEPARATORS}"]|^[{{\[]', line) or BULLET.match(line) or NUMBER.match(line))
    return line if is_plain else '"' + line.replace('"', '""') + '"'
