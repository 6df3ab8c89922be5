"""Text as people type it."""

import unicodedata

# No letter is composed of more code points than this.
LONGEST_DECOMPOSITION = 4


def composed(typed: str, longest: int) -> str:
    """The text in NFC, or as it is if it cannot come within `longest`: sorting a run of marks takes quadratic time."""
    return typed if len(typed) > LONGEST_DECOMPOSITION * longest else unicodedata.normalize("NFC", typed)
