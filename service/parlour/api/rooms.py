"""The HTTP routes of rooms, seats and summaries. Each is one call."""

from typing import Any
from urllib.parse import urlsplit
from uuid import UUID

from quart import Blueprint, request

from parlour.api.making import check_maker
from parlour.api.rates import count_against_address, counting_unknown_codes, guarding_codes
from parlour.api.requests import read_body
from parlour.api.schemas.http import NameRequest, RoomRequest, SeatRequest
from parlour.api.tokens import bearer_hash, browser_hash, hash_token, new_token
from parlour.basics.refusal import Refusal
from parlour.limits.caller import CALLER
from parlour.worker import current_worker
from parlour.worker.chores import DELETING_SECONDS

routes = Blueprint("rooms", __name__, url_prefix="/api")


async def call(function: str, *arguments: object) -> Any:
    return await current_worker().database.call(function, *arguments)


async def issue_ticket(function: str, *arguments: object, last: tuple[object, ...] = ()) -> dict[str, Any]:
    """The function is given a new token and the browser, between `arguments` and `last`."""
    token = new_token()
    await count_against_address("joins", current_worker().settings.joins_per_minute)
    async with guarding_codes():
        return {**await call(function, *arguments, hash_token(token), browser_hash(), *last), "token": token}


async def issue_seat(function: str, code: str, name: str | None, role: str, *last: object) -> dict[str, Any]:
    """The host hears of anyone whom a limit turns away."""
    try:
        return await issue_ticket(function, code, name, role, last=last)
    except Refusal as refusal:
        if refusal.code in {"players_full", "room_full"}:
            await call("note_turned_away", code, role)
        raise


def is_at_another_address(own_url: str) -> bool:
    """Whoever asks for the very address that they come from is on the server's own computer."""
    asked = urlsplit(request.host_url).hostname
    return asked == CALLER.get() and asked != urlsplit(own_url).hostname


@routes.get("/about")
async def about() -> Any:
    settings = current_worker().settings
    contact = settings.contact
    if contact and "://" not in contact:
        contact = f"mailto:{contact}"
    return {
        **await call("about"),
        **({} if settings.shows_public_rooms else {"public_rooms": False}),
        "site": {"name": settings.site_name, "contact": contact, "privacy": settings.privacy_url},
        "wikipedia": bool(settings.wikipedia_url),
        "needs_password": settings.room_password is not None,
        "public_url": settings.public_url,
        **({"own_url": settings.own_url} if settings.own_url and is_at_another_address(settings.own_url) else {}),
    }


@routes.post("/rooms")
async def create_room() -> Any:
    body = await read_body(RoomRequest)
    maker = await check_maker(body.get("password", ""))
    token = new_token()
    language = body.get("language", "en")
    ticket = await call("create_room", body["name"], hash_token(token), language, maker, browser_hash())
    return {**ticket, "token": token}, 201


@routes.get("/rooms")
async def public_rooms() -> Any:
    return await call("public_rooms", browser_hash()) if current_worker().settings.shows_public_rooms else []


@routes.get("/rooms/<code:code>")
async def room_card(code: str) -> Any:
    async with guarding_codes():
        return await call("room_card", code)


@routes.delete("/rooms/<code:code>")
async def delete_room(code: str) -> Any:
    token = bearer_hash()
    async with counting_unknown_codes():
        await current_worker().database.call("delete_own_room", code, token, seconds=DELETING_SECONDS)
    return "", 204


@routes.post("/rooms/<code:code>/seats")
async def take_seat(code: str) -> Any:
    body = await read_body(SeatRequest)
    role, shares_device = body.get("role", "player"), body.get("shares_device", False)
    return await issue_seat("join_room", code, body["name"], role, shares_device), 201


@routes.post("/rooms/<code:code>/screens")
async def seat_screen(code: str) -> Any:
    return await issue_seat("join_room", code, None, "screen"), 201


@routes.post("/rooms/<code:code>/claims")
async def claim_seat(code: str) -> Any:
    body = await read_body(NameRequest)
    return await issue_ticket("claim_seat", code, body["name"]), 202


@routes.get("/summaries/<uuid:key>")
async def summary(key: UUID) -> Any:
    return await call("read_summary", key)
