"""Looking for a secret anywhere in a message."""


def is_seat_list(key, item):
    """In a large room, the ids of three seats can look like a secret code."""
    return key in {"seats", "guessers"} and isinstance(item, list) and all(isinstance(each, int) for each in item)


class Contents:
    """`secret in Contents(value)`: text within any of its texts, in any case, or anything else equal to a part."""

    def __init__(self, value):
        self._texts, self._parts = [], []
        self._gather([value])
        self._text = "\0".join(self._texts).casefold()

    def __contains__(self, secret):
        return secret.casefold() in self._text if isinstance(secret, str) else secret in self._parts

    def _gather(self, values):
        for value in values:
            (self._texts if isinstance(value, str) else self._parts).append(value)
            if isinstance(value, list):
                self._gather(value)
            elif isinstance(value, dict):
                self._gather([item for key, item in value.items() if not is_seat_list(key, item)])
