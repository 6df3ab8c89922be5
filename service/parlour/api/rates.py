"""How fast an address, a seat and a socket may go."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from limits import RateLimitItemPerMinute
from quart import request

from parlour.basics.refusal import Refusal
from parlour.limits.caller import CALLER
from parlour.worker import current_worker


def rate_limited(what: str, limit: int) -> Refusal:
    message = f"Too many {what} from this address: the limit is {limit} a minute."
    return Refusal("rate_limited", message, {"what": what, "limit": limit})


def too_fast(what: str, limit: int) -> Refusal:
    return Refusal("too_fast", f"Too many {what} from this seat: the limit is {limit} a minute.", {"limit": limit})


async def count_against_address(what: str, limit: int) -> None:
    if not await current_worker().rates.hit(RateLimitItemPerMinute(limit), what, CALLER.get()):
        raise rate_limited(what, limit)


def seat_counter(what: str, limit: int, token_hash: bytes) -> str:
    """The counter that `count_against_seat` adds to, for a procedure that counts by itself."""
    return RateLimitItemPerMinute(limit).key_for(what, token_hash.hex())


async def count_against_seat(what: str, limit: int, token_hash: bytes) -> None:
    if not await current_worker().rates.hit(RateLimitItemPerMinute(limit), what, token_hash.hex()):
        raise too_fast(what, limit)


@asynccontextmanager
async def guarding_codes(code: str | None = None) -> AsyncIterator[None]:
    """Counts unknown codes. Past the limit known ones are refused too, or the answer would still tell them apart.

    The code is the route's own unless one is given.
    """
    worker = current_worker()
    limit = worker.settings.unknown_codes_per_minute
    counter = RateLimitItemPerMinute(limit).key_for("unknown codes", CALLER.get())
    typed = code or (request.view_args or {}).get("code", "")
    if not await worker.database.call("may_ask_for_code", counter, limit, typed):
        raise rate_limited("unknown codes", limit)
    try:
        yield
    except Refusal as refusal:
        if refusal.code == "bad_token":
            await count_against_address("unknown codes", limit)
        raise


@asynccontextmanager
async def counting_unknown_codes() -> AsyncIterator[None]:
    """For requests with a token. A good token is never refused; a bad one counts, since it also shows a room exists."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in {"no_room", "bad_token"}:
            await count_against_address("unknown codes", current_worker().settings.unknown_codes_per_minute)
        raise
