"""Makes a list of a file's entries, and notes what it dropped or took apart."""

import re
import unicodedata
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from parlour.basics.refusal import Refusal
from parlour.basics.text import composed
from parlour.words.entries import Entries
from parlour.words.files import MAX_ENTRIES
from parlour.words.notes import take_apart

MAX_WORDS = 10_000
MAX_WORD_LENGTH = 60
# With its notes and alternatives.
MAX_ENTRY_LENGTH = 240
MAX_OTHERS = 10
MAX_REPORTED = 1_000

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
    # By word, for those that have any.
    others: dict[str, list[str]] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    # By folded case, so that each is reported once.
    reports: dict[str, dict[str, str]] = field(default_factory=dict)
    # The entries whose word is only a part of them.
    taken_apart: list[dict[str, Any]] = field(default_factory=list)
    warning: dict[str, Any] | None = None

    @property
    def dropped(self) -> list[dict[str, str]]:
        return list(self.reports.values())

    def drop(self, word: str, reason: str) -> None:
        if len(self.reports) < MAX_REPORTED:
            self.reports.setdefault(word.casefold(), {"word": word[:MAX_WORD_LENGTH], "reason": reason})

    def add(self, entry: str, answers: list[str], note: str) -> None:
        if len(self.words) == MAX_WORDS:
            raise too_many_words()
        word, *offered = answers
        self.words.append(word)
        others: dict[str, str] = {}
        for other in offered:
            if is_too_long(other) or len(others) == MAX_OTHERS:
                self.drop(other, "extra_answer")
            elif has_letters(other) and other.casefold() != word.casefold():
                others.setdefault(other.casefold(), other)
        if others:
            self.others[word] = list(others.values())
        if note:
            self.notes[word] = re.sub(r"[()|]", "", note[:MAX_WORD_LENGTH]).strip()
        if entry != word and len(self.taken_apart) < MAX_REPORTED:
            self.taken_apart.append({"entry": entry, "word": word, "others": list(others.values()), "note": note})


def gather(cells: Entries) -> WordList:
    """Keeps the first spelling of each word, in order. After each bar in a cell comes another right answer."""
    read = WordList()
    seen: set[str] = set()
    for place, (cell, times) in enumerate(cell for cell in cells if cell[0]):
        if place == MAX_ENTRIES:
            raise too_many_words()
        own, _, beside = cell.partition("\0")
        first, bar, rest = own.lstrip("| ").partition("|")
        if not (entry := tidied(first)):
            continue
        if len(entry) > MAX_ENTRY_LENGTH:
            raise too_long(entry)
        answers, note = take_apart(entry, as_written=bool(bar))
        word = answers[0]
        if is_too_long(word):
            raise too_long(word)
        if word.casefold() in seen or not has_letters(word):
            read.drop(entry, "repeat" if has_letters(word) else "no_letters")
            continue
        seen.add(word.casefold())
        if rest or beside:
            answers += (tidied(found[0]) for found in islice(ANSWER.finditer(f"{rest}|{beside}"), 2 * MAX_OTHERS))
        read.add(entry, answers, note)
        if times > 1:
            read.drop(entry, "repeat")
    return read


def tidied(typed: str) -> str:
    entry = composed(SPACES.sub(" ", typed).strip(), MAX_ENTRY_LENGTH)
    if len(entry) <= MAX_ENTRY_LENGTH and (quoted := QUOTED.fullmatch(entry)):
        return quoted[1] or quoted[2] or ""
    return LONE_CLOSING_QUOTE.sub(r"\1", entry) if entry.endswith('"') else entry


def is_too_long(word: str) -> bool:
    """One ligature may stand for eighteen letters, and the database compares those."""
    return len(word) > MAX_WORD_LENGTH or len(unicodedata.normalize("NFKC", word)) > 2 * MAX_WORD_LENGTH


def has_letters(word: str) -> bool:
    return word[:1].isalnum() or any(unicodedata.category(letter).startswith(GUESSABLE) for letter in set(word))


def too_many_words() -> Refusal:
    return Refusal("too_many_words", f"A list holds at most {MAX_WORDS:,} words.", {"limit": MAX_WORDS})


def too_long(entry: str) -> Refusal:
    start = entry[:30]
    return Refusal(
        "word_too_long",
        f'"{start}…" is over {MAX_WORD_LENGTH} characters. Put each word on its own line, or commas between them.',
        {"word": start, "limit": MAX_WORD_LENGTH},
    )
