"""The one way to say no to a client."""

from collections.abc import Mapping


class Refusal(Exception):
    """Carries a stable code, a sentence for people, and the values in that sentence."""

    def __init__(self, code: str, message: str, details: Mapping[str, object] | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.details = dict(details or {})

    def as_json(self) -> dict[str, object]:
        return {"code": self.code, "message": self.message, "details": self.details}


def too_big(limit: int) -> Refusal:
    return Refusal("too_big", f"That is too big: the limit is {limit:,} bytes.", {"limit": limit})


def too_many_at_once(limit: float) -> Refusal:
    return Refusal("too_many_at_once", f"Too many requests at once: the limit is {limit}.", {"limit": limit})
