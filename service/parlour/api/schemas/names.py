"""The shape of a person's name, and the nearest name to one that is refused."""

import secrets
import unicodedata
from dataclasses import dataclass
from typing import Any

from marshmallow import fields
from quart import current_app, has_app_context

from parlour.basics.refusal import Refusal
from parlour.basics.text import LONGEST_DECOMPOSITION, composed

SHORTEST, LONGEST = 3, 20
# Persian and several Indic scripts need these inside ordinary words.
JOINERS = "\u200c\u200d"
# Unicode files these as letters, but they draw nothing.
BLANK_LETTERS = "\u115f\u1160\u3164\uffa0"
# Phones and word processors put these in place of the plain ones.
PLAIN_PUNCTUATION = str.maketrans("\u2018\u2019\u00b4`\u2010\u2011\u2013", "''''---")


def is_visible(character: str) -> bool:
    return character == "_" or (character.isalnum() and character not in BLANK_LETTERS)


def is_attachment(character: str) -> bool:
    return character in JOINERS or unicodedata.category(character) in {"Mn", "Mc"}


def is_well_formed(word: str) -> bool:
    """Marks and joiners belong to the letter before them, so none can lead."""
    return is_visible(word[0]) and all(is_visible(character) or is_attachment(character) for character in word)


def weight(name: str) -> int:
    """A Chinese, Japanese or Korean character counts as two."""
    return sum(2 if letter.isalpha() and unicodedata.east_asian_width(letter) in {"W", "H"} else 1 for letter in name)


@dataclass(frozen=True)
class NameRule:
    variant: str
    shortest: int
    punctuation: str
    in_words: str

    def allows(self, name: str) -> bool:
        if len(name) > LONGEST or weight(name) < self.shortest:
            return False
        words = name.translate(dict.fromkeys(map(ord, self.punctuation), " ")).split()
        return bool(words) and all(map(is_well_formed, words))

    def nearest(self, name: str) -> str:
        """O'Brien closes up, Anne-Marie opens out, and Jo grows an underscore."""
        kept = " "
        for character in name[: LONGEST_DECOMPOSITION * LONGEST]:
            is_attached = is_attachment(character) and kept[-1] not in f" {self.punctuation}"
            if is_visible(character) or is_attached or character in self.punctuation:
                kept += character
            elif character != "'" and unicodedata.category(character) != "Cf":
                kept += " "
        nearest = " ".join(kept.split())[:LONGEST].strip()
        if not any(map(is_visible, nearest)):
            return f"Player {secrets.randbelow(90) + 10}"
        return nearest + "_" * (self.shortest - weight(nearest))

    def refusal(self, name: str) -> Refusal:
        return Refusal(
            "bad_name",
            f"A name is {self.shortest} to {LONGEST} {self.in_words}.",
            {"shortest": self.shortest, "longest": LONGEST, "variant": self.variant, "nearest": self.nearest(name)},
        )


PLAIN_NAMES = NameRule("plain", SHORTEST, "", "letters, digits, spaces and underscores")
FREE_NAMES = NameRule("free", 1, "-'.", "letters, digits, spaces, underscores, hyphens, apostrophes and full stops")


class Name(fields.String):
    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> str:
        rule = FREE_NAMES if has_app_context() and current_app.config["FREE_NAMES"] else PLAIN_NAMES
        typed = super()._deserialize(value, *args, **kwargs).translate(PLAIN_PUNCTUATION)
        name = composed(" ".join(typed.split()), LONGEST)
        if not rule.allows(name):
            raise rule.refusal(name)
        return name
