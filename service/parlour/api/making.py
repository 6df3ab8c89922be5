"""Who may make a room on this server."""

import hashlib
import hmac

from parlour.api.rates import count_against_address
from parlour.basics.refusal import Refusal
from parlour.limits.caller import CALLER
from parlour.worker import current_worker


async def check_maker(password: str) -> bytes:
    """Returns what a room's maker is known by, should the operator bar them from listing rooms.

    Every attempt counts as a new room, which also limits guesses at the password.
    """
    settings = current_worker().settings
    await count_against_address("new rooms", settings.rooms_per_minute)
    if settings.room_password and not hmac.compare_digest(password.strip().encode(), settings.room_password.encode()):
        raise Refusal("wrong_password", "Making a room here needs the right password.")
    return hashlib.sha256(CALLER.get().encode()).digest()
