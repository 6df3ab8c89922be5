"""Reads a word list as people type it or as their programs save it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from parlour.basics.refusal import Refusal
from parlour.basics.text import composed
from parlour.words.entries import (
    Entries,
    cells_of_column,
    cells_of_lines,
    json_items,
    without_markers,
)
from parlour.words.table import SEPARATOR_NOTE, Choice, Table, read_table, rows_of

MAX_BYTES = 2**20
MAX_WORDS = 10_000
MAX_WORD_LENGTH = 60
MAX_OTHERS = 10
MAX_REPORTED = 1_000
# Different lines or cells, or rows of a table, whether they are kept or dropped.
MAX_ENTRIES = 5 * MAX_WORDS

# Letters, numbers and symbols, by Unicode category.
GUESSABLE = ("L", "N", "So", "Sm", "Sc")
# Zero-width spaces, byte-order marks left by joining files, control characters and half surrogates count as spaces.
SPACES = re.compile(r"[\s\u200b\ufeff\x00-\x1f\x7f\ud800-\udfff]+")
QUOTED = re.compile(r"""["“”„«»「]\s*(.*?)\s*["“”«»」]|['‘‚]\s*(.*?)\s*['’‘]""")
# The end of a spreadsheet's cell that held a line break. After a digit it may mean inches.
LONE_CLOSING_QUOTE = re.compile(r'\A([^"]*[^"0-9])"\Z')
ANSWER = re.compile(r"[^|\s][^|]*")


@dataclass
class WordList:
    words: list[str] = field(default_factory=list)
    dropped: list[dict[str, str]] = field(default_factory=list)
    # The other right answers of those words that have any.
    others: dict[str, list[str]] = field(default_factory=dict)
    # What the text seems to be, if it was read as a plain list for want of a choice.
    table: Table | None = None


def read_word_list(saved: bytes, choice: Choice | None = None) -> WordList:
    """With a choice it is read as a table; without, every cell is a word. Past a limit, the whole list is refused."""
    text = decode(saved)
    if (items := json_items(text)) is not None:
        return gather(iter(Counter(items).items()))
    table = read_table(text)
    if choice:
        return gather(entries_of_table(text, table, choice))
    lines = Counter(text.splitlines())
    if len(lines) > MAX_ENTRIES:
        raise too_many_words()
    try:
        read = gather(cells_of_lines(lines))
    except Refusal as refusal:
        if not table.is_evident:
            raise
        raise Refusal(refusal.code, f"{refusal.message} {table_warning(table)}", refusal.details) from None
    read.table = table if table.is_evident else None
    return read


def find_table(saved: bytes) -> Table | None:
    """Any text but JSON can be seen as one, if not always an evident one."""
    text = decode(saved)
    return read_table(text) if json_items(text) is None else None


def table_warning(table: Table) -> str:
    return (
        "This looks like a table: unless a column is chosen, every cell counts as a word. "
        f"The words seem to be in column {table.guess.column}, from row {table.guess.first_row}."
    )


def decode(saved: bytes) -> str:
    if len(saved) > MAX_BYTES:
        raise Refusal("too_big", f"That is too big: the limit is {MAX_BYTES:,} bytes.", {"limit": MAX_BYTES})
    not_utf8 = Refusal("not_utf8", 'That file is not UTF-8 text. Save it as "CSV UTF-8", or as text in UTF-8.')
    if b"\x00" in saved:
        raise not_utf8
    try:
        return SEPARATOR_NOTE.sub("", saved.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise not_utf8 from None


def entries(text: str) -> Iterator[str]:
    """The words of a plain list, before any is dropped. Exact repeats come once."""
    return (word for cell, _ in cells_of_lines(Counter(text.splitlines())) if (word := first_answer(cell)[0]))


def entries_of_table(text: str, table: Table, choice: Choice) -> Entries:
    rows = rows_of(text, table.separator, MAX_ENTRIES + 1)
    if len(rows) > MAX_ENTRIES:
        raise too_many_words()
    column = table.guess.column if choice.column is None else choice.column
    settled = Choice(column, choice.others, choice.first_row or table.guess.first_row)
    cells = cells_of_column(rows, settled, is_html="#html:true" in text[:200])
    return zip(without_markers(list(cells)), cells.values(), strict=True)


def gather(cells: Entries) -> WordList:
    """Keeps the first spelling of each word, in order, and reports a dropped one once."""
    read = WordList()
    seen: set[str] = set()
    dropped: dict[str, dict[str, str]] = {}
    for place, (entry, times) in enumerate(cell for cell in cells if cell[0]):
        if place == MAX_ENTRIES:
            raise too_many_words()
        word, rest = first_answer(entry)
        if not word:
            continue
        key = word.casefold()
        reason = reason_to_drop(word, seen)
        if not reason:
            if len(read.words) == MAX_WORDS:
                raise too_many_words()
            seen.add(key)
            read.words.append(word)
            if rest and (others := other_answers(word, rest)):
                read.others[word] = others
        if (reason or times > 1) and len(dropped) < MAX_REPORTED:
            dropped.setdefault(key, {"word": word, "reason": reason or "repeat"})
    read.dropped = list(dropped.values())
    return read


def first_answer(entry: str) -> tuple[str, str]:
    """An entry is a word, and after each bar another right answer. Returns the word and the rest."""
    word, _, rest = entry.lstrip("| ").partition("|")
    return tidied(word), rest


def other_answers(word: str, rest: str) -> list[str]:
    typed = [found[0] for found in islice(ANSWER.finditer(rest), MAX_OTHERS + 1)]
    if len(typed) > MAX_OTHERS:
        message = f'"{word}" has too many other answers: the limit is {MAX_OTHERS}.'
        raise Refusal("too_many_answers", message, {"word": word, "limit": MAX_OTHERS})
    others = dict.fromkeys(filter(None, map(tidied, typed)))
    return [other for other in others if not reason_to_drop(other, {word.casefold()})]


def tidied(typed: str) -> str:
    word = composed(SPACES.sub(" ", typed).strip(), 2 * MAX_WORD_LENGTH)
    if len(word) <= 2 * MAX_WORD_LENGTH and (quoted := QUOTED.fullmatch(word)):
        word = quoted[1] or quoted[2] or ""
    elif word.endswith('"'):
        word = LONE_CLOSING_QUOTE.sub(r"\1", word)
    # One ligature may stand for eighteen letters, and the database compares those.
    if len(word) > MAX_WORD_LENGTH or len(unicodedata.normalize("NFKC", word)) > 2 * MAX_WORD_LENGTH:
        raise too_long(word)
    return word


def reason_to_drop(entry: str, seen: set[str]) -> str | None:
    if entry.casefold() in seen:
        return "repeat"
    if not (entry[0].isalnum() or any(unicodedata.category(letter).startswith(GUESSABLE) for letter in set(entry))):
        return "no_letters"
    return None


def too_many_words() -> Refusal:
    return Refusal("too_many_words", f"A list holds at most {MAX_WORDS:,} words.", {"limit": MAX_WORDS})


def too_long(entry: str) -> Refusal:
    start = entry[:30]
    return Refusal(
        "word_too_long",
        f'"{start}…" is over {MAX_WORD_LENGTH} characters. Put each word on its own line, or commas between them.',
        {"word": start, "limit": MAX_WORD_LENGTH},
    )
