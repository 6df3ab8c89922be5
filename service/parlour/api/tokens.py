"""A token is made here and handed out once. Only its hash reaches the database."""

import hashlib
import secrets

from quart import request

from parlour.basics.refusal import Refusal


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hash_token(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


def bearer_hash() -> bytes:
    given = request.authorization
    if given is None or given.type != "bearer" or not given.token:
        raise Refusal("bad_token", "Send the seat's token as `Authorization: Bearer <token>`.")
    return hash_token(given.token)


def browser_hash() -> bytes | None:
    """A browser sends a random id that it keeps, by which a removed one is known again."""
    given = request.headers.get("Parlour-Browser")
    return hash_token(given) if given else None
